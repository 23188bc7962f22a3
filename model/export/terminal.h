#pragma once

#include "model/export/common/reportdata.h"
#include "terminalstyle.h"

namespace assay {

/// Renders the output of `assay summary`.
std::string renderTerminalSummary(const ReportData &reportData, const TerminalStyle &style,
                                  const std::stop_token &stopToken);

/// Renders the output of `assay diff`: the changes between the primary run and its baseline, which must exist.
std::string renderTerminalDiff(const ReportData &reportData, const TerminalStyle &style,
                               const std::stop_token &stopToken);

} // namespace assay
