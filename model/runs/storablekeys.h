#pragma once

#include "model/results/rundata.h"
#include "rungroup.h"
#include "testindex.h"

namespace assay {

/// Returns the CI run that all of `files` with a service agree on, or else the digest of their distinct contents.
RunKey computeRunKey(const std::vector<ResultFilePtr> &files);

/// Sets the `computeVariantKeys` and `ambiguousKeys` of `data`, and `run.variantPlan`. `run` has the
/// files of `data`, which `index` contains. Only the path segments below `basePath` are interpreted as variant names.
void assignStorableKeys(RunData &data, RunGroup &run, const QString &basePath, const TestIndex &index,
                        const std::stop_token &stopToken);

} // namespace assay
