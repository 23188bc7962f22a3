#pragma once

#include "baselines.h"
#include "causes.h"
#include "flaky.h"
#include "runstatus.h"

namespace assay {

namespace search {
class NameIndex;
}

/// A snapshot and the derived data that does not depend on the selected run. Immutable.
struct Analysis {
    SnapshotPtr snapshot;
    Lineage lineage;
    Causes causes;
    Flakiness flaky;
    IdVector<RunId, RunVerdict> verdicts;     ///< The verdict of each run against its default baseline.
    std::shared_ptr<search::NameIndex> names; ///< The search index; queries populate it lazily.
};

using AnalysisPtr = std::shared_ptr<const Analysis>;

/// Returns null if a stop is requested on `stopToken`.
AnalysisPtr analyzeSnapshot(SnapshotPtr snapshot, const std::stop_token &stopToken,
                            const CauseOptions &causeOptions = {});

/// Returns a copy of `analysis` for `snapshot`, which must differ from its own only in text. Titles are derived again.
/// Returns null if a stop is requested on `stopToken`.
AnalysisPtr replaceSnapshot(const Analysis &analysis, SnapshotPtr snapshot, const std::stop_token &stopToken);

} // namespace assay
