#include "model/results/runmanifest.h"

#include "formats.h"
#include "model/core/textscan.h"
#include "model/readers/common/values.h"

#include <map>

namespace assay {

namespace {

Outcome parseReportedOutcome(Text outcome)
{
    if (outcome == "passed")
        return Outcome::Passed;
    if (outcome == "skipped")
        return Outcome::Skipped;
    return outcome == "failed" ? Outcome::Failed : Outcome::Error;
}

/// Returns the first error of a compiler or build tool in a job's `log`, else the runner's first error. The latter is
/// usually only an exit code, which is equal for unrelated failures.
Text findJobErrorLine(Text log)
{
    const auto line = scan::findLine(log, [](Text text) {
        return scan::containsAny(text, {": error", ": fatal error", "error[E", "error TS", "[ERROR] ", "##[error]"});
    });
    Text message = line.value_or(Text());
    // GitHub Actions and Azure Pipelines start each line with a timestamp.
    if (const Text first = scan::sliceBefore(message, " "); first.ends_with('Z') && parseTimestamp(first).isValid())
        message = scan::sliceAfter(message, " ");
    scan::skipPrefix(message, "##[error]");
    return truncateUtf8(message, 1000);
}

void addFailedJobRecord(const Json &job, Text fallbackName, ResultBuilder &builder)
{
    TestDraft draft{.name = selectNonEmpty(job["name"].text(), fallbackName),
                    .className = failedJobClassName,
                    .outcome = Outcome::Error};
    draft.suite = builder.findOrAddSuite(failedJobClassName);
    draft.standardOutput = job["log"].text();
    draft.message = findJobErrorLine(job["log"].text());
    if (const Text reason = selectNonEmpty(job["reason"].text(), "The CI service reports a failure.");
        reason != draft.message)
        appendBlock(draft.message, reason);
    if (!job["url"].text().empty())
        draft.properties.push_back({jobUrlProperty, job["url"].text()});
    if (const Text log = job["passingLog"].text(); !log.empty())
        draft.attachments.push_back({passingJobLogPath, job["passingRun"].text(), "text/plain", log});
    draft.privateProperties.push_back({"Directory", job["directory"].text()});
    builder.addTest(draft);
}

/// Returns one span per job, by name, as `runManifestFormatId` describes them, without their `id`.
std::map<Text, Span> readJobSpans(const Json &root, ResultBuilder &builder)
{
    std::map<Text, Span> jobs;
    for (const Json &job : root["jobs"].items()) {
        const Property tags[] = {{jobNameProperty, job["name"].text()}, {jobUrlProperty, job["url"].text()}};
        jobs[job["name"].text()] = {.name = builder.store(job["name"].text()),
                                    .kind = builder.store(job["attempt"].toDisplayString()),
                                    .tags = builder.store(std::span<const Property>(tags))};
    }
    jobs.erase(Text());
    return jobs;
}

void readArtifacts(const Json &root, const std::map<Text, Span> &jobs, ResultBuilder &builder)
{
    for (const Json &artifact : root["artifacts"].items()) {
        const Text status = artifact["status"].text();
        if (scan::isOneOf(status, {"expired", "failed", "pending"}))
            builder.addProblem(Diagnostic(status == "expired" ? DiagnosticCode::ArtifactExpired
                                                              : DiagnosticCode::ArtifactNotDownloaded,
                                          toSingleLine(artifact["name"].text())));
        if (const auto job = jobs.find(artifact["job"].text()); job != jobs.end())
            builder.file().spans.emplace_back(job->second).id =
                builder.store(scan::sliceBefore(artifact["path"].text(), "/"));
    }
}

void readReportedTests(const Json &root, const std::map<Text, Span> &jobs, ResultBuilder &builder)
{
    for (const Json &test : root["tests"].items()) {
        TestDraft draft{.name = test["name"].text(),
                        .className = test["className"].text(),
                        .outcome = parseReportedOutcome(test["outcome"].text()),
                        .durationMs = validateDuration(test["durationMs"].number()),
                        .suite = builder.findOrAddSuite(test["group"].text())};
        const auto job = jobs.find(test["job"].text());
        builder.suite(draft.suite).properties = job == jobs.end() ? std::span<const Property>() : job->second.tags;
        draft.message = test["message"].text();
        draft.stackTrace = test["stackTrace"].text();
        draft.standardOutput = test["output"].text();
        for (const Json &attempt : test["attempts"].items())
            draft.attempts.push_back(
                {.message = attempt["message"].text(), .stackTrace = attempt["stackTrace"].text()});
        builder.addTest(draft);
    }
}

bool readRunManifest(const Json &root, ResultBuilder &builder)
{
    if (!root["_assayRun"].exists())
        return false;
    const auto storeField = [&](Text key) { return builder.store(root[key].text()); };
    Execution &execution = builder.file().execution;
    execution.title = storeField("title");
    execution.runId = storeField("id");
    execution.service = runManifestFormatId; // `id` includes the host.
    execution.commit = storeField("commit");
    execution.branch = storeField("branch");
    execution.baseBranch = storeField("baseBranch");
    execution.pullRequest = storeField("pullRequest");
    execution.repository = storeField("repository");
    execution.artifactUrl = storeField("url");
    execution.started = parseTimestamp(root["started"].text());
    if (root["attempt"].toCount() > 1)
        execution.attempt = builder.store(root["attempt"].toDisplayString());

    if (root["_assayRun"].number() != double(runManifestVersion))
        builder.addProblem(DiagnosticCode::NewerRunManifest);
    if (!root["finished"].isTrue())
        builder.addProblem(DiagnosticCode::CiRunInProgress);
    if (root["hasMissingLists"].isTrue())
        builder.addProblem(DiagnosticCode::CiRunListsMissing);
    const std::vector<Json> failedJobs = root["failedJobs"].items();
    for (const Json &job : failedJobs)
        addFailedJobRecord(job, execution.title, builder);
    if (failedJobs.empty() && root["failed"].isTrue())
        addFailedJobRecord({}, execution.title, builder);
    const std::map<Text, Span> jobs = readJobSpans(root, builder);
    readArtifacts(root, jobs, builder);
    readReportedTests(root, jobs, builder);
    return true;
}

bool isLikelyRunManifest(std::string_view head, const QString & /*name*/)
{
    return containsQuotedKey(head, {"_assayRun"});
}

} // namespace

const JsonFormat runManifestFormat{runManifestFormatId, isLikelyRunManifest, readRunManifest};

} // namespace assay
