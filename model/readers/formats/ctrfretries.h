#pragma once

#include "model/results/resultfile.h"

namespace assay {

/// The properties in which the CTRF reader stores a report's `runId` (on its suites) and a test's `executionId`.
constexpr Text ctrfRunIdProperty = "runId";
constexpr Text ctrfExecutionIdProperty = "executionId";

/// Merges the records that share an `executionId`, among CTRF reports of one `runId`, into one test with attempts.
/// Removes the reports that then have no content.
void mergeCtrfRetries(std::vector<ResultFilePtr> &files);

} // namespace assay
