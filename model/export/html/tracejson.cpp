#include "tracejson.h"

#include "longtext.h"
#include "model/diagnosis/traces/traceblocks.h"
#include "model/presentation/traceoutline.h"

#include <algorithm>

namespace assay {
namespace {

constexpr size_t maxTypeBytes = 4000;
constexpr size_t maxTracePartBytes = 256 * 1024;

void writeMarkedText(JsonWriter &json, Text key, const MarkedText &marked)
{
    json.writeKey(key).beginArray();
    qsizetype consumed = 0;
    for (const MarkedText::Range &range : marked.differences) {
        json.writeValue(marked.text.mid(consumed, range.start - consumed))
            .writeValue(marked.text.mid(range.start, range.length));
        consumed = range.start + range.length;
    }
    json.writeValue(marked.text.mid(consumed)).endArray();
}

void writeTraceEntry(JsonWriter &json, const TraceEntry &entry)
{
    json.writeField("text", entry.text);
    json.writeOptionalField("location", entry.location).writeOptionalField("function", entry.function);
    json.writeOptionalField("failingLine", entry.failingLine);
    if (entry.isOrigin || entry.inLibrary)
        json.writeField("role", Text(entry.isOrigin ? "origin" : "library"));
    if (entry.printedSource.empty())
        return;
    json.writeField("failingIndex", entry.failingIndex).writeKey("source").beginArray();
    for (const Text line : entry.printedSource)
        json.writeValue(line);
    json.endArray();
}

void writeTracePart(JsonWriter &json, const TracePart &part)
{
    if (part.kind == TracePart::Kind::Entry)
        return writeTraceEntry(json, part.entries.front());
    // The text keeps its indentation, so that it compresses as a repetition of the raw trace.
    json.writeField("text", createPlainExcerpt(part.text, maxTracePartBytes));
    if (part.kind == TracePart::Kind::LibraryFrames)
        json.writeField("libraryFrames", part.frameCount);
    else if (part.kind == TracePart::Kind::CollapsedLines)
        json.writeField("collapsedLines", std::ranges::count(part.text, '\n') + part.omittedEntries);
    if (part.omittedEntries > 0)
        json.writeField("omittedLines", part.omittedEntries);
}

void writeTraceSections(JsonWriter &json, const TraceOutline &outline)
{
    json.writeObjectArray("trace", outline.sections, [&](const OutlineSection &section) {
        if (outline.sections.size() > 1) {
            const Text message = section.repeatsHeadline ? Text() : trimWhitespace(section.message);
            const Text separator = section.type.empty() || message.empty() ? "" : ": ";
            json.writeOptionalField(
                "heading",
                createPlainExcerpt(std::string(section.type).append(separator).append(message), maxTracePartBytes));
        }
        json.writeObjectArray("parts", section.parts, [&json](const TracePart &part) { writeTracePart(json, part); });
    });
}

void writeRawTrace(JsonWriter &json, const TestDetail &detail, BlockStore &blocks)
{
    if (detail.innerExceptions.empty())
        return writeLongText(json, "rawTrace", detail.stackTrace, blocks);
    // The joined text does not outlive `blocks`, so it is written inline.
    std::string storage;
    json.writeKey("rawTrace").beginArray();
    json.writeValue(createPlainExcerpt(formatFullTrace(detail, storage), maxEmbeddedTextBytes)).endArray();
}

} // namespace

void writeFailureText(JsonWriter &json, const TestDetail &detail, Outcome outcome, Text testClass, BlockStore &blocks)
{
    const bool needsOutline = isFailure(outcome) || !detail.stackTrace.empty() || !detail.innerExceptions.empty();
    const TraceOutline outline = needsOutline
                                     ? buildTraceOutline({detail.type, detail.message, detail.stackTrace},
                                                         detail.innerExceptions, testClass, CollapsedContent::Text)
                                     : TraceOutline{.type = detail.type, .message = detail.message};
    if (!outline.type.empty())
        json.writeField("type", createPlainExcerpt(outline.type, maxTypeBytes));
    writeLongText(json, "message", trimWhitespace(outline.message), blocks);
    if (outline.diff && isFailure(outcome)) {
        json.writeKey("diff").beginObject();
        writeMarkedText(json, "expected", outline.diff->expected);
        writeMarkedText(json, "actual", outline.diff->actual);
        json.endObject();
    }
    if (outline.hasTrace())
        writeTraceSections(json, outline);
    writeRawTrace(json, detail, blocks);
}

} // namespace assay
