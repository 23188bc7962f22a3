#include "resultnames.h"

#include "archivestream.h"
#include "model/readers/common/decoding.h"
#include "model/readers/formats/resultextensions.h"
#include "model/readers/reading.h"
#include "paths.h"

#include <algorithm>

namespace assay {

namespace {

bool containsAnyWord(QStringView name, std::initializer_list<QStringView> words)
{
    return std::ranges::any_of(words, [&](QStringView word) { return name.contains(word, Qt::CaseInsensitive); });
}

bool hasAnySuffix(QStringView name, std::initializer_list<QStringView> suffixes)
{
    return std::ranges::any_of(suffixes,
                               [&](QStringView suffix) { return name.endsWith(suffix, Qt::CaseInsensitive); });
}

/// A file with a result name may be a valid document of another type, which is not a problem.
bool isMarkupDocument(QStringView name, Text text, bool isWholeFile)
{
    if (text.empty() || text.front() == '\0')
        return false;
    if (hasAnySuffix(name, {u".xml", u".trx"})) {
        // The error bodies of HTTP servers and of object stores.
        const Text head = text.substr(0, 256);
        const bool isErrorPage = head.contains("<html") || head.contains("<HTML") || head.contains("<Error><Code>") ||
                                 head.contains("<Error>\n") || head.starts_with("<!DOCTYPE html");
        return text.starts_with('<') && !isErrorPage && (text.contains("</") || text.contains("/>") || !isWholeFile);
    }
    if (hasAnySuffix(name, {u".tunit-report.json", u"ctrf-report.json", u"ctrf.json"}) || text.starts_with('<'))
        return false;
    const bool isJson = text.starts_with('{') || text.starts_with('[');
    return !isJson || !isWholeFile || text.ends_with('}') || text.ends_with(']');
}

} // namespace

bool hasResultName(QStringView name)
{
    // macOS stores extended attributes in AppleDouble files with this prefix.
    if (name.startsWith(u"._"))
        return false;
    if (hasAnySuffix(name, {u".trx", u".tunit-report.json", u".tap", u".junit", u".xunit"}))
        return true;
    const bool isXml = hasAnySuffix(name, {u".xml"});
    if (!isXml && !hasAnySuffix(name, {u".json", u".jsonl", u".ndjson"}))
        return false;
    const QString stem = name.first(name.lastIndexOf(u'.')).toString().toLower();
    if (stem.startsWith(u"result") || stem == u"report" ||
        (stem.contains(u"test") && containsAnyWord(stem, {u"result", u"report", u"output", u"detail"})))
        return true;
    if (isXml) {
        return name.startsWith(u"TEST-") || stem == u"test" || stem.endsWith(u"results") ||
               containsAnyWord(stem, {u"junit", u"xunit", u"nunit", u"pytest", u"gtest", u"rspec"});
    }
    constexpr qsizetype uuidLength = 36;
    const bool isAllureResult = stem.indexOf(u"-result") == uuidLength;
    return isAllureResult || containsAnyWord(stem, {u"ctrf", u"cucumber", u"gotest", u"go-test"});
}

bool hasResultArchiveName(QStringView name)
{
    return containsAnyWord(name, {u"result", u"report", u"junit"});
}

bool mayNameResult(QStringView name)
{
    return !name.contains(u'.') || hasResultExtension(name) || hasArchiveExtension(name) ||
           hasAnySuffix(name, {u".ndjson", u".junit", u".xunit", u".log", u".txt", u".out", u".info", u".lcov"});
}

std::optional<Diagnostic> describeUnreadableFile(QStringView name, const QByteArray &firstBytes)
{
    if (hasResultName(name)) {
        std::string storage;
        const Text text = trimWhitespace(decodeFile({firstBytes.constData(), size_t(firstBytes.size())}, storage));
        if (firstBytes.isEmpty())
            return DiagnosticCode::EmptyResultFile;
        if (isMarkupDocument(name, text, firstBytes.size() < qsizetype(sniffBytes)))
            return {};
        return DiagnosticCode::UnreadableResultFile;
    }
    if (!hasArchiveExtension(name) || name.startsWith(u"._") || detectArchiveKind(firstBytes) != ArchiveKind::None)
        return {};
    // A checkout may contain Git LFS pointers and self-extracting archives that are unrelated to the run.
    const bool isOtherFormat =
        firstBytes.startsWith("version https://git-lfs") || firstBytes.startsWith("MZ") || firstBytes.startsWith("#!");
    if (isOtherFormat && !hasResultArchiveName(name))
        return {};
    if (firstBytes.size() < 8)
        return DiagnosticCode::EmptyArchive;
    return DiagnosticCode::InvalidArchiveHeader;
}

} // namespace assay
