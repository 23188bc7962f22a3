#pragma once

#include "model/analysis/coverage/runcoverage.h"
#include "model/analysis/flaky.h"
#include "model/analysis/runstatus.h"

namespace assay {

/// Returns the translated name of `outcome`, such as "Timed out".
QString getOutcomeLabel(Outcome outcome);

/// Formats the flakiness evidence of `test`, e.g. "Passed on a retry. Changed outcome 4 times in 12 runs.".
QString describeEvidence(const Snapshot &snapshot, const FlakyTest &test);

/// Returns one translated phrase for each reason why results may be missing; empty if the verdict is complete.
QStringList describeIncompleteness(const RunVerdict &verdict);

/// Formats `count` as e.g. "91.3%" in the user's locale. Partial coverage is never rounded to 0% or 100%.
QString formatCoveragePercent(const CoverageCount &count);

} // namespace assay
