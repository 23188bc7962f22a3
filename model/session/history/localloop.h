#pragma once

#include "model/runs/rungroup.h"

namespace assay {

/// Appends to each partial run of a local edit loop the previous results of the tests that it did not execute.
void carryOverResults(std::vector<RunGroup> &runs);

/// True if `runs[index]` replaced an earlier run on disk, or was replaced by a later one.
bool isLocalRun(const std::vector<RunGroup> &runs, size_t index);

} // namespace assay
