#include "suspecttext.h"

namespace assay {
namespace {

QString sanitizeLine(const QString &text)
{
    return toSingleLine(text.toStdString(), 300);
}

} // namespace

QString SuspectText::abbreviateCommitId(const QString &id)
{
    return sanitizeLine(id.left(7));
}

QString SuspectText::formatCommit(const Commit &commit)
{
    return QStringLiteral("%1 %2 (%3)")
        .arg(abbreviateCommitId(commit.id), sanitizeLine(commit.subject), sanitizeLine(commit.author));
}

QString SuspectText::formatEvidence(const SuspectEvidence &evidence)
{
    const QString path = sanitizeLine(evidence.path);
    const QString name = sanitizeLine(evidence.name);
    const QString line = QString::number(evidence.line);
    switch (evidence.code) {
    case SuspectEvidence::FailingLine: return tr("changed the failing line %1:%2").arg(path, line);
    case SuspectEvidence::TraceLine: return tr("changed the line %1:%2 in the trace").arg(path, line);
    case SuspectEvidence::TraceFunction: return tr("changed the function %1 in the trace").arg(name);
    case SuspectEvidence::TestFunction: return tr("changed the test function %1").arg(name);
    case SuspectEvidence::MessageIdentifier:
        return tr("changed a line of %1 with %2, which the message names").arg(path, name);
    case SuspectEvidence::CalledFunction: return tr("changed %1, which the failing line calls").arg(name);
    case SuspectEvidence::TraceFile: return tr("changed the file %1 in the trace").arg(path);
    case SuspectEvidence::TestedFile: return tr("changed %1, after which the test file is named").arg(path);
    case SuspectEvidence::TestFile: return tr("changed the test file %1").arg(path);
    case SuspectEvidence::OnlyCommit: return tr("the only commit between the two runs");
    }
    return {};
}

QString SuspectText::formatReason(const Suspect &suspect)
{
    constexpr qsizetype maxReasons = 2;
    QStringList reasons;
    for (const SuspectEvidence &evidence : suspect.evidence) {
        // Evidence about an entire file is redundant with more specific evidence in that file.
        const bool isImplied =
            evidence.code >= SuspectEvidence::TraceFile && evidence.path == suspect.evidence.front().path;
        if (reasons.isEmpty() || (!isImplied && reasons.size() < maxReasons))
            reasons << formatEvidence(evidence);
    }
    return reasons.join(u"; ");
}

QString SuspectText::formatGitError(const GitError &error)
{
    const QString argument = sanitizeLine(error.argument);
    switch (error.code) {
    case GitError::Cancelled: return tr("Reading the repository was cancelled.");
    case GitError::NotInstalled: return tr("Install Git to see suspect commits.");
    case GitError::NotARepository: return tr("The checkout is not a Git working tree.");
    case GitError::InvalidCommitId: return tr("A run's commit is not a hexadecimal commit id.");
    case GitError::MissingCommit:
        return tr("The checkout lacks commit %1. Fetch it with: git fetch origin %1").arg(argument);
    case GitError::ShallowClone:
        return tr("The checkout is a shallow clone that lacks the history of commit %1. Fetch it with: git fetch "
                  "--unshallow")
            .arg(abbreviateCommitId(argument));
    case GitError::MissingObjects:
        return tr("The checkout is a partial clone that lacks the changed files. Fetch them with: git fetch --refetch "
                  "--no-filter");
    case GitError::Timeout: return tr("Git did not finish within a minute.");
    case GitError::Failed: return tr("Git failed: %1").arg(argument);
    }
    return {};
}

QString SuspectText::formatVerdict(const CauseSuspects &suspects, const Snapshot &snapshot)
{
    const auto getTitle = [&](RunId run) {
        return run == RunId::None ? QString() : sanitizeLine(snapshot.runs[run].title);
    };
    const QString first = getTitle(suspects.firstRun);
    const QString base = getTitle(suspects.baseRun);
    switch (suspects.status) {
    case CauseSuspects::NoEarlierRun: return tr("No suspects: no run before %1 is known.").arg(first);
    case CauseSuspects::NoCommitId: return tr("No suspects: %1 and %2 do not both state a commit.").arg(base, first);
    case CauseSuspects::SameCommit: return tr("No suspects: %1 and %2 tested the same commit.").arg(base, first);
    case CauseSuspects::Flaky: return tr("No suspects: the test is flaky and has failed this way before.");
    case CauseSuspects::GitFailed: return formatGitError(suspects.error);
    case CauseSuspects::Ranked: break;
    }
    const SuspectRanking &ranking = suspects.ranking;
    if (ranking.commits.empty())
        return tr("No suspects: %2 has no commit that %1 lacks.").arg(base, first);
    const int count = int(ranking.commits.size());
    const QString verdict = ranking.hasSingleSuspect
                                ? tr("One likely suspect among %Ln commit(s) from %1 to %2.", nullptr, count)
                                : tr("There is no single suspect among %Ln commit(s) from %1 to %2.", nullptr, count);
    return verdict.arg(base, first) +
           (ranking.isTruncated ? u' ' + tr("Only the newest commits were examined.") : QString());
}

} // namespace assay
