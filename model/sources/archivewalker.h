#pragma once

#include "archivestream.h"
#include "loadoptions.h"
#include "model/core/task.h"
#include "model/results/resultfile.h"
#include "source.h"

namespace assay {

/// Iterates over the files of an archive and its nested archives, enforcing LoadLimits.
class ArchiveWalker {
public:
    using DescendPredicate = std::function<bool(const Location &innerArchive)>;

    struct Link {
        Location location;
        QStringList target; ///< Same format as Location::entries.
        bool isHardLink = false;
    };

    /// `device` must be seekable. Nested archives for which `shouldDescend` returns false are listed as regular files.
    ArchiveWalker(QIODevice &device, ArchiveKind kind, const QString &diskPath, const LoadLimits &limits,
                  DescendPredicate shouldDescend, const std::stop_token &stopToken);
    ~ArchiveWalker();
    Q_DISABLE_COPY_MOVE(ArchiveWalker)

    /// Advances to the next file. Returns false at the end of the archive.
    bool advance();

    const Location &location() const { return m_location; }
    qint64 size() const { return std::max<qint64>(m_size, m_head.size()); }
    const QByteArray &firstBytes() const { return m_head; }

    /// Reads the current file into `bytes`; a corrupt archive yields partial content. Returns false if a limit is
    /// exceeded.
    bool readAll(QByteArray &bytes);

    /// Like readAll(), but stops at `maxBytes` without reporting a problem.
    bool readPrefix(QByteArray &bytes, qint64 maxBytes);

    /// Reads the rest of the current file, if the archive would otherwise skip it, so that its checksum is verified.
    void verifyChecksum();

    /// Returns the links and the entered archives so far; next() stops at neither.
    const std::vector<Link> &getLinks() const { return m_links; }
    const std::vector<ArchiveEntry> &getInnerArchives() const { return m_innerArchives; }

    qint64 compressedBytesRead() const { return std::min(m_compressedBytes, m_deviceSize); }
    const std::vector<Problem> &problems() const { return m_problems; }

    static Diagnostic formatSizeLimitError(const LoadLimits &limits);

private:
    struct Level;

    bool beginEntry(Level &level, const ArchiveStream::Entry &entry);
    void finishEntry(Level &level);
    void pushArchive(ArchiveKind kind);
    void popArchive();
    qint64 decompressChunk(Level &level, char *data, qint64 size);
    bool fillBuffer(QByteArray &bytes, qint64 size);
    bool exceedsRatio(qint64 decompressedBytes, qint64 freeBytes, qint64 compressedBytes) const;
    bool checkCompressionRatio(qint64 entryBytes);
    void reportProblem(const Location &location, const Diagnostic &diagnostic, bool truncated = false);
    void stopWithError(const Diagnostic &diagnostic);
    void stopAtSizeLimit();

    const LoadLimits &m_limits;
    DescendPredicate m_shouldDescend;
    std::stop_token m_stopToken;
    QString m_diskPath;
    qint64 m_deviceSize = 0;
    std::vector<std::unique_ptr<Level>> m_levels;
    std::vector<Problem> m_problems;
    std::vector<Link> m_links;
    std::vector<ArchiveEntry> m_innerArchives;
    bool m_stopped = false;

    qint64 m_entryCount = 0;
    qint64 m_compressedBytes = 0;
    qint64 m_decompressedBytes = 0;
    qint64 m_bufferedBytes = 0;
    qint64 m_verifiedBytes = 0;

    // State of the current file:
    Location m_location;
    qint64 m_size = -1;
    qint64 m_compressedBytesAtEntryStart = 0;
    QByteArray m_head;
};

} // namespace assay
