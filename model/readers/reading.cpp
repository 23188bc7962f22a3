#include "reading.h"

#include "model/readers/common/decoding.h"
#include "model/readers/common/values.h"
#include "model/readers/formats/formats.h"
#include "model/readers/formats/tappoint.h"
#include "model/readers/json/jsonsanitizer.h"
#include "model/readers/xml/parallelxml.h"
#include "model/readers/xml/xmlsanitizer.h"

#include <algorithm>
#include <new>

namespace assay {

namespace {

bool isResultRootName(Text name)
{
    return findXmlFormatByRoot(name) != nullptr;
}

/// The format detected from a file's leading bytes. At most one of `xml`, `lines` and `json` is set.
struct FormatGuess {
    const XmlFormat *xml = nullptr;
    const LineFormat *lines = nullptr;
    bool json = false;
    bool rootMayFollow = false; ///< True if a result may follow a long prolog or console output.
};

/// Finds the XML format in `text`, where console lines may precede a report written to standard output.
const XmlFormat *findXmlFormatAfterText(Text text)
{
    for (size_t offset = text.find('<'); offset != Text::npos; offset = text.find('<', offset + 1)) {
        const bool declared = text.substr(offset).starts_with("<?xml ");
        if (!declared && offset != 0 && text[offset - 1] != '\n')
            continue;
        const Text name = parseElementName(declared ? skipXmlProlog(text.substr(offset)) : text.substr(offset));
        if (const XmlFormat *format = findXmlFormatByRoot(name); format || declared)
            return format;
    }
    return nullptr;
}

FormatGuess guessFormat(Text text, const QString &name)
{
    const Text body = skipXmlProlog(text);
    const Text root = parseElementName(body);
    if (const XmlFormat *format = findXmlFormatByRoot(root))
        return {.xml = format};
    if (root == "html" && playwrightHtmlFormat.matchesHead(text.substr(0, sniffBytes), name))
        return {.lines = &playwrightHtmlFormat};
    const bool rootTagIsComplete = !root.empty() && body.contains(">");
    if (rootTagIsComplete &&
        (body.size() < trimWhitespace(text).size() || !text.substr(0, sniffBytes).contains("\n<?xml ")))
        return {};

    // A file with a JSON extension may start with any amount of console output.
    const bool hasJsonExtension = hasAnyExtension(name, {"json", "jsonl", "ndjson"});
    const Text head = (hasJsonExtension ? findJsonDocument(text) : text).substr(0, sniffBytes);
    if (hasJsonExtension && head.empty() && !trimWhitespace(text).starts_with('[') &&
        !trimWhitespace(text).starts_with('{'))
        return {.rootMayFollow = true};
    for (const LineFormat *format : getLineFormats()) {
        if (format->matchesHead(head, name))
            return {.lines = format};
    }
    // Source files, documents and logs may quote results, so leading text is allowed only for data file extensions.
    const Text json = findJsonDocument(head);
    if (!json.empty() && (json.data() == trimWhitespace(head).data() || hasAnyExtension(name, {""})) &&
        std::ranges::any_of(getJsonFormats(),
                            [&](const JsonFormat *format) { return format->matchesHead(json, name); }))
        return {.json = true};
    if (body.empty() && trimWhitespace(text).starts_with('<'))
        return {.rootMayFollow = true};
    if (hasAnyExtension(name, {"xml", "trx", "junit", "xunit"}) || name == u"-")
        return {.xml = findXmlFormatAfterText(text), .rootMayFollow = true};
    return {.xml =
                hasAnyExtension(name, {"", "out"}) && !head.starts_with("#!") ? findXmlFormatAfterText(head) : nullptr};
}

Diagnostic describeUnsupportedFile(std::string_view bytes, Text text, const QString &name)
{
    const Text root = parseElementName(skipXmlProlog(text));
    if (bytes.starts_with("MATLAB ") || hasAnyExtension(name, {"mat", "mldatx"})) {
        return DiagnosticCode::MatlabDataFile;
    }
    if (bytes.starts_with("%PDF-") || isOneOf(root, {"html"}) || hasAnyExtension(name, {"pdf", "html", "htm"})) {
        return DiagnosticCode::HtmlOrPdfReport;
    }
    if (trimWhitespace(text).empty())
        return DiagnosticCode::EmptyFile;
    if (!root.empty()) {
        return Diagnostic(DiagnosticCode::UnknownXmlFormat, toSingleLine(root, 80));
    }
    if (trimWhitespace(text).starts_with('<'))
        return DiagnosticCode::XmlWithoutRoot;
    if (trimWhitespace(text).starts_with('{') || findJsonDocument(text).data() == trimWhitespace(text).data())
        return DiagnosticCode::UnknownJsonFormat;
    if (text.contains('\0'))
        return DiagnosticCode::BinaryFile;
    return DiagnosticCode::UnknownTextFormat;
}

/// Returns the id of the JSON format that the first bytes of `text` suggest; empty if there is none.
Text guessJsonFormatId(Text text, const QString &name)
{
    for (const JsonFormat *format : getJsonFormats()) {
        if (format->matchesHead(findJsonDocument(text).substr(0, sniffBytes), name))
            return format->id;
    }
    return {};
}

/// Returns the id of the parsed format, or an empty string if no format matches.
Text readJsonDocuments(std::string_view text, const QString &name, ResultBuilder &builder)
{
    JsonParser parser;
    const JsonFormat *found = nullptr;
    for (const Json &root : parser.parse(text, builder)) {
        for (const JsonFormat *format : getJsonFormats()) {
            if ((!found || found == format) && format->read(root, builder))
                found = format;
        }
    }
    if (found)
        return found->id;
    // The syntax error may precede the keys that identify the format.
    return builder.file().problems.empty() ? Text() : guessJsonFormatId(text, name);
}

/// Returns the id of the format that was read; empty if `text` is not in the guessed format.
Text readGuessedFormat(Text text, const FormatGuess &guess, const QString &name, ResultBuilder &builder)
{
    for (const XmlFormat *format = guess.xml; format; format = findXmlFormatByRoot(format->roots.front(), format)) {
        if (readXml(text, *format, builder, isResultRootName))
            return format->id;
        builder.reset();
    }
    if (guess.lines) {
        std::string valid;
        text = sanitizeUtf8(text, valid);
        if (!text.contains('\n') && text.contains('\r')) {
            valid = std::string(text);
            std::ranges::replace(valid, '\r', '\n');
            text = valid;
        }
        return guess.lines->read(text, builder) ? guess.lines->id : Text();
    }
    return guess.json ? readJsonDocuments(text, name, builder) : Text();
}

/// Returns a file with no records and one problem.
std::shared_ptr<ResultFile> makeRejectedFile(const Location &location, Text format, const Diagnostic &diagnostic)
{
    const Task task;
    ResultBuilder builder(location, task);
    builder.addProblem(diagnostic);
    builder.file().traits = getFormatTraits(format);
    return builder.finish(format);
}

std::shared_ptr<ResultFile> finishFile(ResultBuilder &builder, Text format)
{
    if (builder.exceedsRecordLimit())
        return makeRejectedFile(builder.file().location, format,
                                Diagnostic(DiagnosticCode::RecordLimit, maxRecordsPerFile));
    const std::shared_ptr<ResultFile> file = builder.finish(format);
    file->traits = getFormatTraits(format);
    if (format == tapFormat.id)
        assignTapKeys(*file);
    return file;
}

} // namespace

SniffResult sniffFormat(std::string_view firstBytes, const QString &name)
{
    std::string storage;
    const Text text = decodeFile(firstBytes, storage);
    const FormatGuess guess = guessFormat(text, name);
    if (guess.xml || guess.lines || guess.json || (guess.rootMayFollow && firstBytes.size() >= sniffBytes))
        return {true, {}};
    return {false, describeUnsupportedFile(firstBytes, text, name)};
}

std::shared_ptr<ResultFile> readResults(std::string_view bytes, const Location &location,
                                        const std::stop_token &stopToken)
{
    const QString &name = location.entries.isEmpty() ? location.diskPath : location.entries.last();
    Text format = "unknown";
    try {
        std::string decoded;
        const std::string_view text = decodeFile(bytes, decoded);
        const FormatGuess guess = guessFormat(text, name);
        if (guess.xml || guess.lines)
            format = guess.xml ? guess.xml->id : guess.lines->id;

        ResultBuilder builder(location, stopToken);
        format = readGuessedFormat(text, guess, name, builder);
        return format.empty() ? nullptr : finishFile(builder, format);
    } catch (const std::bad_alloc &) {
        return makeRejectedFile(location, format, DiagnosticCode::OutOfMemory);
    }
}

std::shared_ptr<ResultFile> readLargeXml(std::string_view firstBytes, const DocumentStream &document,
                                         const Location &location, const std::stop_token &stopToken)
{
    std::string decoded;
    const XmlFormat *format =
        document.size < minParallelXmlBytes
            ? nullptr
            : findXmlFormatByRoot(parseElementName(skipXmlProlog(decodeFile(firstBytes, decoded))));
    if (!format || !decoded.empty())
        return nullptr;
    try {
        ResultBuilder builder(location, stopToken);
        const bool isRead = readXmlInParallel(document, *format, builder) || builder.exceedsRecordLimit();
        return isRead ? finishFile(builder, format->id) : nullptr;
    } catch (const std::bad_alloc &) {
        return nullptr;
    }
}

} // namespace assay
