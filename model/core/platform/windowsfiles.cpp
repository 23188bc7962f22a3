#include "model/core/platform.h"

#ifdef Q_OS_WIN

#include "model/core/pathutils.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QRandomGenerator>
#include <QStandardPaths>

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

namespace assay {

using namespace Qt::StringLiterals;

namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;
using FindHandle = std::unique_ptr<void, decltype(&FindClose)>;

const wchar_t *toWideString(const QString &text)
{
    return reinterpret_cast<const wchar_t *>(text.utf16());
}

/// Calls a Win32 function that takes a buffer and its length, and returns the required length if that is too small.
QString readWideString(const std::function<DWORD(wchar_t *, DWORD)> &read)
{
    std::wstring buffer(MAX_PATH, L'\0');
    DWORD length = 0;
    while ((length = read(buffer.data(), DWORD(buffer.size()))) >= buffer.size())
        buffer.resize(length + 1);
    return QString::fromWCharArray(buffer.data(), length);
}

/// Resolves `path` lexically against the current drive and directory. A device's path starts with "//./".
QString getFullPath(const QString &path)
{
    // Wine resolves a leading forward slash against the host's root directory instead of the current drive.
    const QString input = path.isEmpty() ? u"."_s : QDir::toNativeSeparators(platform::normalizePathSyntax(path));
    return QDir::fromNativeSeparators(readWideString(
        [&](wchar_t *buffer, DWORD size) { return GetFullPathNameW(toWideString(input), size, buffer, nullptr); }));
}

/// Returns `path` with the `\\?\` prefix, which removes the limit of 260 characters.
QString toExtendedPath(const QString &path)
{
    const QString full = getFullPath(path);
    return QDir::toNativeSeparators(full.startsWith(u"//./") ? full
                                    : full.startsWith(u"//") ? u"//?/UNC"_s + full.sliced(1)
                                                             : u"//?/"_s + full);
}

/// Returns null on failure. With `access` 0, the handle only reads metadata.
Handle openShared(const QString &path, DWORD access = 0, DWORD flags = FILE_FLAG_BACKUP_SEMANTICS)
{
    const HANDLE handle = path.isEmpty() ? INVALID_HANDLE_VALUE
                                         : CreateFileW(toWideString(toExtendedPath(path)), access,
                                                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                                       OPEN_EXISTING, flags, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

/// Starts listing the entries that match `pattern`. Returns null on failure.
FindHandle findFirstEntry(const QString &pattern, WIN32_FIND_DATAW &entry)
{
    const HANDLE handle = FindFirstFileExW(toWideString(toExtendedPath(pattern)), FindExInfoBasic, &entry,
                                           FindExSearchNameMatch, nullptr, FIND_FIRST_EX_LARGE_FETCH);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, FindClose};
}

/// Returns the attributes of the link's target, or INVALID_FILE_ATTRIBUTES unless that is a file or directory.
DWORD getTargetAttributes(const QString &path)
{
    const Handle file = openShared(path);
    FILE_BASIC_INFO info{};
    return file && GetFileType(file.get()) == FILE_TYPE_DISK &&
                   GetFileInformationByHandleEx(file.get(), FileBasicInfo, &info, sizeof info)
               ? info.FileAttributes
               : INVALID_FILE_ATTRIBUTES;
}

/// Returns a Win32 error code. Antivirus scanners and indexers briefly open every new file, which blocks a rename.
DWORD renameWithRetry(const QString &source, const QString &target)
{
    const QDeadlineTimer deadline(2000);
    while (!MoveFileExW(toWideString(toExtendedPath(source)), toWideString(toExtendedPath(target)),
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        const DWORD error = GetLastError();
        if ((error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION) || deadline.hasExpired())
            return error;
        Sleep(20);
    }
    return ERROR_SUCCESS;
}

} // namespace

FileStat statFile(const QString &path)
{
    const Handle file = openShared(path);
    BY_HANDLE_FILE_INFORMATION info{};
    FILE_BASIC_INFO times{};
    if (!file || !GetFileInformationByHandle(file.get(), &info) ||
        !GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times))
        return {};
    FileIdentity identity{info.dwVolumeSerialNumber, quint64(info.nFileIndexHigh) << 32 | info.nFileIndexLow};
    // Some network and virtual file systems have no file index, and ReFS reports -1 if it exceeds 64 bits.
    if (identity.second == 0 || identity.second == ~quint64(0))
        identity.second = qHash(platform::getCanonicalPath(path).toCaseFolded());

    // FAT has no change time. Both times count 100 ns intervals since 1601.
    const qint64 ticks = times.ChangeTime.QuadPart != 0 ? times.ChangeTime.QuadPart : times.LastWriteTime.QuadPart;
    constexpr qint64 unixEpochTicks = 116'444'736'000'000'000;
    return {true, identity, qint64(info.nFileSizeHigh) << 32 | info.nFileSizeLow,
            std::clamp(ticks - unixEpochTicks, qint64(0), std::numeric_limits<qint64>::max() / 100) * 100};
}

namespace platform {

QString normalizePathSyntax(const QString &path)
{
    QString result = QString(path).replace(u'\\', u'/');
    if (result.startsWith(u"//?/UNC/", Qt::CaseInsensitive))
        return result.remove(2, 6);
    if (result.startsWith(u"//?/") && result.mid(5, 1) == u":")
        return result.remove(0, 4);
    if (result.size() > 2 && result[0].isLetter() && result[1] == u':' && result[2] != u'/')
        result.insert(2, u"./");
    return result;
}

QString makeAbsolutePath(const QString &path)
{
    const QString full = getFullPath(path);
    if (full.isEmpty() || full.startsWith(u"//./") || full.startsWith(u"//?/"))
        return full.isEmpty() ? path : full;
    const bool isUnc = full.startsWith(u"//");
    QStringList names = full.split(u'/', Qt::SkipEmptyParts);
    const qsizetype rootCount = std::min<qsizetype>(isUnc ? 2 : 1, names.size());
    QString result = isUnc ? u"//"_s + names.first(rootCount).join(u'/') : names.value(0).toUpper();
    for (const QString &name : names.sliced(rootCount)) {
        WIN32_FIND_DATAW entry{};
        const bool hasWildcard = std::ranges::any_of(name, [](QChar c) { return QStringView(u"*?<>\"").contains(c); });
        const bool exists = !hasWildcard && findFirstEntry(result + u'/' + name, entry);
        result += u'/' + (exists ? QString::fromWCharArray(entry.cFileName) : name);
    }
    return result.contains(u'/') ? result : result + u'/';
}

QString getCanonicalPath(const QString &path)
{
    const Handle file = openShared(path);
    if (!file)
        return {};
    const QString resolved = normalizePathSyntax(readWideString([&](wchar_t *buffer, DWORD size) {
        return GetFinalPathNameByHandleW(file.get(), buffer, size, FILE_NAME_NORMALIZED | VOLUME_NAME_DOS);
    }));
    // Some RAM disks and virtual drives do not implement the query.
    return resolved.isEmpty() ? makeAbsolutePath(path) : resolved;
}

bool isRegularFile(const QString &path)
{
    return (getTargetAttributes(path) & FILE_ATTRIBUTE_DIRECTORY) == 0;
}

bool isHidden(const QString &path)
{
    const DWORD attributes = GetFileAttributesW(toWideString(toExtendedPath(path)));
    return getLastPathSegment(path).startsWith(u'.') ||
           (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_HIDDEN) != 0);
}

bool isStreamPath(const QString &path)
{
    const QString full = getFullPath(path);
    return full.startsWith(u"//./") && full.mid(5, 2) != u":/";
}

QString getUserDirectory(UserDirectory kind)
{
    const QString base = qEnvironmentVariable(kind == UserDirectory::Config ? "XDG_CONFIG_HOME"
                                              : kind == UserDirectory::Data ? "XDG_DATA_HOME"
                                                                            : "XDG_CACHE_HOME");
    if (QDir::isAbsolutePath(base) && !QStandardPaths::isTestModeEnabled())
        return QDir::cleanPath(base + u'/' + QCoreApplication::applicationName());
    // AppDataLocation is the roaming profile, which would copy the history at every login.
    return QStandardPaths::writableLocation(kind == UserDirectory::Cache ? QStandardPaths::CacheLocation
                                                                         : QStandardPaths::AppLocalDataLocation);
}

std::unique_ptr<QIODevice> openForReading(const QString &path)
{
    constexpr QIODevice::OpenMode mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    auto file = std::make_unique<QFile>(path);
    // QFile omits FILE_SHARE_DELETE, so a test runner could not replace the file. On failure it supplies the message.
    Handle handle = openShared(path, GENERIC_READ, FILE_ATTRIBUTE_NORMAL);
    if (const int descriptor = handle ? _open_osfhandle(intptr_t(handle.get()), _O_RDONLY) : -1; descriptor >= 0) {
        std::ignore = handle.release();
        std::ignore = file->open(descriptor, mode, QFile::AutoCloseHandle);
    } else {
        std::ignore = file->open(mode);
    }
    return file;
}

std::expected<void, QString> replaceFile(const QString &path, const std::function<bool(QIODevice &)> &write)
{
    // QSaveFile cannot retry its rename, because a failed commit() deletes the temporary file.
    const QString canonicalPath = getCanonicalPath(path);
    const QString target = canonicalPath.isEmpty() ? getFullPath(path) : canonicalPath;
    QFile file(target + u'.' + QString::number(QRandomGenerator::global()->generate(), 36));
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        return std::unexpected(file.errorString());
    QString error;
    if (!write(file) || !file.flush()) {
        error = file.errorString();
    } else {
        FlushFileBuffers(HANDLE(_get_osfhandle(file.handle())));
        file.close();
        const DWORD code = renameWithRetry(file.fileName(), target);
        if (code == ERROR_SUCCESS)
            return {};
        error = qt_error_string(int(code));
    }
    file.remove();
    return std::unexpected(error);
}

struct DirectoryHandle::Stream {
    FindHandle search; ///< Null for an empty drive root, which has no "." entry.
    WIN32_FIND_DATAW entry;
};

DirectoryHandle::DirectoryHandle(QString path, const DirectoryHandle * /*parent*/) : m_path(std::move(path))
{
    WIN32_FIND_DATAW entry{};
    FindHandle search = findFirstEntry(m_path + u"/*"_s, entry);
    if (search || (m_path.endsWith(u'/') && getTargetAttributes(m_path) != INVALID_FILE_ATTRIBUTES))
        m_stream = std::make_unique<Stream>(std::move(search), entry);
}

DirectoryHandle::~DirectoryHandle() = default;

FileIdentity DirectoryHandle::getIdentity() const
{
    return statFile(m_path).identity;
}

bool DirectoryHandle::readEntries(std::vector<DirectoryEntry> &entries)
{
    // Closes the search on return, because an open handle prevents renaming the directory's ancestors.
    const FindHandle search = std::move(m_stream->search);
    if (!search)
        return true;
    const QString prefix = m_path.endsWith(u'/') ? m_path : m_path + u'/';
    WIN32_FIND_DATAW &entry = m_stream->entry;
    do {
        const QString name = QString::fromWCharArray(entry.cFileName);
        if (name == u"." || name == u"..")
            continue;
        // Other reparse points, such as OneDrive's placeholders, are ordinary files and directories.
        const bool isLink = (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                            IsReparseTagNameSurrogate(entry.dwReserved0);
        const DWORD attributes = isLink ? getTargetAttributes(prefix + name) : entry.dwFileAttributes;
        const bool isFile = (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
        entries.push_back({prefix + name, !isFile && attributes != INVALID_FILE_ATTRIBUTES, isFile, isLink});
    } while (FindNextFileW(search.get(), &entry));
    return GetLastError() == ERROR_NO_MORE_FILES;
}

} // namespace platform
} // namespace assay

#endif
