#pragma once

#include "model/export/export.h"

namespace assay {

/// Writes a PDF with the totals, problems, causes, failures, flaky tests and suites of the primary run. Long lists are
/// truncated and show the omitted count. Requires a QGuiApplication. Returns false on a write error or if `task` is
/// cancelled.
bool writePdf(QIODevice &device, const ExportScope &scope, Task &task);

} // namespace assay
