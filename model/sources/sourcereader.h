#pragma once

#include "archivewalker.h"
#include "filefinder.h"
#include "source.h"

namespace assay {

/// Reads files sequentially through one reusable buffer. Use one instance per thread.
class SourceReader {
public:
    /// Called for each result file as soon as it is parsed, on any thread.
    using Listener = std::function<void(const ResultFilePtr &file, int root)>;

    SourceReader(const LoadLimits &limits, Listener listener, Task &task);

    /// Reads `found` into `source` and adds its size to the task's progress. Reuses the result in `previous` if the
    /// content digest is unchanged.
    void read(const FoundFile &found, const PathFilter &filter, const Source *previous, Source &source);

private:
    struct ExtractionState;
    using Batch = std::vector<std::pair<Location, QByteArray>>;

    void readPlainFile(QIODevice &device, const FoundFile &found, const Source *previous, Source &source);
    void readArchive(QIODevice &device, ArchiveKind kind, const FoundFile &found, const PathFilter &filter,
                     Source &source);
    bool extractBatch(ExtractionState &extraction, QByteArray &buffer, Batch &batch);
    std::optional<Location> extractNextResult(ExtractionState &extraction, QByteArray &bytes);
    void skipNonResultFile(const Location &location, const QByteArray &firstBytes, Source &source);

    const LoadLimits &m_limits;
    Listener m_listener;
    Task &m_task;
    QByteArray m_buffer;
    qint64 m_reportedBytes = 0;
};

} // namespace assay
