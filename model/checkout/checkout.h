#pragma once

#include "codeowners.h"
#include "model/core/task.h"
#include "pathindex.h"

#include <QStringList>

#include <memory>
#include <optional>

namespace assay {

/// Returns the root of the innermost Git working tree that contains `path`, or an empty string. Runs no program.
QString findWorkingTree(const QString &path);

/// Splits `text` at LF or CRLF. A final line terminator adds no line.
QStringList splitSourceLines(const QString &text);

/// The files of the user's checkout, onto which paths from another machine are mapped. Immutable and thread-safe.
class Checkout {
public:
    static constexpr qint64 maxSourceBytes = 8 * 1024 * 1024;

    /// Traverses `directory` recursively, so call it on a worker thread. Skips .git, node_modules and symlinked
    /// directories.
    Checkout(const QString &directory, const std::stop_token &stopToken);

    const QString &root() const { return m_root; }
    const PathIndex &paths() const { return m_paths; }
    QString findFile(const QString &remotePath) const { return m_paths.findFile(remotePath); }

    /// Converts `relativePath` to a path from the root of the repository, of which the checkout may be a subdirectory.
    QString toRepositoryPath(const QString &relativePath) const { return m_repositoryPrefix + relativePath; }
    const CodeOwners &codeOwners() const { return m_codeOwners; }

    /// Returns the canonical path of `relativePath`; empty unless it resolves to a regular file inside the checkout.
    QString resolvePath(const QString &relativePath) const;

    /// Returns nullopt if the file is outside the checkout, unreadable or larger than `maxSourceBytes`.
    std::optional<QStringList> readLines(const QString &relativePath) const;

    bool operator==(const Checkout &) const = default;

private:
    QString m_root; ///< Canonical, with a trailing slash; empty if the directory does not exist.
    QString m_repositoryPrefix;
    PathIndex m_paths;
    CodeOwners m_codeOwners;
};

using CheckoutPtr = std::shared_ptr<const Checkout>;

} // namespace assay
