#include "archivewalker.h"

#include "model/readers/reading.h"
#include "paths.h"
#include "resultnames.h"

#include <QBuffer>
#include <QLocale>

#include <new>
#include <utility>

namespace assay {

namespace {

constexpr qint64 decompressionChunkBytes = 256 * 1024;
constexpr qsizetype maxEntryNameLength = 4096;

/// Returns the name of the content of the single compressed file at `location`.
QString getDecompressedName(const Location &location)
{
    const QString name = getLastPathSegment(location.path()).toString();
    return hasArchiveExtension(name) && name.lastIndexOf(u'.') > 0 ? name.first(name.lastIndexOf(u'.')) : name;
}

} // namespace

struct ArchiveWalker::Level {
    Location location;
    QBuffer memoryDevice; ///< Buffers a nested zip or 7z archive, which requires random access.
    std::unique_ptr<ArchiveStream> stream;
    bool inEntry = false; ///< True if the current entry has unread bytes.
    bool encryptionReported = false;
    bool hasEntries = false;
    QString entryName; ///< The name of the current entry.
};

ArchiveWalker::ArchiveWalker(QIODevice &device, ArchiveKind kind, const QString &diskPath, const LoadLimits &limits,
                             DescendPredicate shouldDescend, const std::stop_token &stopToken)
    : m_limits(limits), m_shouldDescend(std::move(shouldDescend)), m_stopToken(stopToken), m_diskPath(diskPath),
      m_deviceSize(device.size())
{
    const auto input = [this, &device](char *data, qint64 size) {
        const qint64 count = m_stopToken.stop_requested() ? -1 : device.read(data, size);
        m_compressedBytes += std::max<qint64>(count, 0);
        return count;
    };
    device.seek(0);
    Level &level = *m_levels.emplace_back(std::make_unique<Level>());
    level.location.diskPath = diskPath;
    level.stream = std::make_unique<ArchiveStream>(kind, input, &device);
}

ArchiveWalker::~ArchiveWalker() = default;

Diagnostic ArchiveWalker::formatSizeLimitError(const LoadLimits &limits)
{
    return Diagnostic(DiagnosticCode::FileSizeLimit, ByteCount{limits.maxFileBytes});
}

bool ArchiveWalker::advance()
{
    while (!m_levels.empty() && !m_stopped && !m_stopToken.stop_requested()) {
        Level &level = *m_levels.back();
        finishEntry(level);
        m_compressedBytesAtEntryStart = m_compressedBytes;
        const std::optional<ArchiveStream::Entry> entry = m_stopped ? std::nullopt : level.stream->readNextEntry();
        if (!entry) {
            popArchive();
            continue;
        }
        if (!beginEntry(level, *entry))
            continue;
        const ArchiveKind kind = detectArchiveKind(m_head);
        if (kind == ArchiveKind::None || !m_shouldDescend(m_location))
            return true;
        pushArchive(kind);
    }
    return false;
}

/// Reads the first bytes of `entry`. Returns false if it is not a readable regular file.
bool ArchiveWalker::beginEntry(Level &level, const ArchiveStream::Entry &entry)
{
    if (++m_entryCount > m_limits.maxArchiveEntries)
        stopWithError(Diagnostic(DiagnosticCode::ArchiveEntryLimit, m_limits.maxArchiveEntries));
    else if (!level.stream->canSkipEntries() && entry.size > m_limits.maxDecompressedBytes - m_decompressedBytes)
        stopAtSizeLimit();
    else if (entry.name.size() > maxEntryNameLength)
        stopWithError(Diagnostic(DiagnosticCode::ArchiveNameLimit, maxEntryNameLength));
    level.hasEntries = level.hasEntries || entry.isFile || !entry.linkTarget.isEmpty();
    if (!m_stopped && !entry.linkTarget.isEmpty()) {
        const QStringList &parents = level.location.entries;
        m_links.push_back({{m_diskPath, parents + QStringList{entry.name}},
                           parents + QStringList{entry.linkTarget.left(maxEntryNameLength)},
                           entry.isHardLink});
    }
    if (m_stopped || !entry.isFile)
        return false;
    if (entry.encrypted) {
        if (!std::exchange(level.encryptionReported, true))
            reportProblem(level.location, DiagnosticCode::EncryptedArchive);
        return false;
    }
    m_location = level.location;
    level.entryName = entry.name.isEmpty() ? getDecompressedName(level.location) : entry.name;
    m_location.entries.append(level.entryName);
    m_size = entry.size;
    level.inEntry = true;
    m_head.resize(0);
    return fillBuffer(m_head, sniffBytes) || !m_head.isEmpty();
}

/// Discards the rest of the current entry. libarchive would decompress it implicitly, but without size limits or
/// cancellation.
void ArchiveWalker::finishEntry(Level &level)
{
    if (level.inEntry && !level.stream->canSkipEntries() && !level.stream->isPlainFile()) {
        QByteArray discardBuffer(decompressionChunkBytes, Qt::Uninitialized);
        while (decompressChunk(level, discardBuffer.data(), discardBuffer.size()) > 0) {
        }
    }
    level.inEntry = false;
}

void ArchiveWalker::verifyChecksum()
{
    if (m_levels.empty())
        return;
    Level &level = *m_levels.back();
    if (!level.inEntry || (!level.stream->canSkipEntries() && !level.stream->isPlainFile()))
        return;
    QByteArray buffer(decompressionChunkBytes, Qt::Uninitialized);
    // A decompression bomb would not load as a result either, so its checksum is not verified.
    while (level.inEntry && !exceedsRatio(m_verifiedBytes, m_limits.ratioThresholdBytes, compressedBytesRead())) {
        const qint64 count = decompressChunk(level, buffer.data(), buffer.size());
        if (count < 0)
            return;
        m_verifiedBytes += count;
    }
}

void ArchiveWalker::pushArchive(ArchiveKind kind)
{
    m_innerArchives.push_back({m_location.entries, size()});
    if (std::ssize(m_levels) >= m_limits.maxArchiveDepth) {
        reportProblem(m_location, Diagnostic(DiagnosticCode::ArchiveDepthLimit, m_limits.maxArchiveDepth));
        return;
    }
    auto level = std::make_unique<Level>();
    level->location = m_location;
    if (kind == ArchiveKind::Zip || kind == ArchiveKind::SevenZip) {
        if (!readAll(level->memoryDevice.buffer()))
            return;
        QBuffer *memoryDevice = &level->memoryDevice;
        memoryDevice->open(QIODevice::ReadOnly | QIODevice::Unbuffered);
        level->stream = std::make_unique<ArchiveStream>(
            kind, [memoryDevice](char *data, qint64 size) { return memoryDevice->read(data, size); }, memoryDevice);
    } else {
        const auto input = [this, outer = m_levels.back().get(), head = m_head](char *data, qint64 size) mutable {
            const qint64 headSize = std::ranges::copy(std::exchange(head, {}), data).out - data;
            return headSize > 0 ? headSize : decompressChunk(*outer, data, size);
        };
        level->stream = std::make_unique<ArchiveStream>(kind, input, nullptr);
    }
    m_levels.push_back(std::move(level));
}

void ArchiveWalker::popArchive()
{
    const Level &level = *m_levels.back();
    if (level.stream->hasFailed() && !m_stopped && !level.encryptionReported) {
        const QString error = level.stream->error();
        if (level.stream->isEncrypted())
            reportProblem(level.location, DiagnosticCode::EncryptedArchive);
        else if (error.isEmpty())
            reportProblem(level.location, DiagnosticCode::DamagedArchive, true);
        else
            reportProblem(level.location, Diagnostic(DiagnosticCode::ArchiveError, error), true);
    } else if (!level.hasEntries && !m_stopped && hasResultArchiveName(getLastPathSegment(level.location.path()))) {
        reportProblem(level.location, DiagnosticCode::ArchiveWithoutFiles, true);
    }
    m_levels.pop_back();
    // An inner tar ends before the entry that contains it does.
    verifyChecksum();
}

qint64 ArchiveWalker::decompressChunk(Level &level, char *data, qint64 size)
{
    if (m_stopped || m_stopToken.stop_requested())
        return -1;
    if (!level.inEntry)
        return 0;
    const qint64 count = level.stream->read(data, size);
    level.inEntry = count > 0;
    // popArchive() reports a failure of the entire archive.
    if (count < 0 && !level.stream->hasFailed())
        reportProblem({m_diskPath, level.location.entries + QStringList{level.entryName}},
                      Diagnostic(DiagnosticCode::UnreadableArchiveEntry, level.stream->error()));
    m_decompressedBytes += std::max<qint64>(count, 0);
    if (m_decompressedBytes > m_limits.maxDecompressedBytes)
        stopAtSizeLimit();
    return count;
}

/// Appends to `bytes` until it has `size` bytes or the entry ends. Returns false on error.
bool ArchiveWalker::fillBuffer(QByteArray &bytes, qint64 size)
{
    qint64 filled = bytes.size();
    qint64 count = 0;
    bytes.resize(size);
    while (filled < size && (count = decompressChunk(*m_levels.back(), bytes.data() + filled, size - filled)) > 0)
        filled += count;
    bytes.resize(filled);
    return count >= 0;
}

bool ArchiveWalker::readPrefix(QByteArray &bytes, qint64 maxBytes)
{
    bytes.resize(0);
    bytes.append(m_head.constData(), m_head.size());
    while (m_levels.back()->inEntry && bytes.size() < maxBytes) {
        const qint64 previousSize = bytes.size();
        try {
            fillBuffer(bytes, std::min(previousSize + decompressionChunkBytes, maxBytes));
        } catch (const std::bad_alloc &) {
            bytes.clear();
            reportProblem(m_location, DiagnosticCode::OutOfMemory);
            return false;
        }
        m_bufferedBytes += bytes.size() - previousSize;
        if (m_stopToken.stop_requested() || m_stopped || !checkCompressionRatio(bytes.size()))
            return false;
    }
    return true;
}

bool ArchiveWalker::readAll(QByteArray &bytes)
{
    if (m_size <= m_limits.maxFileBytes) {
        if (!readPrefix(bytes, m_limits.maxFileBytes + 1))
            return false;
        if (bytes.size() <= m_limits.maxFileBytes)
            return true;
    }
    reportProblem(m_location, formatSizeLimitError(m_limits));
    return false;
}

bool ArchiveWalker::exceedsRatio(qint64 decompressedBytes, qint64 freeBytes, qint64 compressedBytes) const
{
    return decompressedBytes > freeBytes && decompressedBytes / m_limits.maxCompressionRatio > compressedBytes;
}

bool ArchiveWalker::checkCompressionRatio(qint64 entryBytes)
{
    // An in-memory archive was read from disk before its first entry, so there is no per-entry compressed size.
    const bool inMemory = std::ranges::any_of(m_levels, [](const auto &level) { return level->memoryDevice.isOpen(); });
    const qint64 entryCompressedBytes =
        inMemory ? compressedBytesRead() : m_compressedBytes - m_compressedBytesAtEntryStart;
    if (!exceedsRatio(entryBytes, m_limits.ratioThresholdBytes, entryCompressedBytes) &&
        !exceedsRatio(m_bufferedBytes, 2 * m_limits.ratioThresholdBytes, compressedBytesRead()))
        return true;
    reportProblem(m_location, Diagnostic(DiagnosticCode::CompressionRatioLimit, ByteCount{m_limits.ratioThresholdBytes},
                                         m_limits.maxCompressionRatio));
    m_stopped = !m_levels.back()->stream->canSkipEntries() || m_bufferedBytes > 2 * m_limits.ratioThresholdBytes;
    if (m_stopped && !m_levels.front()->stream->isPlainFile())
        reportProblem({m_diskPath, {}}, DiagnosticCode::ArchiveRemainderSkipped);
    return false;
}

void ArchiveWalker::reportProblem(const Location &location, const Diagnostic &diagnostic, bool truncated)
{
    m_problems.push_back({location.path(), 0, diagnostic, truncated});
}

void ArchiveWalker::stopWithError(const Diagnostic &diagnostic)
{
    if (!std::exchange(m_stopped, true))
        reportProblem({m_diskPath, {}}, diagnostic);
}

void ArchiveWalker::stopAtSizeLimit()
{
    stopWithError(Diagnostic(DiagnosticCode::DecompressedSizeLimit, ByteCount{m_limits.maxDecompressedBytes}));
}

} // namespace assay
