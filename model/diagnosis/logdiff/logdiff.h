#pragma once

#include "model/core/task.h"
#include "model/core/text.h"

#include <optional>
#include <span>
#include <vector>

namespace assay {

/// Ascending line numbers, from 1, of a log split at LF.
using LineNumbers = std::vector<quint32>;

/// The differences between a failing log and a passing log.
struct LogDiff {
    size_t lineCount = 0;
    /// The lines without a counterpart in the passing log. Empty if there is no passing log.
    LineNumbers differingLines;
    /// The lines that explain the failure.
    LineNumbers relevantLines;
};

/// Compares `failing` with `passing`, ignoring timestamps, ids, durations and line order. In a CI job's log only the
/// failed steps are relevant. If `passing` is empty, the relevant lines are the errors and their context.
/// Takes linear time and memory. Returns nullopt if a stop is requested on `stopToken`.
std::optional<LogDiff> compareLogs(Text passing, Text failing, const std::stop_token &stopToken);

/// Maps `lineNumber` of one log to the line of the other that has as many common lines before it. The spans are the
/// logs' LogDiff::differingLines.
quint32 mapLineNumber(quint32 lineNumber, std::span<const quint32> sourceDifferences,
                      std::span<const quint32> targetDifferences);

struct NumberedLine {
    quint32 number = 0;
    Text text; ///< The line's text without its line ending.
};

/// Returns the lines of `log` that have the ascending `lineNumbers`.
std::vector<NumberedLine> extractLines(Text log, std::span<const quint32> lineNumbers);

} // namespace assay
