#include "jsonlines.h"

#include "model/readers/common/values.h"

#include <algorithm>

namespace assay {

namespace {

/// True if `text` starts as an array of objects or an indented object, as `jq` rewrites a stream. Flutter's non-event
/// lines are arrays too.
bool isReformattedStream(Text text)
{
    const Text firstLine = getFirstLine(text);
    return firstLine == "{" || firstLine == "[" ||
           (firstLine.starts_with("[{") && !firstLine.starts_with(R"([{"event":)"));
}

} // namespace

void readJsonLines(Text text, ResultBuilder &builder, const std::function<void(const Json &object)> &onObject)
{
    JsonParser parser;
    if (isReformattedStream(text)) {
        for (const Json &document : parser.parse(text, builder)) {
            for (const Json &object : document.isArray() ? document.items() : std::vector{document}) {
                if (!object.isTruncated() && !builder.isCancelled())
                    onObject(object);
            }
        }
        return;
    }
    for (int lineNumber = 1; !text.empty() && !builder.isCancelled(); ++lineNumber) {
        const Text line = trimWhitespace(takeLine(text));
        if (!line.starts_with('{') || !trimWhitespace(line.substr(1)).starts_with('"'))
            continue;
        for (const Json &object : parser.parse(line, builder, lineNumber)) {
            if (!object.isTruncated())
                onObject(object);
        }
    }
}

bool hasJsonLineWithKeys(Text head, const QString &name, std::initializer_list<Text> keys)
{
    const auto hasAllKeys = [keys](Text text) {
        return std::ranges::all_of(keys, [text](Text key) { return containsQuotedKey(text, {key}); });
    };
    if (!hasAllKeys(head))
        return false;
    if (isReformattedStream(head))
        return true;
    if (!head.starts_with('{') && !hasAnyExtension(name, {"json", "jsonl", "ndjson", "log", "out", "txt", ""}))
        return false;
    while (!head.empty()) {
        if (const Text line = takeLine(head); line.starts_with('{') && hasAllKeys(line))
            return true;
    }
    return false;
}

void reportUnfinishedStream(Text text, ResultBuilder &builder)
{
    if (std::ranges::none_of(builder.file().problems, &Problem::truncated))
        builder.reportTruncation(computeLineNumber(text, text.size()));
}

} // namespace assay
