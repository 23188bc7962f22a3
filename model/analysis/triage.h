#pragma once

#include "analysis.h"
#include "classification.h"

namespace assay {

struct Attribution;

struct KnownFailures;
struct KnownIssue;

/// The differences between a run and its baseline. Each list is ascending and contains the last record of a series in
/// the run, except `removed`, which contains baseline records. All are empty if there is no baseline.
struct Changes {
    std::vector<RecordId> newFailures;
    std::vector<RecordId> fixed;
    std::vector<RecordId> stillFailing;
    std::vector<RecordId> causeChanged; ///< The subset of `stillFailing` whose cause differs from the baseline's.
    std::vector<RecordId> added;
    std::vector<RecordId> removed;
    std::vector<RecordId> slower;
    /// Flaky tests that changed outcome: neither `newFailures` nor `fixed` contains them.
    std::vector<RecordId> flaky;
};

/// One run compared with a baseline; the input of views, queries and exports. Immutable.
struct Triage {
    AnalysisPtr analysis;
    RunId run = RunId::None;      ///< The selected run; none only when the snapshot has no run.
    RunId baseline = RunId::None; ///< None if there is no baseline.
    Changes changes;
    ClassifiedFailures failures;                        ///< The failures of `run`, classified against `baseline`.
    std::shared_ptr<const KnownFailures> knownFailures; ///< May be null.
    /// Analysis::verdicts, with that of `run` computed against `baseline`. Every view and export draws these.
    IdVector<RunId, RunVerdict> verdicts;
    std::shared_ptr<const Attribution> attribution; ///< Null if there is no checkout.

    /// Returns the owner that the result states, or else the code owners.
    Text getOwner(RecordId record) const;

    const Snapshot &snapshot() const { return *analysis->snapshot; }
    CauseId getCause(RecordId record) const { return analysis->causes.byRecord[record]; }
    bool isFlaky(RecordId record) const { return analysis->flaky.isFlaky(snapshot().records[record].series); }

    /// True for a failed record of `run` that is classified as new. Without a baseline, nothing is marked as new.
    bool isNewFailure(RecordId record) const
    {
        return baseline != RunId::None && failures.find(record) == Classification::New;
    }

    /// Returns the issue or private note that matches the failed `record`, or null.
    const KnownIssue *findKnownIssue(RecordId record) const;

    /// Like findKnownIssue(), but never returns a private note.
    const KnownIssue *findSharedIssue(RecordId record) const;

    /// True if there is a baseline and `cause` has a new failure in `run` and does not occur in the baseline.
    bool isNewCause(CauseId cause) const;

    /// Returns the first run of the consecutive failures that end with `record`; None if `record` did not fail.
    RunId findFirstFailingRun(RecordId record) const;
};

using TriagePtr = std::shared_ptr<const Triage>;

/// Returns null if a stop is requested on `stopToken`, in which case `analysis` may be null.
TriagePtr makeTriage(AnalysisPtr analysis, RunId run, RunId baseline, const std::stop_token &stopToken);

/// Compares the newest run with its default baseline.
TriagePtr makeTriage(const AnalysisPtr &analysis, const std::stop_token &stopToken);

} // namespace assay
