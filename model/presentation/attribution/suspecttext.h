#pragma once

#include "causesuspects.h"

#include <QCoreApplication>

namespace assay {

/// Describes suspects. Every result is one line of plain text without control characters.
class SuspectText {
    Q_DECLARE_TR_FUNCTIONS(SuspectText)

public:
    static QString abbreviateCommitId(const QString &id);

    /// Returns "12a8652 Subject (Author)".
    static QString formatCommit(const Commit &commit);

    /// Returns e.g. "changed the failing line src/cart.py:12"; empty if `suspect` has no evidence.
    static QString formatReason(const Suspect &suspect);

    /// Formats whether there is a single suspect commit, or why the commits are unknown and what to fetch.
    static QString formatVerdict(const CauseSuspects &suspects, const Snapshot &snapshot);

    static QString formatGitError(const GitError &error);

private:
    static QString formatEvidence(const SuspectEvidence &evidence);
};

} // namespace assay
