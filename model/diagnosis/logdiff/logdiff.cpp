#include "logdiff.h"

#include "loglines.h"

#include <algorithm>
#include <utility>

namespace assay {
namespace {

/// Line indexes, from 0, without blank lines and runner metadata.
using LineIndexes = std::vector<quint32>;
using LineSpan = std::span<const quint32>;

/// The number of context lines around lines with a failure indicator. Indented lines continue the line before them, as
/// stack frames and source excerpts do, so they count only towards `maxLeading`.
struct ContextLimits {
    size_t maxLeading = 0;
    size_t maxBetween = 0;
    size_t maxTrailing = 0;
};

constexpr ContextLimits defaultContext{8, 30, 8};
constexpr ContextLimits continuationOnly{0, 0, 0};

/// The maximum number of consecutive unchanged lines in a block of new lines.
constexpr size_t maxUnchangedInBlock = 1;
/// The maximum number of lines retained before an exit status without a preceding error line, such as a formatter's
/// diff.
constexpr size_t maxLinesBeforeExitStatus = 200;
/// Up to this many differing lines of a test's log are all relevant, with or without a failure indicator.
constexpr size_t maxUnfilteredLines = 40;

/// Selects the relevant lines. A block is a run of new lines, and is relevant around its failure indicators.
class RelevantLineSelector {
public:
    explicit RelevantLineSelector(std::span<const LineTraits> lines) : m_lines(lines) {}

    /// Returns false if the log has no error marker of a CI service.
    bool selectFromFailedSteps()
    {
        const std::vector<LineIndexes> steps = collectFailedSteps();
        // A step that is allowed to fail has the same output in the passing log.
        const auto hasNewLine = [this](const LineIndexes &step) {
            return std::ranges::any_of(step, [this](quint32 index) { return m_lines[index].isNew; });
        };
        const bool anyHasNewLine = std::ranges::any_of(steps, hasNewLine);
        for (const LineIndexes &step : steps) {
            if (!anyHasNewLine || hasNewLine(step))
                selectFromStep(step);
        }
        return !steps.empty();
    }

    void selectFromEntireLog(const ContextLimits &limits)
    {
        LineIndexes content;
        for (quint32 index = 0; index < m_lines.size(); ++index) {
            if (isContent(m_lines[index]))
                content.push_back(index);
        }
        for (const LineSpan block : findBlocks(content))
            selectFromBlock(block, content, limits);
    }

    LineNumbers takeLineNumbers()
    {
        if (!std::ranges::is_sorted(m_selected))
            std::ranges::sort(m_selected);
        m_selected.erase(std::ranges::unique(m_selected).begin(), m_selected.end());
        return std::move(m_selected);
    }

private:
    static bool isContent(const LineTraits &line)
    {
        return !line.isBlank && (line.marker == JobLogMarker::None || line.marker == JobLogMarker::Command ||
                                 line.marker == JobLogMarker::StepError || line.marker == JobLogMarker::JobError);
    }

    std::vector<LineIndexes> collectFailedSteps() const
    {
        std::vector<LineIndexes> failedSteps;
        LineIndexes step;
        LineIndexes stepBeforeCleanup;
        bool hasFailed = false;
        bool isInHeader = false;
        bool isInCleanup = false;
        const auto finishStep = [&] {
            if (std::exchange(hasFailed, false))
                failedSteps.push_back(std::move(step));
            else if (!isInCleanup)
                stepBeforeCleanup = std::move(step);
            step = {};
        };
        for (quint32 index = 0; index < m_lines.size(); ++index) {
            switch (const JobLogMarker marker = m_lines[index].marker) {
            case JobLogMarker::StepStart:
            case JobLogMarker::StepHeaderStart:
            case JobLogMarker::CleanupStart:
                finishStep();
                isInHeader = marker == JobLogMarker::StepHeaderStart;
                isInCleanup = marker == JobLogMarker::CleanupStart;
                break;
            case JobLogMarker::JobError:
                if (std::exchange(isInCleanup, false))
                    step = std::exchange(stepBeforeCleanup, {});
                [[fallthrough]];
            case JobLogMarker::StepError: hasFailed = true; [[fallthrough]];
            case JobLogMarker::GroupEnd: isInHeader = false; break;
            default: break;
            }
            if (!isInHeader && isContent(m_lines[index]))
                step.push_back(index);
        }
        finishStep();
        return failedSteps;
    }

    std::vector<LineSpan> findBlocks(LineSpan content) const
    {
        std::vector<LineSpan> blocks;
        size_t unchangedCount = maxUnchangedInBlock + 1;
        for (auto position = content.begin(); position != content.end(); ++position) {
            const LineTraits &line = m_lines[*position];
            if (!line.isNew && !line.indicatesFailure) {
                unchangedCount += line.hasWords ? 1 : 0;
            } else if (std::exchange(unchangedCount, 0) > maxUnchangedInBlock) {
                blocks.emplace_back(position, 1);
            } else {
                blocks.back() = {blocks.back().begin(), position + 1};
            }
        }
        return blocks;
    }

    void selectFromStep(LineSpan step)
    {
        const std::vector<LineSpan> blocks = findBlocks(step);
        const size_t previousCount = m_selected.size();
        for (const LineSpan block : blocks)
            selectFromBlock(block, step, defaultContext);
        // An exit status does not identify the cause, so the last new lines before it are selected too.
        if (m_selected.size() == previousCount + 1 && blocks.size() > 1 &&
            m_lines[blocks.back().front()].reportsExitStatus) {
            const LineSpan block = blocks[blocks.size() - 2];
            selectRange(block.last(std::min(block.size(), maxLinesBeforeExitStatus)), step);
        }
    }

    /// `block` is a subrange of `content`.
    void selectFromBlock(LineSpan block, LineSpan content, const ContextLimits &limits)
    {
        const auto indicatesFailure = [this](quint32 index) { return m_lines[index].indicatesFailure; };
        auto contextStart = block.begin();
        for (auto first = std::ranges::find_if(block, indicatesFailure); first != block.end();) {
            auto end = first + 1;
            auto next = end;
            for (size_t unindentedCount = 0; next != block.end() && unindentedCount <= limits.maxBetween; ++next) {
                if (indicatesFailure(*next))
                    unindentedCount = 0;
                else if (!m_lines[*next].isIndented)
                    ++unindentedCount;
                if (unindentedCount <= limits.maxTrailing)
                    end = next + 1;
            }
            const auto leadingCount = size_t(first - contextStart);
            if (limits.maxLeading > 0 && m_lines[*first].reportsExitStatus)
                first -= qsizetype(std::min(leadingCount, maxLinesBeforeExitStatus));
            else if (leadingCount <= limits.maxLeading)
                first = contextStart;
            selectRange({first, end}, content);
            contextStart = end;
            first = std::find_if(next, block.end(), indicatesFailure);
        }
    }

    /// Selects `range`, a subrange of `content`, and the command that printed it if that directly precedes it.
    void selectRange(LineSpan range, LineSpan content)
    {
        const auto start = size_t(range.data() - content.data());
        if (start > 0 && m_lines[content[start - 1]].marker == JobLogMarker::Command)
            m_selected.push_back(content[start - 1] + 1);
        for (const quint32 index : range)
            m_selected.push_back(index + 1);
    }

    std::span<const LineTraits> m_lines;
    LineNumbers m_selected;
};

template <typename Predicate>
LineNumbers collectLineNumbers(std::span<const LineTraits> lines, Predicate predicate)
{
    LineNumbers numbers;
    for (quint32 index = 0; index < lines.size(); ++index) {
        if (predicate(lines[index]))
            numbers.push_back(index + 1);
    }
    return numbers;
}

} // namespace

std::optional<LogDiff> compareLogs(Text passing, Text failing, const std::stop_token &stopToken)
{
    const std::optional<std::vector<LineTraits>> lines = classifyLogLines(failing, passing, stopToken);
    if (!lines)
        return std::nullopt;
    LogDiff diff{.lineCount = lines->size(), .differingLines = {}, .relevantLines = {}};
    const bool hasPassingLog = !trimWhitespace(passing).empty();
    if (hasPassingLog)
        diff.differingLines =
            collectLineNumbers(*lines, [](LineTraits line) { return line.isNew || line.hasChangedValue; });

    RelevantLineSelector selector(*lines);
    if (!selector.selectFromFailedSteps() && (!hasPassingLog || diff.differingLines.size() > maxUnfilteredLines))
        selector.selectFromEntireLog(hasPassingLog ? defaultContext : continuationOnly);
    diff.relevantLines = selector.takeLineNumbers();
    if (diff.relevantLines.empty() && diff.differingLines.size() > maxUnfilteredLines)
        diff.relevantLines = collectLineNumbers(*lines, [](LineTraits line) { return line.isNew; });
    if (diff.relevantLines.empty())
        diff.relevantLines = diff.differingLines;
    return diff;
}

quint32 mapLineNumber(quint32 lineNumber, std::span<const quint32> sourceDifferences,
                      std::span<const quint32> targetDifferences)
{
    const auto rank =
        lineNumber - quint32(std::ranges::lower_bound(sourceDifferences, lineNumber) - sourceDifferences.begin());
    const auto precedingEnd = std::ranges::partition_point(targetDifferences, [&](const quint32 &number) {
        return number - (&number - targetDifferences.data()) <= rank;
    });
    return rank + quint32(precedingEnd - targetDifferences.begin());
}

std::vector<NumberedLine> extractLines(Text log, std::span<const quint32> lineNumbers)
{
    std::vector<NumberedLine> lines;
    for (quint32 number = 1; !log.empty() && lines.size() < lineNumbers.size(); ++number) {
        if (const Text line = takeLine(log); number == lineNumbers[lines.size()])
            lines.push_back({number, line});
    }
    return lines;
}

} // namespace assay
