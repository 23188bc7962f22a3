#pragma once

#include "downloaderror.h"

#include <QDateTime>
#include <QHash>
#include <QUrl>

#include <vector>

namespace assay::ci {

/// Failed includes cancelled and timed-out jobs. Other includes running and skipped jobs, and allowed failures.
enum class JobState { Passed, Failed, Other };

/// The last attempt of a job.
struct Job {
    QString name;
    QString workflowId; ///< Distinguishes jobs with equal names.
    JobState state = JobState::Other;
    int attempt = 0; ///< Comparable with the `attempt` of the job's artifacts; 0 if it is not.
    QString reason;  ///< The failing step or the service's error text.
    QString webUrl;
    QUrl logUrl;
    QString logStep;                  ///< The step that `logUrl` belongs to; empty if it is the log of the whole job.
    QHash<QString, QUrl> stepLogUrls; ///< By step name, if the service has a log per step.
};

struct Artifact {
    QString name;     ///< The name to display, and to add a skipped artifact by.
    QString group;    ///< The uploading job, or the artifact's name if the service does not report the job.
    QString job;      ///< The Job::name of the uploading job; empty if unknown.
    int attempt = 1;  ///< Orders the uploads of one group.
    QString fileName; ///< Untrusted file name; may contain slashes.
    QUrl url;
    qint64 size = 0;   ///< 0 if unknown.
    QByteArray sha256; ///< SHA-256 digest in hexadecimal; empty if unknown.
    bool isExpired = false;
    bool isSkippedByDefault = false; ///< True if its name rules out results, whatever its size.
    /// True for a gzip file that older servers do not serve. If they do not, its tests are in the parsed report.
    bool isOptionalGzip = false;
    QUrl identity; ///< Identifies the content in the cache, if `url` is reused for other content or is not stable.

    const QUrl &getIdentity() const { return identity.isEmpty() ? url : identity; }
};

struct ReportedFailure {
    QString message;
    QString stackTrace;
};

/// A test from a service's own report.
struct ReportedTest {
    QString group; ///< See Artifact::group.
    QString job;   ///< See Artifact::job.
    QString className;
    QString name;
    QString outcome; ///< One of "passed", "failed", "error" or "skipped".
    double durationMs = -1;
    QString message;
    QString stackTrace;
    QString output;
    std::vector<ReportedFailure> earlierAttempts; ///< Oldest first.
};

/// One run as a service describes it.
struct ServiceRun {
    QString id; ///< The run id, unique within the repository.
    QString title;
    QString workflowName;
    QString repository;
    QString commit;
    QString branch;
    QString baseBranch;
    QString pullRequest;
    QString webUrl;
    QDateTime started;
    int attempt = 1;
    bool isAttemptPinned = false; ///< True if the URL selects `attempt`, so that later attempts are omitted.
    bool isFinished = false;
    bool isFailed = false;
    std::vector<Job> jobs;
    std::vector<Artifact> artifacts;
    std::vector<ReportedTest> reportedTests;
    std::vector<DownloadError> errors; ///< Errors for the lists above that could not be fetched.

    /// Returns the value of `result`. If it is an error, records it and returns an empty value.
    template <typename T>
    T unwrapOrRecordError(DownloadResult<T> result)
    {
        if (!result)
            errors.push_back(result.error());
        return std::move(result).value_or(T());
    }

    /// Like unwrapOrRecordError(), for a resource whose absence is no error.
    template <typename T>
    T unwrapOptional(DownloadResult<T> result)
    {
        const bool isAbsent = !result && result.error().code == DiagnosticCode::UrlNotFound;
        return isAbsent ? T() : unwrapOrRecordError(std::move(result));
    }
};

/// Combines the non-empty list of `workflowRuns` that one commit started into one run. A job or group name that occurs
/// in several of them is prefixed with the workflow's name.
ServiceRun combineWorkflowRuns(std::vector<ServiceRun> workflowRuns);

} // namespace assay::ci
