#include "watcher.h"

#include "model/core/platform.h"
#include "sourcetree.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <utility>

namespace assay {

namespace {

/// Operating systems limit watches per user, and Qt takes quadratic time to add them. Windows only polls: a watch
/// there is an open directory handle, which prevents a build from renaming or deleting the directory's ancestors.
constexpr qsizetype maxWatches = platform::isWindows ? 0 : 6000;

constexpr int debounceMs = 50;
constexpr int maxDelayMs = 250;
constexpr int rootCheckMs = 250;

} // namespace

class Watcher::Worker : public QObject {
public:
    explicit Worker(Watcher &owner) : m_owner(owner)
    {
        for (QTimer *timer : {&m_debounceTimer, &m_maxDelayTimer, &m_pollTimer}) {
            timer->setSingleShot(true);
            connect(timer, &QTimer::timeout, this, &Worker::emitChangeDetected);
        }
        connect(&m_rootCheckTimer, &QTimer::timeout, this, &Worker::checkRoots);
    }

    void watchTree(const SourceTree &tree, qint64 scanDurationMs)
    {
        if (!m_fileSystemWatcher) {
            m_fileSystemWatcher = new QFileSystemWatcher(this);
            connect(m_fileSystemWatcher, &QFileSystemWatcher::fileChanged, this, &Worker::scheduleNotification);
            connect(m_fileSystemWatcher, &QFileSystemWatcher::directoryChanged, this, &Worker::scheduleNotification);
            m_rootCheckTimer.start(rootCheckMs);
        }
        QHash<QString, FileIdentity> roots;
        for (const Root &root : tree.scanResult().roots)
            roots.insert(root.path, m_roots.value(root.path));
        m_roots = roots;

        const bool allWatched = updateWatches(tree);
        // If all paths are watched, polling only covers file systems without notifications, such as network shares.
        m_pollTimer.start(int(allWatched ? std::clamp<qint64>(400 * scanDurationMs, 1000, 30'000)
                                         : std::clamp<qint64>(10 * scanDurationMs, 400, 10'000)));
    }

private:
    /// Returns paths in priority order: directories (which report new files), result files, then files that may become
    /// results.
    static std::vector<std::pair<QString, FileIdentity>> listPathsByPriority(const SourceTree &tree)
    {
        std::vector<std::pair<QString, FileIdentity>> paths;
        for (const QString &directory : tree.scanResult().directories)
            paths.emplace_back(directory, statFile(directory).identity);
        for (const bool results : {true, false}) {
            for (size_t index = 0; index < tree.sources().size(); ++index) {
                const Source &source = *tree.sources()[index];
                const FoundFile &file = tree.scanResult().files[index];
                const bool isResult = !source.files.empty() || !source.problems.empty() || file.isExplicit;
                const bool mayBecomeResult = source.fileStat.size < 4096;
                if (!source.fileStat.exists || (results ? !isResult : isResult || !mayBecomeResult))
                    continue;
                paths.emplace_back(file.path, source.fileStat.identity);
                if (source.logStat.exists)
                    paths.emplace_back(file.logPath, source.logStat.identity);
            }
        }
        return paths;
    }

    /// Returns false if any path is not watched.
    bool updateWatches(const SourceTree &tree)
    {
        const std::vector<std::pair<QString, FileIdentity>> paths = listPathsByPriority(tree);
        const QHash<QString, FileIdentity> requested(
            paths.begin(), paths.begin() + std::min<qsizetype>(std::ssize(paths), maxWatches));

        // A watch tracks the inode of a moved file, so recreate it when the path's identity changes.
        QStringList stale;
        QSet<QString> active;
        for (const QString &path : m_fileSystemWatcher->files() + m_fileSystemWatcher->directories()) {
            if (requested.contains(path) && requested.value(path) == m_watched.value(path))
                active.insert(path);
            else
                stale.append(path);
        }
        if (!stale.isEmpty())
            m_fileSystemWatcher->removePaths(stale);
        QStringList missing = requested.keys();
        missing.removeIf([&](const QString &path) {
            return active.contains(path) ||
                   (m_failedPaths.contains(path) && requested.value(path) == m_watched.value(path));
        });
        m_watched = requested;
        m_failedPaths.removeIf([&](const QString &path) { return !requested.contains(path); });
        if (!missing.isEmpty()) {
            const QStringList failedPaths = m_fileSystemWatcher->addPaths(missing);
            m_failedPaths.subtract(QSet(missing.cbegin(), missing.cend()))
                .unite(QSet(failedPaths.cbegin(), failedPaths.cend()));
            scheduleNotification(); // A change may have occurred between the scan and adding the watch.
        }
        return std::ssize(paths) <= maxWatches && m_failedPaths.isEmpty();
    }

    /// Polls the opened paths, because no watch fires when one is created, or is replaced together with its parent
    /// directories.
    void checkRoots()
    {
        for (auto root = m_roots.begin(); root != m_roots.end(); ++root) {
            const FileIdentity identity = statFile(root.key()).identity;
            if (std::exchange(root.value(), identity) != identity)
                scheduleNotification();
        }
    }

    void scheduleNotification()
    {
        m_debounceTimer.start(debounceMs);
        if (!m_maxDelayTimer.isActive())
            m_maxDelayTimer.start(maxDelayMs);
    }

    void emitChangeDetected()
    {
        m_debounceTimer.stop();
        m_maxDelayTimer.stop();
        emit m_owner.changeDetected();
    }

    Watcher &m_owner;
    QFileSystemWatcher *m_fileSystemWatcher = nullptr;
    QHash<QString, FileIdentity> m_roots;
    QHash<QString, FileIdentity> m_watched;
    QSet<QString> m_failedPaths;
    QTimer m_debounceTimer{this};
    QTimer m_maxDelayTimer{this};
    QTimer m_pollTimer{this};
    QTimer m_rootCheckTimer{this};
};

Watcher::Watcher() : m_worker(new Worker(*this))
{
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    m_thread.start();
}

Watcher::~Watcher()
{
    m_thread.quit();
    m_thread.wait();
}

void Watcher::watchTree(std::shared_ptr<const SourceTree> tree, qint64 scanDurationMs)
{
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, tree = std::move(tree), scanDurationMs] {
        worker->watchTree(*tree, scanDurationMs);
    });
}

} // namespace assay
