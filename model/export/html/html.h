#pragma once

#include "model/export/common/exportscope.h"

class QIODevice;

namespace assay {

/// Writes the merged report as one self-contained HTML file. `scope` must contain a run. Returns false if `device`
/// failed or `task` was cancelled.
bool writeHtml(QIODevice &device, const ExportScope &scope, Task &task);

} // namespace assay
