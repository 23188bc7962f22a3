#pragma once

#include "baseruns.h"
#include "downloadcache.h"

namespace assay::ci {

struct RunDirectoryContext {
    const HttpClient &client;
    const DownloadCache &cache;
    const DownloadOptions &options;
    Task &task;
    BaseRuns *baseRuns =
        nullptr; ///< Supplies the passing logs of failed jobs. Null for a run that is a base run itself.
};

/// Downloads the artifacts and failed jobs' logs of `run` in parallel, as DIRECTORY/GROUP/attempt-N/FILE, and writes
/// the manifest. Reuses the files of an earlier download. The manifest records each part that is missing, so that it
/// becomes a problem when the directory is loaded.
DownloadResult<Download> writeRunDirectory(const ServiceRun &run, const QString &directory,
                                           const RunDirectoryContext &context);

} // namespace assay::ci
