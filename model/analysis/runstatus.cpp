#include "runstatus.h"

#include "absenttests.h"
#include "baselines.h"

#include <array>

namespace assay {

namespace {

/// True if `run` repeats jobs of `baseline` on the same commit, in which case the other jobs' results remain valid.
/// Where a commit is unknown, the evidence is that only jobs with failures were repeated.
bool isRerunOfSameCommit(const Run &run, const Run &baseline, const AbsentTests &absent)
{
    if (run.commit.isEmpty() || baseline.commit.isEmpty())
        return !absent.repeatsPassingJob;
    // Either hash may be abbreviated.
    return run.commit.startsWith(baseline.commit, Qt::CaseInsensitive) ||
           baseline.commit.startsWith(run.commit, Qt::CaseInsensitive);
}

RunVerdict computeVerdictWith(AbsentTestFinder &finder, const Snapshot &snapshot, RunId run, RunId baseline)
{
    RunVerdict verdict{.problemCount = int(snapshot.runs[run].problems.size())};
    if (baseline != RunId::None) {
        const AbsentTests absent = finder.find(run, baseline);
        verdict.missingFailureCount = absent.missingFailureCount;
        if (!isRerunOfSameCommit(snapshot.runs[run], snapshot.runs[baseline], absent))
            verdict.missingJobTestCount = absent.missingJobTestCount;
    }
    verdict.status = verdict.computeStatus(snapshot.runs[run].totals);
    return verdict;
}

} // namespace

Text getStatusKey(RunStatus status)
{
    static constexpr std::array<Text, 4> keys{"failed", "incomplete", "empty", "passed"};
    return keys[size_t(status)];
}

RunStatus RunVerdict::computeStatus(const Totals &totals) const
{
    if (totals.failed > 0)
        return RunStatus::Failed;
    if (!isComplete())
        return RunStatus::Incomplete;
    return totals.passed > 0 ? RunStatus::Passed : RunStatus::Empty;
}

RunVerdict computeVerdict(const Snapshot &snapshot, RunId run, RunId baseline)
{
    AbsentTestFinder finder(snapshot);
    return computeVerdictWith(finder, snapshot, run, baseline);
}

Cancellable<IdVector<RunId, RunVerdict>> computeVerdicts(const Snapshot &snapshot, const Lineage &lineage,
                                                         const std::stop_token &stopToken)
{
    IdVector<RunId, RunVerdict> verdicts(snapshot.runs.size());
    AbsentTestFinder finder(snapshot);
    for (const RunId run : snapshot.runs.ids()) {
        if (stopToken.stop_requested())
            return std::unexpected(Cancelled());
        verdicts[run] = computeVerdictWith(finder, snapshot, run, lineage.getBaseline(run));
    }
    return discardIfCancelled(std::move(verdicts), stopToken);
}

} // namespace assay
