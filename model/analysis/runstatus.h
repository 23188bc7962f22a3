#pragma once

#include "model/core/cancellation.h"
#include "model/core/task.h"
#include "model/results/snapshot.h"

namespace assay {

class Lineage;

/// Run statuses in order of precedence. Only Passed may be drawn green.
enum class RunStatus : quint8 { Failed, Incomplete, Empty, Passed };

/// Returns the untranslated name used in JSON, such as "incomplete".
Text getStatusKey(RunStatus status);

/// A run's status and the reasons why results may be missing. A failed run can have such reasons too.
struct RunVerdict {
    RunStatus status = RunStatus::Empty;
    int problemCount = 0;        ///< The number of problems in this run only.
    int missingFailureCount = 0; ///< The number of tests that failed in the baseline and are absent or skipped now.
    /// The number of baseline tests whose entire job is absent, unless the run is a partial re-run.
    int missingJobTestCount = 0;

    bool isComplete() const { return problemCount == 0 && missingFailureCount == 0 && missingJobTestCount == 0; }

    /// Returns the status of a subset of the run with these `totals`, such as a suite or the result of a filter. The
    /// missing results could belong to any subset, so no subset of an incomplete run is Passed.
    RunStatus computeStatus(const Totals &totals) const;
};

/// `baseline` may be None.
RunVerdict computeVerdict(const Snapshot &snapshot, RunId run, RunId baseline);

/// Returns the verdict of each run against its default baseline. Linear in the number of records.
Cancellable<IdVector<RunId, RunVerdict>> computeVerdicts(const Snapshot &snapshot, const Lineage &lineage,
                                                         const std::stop_token &stopToken);

} // namespace assay
