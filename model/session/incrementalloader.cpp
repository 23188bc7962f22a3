#include "incrementalloader.h"

#include "model/sources/paths.h"
#include "model/sources/scan.h"

#include <QElapsedTimer>

namespace assay {

namespace {

/// Collects results as they are parsed, and creates partial snapshots at increasing intervals.
class PartialSnapshotCollector {
public:
    PartialSnapshotCollector(const LoadOptions &options, const IncrementalLoader::SnapshotCallback &callback,
                             const Task &task)
        : m_options(options), m_callback(callback), m_task(task), m_loadedFiles(options)
    {
        // A partial run would be compared with complete ones.
        m_options.historyPath.clear();
    }

    void add(const ResultFilePtr &file, int root)
    {
        std::unique_lock lock(m_mutex);
        m_loadedFiles.add(file, root);
        if (!m_timer.isValid())
            m_timer.start();
        // Skip the partial snapshot above 75% progress, because the complete one follows shortly.
        if (m_delivering || m_timer.elapsed() < m_nextSnapshotMs || 4 * m_task.completed() > 3 * m_task.total())
            return;
        m_delivering = true;
        LoadedFiles loadedFiles = m_loadedFiles;
        lock.unlock();
        for (std::vector<ResultFilePtr> &files : loadedFiles.fileLists)
            std::ranges::sort(files, isNaturallyLess,
                              [](const ResultFilePtr &resultFile) { return resultFile->location.path(); });
        m_callback(assembleSnapshot(std::move(loadedFiles), m_options, nullptr, m_task));
        lock.lock();
        m_delivering = false;
        m_nextSnapshotMs = std::max<qint64>(1000, 4 * m_timer.elapsed());
    }

private:
    LoadOptions m_options;
    const IncrementalLoader::SnapshotCallback &m_callback;
    const Task &m_task;
    std::mutex m_mutex;
    LoadedFiles m_loadedFiles;
    QElapsedTimer m_timer;
    qint64 m_nextSnapshotMs = 80;
    bool m_delivering = false;
};

} // namespace

bool IncrementalLoader::scanSources(const LoadOptions &options, const SnapshotCallback &onPartialSnapshot, Task &task)
{
    const bool sameFilters = options.include == m_options.include && options.exclude == m_options.exclude;
    if (!sameFilters || options.paths != m_options.paths || options.runs != m_options.runs)
        m_runCaches = {};
    m_options = options;

    PartialSnapshotCollector collector(options, onPartialSnapshot, task);
    SourceReader::Listener listener;
    if (onPartialSnapshot)
        listener = [&](const ResultFilePtr &file, int root) { collector.add(file, root); };
    m_tree = scanSourceTree(options, sameFilters ? m_tree.get() : nullptr, listener, task);
    if (!m_tree)
        return false;
    if (!options.watch)
        m_debouncer = {};
    LoadedFiles loadedFiles(options, *m_tree, options.watch ? m_debouncer.debounceSources(*m_tree) : m_tree->sources());
    const bool changed = loadedFiles != m_loadedFiles;
    m_loadedFiles = std::move(loadedFiles);
    return changed;
}

SnapshotPtr IncrementalLoader::createSnapshot(const LoadOptions &options, const Task &task)
{
    std::shared_ptr<Snapshot> snapshot =
        assembleSnapshot(m_loadedFiles.value_or(LoadedFiles(options)), options, &m_runCaches, task);
    snapshot->sources = m_tree;
    return snapshot;
}

} // namespace assay
