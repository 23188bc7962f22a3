#pragma once

#include "model/results/groupingoptions.h"
#include "rungroup.h"

namespace assay {

/// Splits, merges, renames and closes `runs`. Edits whose keys match no run are ignored.
std::vector<RunGroup> applyEdits(std::vector<RunGroup> runs, const RunEdits &edits);

} // namespace assay
