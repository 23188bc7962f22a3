#include "traceoutline.h"

#include "model/core/textscan.h"
#include "model/diagnosis/traces/traceblocks.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace assay {
namespace {

constexpr size_t maxSections = 8;
constexpr size_t maxCollapsedEntries = 120;
constexpr size_t maxTraceLineLength = 600;

using TraceBlocks = std::span<const TraceBlock>;

/// True for a line without information: blank, a horizontal rule, or Python's heading of a traceback.
bool isTraceDecoration(Text line)
{
    line = trimWhitespace(line);
    while (scan::skipPrefix(line, "─")) {
    }
    return line.empty() ||
           scan::startsWithAny(line, {"_ _ _ _ _ ",
                                      "Traceback (most recent call last):", "The above exception was the direct cause",
                                      "During handling of the above exception"});
}

void appendTextLines(std::vector<TraceBlock> &blocks, Text text)
{
    while (!text.empty()) {
        if (const Text line = takeLine(text); !isTraceDecoration(line))
            blocks.push_back({line});
    }
}

/// A line of a JavaScript code frame: "> 12 | code", "  13 | code" or "     |  ^".
struct CodeFrameLine {
    int number = 0; ///< The source line number; 0 for a caret line.
    std::string code;
};

std::optional<CodeFrameLine> parseCodeFrameLine(Text rawLine)
{
    const std::string plain = stripControlCharacters(truncateUtf8(rawLine, 4 * maxTraceLineLength));
    Text line = trimWhitespace(plain);
    scan::skipPrefix(line, ">");
    line = trimWhitespace(line);
    const int number = scan::parseDigits(scan::takeWhile(line, scan::isDigit));
    line = trimWhitespace(line);
    return scan::skipPrefix(line, "|") ? std::optional(CodeFrameLine{number, std::string(line)}) : std::nullopt;
}

/// Returns `name` without its last dot-separated component; empty if it has only one.
Text removeLastComponent(Text name)
{
    return name.substr(0, std::max<size_t>(name.rfind('.') + 1, 1) - 1);
}

/// Omits the parameters, and a project's package and its class if the file name has it. A library's package identifies
/// the library.
Text shortenFrameFunction(const Frame &frame, TraceLanguage language)
{
    if (language != TraceLanguage::Jvm && language != TraceLanguage::DotNet)
        return frame.inProject && language == TraceLanguage::Go ? scan::sliceAfterLast(frame.function, "/")
                                                                : frame.function;
    const Text function = scan::sliceBeforeAny(frame.function, {"(", "["});
    const Text className = scan::sliceAfterLast(removeLastComponent(function), ".");
    if (!frame.inProject)
        return function;
    const bool isClassInFileName = className == scan::sliceBefore(scan::getFileName(frame.file), ".");
    return isClassInFileName ? scan::sliceAfterLast(function, ".") : scan::mergeSlices(className, function);
}

/// Converts trace sections to TraceParts.
class SectionOutliner {
public:
    SectionOutliner(const ParsedTrace &trace, TraceOutline &outline, CollapsedContent collapsedContent)
        : m_language(trace.language), m_origin(trace.findOriginFrame()), m_outline(outline),
          m_collapsedContent(collapsedContent),
          m_maxParts(160 / std::clamp<size_t>(trace.sections.size(), 2, maxSections))
    {
        outline.storage = m_arena;
    }

    /// `type` and `message` are shown above the section, so the lines that repeat them are omitted.
    std::vector<TracePart> buildParts(const TraceSection &section, Text type, Text message)
    {
        std::vector<TraceBlock> blocks = splitLines(section, type, message);
        if (m_language == TraceLanguage::JavaScript)
            attachCodeFrames(blocks);
        moveInnermostFramesFirst(blocks);

        m_ranges.clear();
        for (TraceBlocks rest = blocks; !rest.empty();)
            rest = rest.subspan(rest.front().frame ? consumeFrames(rest) : consumeText(rest, !section.frames.empty()));
        elideMiddleRanges();
        std::vector<TracePart> parts;
        parts.reserve(m_ranges.size());
        for (const BlockRange &range : m_ranges)
            parts.push_back(createPart(range));
        return parts;
    }

private:
    struct BlockRange {
        TracePart::Kind kind;
        TraceBlocks blocks;
    };

    /// Returns a block for each frame and for each line of other text, in printed order.
    std::vector<TraceBlock> splitLines(const TraceSection &section, Text type, Text message) const
    {
        const bool isPython = m_language == TraceLanguage::Python;
        std::vector<TraceBlock> blocks;
        blocks.reserve(section.frames.size() + 2);
        for (const TraceBlock &block : splitTraceSection(section, m_language)) {
            if (!block.frame) {
                appendTextLines(blocks, blocks.empty() || isPython ? removeRepeatedHeading(block.text, type, message)
                                                                   : block.text);
                continue;
            }
            blocks.push_back(block);
            // pytest's error lines are inside a frame's source, which is folded.
            if (const size_t errorStart = isPython ? block.text.find("\nE   ") : Text::npos; errorStart != Text::npos) {
                const Text errors = block.text.substr(0, block.text.find('\n', block.text.rfind("\nE   ") + 1));
                appendTextLines(blocks, removeRepeatedHeading(errors.substr(errorStart + 1), type, message));
            }
        }
        return blocks;
    }

    /// Moves each code frame out of `blocks` and into `m_codeFrames`, for the nearby stack frame whose line it quotes.
    void attachCodeFrames(std::vector<TraceBlock> &blocks)
    {
        constexpr size_t maxScannedBlocks = 2000;
        constexpr size_t maxDistance = 6;
        const auto parseBlock = [&blocks](size_t index) {
            return index < blocks.size() && !blocks[index].frame ? parseCodeFrameLine(blocks[index].text)
                                                                 : std::nullopt;
        };
        for (size_t start = 0; start < std::min(blocks.size(), maxScannedBlocks); ++start) {
            std::vector<int> numbers;
            while (const std::optional<CodeFrameLine> line = parseBlock(start + numbers.size()))
                numbers.push_back(line->number);
            if (numbers.empty())
                continue;
            const size_t end = start + numbers.size();
            const auto isQuoted = [&](const TraceBlock &block) {
                return block.frame && block.frame->inProject && block.frame->line > 0 &&
                       std::ranges::contains(numbers, block.frame->line);
            };
            const auto nearby =
                TraceBlocks(blocks).first(std::min(end + maxDistance, blocks.size())).subspan(start - (start > 0));
            if (const auto owner = std::ranges::find_if(nearby, isQuoted); owner != nearby.end()) {
                m_codeFrames[owner->frame] = scan::mergeSlices(blocks[start].text, blocks[end - 1].text);
                blocks.erase(blocks.begin() + qsizetype(start), blocks.begin() + qsizetype(end));
            } else {
                start = end;
            }
        }
    }

    void moveInnermostFramesFirst(std::vector<TraceBlock> &blocks) const
    {
        constexpr qsizetype maxLeadingLines = 2;
        const auto isFrame = [](const TraceBlock &block) { return block.frame != nullptr; };
        const auto first = std::ranges::find_if(blocks, isFrame);
        if (first == blocks.end())
            return;
        if (m_language == TraceLanguage::Python)
            std::reverse(first, std::ranges::find_if(blocks | std::views::reverse, isFrame).base());
        // A frame that has a message is part of the text around it.
        if (first - blocks.begin() > maxLeadingLines && isCompact(*first->frame))
            std::rotate(blocks.begin(), first, std::find_if_not(first, blocks.end(), isFrame));
    }

    /// False if the line of `frame` may have a message after its location, as in Go's "cart_test.go:12: got 3".
    bool isCompact(const Frame &frame) const
    {
        return !frame.function.empty() || m_language == TraceLanguage::Python ||
               m_language == TraceLanguage::JavaScript ||
               (m_language == TraceLanguage::Php && !frame.file.empty() &&
                trimWhitespace(frame.text).starts_with(frame.file) &&
                !trimWhitespace(scan::sliceAfterPart(frame.text, frame.file)).contains(' '));
    }

    void addEntries(TraceBlocks blocks)
    {
        for (size_t index = 0; index < blocks.size(); ++index)
            m_ranges.push_back({TracePart::Kind::Entry, blocks.subspan(index, 1)});
    }

    size_t consumeFrames(TraceBlocks blocks)
    {
        // Without a project frame, folding would hide the entire trace.
        const size_t count = m_origin ? std::max<size_t>(1, countFoldedBlocks(blocks)) : 1;
        m_ranges.push_back({count > 1 ? TracePart::Kind::LibraryFrames : TracePart::Kind::Entry, blocks.first(count)});
        return count;
    }

    /// Consumes the leading lines of text. If `isCollapsible`, collapses the middle of a long range.
    size_t consumeText(TraceBlocks blocks, bool isCollapsible)
    {
        constexpr size_t head = 8;
        constexpr size_t tail = 4;
        blocks = blocks.first(size_t(std::ranges::find_if(blocks, &TraceBlock::frame) - blocks.begin()));
        if (isCollapsible && blocks.size() > 2 * (head + tail)) {
            addEntries(blocks.first(head));
            m_ranges.push_back({TracePart::Kind::CollapsedLines, blocks.subspan(head, blocks.size() - head - tail)});
            addEntries(blocks.last(tail));
        } else {
            addEntries(blocks);
        }
        return blocks.size();
    }

    /// Retains both ends of the trace: the origin of the failure and the test that led to it.
    void elideMiddleRanges()
    {
        if (m_ranges.size() <= m_maxParts + 1)
            return;
        const auto first = m_ranges.begin() + qsizetype(m_maxParts / 2);
        const auto last = m_ranges.end() - qsizetype(m_maxParts / 2);
        *first = {TracePart::Kind::Gap, TraceBlocks(first->blocks.data(), last->blocks.data())};
        m_ranges.erase(first + 1, last);
    }

    TracePart createPart(const BlockRange &range)
    {
        TracePart part{.kind = range.kind, .frameCount = int(std::ranges::count_if(range.blocks, &TraceBlock::frame))};
        const size_t retainedCount =
            range.kind == TracePart::Kind::Gap ? 0 : std::min(range.blocks.size(), maxCollapsedEntries);
        for (const TraceBlock &block : range.blocks.first(retainedCount)) {
            if (range.kind != TracePart::Kind::Entry && m_collapsedContent == CollapsedContent::Text)
                m_buffer.append(block.text.substr(0, block.text.find_last_not_of("\r\n") + 1)) += '\n';
            else
                part.entries.push_back(block.frame ? createFrameEntry(block)
                                                   : TraceEntry{.text = formatLine(block.text)});
        }
        part.text = m_arena->adopt(m_buffer);
        part.omittedEntries = int(range.blocks.size() - retainedCount);
        m_outline.isTruncated = m_outline.isTruncated || part.omittedEntries > 0;
        return part;
    }

    Text formatLine(Text line)
    {
        const bool isTruncated = line.size() > maxTraceLineLength;
        if (!isTruncated && !hasControlCharacter(line))
            return line;
        m_outline.isTruncated = m_outline.isTruncated || isTruncated;
        return m_arena->copy(stripControlCharacters(truncateUtf8(line, maxTraceLineLength)) +
                             (isTruncated ? " …" : ""));
    }

    Text formatLabel(Text label)
    {
        constexpr size_t maxLabelBytes = 200;
        label = trimWhitespace(label);
        return label.size() <= maxLabelBytes && isPlainLine(label)
                   ? label
                   : m_arena->copy(toSingleLine(label, maxLabelBytes).toStdString());
    }

    Text formatShortLocation(const Frame &frame)
    {
        constexpr size_t maxPathLength = 32;
        const Text file = formatLabel(frame.file.size() > maxPathLength ? scan::getFileName(frame.file) : frame.file);
        if (frame.line <= 0 || file.empty())
            return file;
        return m_arena->adopt(m_buffer.append(file).append(1, ':').append(std::to_string(frame.line)));
    }

    TraceEntry createFrameEntry(const TraceBlock &block)
    {
        const Frame &frame = *block.frame;
        TraceEntry entry{.inLibrary = !frame.inProject, .isOrigin = &frame == m_origin};
        if (frame.inProject && frame.line > 0 && !frame.file.empty()) {
            entry.file = truncateUtf8(frame.file, maxTraceLineLength);
            if (m_language == TraceLanguage::Jvm && !frame.file.contains('/')) // The function ends in "Class.method".
                entry.package =
                    removeLastComponent(removeLastComponent(truncateUtf8(frame.function, maxTraceLineLength)));
            entry.line = frame.line;
            m_outline.hasSourcePaths = true;
        }
        if (!isCompact(frame)) {
            entry.text = formatLine(trimWhitespace(block.text));
            return entry;
        }
        entry.function = formatLabel(shortenFrameFunction(frame, m_language));
        entry.location = formatShortLocation(frame);

        const auto fileOffset = frame.file.empty() ? 0 : size_t(frame.file.data() - block.text.data());
        const size_t lineStart = fileOffset < block.text.size() ? block.text.substr(0, fileOffset).rfind('\n') + 1 : 0;
        Text below = block.text.substr(lineStart);
        entry.text = formatLine(trimWhitespace(takeLine(below)));
        entry.failingLine = formatLine(getFirstLine(below));
        if (m_language == TraceLanguage::Python)
            setPrintedSource(entry, block.text.substr(0, lineStart), frame.line);
        else if (const auto codeFrame = m_codeFrames.find(&frame); codeFrame != m_codeFrames.end())
            setPrintedSource(entry, codeFrame->second, frame.line);
        return entry;
    }

    /// Stores the lines of `source`, limited to those nearest to the failing line.
    void setPrintedSource(TraceEntry &entry, Text source, int lineNumber)
    {
        constexpr qsizetype maxLinesPerSide = 60;
        while (!source.empty()) {
            const Text line = takeLine(source);
            if (isTraceDecoration(line))
                continue;
            if (entry.failingIndex < 0) {
                if (m_language == TraceLanguage::Python && line.starts_with('>'))
                    entry.failingLine = formatLine(trimWhitespace(line.substr(1)));
                else if (const auto code = parseCodeFrameLine(line); code && code->number == lineNumber)
                    entry.failingLine = formatLine(m_arena->copy(trimWhitespace(code->code)));
                if (!entry.failingLine.empty())
                    entry.failingIndex = std::ssize(entry.printedSource);
            }
            if (std::ssize(entry.printedSource) > maxLinesPerSide + std::max<qsizetype>(0, entry.failingIndex)) {
                m_outline.isTruncated = true;
                if (entry.failingIndex >= 0)
                    return;
                entry.printedSource.erase(entry.printedSource.begin());
            }
            entry.printedSource.push_back(formatLine(line));
        }
    }

    TraceLanguage m_language;
    const Frame *m_origin;
    TraceOutline &m_outline;
    CollapsedContent m_collapsedContent;
    size_t m_maxParts;
    std::vector<BlockRange> m_ranges;
    std::unordered_map<const Frame *, Text> m_codeFrames;
    std::shared_ptr<Arena> m_arena = std::make_shared<Arena>();
    std::string m_buffer; ///< The text that is being composed for `m_arena`.
};

} // namespace

QString TraceEntry::getSourcePath() const
{
    const QString directory = toQString(scan::sliceAfterLast(package, "/")).replace(u'.', u'/');
    return directory.isEmpty() ? toQString(file) : directory + u'/' + toQString(file);
}

bool TraceOutline::hasTrace() const
{
    return sections.size() > 1 || (!sections.empty() && !sections.front().parts.empty());
}

TraceOutline buildTraceOutline(const Exception &outermost, std::span<const Exception> innerExceptions, Text testClass,
                               CollapsedContent collapsedContent)
{
    const ParsedTrace trace = parseTrace(outermost, innerExceptions, testClass);
    TraceOutline outline{.type = outermost.type,
                         .message = outermost.message,
                         .diff = findAssertionDiff(outermost.message, outermost.stackTrace),
                         .isTruncated = trace.sections.size() > maxSections};
    if (!trace.sections.empty() && trimWhitespace(outline.message).empty())
        outline.message = trace.sections.back().message;
    if (!trace.sections.empty() && outline.type.empty() &&
        !getFirstLine(outline.message).contains(trace.sections.back().type))
        outline.type = trace.sections.back().type;

    if (!outline.diff && trace.sections.size() > 1)
        outline.diff = findAssertionDiff(trace.sections.front().message, {});

    SectionOutliner outliner(trace, outline, collapsedContent);
    for (const TraceSection &section : std::span(trace.sections).first(std::min(maxSections, trace.sections.size()))) {
        const bool isOutermost = &section == &trace.sections.back();
        outline.sections.push_back({section.type, section.message, isOutermost,
                                    outliner.buildParts(section, section.type.empty() ? outline.type : section.type,
                                                        isOutermost ? outline.message : section.message)});
    }
    return outline;
}

} // namespace assay
