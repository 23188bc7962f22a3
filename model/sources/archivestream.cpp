#include "archivestream.h"

#include <QDir>
#include <QScopeGuard>
#include <QtEndian>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <clocale>
#include <string_view>
#include <utility>

#ifdef Q_OS_DARWIN
#include <xlocale.h>
#endif

namespace assay {

namespace {

/// Temporarily switches to a UTF-8 locale. libarchive converts entry names to the thread's locale and discards those
/// not representable in the "C" locale of a CI job.
auto useUtf8Locale()
{
#ifdef Q_OS_UNIX
    static auto *const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return qScopeGuard([before = uselocale(utf8)] { uselocale(before); });
#else
    return qScopeGuard([] {});
#endif
}

QString normalizeEntryName(QString path)
{
    path.replace(u'\\', u'/');
    // Normalize against a virtual root, so that no entry path escapes its archive.
    QStringList names = QDir::cleanPath(path.prepend(u'/')).split(u'/', Qt::SkipEmptyParts);
    names.removeAll(u"..");
    return names.isEmpty() ? QStringLiteral("_") : names.join(u'/');
}

QString getEntryName(archive_entry *entry)
{
    const char *name = archive_entry_pathname_utf8(entry);
    return normalizeEntryName(QString::fromUtf8(name ? name : archive_entry_pathname(entry)));
}

/// Returns the name of the entry that the link `entry` refers to; empty if `entry` is not a link.
QString resolveLinkTarget(archive_entry *entry)
{
    if (const char *target = archive_entry_hardlink(entry))
        return normalizeEntryName(QString::fromUtf8(target));
    const char *target = archive_entry_symlink(entry);
    return target ? normalizeEntryName(getEntryName(entry) + QStringLiteral("/../") + QString::fromUtf8(target))
                  : QString();
}

/// No checksum covers a zip entry's file type, and libarchive returns no content for a type other than a file.
bool hasDamagedFileType(archive_entry *entry)
{
    if (archive_entry_filetype(entry) != AE_IFLNK)
        return archive_entry_filetype(entry) != AE_IFREG && archive_entry_size(entry) > 0;
    const char *target = archive_entry_symlink(entry);
    return !target || std::ranges::any_of(std::string_view(target), [](char c) { return uchar(c) < ' ' || c == '"'; });
}

/// Returns true if the zip's end of central directory record exists, and agrees with `entryCount` and its own position.
/// libarchive checks neither, so it can omit entries, or read a stored inner zip instead of a truncated outer one.
bool matchesZipEndRecord(QIODevice &device, qint64 entryCount)
{
    constexpr qsizetype recordSize = 22;
    constexpr qsizetype zip64LocatorSize = 20;
    const qint64 tailOffset = std::max<qint64>(device.size() - 0xFFFF - recordSize - zip64LocatorSize, 0);
    const QByteArray tail = device.seek(tailOffset) ? device.read(device.size() - tailOffset) : QByteArray();
    const qsizetype index = tail.size() < recordSize ? -1 : tail.lastIndexOf("PK\x05\x06", tail.size() - recordSize);
    if (index < 0)
        return false;
    const char *record = tail.constData() + index;
    const auto declaredCount = qFromLittleEndian<quint16>(record + 10);
    if (declaredCount != 0xFFFF && declaredCount != quint16(entryCount))
        return false;
    if (index >= zip64LocatorSize && tail.sliced(index - zip64LocatorSize).startsWith("PK\x06\x07"))
        return true;
    const qint64 directoryEnd =
        qint64(qFromLittleEndian<quint32>(record + 12)) + qFromLittleEndian<quint32>(record + 16);
    // Offsets may omit a leading 4-byte spanning marker, and wrap at 4 GiB.
    return quint32(tailOffset + index - directoryEnd) <= 4;
}

} // namespace

ArchiveKind detectArchiveKind(QByteArrayView firstBytes)
{
    if (firstBytes.startsWith("PK\x03\x04") || firstBytes.startsWith("PK\x05\x06") ||
        firstBytes.startsWith("PK\x07\x08"))
        return ArchiveKind::Zip;
    if (firstBytes.startsWith("7z\xBC\xAF\x27\x1C"))
        return ArchiveKind::SevenZip;
    const bool bzip2 =
        firstBytes.startsWith("BZh") && firstBytes.size() > 4 && firstBytes.sliced(4).startsWith("1AY&SY");
    // pzstd writes a skippable frame before each frame of data.
    const bool zstd = firstBytes.startsWith("\x28\xB5\x2F\xFD") || firstBytes.startsWith("\x50\x2A\x4D\x18");
    if (firstBytes.startsWith("\x1F\x8B") || firstBytes.startsWith("\xFD\x37zXZ") || zstd || bzip2)
        return ArchiveKind::Compressed;
    constexpr qsizetype tarMagic = 257;
    if (firstBytes.size() > tarMagic && firstBytes[tarMagic - 1] == 0 &&
        firstBytes.sliced(tarMagic).startsWith("ustar"))
        return ArchiveKind::Tar;
    return ArchiveKind::None;
}

ArchiveStream::ArchiveStream(ArchiveKind kind, ReadCallback input, QIODevice *seekable)
    : m_kind(kind), m_input(std::move(input)), m_seekable(seekable), m_block(64 * 1024, Qt::Uninitialized),
      m_archive(archive_read_new())
{
}

ArchiveStream::~ArchiveStream()
{
    archive_read_free(m_archive);
}

bool ArchiveStream::open()
{
    if (m_kind == ArchiveKind::Zip) {
        archive_read_support_format_zip(m_archive);
        // On macOS this option hides the __MACOSX entries, which matchesZipEndRecord() has to count.
        archive_read_set_format_option(m_archive, "zip", "mac-ext", nullptr);
    } else if (m_kind == ArchiveKind::SevenZip) {
        archive_read_support_format_7zip(m_archive);
    } else {
        archive_read_support_format_tar(m_archive);
    }
    if (m_kind == ArchiveKind::Compressed) {
        archive_read_support_format_raw(m_archive);
        archive_read_support_format_empty(m_archive);
        m_decompressor = Decompressor::create(std::move(m_input));
        m_input = [this](char *data, qint64 size) { return m_decompressor->read(data, size); };
    }
    archive_read_set_callback_data(m_archive, this);
    archive_read_set_read_callback(m_archive, [](archive *, void *self, const void **data) -> la_ssize_t {
        auto &stream = *static_cast<ArchiveStream *>(self);
        *data = stream.m_block.constData();
        return stream.m_input(stream.m_block.data(), stream.m_block.size());
    });
    if (m_seekable) {
        archive_read_set_seek_callback(
            m_archive, [](archive *, void *self, la_int64_t offset, int whence) -> la_int64_t {
                QIODevice &device = *static_cast<ArchiveStream *>(self)->m_seekable;
                const qint64 origin = whence == SEEK_END ? device.size() : whence == SEEK_CUR ? device.pos() : 0;
                if (offset < -origin || offset > device.size() - origin || !device.seek(origin + offset))
                    return ARCHIVE_FATAL;
                return device.pos();
            });
    }
    return archive_read_open1(m_archive) == ARCHIVE_OK;
}

std::optional<ArchiveStream::Entry> ArchiveStream::readNextEntry()
{
    const auto restoreLocale = useUtf8Locale();
    if (!std::exchange(m_opened, true))
        m_failed = !open();
    if (m_failed || (m_entryCount > 0 && isPlainFile()))
        return std::nullopt;
    archive_entry *entry = nullptr;
    const int status = archive_read_next_header(m_archive, &entry);
    if (status == ARCHIVE_EOF && isPlainFile()) {
        ++m_entryCount;
        return Entry{.name = {}, .size = 0, .isFile = !hasFailed()};
    }
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
        m_failed = status != ARCHIVE_EOF || !verifyEnd();
        return std::nullopt;
    }
    ++m_entryCount;
    m_hasDamagedEntry = m_hasDamagedEntry || (m_kind == ArchiveKind::Zip && hasDamagedFileType(entry));
    const bool isHardLink = archive_entry_hardlink(entry) != nullptr;
    return Entry{isPlainFile() ? QString() : getEntryName(entry),
                 archive_entry_size_is_set(entry) ? archive_entry_size(entry) : -1,
                 archive_entry_filetype(entry) == AE_IFREG && !isHardLink,
                 archive_entry_is_encrypted(entry) != 0,
                 resolveLinkTarget(entry),
                 isHardLink};
}

/// Runs the integrity checks that follow the last entry. Returns false if one fails.
bool ArchiveStream::verifyEnd()
{
    if (m_decompressor)
        m_decompressor->readToEnd();
    if (m_kind == ArchiveKind::Zip)
        return !m_hasDamagedEntry && matchesZipEndRecord(*m_seekable, m_entryCount);
    return !isTarTruncatedBetweenEntries();
}

/// libarchive treats end of input as the end of a tar archive, even without the end-of-archive block.
bool ArchiveStream::isTarTruncatedBetweenEntries() const
{
    return (archive_format(m_archive) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR &&
           archive_filter_bytes(m_archive, 0) - archive_read_header_position(m_archive) < 512;
}

qint64 ArchiveStream::read(char *data, qint64 size)
{
    if (archive_format(m_archive) == ARCHIVE_FORMAT_EMPTY)
        return 0;
    const la_ssize_t count = m_failed ? -1 : archive_read_data(m_archive, data, size_t(size));
    m_failed = m_failed || count == ARCHIVE_FATAL;
    return count;
}

bool ArchiveStream::isPlainFile() const
{
    return archive_format(m_archive) == ARCHIVE_FORMAT_RAW || archive_format(m_archive) == ARCHIVE_FORMAT_EMPTY;
}

bool ArchiveStream::isEncrypted() const
{
    // libarchive dereferences an invalid pointer if this is called when no format was detected.
    return archive_format(m_archive) != 0 && archive_read_has_encrypted_entries(m_archive) > 0;
}

QString ArchiveStream::error() const
{
    if (m_decompressor && m_decompressor->hasFailed())
        return m_decompressor->getError();
    return QString::fromUtf8(archive_error_string(m_archive)).trimmed();
}

} // namespace assay
