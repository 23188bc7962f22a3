#pragma once

#include "model/export/common/bufferedwriter.h"
#include "model/export/common/reportdata.h"

namespace assay {

/// Writes JUnit XML in the Maven Surefire dialect, which can represent earlier attempts of a test.
void writeJUnit(BufferedWriter &out, const ReportData &reportData, Task &task);

} // namespace assay
