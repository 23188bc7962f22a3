#include "downloadcache.h"

#include "manifest.h"
#include "model/core/atomicfile.h"
#include "model/core/platform.h"

#include <QDirIterator>
#include <QLockFile>
#include <QTemporaryFile>
#include <QUrl>

#include <filesystem>
#include <tuple>

namespace assay::ci {

using namespace Qt::StringLiterals;

namespace {

QString computeCacheKey(const QString &text)
{
    return computeSha256(text.toUtf8()).first(24);
}

std::filesystem::path toFilesystemPath(const QString &path)
{
    return QFileInfo(path).filesystemFilePath();
}

bool createHardLink(const QString &existingPath, const QString &linkPath)
{
    std::error_code error;
    std::filesystem::create_hard_link(toFilesystemPath(existingPath), toFilesystemPath(linkPath), error);
    return !error;
}

} // namespace

DownloadCache::DownloadCache(const DownloadOptions &options)
    : m_root(options.cacheDirectory.isEmpty()
                 ? platform::getUserDirectory(platform::UserDirectory::Cache) + u"/downloads"_s
                 : options.cacheDirectory),
      m_maxBytes(options.maxCacheBytes)
{
    m_root.makeAbsolute();
    m_root.mkpath(u"."_s);
    QFile::setPermissions(m_root.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

QString DownloadCache::getRunPath(const QString &runKey) const
{
    return m_root.filePath(computeCacheKey(runKey));
}

QString DownloadCache::getIndexPath(const QString &url) const
{
    return m_root.filePath(computeCacheKey(removeUrlCredentials(url)) + u".index"_s);
}

QString DownloadCache::getArtifactLinkPath(const QUrl &url) const
{
    return m_root.filePath(hashSourceUrl(url) + u".artifact"_s);
}

std::unique_ptr<QLockFile> DownloadCache::lockRun(const QString &runPath, const Task &task)
{
    auto lock = std::make_unique<QLockFile>(runPath + u".lock"_s);
    lock->setStaleLockTime(0);
    while (!lock->tryLock(200) && lock->error() == QLockFile::LockFailedError) {
        if (task.isCancelled())
            return nullptr;
    }
    return lock;
}

bool DownloadCache::restoreArtifact(const QUrl &url, const QString &targetPath) const
{
    const QString linkPath = getArtifactLinkPath(url);
    // A file outside the cache is a copy, because the user may edit it.
    return (targetPath.startsWith(m_root.path() + u'/') && createHardLink(linkPath, targetPath)) ||
           QFile::copy(linkPath, targetPath);
}

void DownloadCache::shareArtifact(const QUrl &url, const QString &path) const
{
    if (path.startsWith(m_root.path() + u'/'))
        createHardLink(path, getArtifactLinkPath(url));
}

void DownloadCache::commitDownload(const QString &url, const Download &download) const
{
    QStringList keys{QFileInfo(download.run.path).fileName()};
    for (const RunDirectory &baseRun : download.baseRuns)
        keys << QFileInfo(baseRun.path).fileName();
    // Without the index, the run only fails to open offline, so a write error is ignored.
    std::ignore = writeAtomically(getIndexPath(url),
                                  [&](QIODevice &device) { return writeAll(device, keys.join(u' ').toLatin1()); });
    for (const QString &key : std::as_const(keys)) {
        std::error_code error;
        std::filesystem::last_write_time(toFilesystemPath(m_root.filePath(key)),
                                         std::filesystem::file_time_type::clock::now(), error);
        // MinGW cannot set the time of a directory, but creating a file in it has the same effect.
        if (error)
            std::ignore = QTemporaryFile(m_root.filePath(key) + u"/XXXXXX"_s).open();
    }
    evictOldRuns(keys);
}

std::optional<Download> DownloadCache::findLastDownload(const QString &url) const
{
    QFile index(getIndexPath(url));
    const QStringList keys =
        QString::fromLatin1(index.open(QIODevice::ReadOnly) ? index.readAll() : QByteArray()).split(u' ');
    std::optional<Download> download;
    for (const QString &key : keys) {
        const QJsonObject manifest = readManifest(m_root.filePath(key));
        if (manifest.isEmpty())
            break;
        if (download)
            download->baseRuns.push_back(summarizeManifest(m_root.filePath(key), manifest));
        else
            download = Download{summarizeManifest(m_root.filePath(key), manifest)};
    }
    return download;
}

void DownloadCache::evictOldRuns(const QStringList &retainedKeys) const
{
    qint64 totalBytes = 0;
    for (const QFileInfo &run :
         m_root.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Time)) {
        const QString path = run.absoluteFilePath();
        for (QDirIterator files(path, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            totalBytes += files.nextFileInfo().size();
        if (totalBytes > m_maxBytes && !retainedKeys.contains(run.fileName()) && !QFile::exists(path + u".lock"_s))
            QDir(path).removeRecursively();
    }
    for (const QFileInfo &link : m_root.entryInfoList({u"*.artifact"_s}, QDir::Files)) {
        if (std::error_code error; std::filesystem::hard_link_count(link.filesystemFilePath(), error) == 1)
            QFile::remove(link.filePath());
    }
}

} // namespace assay::ci
