#pragma once

#include "model/ci/common/httpclient.h"
#include "model/ci/common/servicerun.h"

namespace assay::ci {

/// Downloads `artifact` to the file `path` atomically, and verifies it. Calls `onProgress` with the number of bytes
/// received so far.
DownloadResult<void> saveArtifact(HttpClient &client, const Artifact &artifact, const QString &path,
                                  const std::function<void(qint64)> &onProgress);

/// Returns the last 16 MiB of the log at `url`.
DownloadResult<QString> fetchJobLog(HttpClient &client, const QUrl &url);

} // namespace assay::ci
