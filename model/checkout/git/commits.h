#pragma once

#include "repository.h"

#include <vector>

namespace assay {

struct Commit {
    QString id;
    QString firstParentId; ///< The first parent's commit id; empty for a root commit.
    QString author;
    QString subject;
    bool isMerge = false;
};

struct Hunk {
    int firstLine = 0; ///< Line number in the new version of the file.
    QString heading;   ///< The enclosing declaration, as Git detects it.
    QStringList lines; ///< Diff lines, each starting with '+', '-' or a space.
};

/// The changes to one text file.
struct FileDiff {
    QString path;
    std::vector<Hunk> hunks;
};

using CommitDiff = std::vector<FileDiff>;

struct CommitRange {
    static constexpr int maxCommits = 500;

    QString baseId;
    QString headId;
    std::vector<Commit> commits;   ///< Newest first.
    std::vector<CommitDiff> diffs; ///< The diffs, parallel to `commits`, without context lines. Empty for a merge.
    bool isTruncated = false;      ///< True if the range exceeds `maxCommits` or GitRepository::maxOutputBytes.
};

/// Returns the commits that `headId` contains and `baseId` does not. Both ids are untrusted.
GitResult<CommitRange> readCommitRange(const GitRepository &repository, const QString &baseId, const QString &headId);

/// Returns the diff of `commit` against its first parent, with three context lines.
GitResult<CommitDiff> readCommitDiff(const GitRepository &repository, const Commit &commit);

/// Returns the ids of the commits in `range` that changed lines [`firstLine`, `lastLine`] of the head's `path`.
GitResult<QStringList> findCommitsChangingLines(const GitRepository &repository, const CommitRange &range,
                                                const QString &path, int firstLine, int lastLine);

} // namespace assay
