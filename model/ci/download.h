#pragma once

#include "model/ci/common/downloaderror.h"
#include "model/core/task.h"

#include <QStringList>

#include <chrono>
#include <functional>
#include <vector>

namespace assay::ci {

constexpr int maxBaseRunCount = 50;

struct DownloadOptions {
    bool includesAllArtifacts = false; ///< If true, no artifact is skipped.
    QStringList addedArtifacts;        ///< The names of the artifacts that are not skipped.
    int baseRunCount = 0;              ///< The number of the base branch's finished runs to download.
    bool reusesBaseRuns = false;       ///< If true, takes the base runs of the URL's last download, if it had any.
    QString cacheDirectory;            ///< Empty selects the user's cache directory.
    qint64 maxCacheBytes = qint64(5) << 30;
    std::chrono::milliseconds timeout = std::chrono::seconds(30); ///< The maximum time without data in a request.
    /// Optional. Called on the calling thread when the run's directory has new results and the download continues.
    std::function<void(const QString &directory)> onPartialRun;
};

struct JobPage {
    QString name;
    QString webUrl;
    bool isFailed = false;
};

struct SkippedArtifact {
    QString name;
    qint64 size = 0; ///< 0 if unknown.
};

/// The summary of a downloaded run's manifest.
struct RunDirectory {
    QString path;
    QString title;
    QString webUrl;
    bool isFinished = false;
    std::vector<JobPage> jobs;
    std::vector<SkippedArtifact> skippedArtifacts;
    QStringList expiredArtifacts;
};

struct Download {
    RunDirectory run;
    std::vector<RunDirectory> baseRuns;  ///< Newest first, so the first one is the baseline.
    std::vector<DownloadError> warnings; ///< Errors for the missing parts of the run, or for a missing base run.
    std::vector<Diagnostic> notices;     ///< The use of the cache while offline, or an unavailable keychain.
};

/// True if `path` is an HTTP or HTTPS URL instead of a local path.
bool isWebUrl(const QString &path);

/// Returns a web URL without the parts that may contain a credential: the user name, the password, the fragment, and
/// the query parameters that do not identify a run. Returns a local `path` unchanged.
QString removeUrlCredentials(const QString &path);

/// Downloads the run at `url` into `outputDirectory`, with a manifest from which it opens offline. Blocks.
DownloadResult<Download> downloadToDirectory(const QString &url, const QString &outputDirectory,
                                             const DownloadOptions &options, Task &task);

/// Downloads the run at `url` and its base runs into the cache. If the service fails, returns the cached copy. Blocks.
DownloadResult<Download> downloadToCache(const QString &url, const DownloadOptions &options, Task &task);

} // namespace assay::ci
