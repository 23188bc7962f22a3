#pragma once

#include "exportscope.h"
#include "model/analysis/slowdown.h"

namespace assay {

/// The runs, totals, causes, flaky tests and changes selected by an ExportScope. All exporters use it, so their output
/// is consistent. Must not outlive the scope.
class ReportData {
public:
    struct FilteredSuite {
        SuiteId id = SuiteId::None;
        Totals totals;
    };

    struct FilteredRun {
        RunId id = RunId::None;
        Totals totals;
        std::span<const RecordId> records; ///< Sorted in ascending order.
        /// The suites in run order, excluding those with no records after filtering.
        std::vector<FilteredSuite> suites;
    };

    struct FilteredCause {
        CauseId id = CauseId::None;
        std::vector<RecordId> records; ///< Record ids in ascending order; never empty.
    };

    explicit ReportData(const ExportScope &scope);
    Q_DISABLE_COPY_MOVE(ReportData)

    const Triage &triage() const { return *m_scope.triage; }
    const Snapshot &snapshot() const { return triage().snapshot(); }
    const Cause &cause(CauseId id) const { return triage().analysis->causes.all[id]; }

    /// Returns the filter description, or an empty string if there is no filter.
    const QString &filter() const { return m_scope.filter; }

    bool redactsAttachments() const { return m_scope.redactsAttachments; }

    /// Returns the selected record ids in ascending order. Of the stored runs, only the primary run has any.
    std::span<const RecordId> records() const { return m_records; }
    bool contains(RecordId record) const;

    /// Returns the totals across all runs.
    const Totals &totals() const { return m_totals; }

    /// Returns the totals of `run`; zero if the scope excludes all its records.
    Totals getRunTotals(RunId run) const;

    /// Returns the status of the tests of `run` that are in the export scope.
    RunStatus status(RunId run) const { return triage().verdicts[run].computeStatus(getRunTotals(run)); }

    /// Returns the selected runs, oldest first.
    const std::vector<FilteredRun> &runs() const { return m_runs; }

    /// Returns the triage's run, even if the scope excludes all its records. Its id is None only if there are no runs.
    const FilteredRun &primaryRun() const { return m_primaryRun; }

    /// Groups `records`, the records of one run or of the entire scope, by cause. Sorted by descending size.
    std::vector<FilteredCause> groupByCause(std::span<const RecordId> records) const;

    /// Returns the flaky tests that have a record in the scope, sorted by descending score.
    std::vector<FlakyTest> collectFlakyTests() const;

    /// Returns the changes of the primary run relative to its baseline.
    Changes collectChanges() const;

    /// Returns the slowdown of the selected tests of the primary run relative to its baseline.
    std::optional<Slowdown> findSlowdown() const;

    /// Counts the baseline tests missing from the primary run because their entire CI job is absent. These do not count
    /// as removed.
    int countTestsNotRerun() const;

    /// Counts the selected failures of the primary run.
    ClassificationCounts countClassifications() const;

private:
    bool matchesFilter(RecordId record) const;
    FilteredRun filterRun(RunId id) const;

    const ExportScope &m_scope;
    std::vector<RecordId> m_records;
    std::vector<FilteredRun> m_runs;
    FilteredRun m_primaryRun;
    Totals m_totals;
};

} // namespace assay
