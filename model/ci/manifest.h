#pragma once

#include "download.h"
#include "model/ci/common/servicerun.h"

#include <QJsonObject>

namespace assay::ci {

/// Returns the manifest in `directory`, or an empty object if it has none.
QJsonObject readManifest(const QString &directory);

/// Leaves an equal manifest untouched, so that a file watcher reports no change.
DownloadResult<void> writeManifest(const QString &directory, const QJsonObject &manifest);

/// Returns the manifest of `run` without the fields "artifacts" and "failedJobs".
QJsonObject createManifest(const ServiceRun &run);

RunDirectory summarizeManifest(const QString &directory, const QJsonObject &manifest);

/// Returns the digest of `bytes` in hexadecimal.
QString computeSha256(const QByteArray &bytes);

/// Identifies a URL without storing it, since it may be signed.
QString hashSourceUrl(const QUrl &url);

} // namespace assay::ci
