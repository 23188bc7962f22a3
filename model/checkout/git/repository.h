#pragma once

#include <QStringList>

#include <expected>
#include <stop_token>

namespace assay {

struct GitError {
    enum Code : quint8 {
        Cancelled,
        NotInstalled,
        NotARepository,
        InvalidCommitId,
        MissingCommit,  ///< `argument` is the commit id.
        ShallowClone,   ///< The clone is shallow and lacks the commit `argument` or its parent.
        MissingObjects, ///< A partial clone lacks file contents.
        Timeout,
        Failed, ///< `argument` is Git's message.
    };

    Code code = Failed;
    QString argument = {};
};

template <typename T>
using GitResult = std::expected<T, GitError>;

/// True if `text` is a full or abbreviated hexadecimal object id, which Git cannot parse as an option or expression.
bool isCommitId(QStringView text);

/// Reads a repository through the `git` program. It never writes, fetches or runs a program that the repository's
/// configuration names. Every function blocks, so call them on a worker thread.
class GitRepository {
public:
    /// Git output above this size is truncated.
    static constexpr qsizetype maxOutputBytes = qsizetype(64) * 1024 * 1024;

    /// Opens the repository whose working tree contains `directory`.
    static GitResult<GitRepository> open(const QString &directory, const std::stop_token &stopToken);

    bool isShallow() const { return m_isShallow; }

    /// Returns the full id of `commitId`, which is untrusted.
    GitResult<QString> resolveCommit(const QString &commitId) const;

    /// Returns the lines of `path`, relative to the repository's root, at the untrusted `commitId`.
    GitResult<QStringList> readLines(const QString &commitId, const QString &path) const;

    /// Returns the standard output of `git arguments`. Commit ids in `arguments` must come from resolveCommit().
    GitResult<QByteArray> runGit(const QStringList &arguments, const QByteArray &standardInput = {}) const;

private:
    GitRepository(QString root, std::stop_token stopToken);

    QString m_root;
    std::stop_token m_stopToken;
    bool m_isShallow = false;
};

} // namespace assay
