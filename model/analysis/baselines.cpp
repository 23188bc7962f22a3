#include "baselines.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace assay {

namespace {

QString normalizeBranch(const QString &branch)
{
    for (const QStringView prefix : {u"refs/heads/", u"refs/remotes/origin/", u"origin/"}) {
        if (branch.startsWith(prefix))
            return branch.sliced(prefix.size());
    }
    return branch;
}

/// Returns the number of the pull request, or an empty string. Matches the branch names of Jenkins (PR-12), GitHub and
/// Azure (refs/pull/12/merge, 12/merge), CircleCI (pull/12) and GitLab (refs/merge-requests/12/head).
QString findPullRequest(const Revision &revision)
{
    static const QRegularExpression pattern(
        QStringLiteral(R"(^(?|[pm]r[-/](\d+)|(?:refs/)?(?:pull|merge-requests)/(\d+)(?:/\w+)?|(\d+)/merge)$)"),
        QRegularExpression::CaseInsensitiveOption);
    if (!revision.pullRequest.isEmpty() || revision.branch.isEmpty())
        return revision.pullRequest;
    return pattern.match(revision.branch).captured(1);
}

} // namespace

Lineage::Lineage(std::span<const Revision> revisions)
{
    QHash<QString, RunId> lastRunByBranch;
    const auto findLastRun = [&](const QString &branch) { return lastRunByBranch.value(branch, RunId::None); };
    RunId lastBranchRun = RunId::None;
    for (const Revision &revision : revisions) {
        const QString pullRequest = findPullRequest(revision);
        // A branch name cannot contain a space, and a pull request from a fork may have the name of its base branch.
        const QString branch = pullRequest.isEmpty() ? normalizeBranch(revision.branch) : u' ' + pullRequest;
        const QStringList baseBranches = revision.baseBranch.isEmpty()
                                             ? QStringList{QStringLiteral("main"), QStringLiteral("master")}
                                             : QStringList{normalizeBranch(revision.baseBranch)};
        RunId base = RunId::None;
        for (const QString &name : baseBranches + QStringList{QString()})
            base = base == RunId::None ? findLastRun(name) : base;
        if (base == RunId::None && branch.isEmpty())
            base = lastBranchRun;

        const RunId run = m_links.nextId();
        RunLinks links{int(lastRunByBranch.size()), base, base};
        if (const RunId previous = findLastRun(branch); previous != RunId::None)
            links = {m_links[previous].branch, pullRequest.isEmpty() ? previous : base, m_links[previous].fork};
        m_links.push_back(links);
        lastRunByBranch.insert(branch, run);
        if (pullRequest.isEmpty())
            lastBranchRun = run;
    }
}

Lineage::Lineage(const Snapshot &snapshot)
{
    std::vector<Revision> revisions(snapshot.runs.size());
    std::ranges::transform(snapshot.runs, revisions.begin(), getRevision);
    m_links = Lineage(revisions).m_links;
    for (const RunId run : snapshot.runs.ids()) {
        RunId &baseline = m_links[run].baseline;
        if (baseline != RunId::None && (snapshot.runs[run].isSample() || snapshot.runs[baseline].isSample()))
            baseline = RunId::None;
    }
}

bool Lineage::isAncestor(RunId other, RunId run) const
{
    for (; run != RunId::None && other <= run; run = m_links[run].fork) {
        if (getBranch(other) == getBranch(run))
            return true;
    }
    return false;
}

Revision getRevision(const Run &run)
{
    return {run.branch, run.commit, run.baseBranch, run.pullRequest};
}

RunId chooseBaseline(const Snapshot &snapshot, RunId run, std::span<const RunId> candidates)
{
    const auto earlierCount = size_t(std::ranges::lower_bound(candidates, run) - candidates.begin());
    for (const size_t count : {earlierCount, candidates.size()}) {
        std::vector<Revision> revisions;
        for (const RunId candidate : candidates.first(count))
            revisions.push_back(getRevision(snapshot.runs[candidate]));
        revisions.push_back(getRevision(snapshot.runs[run]));
        if (const RunId index = Lineage(revisions).getBaseline(RunId(count)); index != RunId::None)
            return candidates[size_t(index)];
    }
    return candidates.back();
}

} // namespace assay
