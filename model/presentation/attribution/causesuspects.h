#pragma once

#include "model/analysis/triage.h"
#include "model/checkout/git/suspects.h"

#include <map>
#include <optional>

namespace assay {

/// The commits that may have introduced a cause.
struct CauseSuspects {
    enum Status : quint8 { Ranked, NoEarlierRun, NoCommitId, SameCommit, Flaky, GitFailed };

    Status status = Ranked;
    RunId firstRun = RunId::None; ///< The first run of the consecutive failures with this cause.
    RunId baseRun = RunId::None;  ///< The last run before it in which the tests did not fail with this cause.
    GitError error;               ///< Set if the status is GitFailed.
    SuspectRanking ranking;

    /// Returns at most `maxCount` commits that have evidence, most likely first.
    std::span<const Suspect> getSuspects(size_t maxCount) const
    {
        return std::span(ranking.commits).first(std::min(maxCount, ranking.suspectCount));
    }
};

/// Returns the path of the source file of `record` as its result file states it, or an empty text.
Text getTestSourcePath(const Snapshot &snapshot, RecordId record);

/// Returns the innermost frames, the test and the message of the failed `record`.
FailureContext extractFailureContext(const Snapshot &snapshot, RecordId record);

/// Finds suspects in the repository that contains `directory`, reading each commit range once. Blocks, so use it on a
/// worker thread. It must not outlive `triage`.
class SuspectFinder {
public:
    SuspectFinder(const Triage &triage, const QString &directory, const std::stop_token &stopToken);

    /// Returns the suspects for the cause of the failed `record`, as of the run of `record`.
    CauseSuspects findSuspects(RecordId record);

private:
    const Triage &m_triage;
    GitResult<GitRepository> m_repository;
    std::map<std::pair<QString, QString>, GitResult<SuspectRanker>> m_rankers;
};

} // namespace assay
