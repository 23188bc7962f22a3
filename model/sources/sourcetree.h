#pragma once

#include "attachmentpaths.h"
#include "filefinder.h"
#include "source.h"

#include <QSet>

#include <mutex>

namespace assay {

/// All opened files, including non-result files, on disk and in archives. Immutable and thread-safe.
class SourceTree {
public:
    struct File {
        Location location;
        qint64 size = 0;
        /// False if the file is only under the directory of an individually opened result file.
        bool isUnderOpenedPath = true;
    };

    /// `sources` has one entry per file in `scanResult`.
    SourceTree(ScanResult scanResult, std::vector<SourcePtr> sources, const LoadLimits &limits);

    const ScanResult &scanResult() const { return m_scanResult; }
    const std::vector<SourcePtr> &sources() const { return m_sources; }
    const LoadLimits &limits() const { return m_limits; }

    /// Returns the outermost opened directory or archive that contains `result`; for an individually opened file, its
    /// parent directory.
    QString findRootPath(const Location &result) const;

    /// Returns the regular file at `path` if `result` is allowed to reference it.
    std::optional<File> findFile(const QString &path, const Location &result) const;

    /// Returns the paths of all files with this name. `name` may include the parent directory, as in "shots/a.png".
    QStringList findPathsByName(const QString &name) const;

    /// False only if the scan listed every file that fileAt() can return, and none of them is named `name`.
    bool mayContainName(const QString &name) const;

    /// Returns true if `directory` contains a build file or a Git repository.
    bool isProjectRoot(const QString &directory) const;

    /// Returns the attachment paths of all results.
    const AttachmentReferences &getAttachmentReferences() const;

private:
    struct Index {
        QHash<QString, File> entries;
        QHash<QString, QStringList> pathsByName;
        QStringList canonicalDirectories;
        QSet<QString> projectRoots;
        bool isExhaustive = true;
    };

    const Index &getIndex() const;

    ScanResult m_scanResult;
    std::vector<SourcePtr> m_sources;
    LoadLimits m_limits;
    mutable std::once_flag m_indexed; ///< The index is built lazily, because most loads never resolve an attachment.
    mutable Index m_index;
    mutable std::once_flag m_referencesIndexed;
    mutable AttachmentReferences m_references;
};

} // namespace assay
