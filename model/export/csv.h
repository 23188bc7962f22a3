#pragma once

#include "model/export/common/bufferedwriter.h"
#include "model/export/common/reportdata.h"

namespace assay {

/// Writes one RFC 4180 row per test. Cells are escaped to prevent spreadsheet formula injection.
void writeCsv(BufferedWriter &out, const ReportData &view, Task &task);

} // namespace assay
