#pragma once

#include "model/export/common/bufferedwriter.h"
#include "model/export/common/reportdata.h"

namespace assay {

/// Writes all runs and tests, with causes, flaky tests, changes, coverage and problems. See docs/json.md for the
/// schema.
void writeJson(BufferedWriter &out, const ReportData &reportData, Task &task);

/// Writes the differences between the primary run and its baseline.
void writeDiffJson(BufferedWriter &out, const ReportData &reportData, Task &task);

} // namespace assay
