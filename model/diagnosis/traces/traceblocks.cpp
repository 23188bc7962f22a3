#include "traceblocks.h"

#include "model/core/textscan.h"

#include <algorithm>

namespace assay {
namespace {

/// True for the location line of pytest's long format, such as "cart.py:12: KeyError", which follows its source.
bool followsItsSource(const Frame &frame, TraceLanguage language)
{
    if (language != TraceLanguage::Python || frame.file.empty())
        return false;
    const Text position = scan::sliceBefore(scan::sliceAfterPart(frame.text, frame.file), "\n");
    return position.starts_with(':') && !position.contains(": in ");
}

} // namespace

std::vector<TraceBlock> splitTraceSection(const TraceSection &section, TraceLanguage language)
{
    std::vector<const Frame *> frames;
    frames.reserve(section.frames.size());
    for (const Frame &frame : section.frames)
        frames.push_back(&frame);
    std::ranges::sort(frames, {}, [](const Frame *frame) { return frame->text.data(); });

    const Text text = section.text;
    std::vector<TraceBlock> blocks;
    blocks.reserve(frames.size() + 2);
    size_t consumed = 0;
    const auto addTextUpTo = [&](size_t end) {
        if (const Text between = text.substr(consumed, end - consumed); !trimWhitespace(between).empty())
            blocks.push_back({between});
    };
    for (const Frame *frame : frames) {
        const auto offset = size_t(frame->text.data() - text.data());
        if (frame->text.empty() || offset < consumed || offset >= text.size())
            continue;
        const size_t lineStart = text.substr(0, offset).rfind('\n') + 1;
        const size_t start = followsItsSource(*frame, language) ? consumed : std::max(consumed, lineStart);
        const size_t end = std::min(text.find('\n', offset + frame->text.size() - 1), text.size() - 1) + 1;
        addTextUpTo(start);
        blocks.push_back({text.substr(start, end - start), frame});
        consumed = end;
    }
    addTextUpTo(text.size());
    return blocks;
}

size_t countFoldedBlocks(std::span<const TraceBlock> blocks)
{
    if (blocks.empty() || !blocks.front().isLibraryFrame())
        return 0;
    // Neither .NET's "--- End of stack trace from previous location ---" nor pytest's "_ _ _" ends the range.
    const auto isFolded = [](const TraceBlock &block) {
        const Text text = trimWhitespace(block.text);
        return block.isLibraryFrame() ||
               (!block.frame && scan::startsWithAny(text, {"--- ", "_ _ _"}) && !text.contains('\n'));
    };
    return size_t(std::ranges::find_if_not(blocks, isFolded) - blocks.begin());
}

Text removeRepeatedHeading(Text text, Text type, Text message)
{
    constexpr size_t maxLineBytes = 2000;
    constexpr int maxHeadingLines = 200;
    const std::string plainMessage = stripControlCharacters(truncateUtf8(message, 4 * maxLineBytes));
    for (int lineCount = 0; lineCount < maxHeadingLines && !text.empty(); ++lineCount) {
        Text rest = text;
        const std::string plainLine = stripControlCharacters(truncateUtf8(takeLine(rest), maxLineBytes));
        Text line = trimWhitespace(plainLine);
        for (const Text prefix : {Text("E  "), Text("Caused by:"), Text("--->"), type, Text(":")}) {
            if (line.starts_with(prefix))
                line = trimWhitespace(line.substr(prefix.size()));
        }
        if (line != "E" && !plainMessage.contains(line))
            break;
        text = rest;
    }
    return text;
}

Text formatFullTrace(Text stackTrace, std::span<const Exception> innerExceptions, std::string &storage)
{
    if (innerExceptions.empty())
        return stackTrace;
    storage = stackTrace;
    for (const Exception &inner : innerExceptions) {
        if (!storage.empty() && !storage.ends_with('\n'))
            storage += '\n';
        storage.append("Caused by: ").append(inner.type).append(inner.type.empty() ? "" : ": ").append(inner.message);
        if (!inner.stackTrace.empty())
            storage.append("\n").append(inner.stackTrace);
    }
    return storage;
}

} // namespace assay
