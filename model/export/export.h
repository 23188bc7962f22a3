#pragma once

#include "exportformat.h"
#include "model/export/common/exportscope.h"

#include <optional>

class QIODevice;

namespace assay {

/// Returns false if the device failed or `task` was cancelled.
bool writeExport(QIODevice &device, ExportFormat format, const ExportScope &scope, Task &task);

/// Writes `path` atomically, and never overwrites an input file. Returns an error message, or an empty string on
/// success.
QString exportToFile(const QString &path, ExportFormat format, const ExportScope &scope, Task &task);

/// Returns an error message if `path` is an input file of `snapshot`, otherwise an empty string.
QString checkOutputPath(const Snapshot &snapshot, const QString &path);

/// Formats the failed `record` as Markdown for a bug report.
QString formatFailureAsMarkdown(const Triage &triage, RecordId record);

} // namespace assay
