#include "knownissuestore.h"

#include "knownissuematching.h"

#include <QFileInfo>

namespace assay {

KnownIssueStore::KnownIssueStore(QObject *parent) : QObject(parent)
{
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &KnownIssueStore::reload);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &KnownIssueStore::reload);
}

void KnownIssueStore::setCheckout(const QString &directory)
{
    m_checkout = directory;
    reload();
}

void KnownIssueStore::setExplicitPath(const QString &path)
{
    m_explicitPath = path;
    reload();
}

std::expected<void, Diagnostic> KnownIssueStore::updateIssues(const std::vector<KnownIssue> &removed,
                                                              const std::vector<KnownIssue> &added)
{
    auto result = updateKnownIssues(path(), removed, added);
    reload();
    return result;
}

void KnownIssueStore::reload()
{
    // Replacing a file removes its watch, and a missing file or directory is detected by watching its parent.
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    const QString filePath = path();
    for (const QString &candidate : {filePath, QFileInfo(filePath).path(), m_checkout}) {
        if (!filePath.isEmpty() && QFileInfo::exists(candidate))
            m_watcher.addPath(candidate);
    }
    if (KnownIssueFile file = loadKnownIssues(filePath); file != m_file) {
        m_file = std::move(file);
        emit changed();
    }
}

} // namespace assay
