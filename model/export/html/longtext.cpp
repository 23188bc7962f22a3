#include "longtext.h"

#include "model/diagnosis/log/ansi.h"

#include <QCoreApplication>
#include <QLocale>

namespace assay {
namespace {

/// Text of at least this size is stored in a separate block, so that selecting a test does not decompress the logs of
/// adjacent tests.
constexpr size_t minSharedTextBytes = 16 * 1024;

QString formatOmissionNotice(size_t bytes)
{
    return QCoreApplication::translate("Report", "[Too large to embed completely: %1 omitted]")
        .arg(formatByteCount(qint64(bytes)));
}

void writeAnsiColor(JsonWriter &json, Text key, const AnsiColor &color)
{
    if (color.kind == AnsiColor::Kind::Named)
        json.writeField(key, color.value);
    else if (color.kind == AnsiColor::Kind::Rgb)
        json.writeField(key, QStringLiteral("#%1").arg(color.value, 6, 16, QLatin1Char('0')));
}

void writeStyledSegment(JsonWriter &json, Text text, const AnsiStyle &style)
{
    std::string effects;
    for (const auto &[isOn, name] : {std::pair{style.bold, "bold "},
                                     {style.faint, "faint "},
                                     {style.italic, "italic "},
                                     {style.underline, "underline "},
                                     {style.inverse, "inverse "}}) {
        if (isOn)
            effects += name;
    }
    json.beginObject().writeField("text", text).writeOptionalField("effects", trimWhitespace(effects));
    writeAnsiColor(json, "color", style.foreground);
    writeAnsiColor(json, "background", style.background);
    json.endObject();
}

void writeTerminalText(JsonWriter &json, Text text)
{
    if (!hasTerminalControls(text)) {
        json.writeValue(text);
        return;
    }
    AnsiStyle style;
    std::string unstyled;
    while (!text.empty()) {
        const AnsiLine line = renderAnsiLine(takeLine(text), style);
        size_t offset = 0;
        for (const AnsiLine::Run &run : line.runs) {
            if (!unstyled.append(line.text, offset, run.start - offset).empty())
                json.writeValue(unstyled);
            unstyled.clear();
            writeStyledSegment(json, Text(line.text).substr(run.start, run.length), run.style);
            offset = run.start + run.length;
        }
        unstyled.append(line.text, offset) += '\n';
    }
    json.writeValue(unstyled);
}

void writeSegments(JsonWriter &json, Text text)
{
    json.beginArray();
    if (text.size() > maxEmbeddedTextBytes) {
        Text head = truncateUtf8(text, maxEmbeddedTextBytes / 2);
        Text tail = text.substr(truncateUtf8(text, text.size() - maxEmbeddedTextBytes / 2).size());
        // Truncate at line boundaries, unless that would discard more than half of `head` or `tail`.
        if (const size_t end = head.rfind('\n'); end != Text::npos && end > head.size() / 2)
            head = head.substr(0, end + 1);
        if (const size_t end = tail.find('\n'); end < tail.size() / 2)
            tail.remove_prefix(end + 1);
        const Text omitted = text.substr(head.size(), text.size() - head.size() - tail.size());

        writeTerminalText(json, head);
        json.beginObject()
            .writeField("text", formatOmissionNotice(omitted.size()) + u'\n')
            .writeField("omittedLines", std::ranges::count(omitted, '\n'))
            .endObject();
        text = tail;
    }
    writeTerminalText(json, text);
    json.endArray();
}

} // namespace

void writeLongText(JsonWriter &json, Text key, Text text, BlockStore &blocks)
{
    if (text.empty() || trimWhitespace(text).empty())
        return;
    json.writeKey(key);
    if (text.size() < minSharedTextBytes) {
        writeSegments(json, text);
        return;
    }
    const std::string block = blocks.addSharedBlock(text, [&](const std::string &id) {
        blocks.addJson(id, [text](JsonWriter &blockJson) { writeSegments(blockJson, text); });
    });
    json.beginObject().writeField("block", block).endObject();
}

QString formatByteCount(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

std::string createPlainExcerpt(Text text, size_t maxBytes)
{
    const Text prefix = truncateUtf8(text, maxBytes);
    std::string plain = stripControlCharacters(prefix);
    if (prefix.size() < text.size())
        plain += ' ' + formatOmissionNotice(text.size() - prefix.size()).toStdString();
    return plain;
}

} // namespace assay
