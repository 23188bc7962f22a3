#include "model/core/platform.h"

#ifdef Q_OS_UNIX

#include "model/core/largevector.h"
#include "model/core/pathutils.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>
#include <QThread>

#include <cerrno>
#include <csignal>
#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <tuple>
#include <unistd.h>

namespace assay {

FileStat statFile(const QString &path)
{
    // QFileInfo does not expose the inode, and its time conversion is slower than the stat() call.
    struct stat status = {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return {};
#ifdef Q_OS_DARWIN
    const timespec changed = status.st_ctimespec;
#else
    const timespec changed = status.st_ctim;
#endif
    return {true, {status.st_dev, status.st_ino}, status.st_size, changed.tv_sec * 1'000'000'000 + changed.tv_nsec};
}

namespace platform {

QString normalizePathSyntax(const QString &path)
{
    return path;
}

QString makeAbsolutePath(const QString &path)
{
    return QDir::cleanPath(QDir::isAbsolutePath(path) ? path : QDir::current().absoluteFilePath(path));
}

QString getCanonicalPath(const QString &path)
{
    return QFileInfo(path).canonicalFilePath();
}

bool isRegularFile(const QString &path)
{
    return QFileInfo(path).isFile();
}

bool isHidden(const QString &path)
{
    return getLastPathSegment(path).startsWith(u'.');
}

bool isStreamPath(const QString &path)
{
    const QFileInfo info(path);
    return path == u"/dev/stderr" || path.startsWith(u"/dev/fd/") || (info.exists() && !info.isFile() && !info.isDir());
}

QString getUserDirectory(UserDirectory kind)
{
    return QStandardPaths::writableLocation(kind == UserDirectory::Config ? QStandardPaths::AppConfigLocation
                                            : kind == UserDirectory::Data ? QStandardPaths::AppDataLocation
                                                                          : QStandardPaths::CacheLocation);
}

std::unique_ptr<QIODevice> openForReading(const QString &path)
{
    auto file = std::make_unique<QFile>(path);
    std::ignore = file->open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    return file;
}

std::expected<void, QString> replaceFile(const QString &path, const std::function<bool(QIODevice &)> &write)
{
    QSaveFile file(path);
    // QSaveFile::commit() ignores a failure of its final flush, so flush explicitly.
    if (file.open(QIODevice::WriteOnly) && write(file) && file.flush() && file.commit())
        return {};
    return std::unexpected(file.errorString());
}

struct DirectoryHandle::Stream {
    DIR *directory = nullptr;
};

DirectoryHandle::DirectoryHandle(QString path, const DirectoryHandle *parent) : m_path(std::move(path))
{
    const int descriptor =
        ::openat(parent ? ::dirfd(parent->m_stream->directory) : AT_FDCWD,
                 QFile::encodeName(parent ? getLastPathSegment(m_path).toString() : m_path).constData(),
                 O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    if (DIR *directory = ::fdopendir(descriptor))
        m_stream = std::make_unique<Stream>(directory);
    else
        ::close(descriptor);
}

DirectoryHandle::~DirectoryHandle()
{
    if (m_stream)
        ::closedir(m_stream->directory);
}

FileIdentity DirectoryHandle::getIdentity() const
{
    struct stat status = {};
    ::fstat(::dirfd(m_stream->directory), &status);
    return {status.st_dev, status.st_ino};
}

bool DirectoryHandle::readEntries(std::vector<DirectoryEntry> &entries)
{
    const QString prefix = m_path.endsWith(u'/') ? m_path : m_path + u'/';
    while (true) {
        errno = 0;
        const dirent *entry = ::readdir(m_stream->directory);
        if (!entry)
            return errno == 0;
        // A name that is not UTF-8 has no QString that opens the file.
        const QByteArray name(static_cast<const char *>(entry->d_name));
        if (name == "." || name == ".." || !name.isValidUtf8())
            continue;
        const QString path = prefix + QFile::decodeName(name);
        if (entry->d_type == DT_LNK || entry->d_type == DT_UNKNOWN) {
            const QFileInfo info(path);
            entries.push_back({path, info.isDir(), info.isFile(), info.isSymLink()});
        } else {
            entries.push_back({path, entry->d_type == DT_DIR, entry->d_type == DT_REG});
        }
    }
}

std::optional<QByteArray> readStandardInput(const std::stop_token &stopToken)
{
    pollfd input{STDIN_FILENO, POLLIN, 0};
    while (!stopToken.stop_requested()) {
        if (::poll(&input, 1, 50) <= 0)
            continue;
        QByteArray block(qsizetype(64) * 1024, Qt::Uninitialized);
        const ssize_t count = ::read(STDIN_FILENO, block.data(), size_t(block.size()));
        if (count < 0)
            break;
        block.truncate(count);
        return block;
    }
    return std::nullopt;
}

std::unique_ptr<QIODevice> openOutputStream(OutputStream stream)
{
    auto file = std::make_unique<QFile>();
    std::ignore = file->open(int(stream), QIODevice::WriteOnly | QIODevice::Unbuffered);
    return file;
}

bool enableEscapeSequences(OutputStream stream)
{
    return ::isatty(int(stream)) != 0;
}

int getTerminalWidth()
{
    winsize size{};
    return ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

void ignoreWriteErrorSignals()
{
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void adviseHugePages([[maybe_unused]] void *address, [[maybe_unused]] size_t byteCount)
{
#ifdef Q_OS_LINUX
    constexpr size_t hugePageBytes = 2 << 20;
    if (std::align(hugePageBytes, hugePageBytes, address, byteCount))
        ::madvise(address, byteCount - byteCount % hugePageBytes, MADV_HUGEPAGE);
#endif
}

void lowerThreadPriority()
{
#ifdef Q_OS_LINUX
    // Linux ignores QThread's priorities, and has a nice value per thread.
    constexpr int niceIncrement = 5;
    std::ignore = ::nice(niceIncrement);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace platform
} // namespace assay

#endif
