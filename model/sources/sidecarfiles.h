#pragma once

#include "model/results/resultfile.h"

namespace assay {

/// Maximum number of bytes read from a sidecar log.
constexpr qint64 maxSidecarLogBytes = qint64(256) << 20;

/// Returns the path of the Bazel or Surefire log for `resultPath`, or an empty string if the name follows neither
/// convention.
QString getSidecarLogPath(const QString &resultPath);

/// True if getSidecarLogPath() can return `path` for some result file.
bool isSidecarLog(QStringView path);

/// Sets `log` as the standard output of the suites in `file`.
void addSidecarLog(ResultFile &file, const QByteArray &log);

} // namespace assay
