#pragma once

#include "model/results/groupingoptions.h"
#include "rungroup.h"
#include "testindex.h"

namespace assay {

/// Returns one group per run, in name order. `files` are in path order, and `index` contains them. A single run has
/// no title. The result is empty if a stop is requested on `stopToken`.
std::vector<RunGroup> inferRuns(const std::vector<ResultFilePtr> &files, const TestIndex &index,
                                const RunTitleTemplates &titleTemplates, const std::stop_token &stopToken);

} // namespace assay
