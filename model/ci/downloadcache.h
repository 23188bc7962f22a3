#pragma once

#include "download.h"

#include <QDir>

#include <memory>
#include <optional>

class QLockFile;
class QUrl;

namespace assay::ci {

/// Stores one directory per run, per URL an index file that names the directories of its runs, and per artifact a hard
/// link through which other directories share the file. Thread-safe.
class DownloadCache {
public:
    explicit DownloadCache(const DownloadOptions &options);

    /// Returns the directory for the run that `runKey` identifies, which may not exist yet.
    QString getRunPath(const QString &runKey) const;

    /// Waits until no other process writes to the directory at `runPath`. Returns null if `task` is cancelled.
    static std::unique_ptr<QLockFile> lockRun(const QString &runPath, const Task &task);

    /// Creates the file `targetPath` from an earlier download of `url`. Returns false if there is none.
    bool restoreArtifact(const QUrl &url, const QString &targetPath) const;

    /// Makes the file at `path`, the download of `url`, available to restoreArtifact() if it is in the cache.
    void shareArtifact(const QUrl &url, const QString &path) const;

    /// Records `download` as the last download of `url`, and removes the least recently opened other runs above the
    /// size limit.
    void commitDownload(const QString &url, const Download &download) const;

    std::optional<Download> findLastDownload(const QString &url) const;

private:
    QString getIndexPath(const QString &url) const;
    QString getArtifactLinkPath(const QUrl &url) const;
    void evictOldRuns(const QStringList &retainedKeys) const;

    QDir m_root;
    qint64 m_maxBytes;
};

} // namespace assay::ci
