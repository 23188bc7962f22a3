#pragma once

#include "model/results/snapshot.h"
#include "rungroup.h"
#include "testindex.h"

namespace assay {

/// Sets the runs, suites, variants, records and series of `snapshot`. `runs` and `runData` are parallel and have the
/// same files, which `index` contains.
void buildSnapshot(Snapshot &snapshot, const std::vector<RunGroup> &runs, const std::vector<RunDataPtr> &runData,
                   const TestIndex &index, const std::stop_token &stopToken);

} // namespace assay
