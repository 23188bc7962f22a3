#include "playwrightjunit.h"

#include "model/core/textscan.h"
#include "model/readers/common/values.h"
#include "runnersupport.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace assay {
namespace {

constexpr Text horizontalRule = "───";
constexpr int maxRetryCount = 100;

/// Returns N if `path` is under an output directory named "...-retryN", otherwise 0.
int parseRetryIndex(Text path)
{
    const Text directory = path.substr(0, path.size() - scan::getFileName(path).size());
    const size_t offset = directory.rfind("-retry");
    Text rest = offset == Text::npos ? Text() : directory.substr(offset + Text("-retry").size());
    const Text digits = scan::takeWhile(rest, scan::isDigit);
    return scan::startsWithAny(rest, {"/", "\\", "-repeat"}) ? std::min(scan::parseDigits(digits), maxRetryCount) : 0;
}

/// Removes the "[[ATTACHMENT|path]]" lines from `log`, each with the blank line before it.
void removeAttachmentMarkers(std::string &log)
{
    if (!log.contains("[[ATTACHMENT|"))
        return;
    std::string remainder;
    for (Text rest = log; !rest.empty();) {
        const Text line = takeLine(rest);
        if (!line.starts_with("[[ATTACHMENT|") || !line.ends_with("]]"))
            remainder.append(line).append("\n");
        else if (remainder == "\n" || remainder.ends_with("\n\n"))
            remainder.pop_back();
    }
    log = trimWhitespace(remainder).empty() ? std::string() : std::move(remainder);
}

/// Splits the console `report` of a failure, without its heading, into the error text of each attempt.
std::vector<std::string> splitAttemptReports(Text report)
{
    std::vector<std::string> reports(1);
    bool isInAttachment = false;
    while (!report.empty()) {
        Text line = takeLine(report);
        scan::skipPrefix(line, "    ");
        if (line.starts_with("Retry #") && line.contains(horizontalRule) && std::ssize(reports) <= maxRetryCount)
            reports.emplace_back();
        else if (line.starts_with("attachment #") && (line.contains(horizontalRule) || line.ends_with(')')))
            isInAttachment = true;
        else if (isInAttachment)
            isInAttachment = !line.starts_with(horizontalRule);
        else if (!line.starts_with("Error Context: "))
            reports.back().append(line).append("\n");
    }
    return reports;
}

/// Adds the failed steps: those in `heading` after the test's name, then the action in the call log of `report`.
void addFailedSteps(Text heading, Text report, TestDraft &draft, ResultBuilder &builder)
{
    constexpr Text separator = " › ";
    const auto addStep = [&](Text name) {
        if (!name.empty() && std::ssize(draft.steps) < maxNestingDepth)
            draft.steps.push_back(
                {builder.intern(name), {}, unknownDuration, int(draft.steps.size()), Outcome::Failed});
    };
    Text titles =
        scan::sliceAfter(scan::sliceBefore(heading, " ─"), std::string(separator).append(draft.name).append(separator));
    for (; !titles.empty(); titles = scan::sliceAfter(titles, separator))
        addStep(trimWhitespace(scan::sliceBefore(titles, separator)));
    addStep(extractLoggedAction(report));
}

} // namespace

Text extractLoggedAction(Text error)
{
    Text action = getFirstLine(scan::sliceAfter(error, "Call log:\n"));
    scan::skipPrefix(action, "- ");
    return scan::sliceBefore(action, " with timeout ");
}

void redirectExpectedScreenshots(std::span<Attachment> attachments, Arena &arena)
{
    // A comparison is three consecutive attachments. Old versions list the copy themselves.
    for (size_t index = 0; index + 2 < attachments.size(); ++index) {
        Attachment &expected = attachments[index];
        const Text actualPath = attachments[index + 1].path;
        const size_t offset = actualPath.rfind("-actual.");
        if (offset == Text::npos || !expected.content.empty() || !attachments[index + 2].path.contains("-diff.") ||
            !(expected.title.empty() || expected.title.contains("-expected.")))
            continue;
        expected.path = arena.copy(std::string(actualPath).replace(offset, Text("-actual").size(), "-expected"));
    }
}

void restorePlaywrightAttempts(TestDraft &draft, ResultBuilder &builder)
{
    removeAttachmentMarkers(draft.standardOutput);
    redirectExpectedScreenshots(draft.attachments, builder.arena());

    const std::string body = draft.stackTrace;
    Text report = trimWhitespace(body);
    const Text heading = takeLine(report);
    if (isFailure(draft.outcome) && heading.contains(" › ") && heading.contains(draft.name)) {
        // With the option includeRetries, the attempts are already elements.
        const std::vector<std::string> reports = splitAttemptReports(report);
        for (const std::string &attemptReport :
             std::span(reports).first(draft.attempts.empty() ? reports.size() - 1 : 0)) {
            TestDraft attempt{.name = draft.name, .outcome = draft.outcome};
            addScriptError(attempt, {}, attemptReport, builder);
            addFailedSteps(heading, attemptReport, attempt, builder);
            convertToAttempt(attempt, builder.arena());
            draft.attempts.push_back(attempt.attempts.front());
        }
        if (const Text finalReport = trimWhitespace(reports.back()); !finalReport.empty()) {
            draft.stackTrace = finalReport;
            addFailedSteps(heading, finalReport, draft, builder);
        }
    } else if (draft.outcome == Outcome::Passed && !std::ranges::contains(draft.properties, "fail", &Property::name)) {
        // The screenshots of failed attempts are the only record of a flaky test.
        for (const Attachment &attachment : draft.attachments) {
            if (scan::getFileName(attachment.path).starts_with("test-failed-"))
                draft.retries = std::max(draft.retries, parseRetryIndex(attachment.path) + 1);
        }
    }

    const int earlierAttemptCount = draft.attempts.empty() ? draft.retries : int(draft.attempts.size());
    for (Attachment &attachment : draft.attachments) {
        if (const int retryIndex = parseRetryIndex(attachment.path); retryIndex < earlierAttemptCount)
            attachment.attemptIndex = retryIndex;
    }
}

} // namespace assay
