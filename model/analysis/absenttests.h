#pragma once

#include "model/results/snapshot.h"

namespace assay {

/// The tests of a baseline that a run did not execute. A job is one result file of the baseline.
struct AbsentTests {
    /// The baseline's records of deleted tests, ascending. Empty if the run has a problem, because any absent test
    /// may then be in the part that could not be read.
    std::vector<RecordId> removed;
    int missingJobTestCount = 0;    ///< The number of tests whose entire job is absent.
    int missingFailureCount = 0;    ///< The number of tests that failed in the baseline and are absent or skipped now.
    bool repeatsPassingJob = false; ///< True if a job with no failure in the baseline ran again.
};

/// Compares pairs of runs of one snapshot. It reuses its lookup tables, so each call is linear in the two runs' sizes.
class AbsentTestFinder {
public:
    explicit AbsentTestFinder(const Snapshot &snapshot) : m_snapshot(snapshot) {}

    AbsentTests find(RunId runId, RunId baselineId);

private:
    const Snapshot &m_snapshot;
    /// Each series' last record. An entry outside the record range of the compared run is stale.
    IdVector<SeriesId, RecordId> m_lastInRun;
    IdVector<SeriesId, RecordId> m_lastInBaseline;
};

} // namespace assay
