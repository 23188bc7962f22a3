#pragma once

#include "decompressor.h"

#include <QIODevice>

#include <functional>
#include <optional>

struct archive;

namespace assay {

enum class ArchiveKind { None, Zip, SevenZip, Tar, Compressed };

/// Detects the archive type from `firstBytes`, the first 512 bytes of a file.
ArchiveKind detectArchiveKind(QByteArrayView firstBytes);

/// Reads one archive or compressed file sequentially with libarchive. Never writes to disk.
class ArchiveStream {
public:
    /// Reads up to `size` bytes into `data`. Returns the byte count, 0 at end of input, or a negative value on error.
    using ReadCallback = Decompressor::Input;

    struct Entry {
        QString name;     ///< Uses forward slashes; empty for the content of a single compressed file.
        qint64 size = -1; ///< The size declared by the archive, or -1 if it is unknown.
        bool isFile = false;
        bool encrypted = false;
        QString linkTarget = {}; ///< For a link, the name of the entry that it refers to.
        bool isHardLink = false;
    };

    /// `seekable` is the device that `input` reads; it is required for zip and 7z.
    ArchiveStream(ArchiveKind kind, ReadCallback input, QIODevice *seekable);
    ~ArchiveStream();
    Q_DISABLE_COPY_MOVE(ArchiveStream)

    /// Returns nullopt at the end of the archive or if hasFailed().
    std::optional<Entry> readNextEntry();

    /// Reads from the current entry. The return value is as for ReadCallback.
    qint64 read(char *data, qint64 size);

    /// True if the next entry can be reached without decompressing the current one.
    bool canSkipEntries() const { return m_kind == ArchiveKind::Zip; }

    /// True for a single compressed file, false for an archive. Valid after the first entry is read.
    bool isPlainFile() const;

    bool hasFailed() const { return m_failed || (m_decompressor && m_decompressor->hasFailed()); }
    bool isEncrypted() const;

    /// Returns the last libarchive error message, which may be empty.
    QString error() const;

private:
    bool open();
    bool isTarTruncatedBetweenEntries() const;
    bool verifyEnd();

    ArchiveKind m_kind;
    ReadCallback m_input;
    QIODevice *m_seekable;
    QByteArray m_block;
    std::unique_ptr<Decompressor> m_decompressor;
    qint64 m_entryCount = 0;
    archive *m_archive;
    bool m_opened = false;
    bool m_failed = false;
    bool m_hasDamagedEntry = false;
};

} // namespace assay
