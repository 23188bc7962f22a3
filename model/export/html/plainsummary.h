#pragma once

#include "model/export/common/runsummary.h"

namespace assay {

/// Renders totals, problems, the largest causes, flaky tests and suites as static HTML of bounded size. Used when
/// scripts are disabled and for printing.
QString renderPlainSummary(const RunSummary &summary);

} // namespace assay
