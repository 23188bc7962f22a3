#include "scan.h"

#include <QThread>

namespace assay {

namespace {

/// File system timestamps are too coarse to distinguish writes within this interval.
constexpr qint64 timestampResolutionMs = 30;

/// Opening a file costs about as much as reading this many bytes.
constexpr qint64 progressPerFile = 4096;

bool isUpToDate(const Source &previous, const Source &current)
{
    return !previous.mayBeStale && previous.fileStat == current.fileStat && previous.logStat == current.logStat;
}

} // namespace

std::shared_ptr<const SourceTree> scanSourceTree(const LoadOptions &options, const SourceTree *previous,
                                                 const SourceReader::Listener &listener, Task &task)
{
    ScanResult scanResult = findFiles(options, task);
    const std::vector<FoundFile> &files = scanResult.files;

    // The parsed content also depends on the file's `isExplicit` and `accepted` flags.
    const auto createCacheKey = [](const FoundFile &file) {
        return std::pair(file.path, int(file.isExplicit) + 2 * int(file.accepted));
    };
    QHash<std::pair<QString, int>, SourcePtr> cachedSources;
    for (size_t index = 0; previous && index < previous->sources().size(); ++index)
        cachedSources.insert(createCacheKey(previous->scanResult().files[index]), previous->sources()[index]);

    std::vector<SourcePtr> sources(files.size());
    std::vector<std::shared_ptr<Source>> unread(files.size());
    parallelForInBatches(files.size(), task, [&](size_t index) {
        const FoundFile &file = files[index];
        auto source = std::make_shared<Source>();
        if (file.path != u"-")
            source->fileStat = statFile(file.path);
        if (!file.logPath.isEmpty())
            source->logStat = statFile(file.logPath);
        sources[index] = std::as_const(cachedSources).value(createCacheKey(file));
        if (!sources[index] || !isUpToDate(*sources[index], *source))
            unread[index] = std::move(source);
    });
    qint64 total = 0;
    for (const std::shared_ptr<Source> &source : unread)
        total += source ? source->fileStat.size + progressPerFile : 0;
    task.addTotal(total);

    std::atomic<size_t> nextIndex = 0;
    parallelFor(std::min(files.size(), size_t(QThread::idealThreadCount())), task, [&](size_t) {
        SourceReader reader(options.limits, listener, task);
        for (size_t index = nextIndex++; index < files.size() && !task.isCancelled(); index = nextIndex++) {
            if (const std::shared_ptr<Source> source = std::move(unread[index])) {
                const bool recentlyModified = std::abs(source->fileStat.ageMs()) < timestampResolutionMs;
                reader.read(files[index], scanResult.roots[files[index].root].filter, sources[index].get(), *source);
                // In watch mode a deletion is an ordinary change, which the next scan detects.
                if (options.watch && !source->problems.empty() && files[index].path != u"-" &&
                    !statFile(files[index].path).exists)
                    source->problems.clear();
                source->mayBeStale = recentlyModified && source->entries.empty();
                sources[index] = source;
                task.addProgress(progressPerFile);
            }
        }
    });
    if (task.isCancelled())
        return nullptr;
    return std::make_shared<SourceTree>(std::move(scanResult), std::move(sources), options.limits);
}

} // namespace assay
