#pragma once

#include "model/results/revision.h"
#include "model/results/snapshot.h"

namespace assay {

/// The branch and baseline links from a run to the earlier runs of a list.
struct RunLinks {
    int branch = 0; ///< Branch id, equal for the runs of one branch or pull request.
    RunId baseline = RunId::None;
    RunId fork = RunId::None; ///< The baseline of the branch's first run.
};

/// Determines the baseline and ancestors of each run.
class Lineage {
public:
    Lineage() = default;

    /// `revisions` is oldest first; a RunId is an index into it. A run's baseline is the previous run of its branch.
    /// For a pull request or a branch's first run, it is the previous run of the base branch. An unknown branch may be
    /// any branch, so it is the fallback on either side.
    explicit Lineage(std::span<const Revision> revisions);

    /// Never uses a RunSource::StoredSample as a baseline.
    explicit Lineage(const Snapshot &snapshot);

    RunId getBaseline(RunId run) const { return run == RunId::None ? run : m_links[run].baseline; }
    int getBranch(RunId run) const { return m_links[run].branch; }

    /// True if `other` is `run`, an earlier run of its branch, or an ancestor of the branch's first run.
    bool isAncestor(RunId other, RunId run) const;

private:
    IdVector<RunId, RunLinks> m_links;
};

Revision getRevision(const Run &run);

/// Returns the baseline of `run` among `candidates`, which is ascending and not empty. Where the rule of Lineage finds
/// none, later candidates are considered too, and then the newest one is returned.
RunId chooseBaseline(const Snapshot &snapshot, RunId run, std::span<const RunId> candidates);

} // namespace assay
