#include "logexcerpt.h"

#include "model/diagnosis/log/ansi.h"
#include "model/diagnosis/logdiff/joblogline.h"
#include "model/presentation/comparisontext.h"
#include "model/results/runmanifest.h"

#include <QCoreApplication>

#include <algorithm>

namespace assay {

std::string formatLogExcerpt(Text log, std::span<const quint32> lineNumbers, size_t maxLineBytes)
{
    const size_t numberWidth = lineNumbers.empty() ? 0 : std::to_string(lineNumbers.back()).size();
    std::string excerpt;
    for (const NumberedLine &line : extractLines(log, lineNumbers)) {
        AnsiStyle style;
        const std::string message =
            stripControlCharacters(renderAnsiLine(parseJobLogLine(line.text).message, style).text);
        const Text shown = truncateUtf8(message, maxLineBytes);
        const std::string number = std::to_string(line.number);
        excerpt.append(numberWidth - number.size(), ' ').append(number).append(" | ").append(shown);
        excerpt.append(shown.size() < message.size() ? "…\n" : "\n");
    }
    return excerpt;
}

std::vector<LogExcerpt> extractFailureExcerpts(const Snapshot &snapshot, PassingLogFinder &finder, RecordId record)
{
    constexpr size_t maxLineCount = 30;
    constexpr size_t maxLineBytes = 240;
    constexpr size_t maxShortLogLines = 10; // A log below this length needs no excerpt.
    AttemptRef attempt = getFinalAttempt(snapshot, record);
    while (attempt.index > 0 && !isFailure(resolveAttempt(snapshot, attempt).outcome))
        --attempt.index;
    const LogPair logs = getLogs(snapshot, attempt, LogScope::Test);
    if (!isFailure(resolveAttempt(snapshot, attempt).outcome) || !hasLogText(logs))
        return {};

    const std::optional<AttemptRef> passing = finder.findPassingAttempt(attempt, LogScope::Test);
    LogPair passingLogs = passing ? getLogs(snapshot, *passing, LogScope::Test) : LogPair();
    QString passingName = passing ? formatAttemptName(snapshot, *passing) : QString();
    if (const Attachment *jobLog = findPassingJobLog(snapshot.test(record))) {
        passingLogs = {jobLog->content, {}};
        passingName = toSingleLine(jobLog->title, 100);
    }
    std::vector<LogExcerpt> excerpts;
    for (size_t stream = 0; stream < logs.size(); ++stream) {
        const LogDiff diff = compareLogs(passingLogs[stream], logs[stream], {}).value_or(LogDiff());
        const std::span<const quint32> lines = diff.relevantLines;
        const bool hasBaseline = !trimWhitespace(passingLogs[stream]).empty();
        if (lines.empty() || lines.size() == diff.lineCount || (!hasBaseline && diff.lineCount <= maxShortLogLines))
            continue;
        const QString title = stream == 0 ? QCoreApplication::translate("LogExcerpt", "Standard output · %1")
                                          : QCoreApplication::translate("LogExcerpt", "Standard error · %1");
        excerpts.push_back(
            {title.arg(describeLogDiff(diff, hasBaseline ? passingName : QString())),
             formatLogExcerpt(logs[stream], lines.first(std::min(lines.size(), maxLineCount)), maxLineBytes) +
                 (lines.size() > maxLineCount ? "…\n" : "")});
    }
    return excerpts;
}

} // namespace assay
