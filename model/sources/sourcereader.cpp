#include "sourcereader.h"

#include "archivelinks.h"
#include "input.h"
#include "model/readers/formats/resultextensions.h"
#include "model/readers/reading.h"
#include "model/readers/xml/parallelxml.h"
#include "paths.h"
#include "resultnames.h"
#include "sidecarfiles.h"
#include "tunitexclusion.h"

#include <QBuffer>
#include <QFile>
#include <QThread>

#include <xxhash.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <new>
#include <utility>

namespace assay {

namespace {

/// Below this size, parsing takes less time than dispatching to another thread.
constexpr qint64 minParallelBytes = 256 * 1024;

std::string_view toStringView(const QByteArray &bytes)
{
    return {bytes.constData(), size_t(bytes.size())};
}

std::array<quint64, 2> toDigest(XXH128_hash_t hash)
{
    return {hash.low64, hash.high64};
}

std::array<quint64, 2> computeDigest(const QByteArray &bytes)
{
    return toDigest(XXH3_128bits(bytes.constData(), size_t(bytes.size())));
}

/// Appends to `bytes` until it has `size` bytes or `device` ends. Returns false on error.
bool readUpTo(QIODevice &device, QByteArray &bytes, qint64 size, const std::stop_token &stopToken)
{
    constexpr qint64 chunkBytes = 16 << 20;
    qint64 filled = bytes.size();
    qint64 count = 0;
    bytes.resize(std::max(size, filled));
    while (filled < size && !stopToken.stop_requested() &&
           (count = device.read(bytes.data() + filled, std::min(chunkBytes, size - filled))) > 0)
        filled += count;
    bytes.resize(filled);
    return count >= 0;
}

/// Calls readLargeXml() on the open `device`, and sets the digest. Restores the position of `device`.
std::shared_ptr<ResultFile> streamLargeXml(QIODevice &device, std::string_view firstBytes, const Location &location,
                                           const std::stop_token &stopToken)
{
    const qint64 position = device.pos();
    std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(nullptr, XXH3_freeState);
    const auto read = [&](std::string &bytes, size_t count) {
        if (!state) {
            state.reset(XXH3_createState());
            XXH3_128bits_reset(state.get());
            device.seek(0);
        }
        bytes.resize_and_overwrite(bytes.size() + count, [&, offset = bytes.size()](char *data, size_t) {
            const auto readCount = size_t(std::max<qint64>(device.read(data + offset, qint64(count)), 0));
            XXH3_128bits_update(state.get(), data + offset, readCount);
            return offset + readCount;
        });
    };
    const std::shared_ptr<ResultFile> file =
        readLargeXml(firstBytes, {read, size_t(device.size())}, location, stopToken);
    if (file)
        file->digest = toDigest(XXH3_128bits_digest(state.get()));
    if (state)
        device.seek(position);
    return file;
}

/// Like readResults(), but parses large XML in parallel.
std::shared_ptr<ResultFile> parseBuffer(const QByteArray &bytes, const Location &location,
                                        const std::stop_token &stopToken)
{
    std::shared_ptr<ResultFile> file;
    if (bytes.size() >= minParallelBytes) {
        QBuffer buffer;
        buffer.setData(bytes);
        buffer.open(QIODevice::ReadOnly);
        file = streamLargeXml(buffer, toStringView(bytes).substr(0, sniffBytes), location, stopToken);
    }
    return file ? file : readResults(toStringView(bytes), location, stopToken);
}

bool isInIgnoredDirectory(const Location &location)
{
    return std::ranges::any_of(location.entries, [](const QString &entry) {
        return std::ranges::any_of(getParentPath(entry).split(u'/'), isIgnoredDirectory);
    });
}

bool acceptsParentDirectories(const PathFilter &filter, Location location)
{
    for (QString &name = location.entries.last(); name.contains(u'/');) {
        name.truncate(name.lastIndexOf(u'/'));
        if (!filter.shouldDescend(location))
            return false;
    }
    return true;
}

/// Returns the start of the log or exclusion marker of `found`, or nullopt if there is none.
std::optional<QByteArray> readCompanionFile(const FoundFile &found)
{
    QFile file(found.logPath);
    if (found.logPath.isEmpty() || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return file.read(std::min(file.size(), maxSidecarLogBytes));
}

/// A tar with a damaged first header is detected as one compressed file, whose name then lacks ".tar".
bool isContentOfCompressedTar(const Location &location)
{
    const QStringView archive =
        location.entries.size() > 1 ? location.entries[location.entries.size() - 2] : location.diskPath;
    return std::ranges::any_of(std::array<QStringView, 4>{u".tgz", u".tzst", u".txz", u".tbz2"},
                               [&](QStringView suffix) { return archive.endsWith(suffix, Qt::CaseInsensitive); });
}

} // namespace

/// State shared by the threads that read one archive.
struct SourceReader::ExtractionState {
    ArchiveWalker &walker;
    const PathFilter &filter;
    Source &source;
    std::mutex mutex;
    QHash<QString, QByteArray> logs;
    QHash<QString, QByteArray> exclusionMarkers;
    QHash<QString, QByteArray> generationsByMarker;
};

SourceReader::SourceReader(const LoadLimits &limits, Listener listener, Task &task)
    : m_limits(limits), m_listener(std::move(listener)), m_task(task)
{
}

void SourceReader::read(const FoundFile &found, const PathFilter &filter, const Source *previous, Source &source)
{
    m_reportedBytes = 0;
    m_buffer.resize(0);
    const QStringView name = getLastPathSegment(found.path);
    const bool package = hasPackageExtension(name) && !found.isExplicit;
    const std::unique_ptr<QIODevice> device = package ? nullptr : openInput(found.path, m_limits.maxFileBytes, m_task);
    if (device && device->isOpen() &&
        readUpTo(*device, m_buffer, std::min<qint64>(sniffBytes, device->size()), m_task)) {
        // A .mldatx file may be a zip, but contains MATLAB data, which readPlainFile() describes.
        const bool isMatlabData = name.endsWith(u".mldatx", Qt::CaseInsensitive);
        if (const ArchiveKind kind = detectArchiveKind(m_buffer); kind != ArchiveKind::None && !isMatlabData)
            readArchive(*device, kind, found, filter, source);
        else if (found.accepted)
            readPlainFile(*device, found, previous, source);
        else if (!sniffFormat(toStringView(m_buffer), found.path).isCandidate)
            skipNonResultFile({found.path, {}}, m_buffer, source);
    } else if (device &&
               (found.isExplicit || hasResultExtension(name) || hasResultName(name) || hasArchiveExtension(name))) {
        source.problems.push_back({found.path, 0, Diagnostic(DiagnosticCode::ReadError, device->errorString())});
    }
    m_task.addProgress(source.fileStat.size - m_reportedBytes);
}

void SourceReader::readPlainFile(QIODevice &device, const FoundFile &found, const Source *previous, Source &source)
{
    const Location location{found.path, {}};
    if (SniffResult sniffResult = sniffFormat(toStringView(m_buffer), found.path); !sniffResult.isCandidate) {
        source.description = std::move(sniffResult.description);
        skipNonResultFile(location, m_buffer, source);
        return;
    }
    const qint64 size = m_buffer.size() < qsizetype(sniffBytes) ? m_buffer.size() : device.size();
    if (size > m_limits.maxFileBytes) {
        source.problems.push_back({found.path, 0, ArchiveWalker::formatSizeLimitError(m_limits)});
        return;
    }
    // The digest of a file that may only have been touched is compared before it is parsed.
    const bool mayBeUnchanged = previous && previous->fileStat.size == source.fileStat.size;
    std::shared_ptr<ResultFile> file = size < minParallelBytes || mayBeUnchanged
                                           ? nullptr
                                           : streamLargeXml(device, toStringView(m_buffer), location, m_task);
    if (!file) {
        try {
            m_buffer.reserve(size);
        } catch (const std::bad_alloc &) {
            source.problems.push_back({found.path, 0, DiagnosticCode::OutOfMemory});
            return;
        }
        if (!readUpTo(device, m_buffer, size, m_task))
            source.problems.push_back({found.path, 0, Diagnostic(DiagnosticCode::ReadError, device.errorString())});
    }

    const std::array<quint64, 2> digest = file ? file->digest : computeDigest(m_buffer);
    if (previous && previous->files.size() == 1 && previous->files[0]->digest == digest &&
        previous->files[0]->location == location && previous->logStat == source.logStat) {
        source.files = previous->files;
        return;
    }
    const std::optional<QByteArray> companion = readCompanionFile(found);
    const bool hasMarker = isExclusionMarker(found.logPath);
    if (companion && hasMarker && isGenerationExcluded(*companion, findPublicationGeneration(m_buffer))) {
        source.description = DiagnosticCode::ExcludedTUnitReport;
        return;
    }
    if (!file)
        file = mayBeUnchanged ? parseBuffer(m_buffer, location, m_task)
                              : readResults(toStringView(m_buffer), location, m_task);
    if (!file) {
        source.description = DiagnosticCode::FileWithoutResults;
        skipNonResultFile(location, m_buffer.left(sniffBytes), source);
        return;
    }
    file->digest = digest;
    if (companion && !hasMarker)
        addSidecarLog(*file, *companion);
    source.files.push_back(file);
    if (m_listener)
        m_listener(file, found.root);
}

/// Reports a problem if the file is not a result although its name matches a result or archive pattern.
void SourceReader::skipNonResultFile(const Location &location, const QByteArray &firstBytes, Source &source)
{
    const QString path = location.path();
    if (const auto diagnostic = describeUnreadableFile(getLastPathSegment(path), firstBytes))
        source.problems.push_back({path, 0, *diagnostic, true});
}

void SourceReader::readArchive(QIODevice &device, ArchiveKind kind, const FoundFile &found, const PathFilter &filter,
                               Source &source)
{
    const auto shouldDescend = [&](const Location &inner) {
        return !hasPackageExtension(inner.entries.last()) && !isInIgnoredDirectory(inner) &&
               filter.shouldDescend(inner);
    };
    ArchiveWalker walker(device, kind, found.path, m_limits, shouldDescend, m_task);
    ExtractionState extraction{walker, filter, source};

    // Each thread extracts a batch under the lock and parses it while another thread extracts, so memory use is one
    // batch per thread.
    const int threadCount = device.size() < minParallelBytes ? 1 : std::min(QThread::idealThreadCount(), 4);
    std::mutex resultsMutex;
    std::vector<std::pair<QString, ResultFilePtr>> results;
    const auto parseEntry = [&](const Location &location, const QByteArray &bytes) {
        const std::shared_ptr<ResultFile> file = parseBuffer(bytes, location, m_task);
        if (!file) {
            const std::scoped_lock lock(extraction.mutex);
            skipNonResultFile(location, bytes.left(sniffBytes), source);
            return;
        }
        file->digest = computeDigest(bytes);
        if (m_listener)
            m_listener(file, found.root);
        const std::scoped_lock lock(resultsMutex);
        results.emplace_back(location.path(), file);
    };
    parallelFor(size_t(threadCount), m_task, [&](size_t) {
        QByteArray buffer;
        for (Batch batch; extractBatch(extraction, buffer, batch); batch.clear()) {
            for (const auto &[location, bytes] : batch)
                parseEntry(location, bytes);
        }
    });

    std::erase_if(results, [&](const auto &result) {
        const QString marker = getExclusionMarkerPath(result.first);
        return !marker.isEmpty() && isGenerationExcluded(extraction.exclusionMarkers.value(marker),
                                                         extraction.generationsByMarker.value(marker));
    });
    std::ranges::sort(results, [](const auto &left, const auto &right) {
        return left.first == right.first ? left.second->digest < right.second->digest
                                         : isNaturallyLess(left.first, right.first);
    });
    QSet<QString> assignedLogs;
    for (auto &[path, file] : results) {
        const auto log =
            extraction.logs.isEmpty() ? extraction.logs.constEnd() : extraction.logs.constFind(getSidecarLogPath(path));
        if (log == extraction.logs.constEnd())
            continue;
        const auto withLog = std::make_shared<ResultFile>(*file);
        addSidecarLog(*withLog, *log);
        file = withLog;
        assignedLogs.insert(log.key());
    }
    for (auto &[path, file] : results) {
        if (!assignedLogs.contains(path))
            source.files.push_back(std::move(file));
    }
    source.entries.append_range(walker.getInnerArchives());
    std::vector<ArchiveWalker::Link> links = walker.getLinks();
    std::erase_if(links, [&](const ArchiveWalker::Link &link) {
        return isInIgnoredDirectory(link.location) || !filter.accepts(link.location) ||
               !acceptsParentDirectories(filter, link.location);
    });
    resolveArchiveLinks(links, source);
    if (!links.empty())
        std::ranges::stable_sort(source.files, isNaturallyLess,
                                 [](const ResultFilePtr &file) { return file->location.path(); });
    source.problems.append_range(walker.problems());
    source.description = DiagnosticCode::ArchiveWithoutResults;
}

/// Returns false at the end of the archive. The last file in `batch` shares its data with `buffer`, which thus retains
/// its capacity.
bool SourceReader::extractBatch(ExtractionState &extraction, QByteArray &buffer, Batch &batch)
{
    const std::scoped_lock lock(extraction.mutex);
    for (qsizetype size = 0; size < minParallelBytes; size += buffer.size()) {
        std::optional<Location> location = extractNextResult(extraction, buffer);
        if (!location)
            break;
        batch.emplace_back(std::move(*location), buffer);
    }
    return !batch.empty();
}

std::optional<Location> SourceReader::extractNextResult(ExtractionState &extraction, QByteArray &bytes)
{
    ArchiveWalker &walker = extraction.walker;
    while (walker.advance()) {
        const qint64 progress = std::min(walker.compressedBytesRead(), extraction.source.fileStat.size);
        m_task.addProgress(progress - std::exchange(m_reportedBytes, progress));

        const Location &location = walker.location();
        if (isInIgnoredDirectory(location))
            continue;
        extraction.source.entries.push_back({location.entries, walker.size()});
        const QString path = location.path();
        if (isExclusionMarker(path)) {
            extraction.exclusionMarkers.insert(path,
                                               QByteArray(walker.firstBytes().constData(), walker.firstBytes().size()));
            continue;
        }
        const bool accepted =
            extraction.filter.accepts(location) && acceptsParentDirectories(extraction.filter, location);
        const bool shouldRead = accepted && sniffFormat(toStringView(walker.firstBytes()), path).isCandidate;
        if (shouldRead && walker.readAll(bytes)) {
            if (isSidecarLog(path))
                extraction.logs.insert(path, bytes.left(maxSidecarLogBytes));
            if (const QString marker = getExclusionMarkerPath(path); !marker.isEmpty())
                extraction.generationsByMarker.insert(marker, findPublicationGeneration(bytes));
            return location;
        }
        if (!shouldRead && isSidecarLog(path) && walker.readPrefix(bytes, maxSidecarLogBytes))
            extraction.logs.insert(path, QByteArray(bytes.constData(), bytes.size()));
        else if (!shouldRead && accepted)
            skipNonResultFile(location, walker.firstBytes(), extraction.source);
        // Corruption may be the reason why the first bytes match no format.
        if (!shouldRead && accepted && (mayNameResult(getLastPathSegment(path)) || isContentOfCompressedTar(location)))
            walker.verifyChecksum();
    }
    return std::nullopt;
}

} // namespace assay
