#pragma once

#include "model/analysis/passinglog.h"
#include "model/diagnosis/logdiff/logdiff.h"

#include <string>

namespace assay {

/// Formats the lines of `log` that have the ascending `lineNumbers` as plain text, each after its number and without a
/// CI runner's timestamp. A line is truncated to `maxLineBytes`.
std::string formatLogExcerpt(Text log, std::span<const quint32> lineNumbers, size_t maxLineBytes = Text::npos);

/// The lines of one log that explain a failure.
struct LogExcerpt {
    QString title;
    std::string text;
};

/// Returns an excerpt for each log of the last failed attempt of `record`, unless the excerpt would be redundant with
/// the log.
std::vector<LogExcerpt> extractFailureExcerpts(const Snapshot &snapshot, PassingLogFinder &finder, RecordId record);

} // namespace assay
