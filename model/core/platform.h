#pragma once

#include "filestat.h"

#include <QIODevice>

#include <expected>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

/// Everything that differs between POSIX and Windows. The implementations are in platform/. Paths use forward slashes.
namespace assay::platform {

#ifdef Q_OS_WIN
constexpr bool isWindows = true;
#else
constexpr bool isWindows = false;
#endif

constexpr Qt::CaseSensitivity pathCaseSensitivity = isWindows ? Qt::CaseInsensitive : Qt::CaseSensitive;

/// Converts a path or glob from the user to forward slashes. On Windows, also removes a `\\?\` prefix, and expands the
/// drive-relative "C:name" to "C:./name".
QString normalizePathSyntax(const QString &path);

/// Returns the absolute, cleaned form of `path`, without resolving links. On Windows, existing components get the case
/// and long name that they have on disk, so that the results can be compared as strings.
QString makeAbsolutePath(const QString &path);

/// Returns the absolute path with all links and junctions resolved; empty if `path` does not exist.
QString getCanonicalPath(const QString &path);

/// Follows links, but not Windows shortcuts, which QFileInfo would resolve.
bool isRegularFile(const QString &path);

/// True if the last component of `path` starts with a dot or, on Windows, has the hidden attribute.
bool isHidden(const QString &path);

/// True if `path` cannot be replaced by a rename: a pipe, a device or an open file descriptor.
bool isStreamPath(const QString &path);

enum class UserDirectory { Config, Data, Cache };

/// Returns the application's per-user directory. The XDG variables override it on every platform.
QString getUserDirectory(UserDirectory kind);

/// Opens `path` unbuffered, without preventing other processes from writing, renaming or deleting the file. On failure
/// the device is closed and has an error string.
std::unique_ptr<QIODevice> openForReading(const QString &path);

/// Writes a temporary file with `write`, and renames it to `path`. On Windows, retries for two seconds while another
/// process has `path` open. The error is the system's message.
std::expected<void, QString> replaceFile(const QString &path, const std::function<bool(QIODevice &)> &write);

struct DirectoryEntry {
    QString path;
    bool isDirectory = false; ///< True for a directory. As for `isFile`, links are followed.
    bool isFile = false;
    bool isLink = false;
};

/// An open directory. POSIX resolves a path one component at a time, so opening each directory by its absolute path
/// takes quadratic time in the depth of a tree; opening it relative to its parent takes linear time.
class DirectoryHandle {
public:
    /// `parent` is null or the directory that contains `path`.
    DirectoryHandle(QString path, const DirectoryHandle *parent);
    ~DirectoryHandle();
    Q_DISABLE_COPY_MOVE(DirectoryHandle)

    bool isOpen() const { return m_stream != nullptr; }
    FileIdentity getIdentity() const;

    /// Appends all entries except "." and ".." to `entries`. Returns false on an error.
    bool readEntries(std::vector<DirectoryEntry> &entries);

private:
    struct Stream;

    QString m_path;
    std::unique_ptr<Stream> m_stream;
};

/// Returns the next block of standard input, which is empty at the end. Returns nullopt on an error or a stop request,
/// so that an idle pipe cannot block closing the window. Not thread-safe.
std::optional<QByteArray> readStandardInput(const std::stop_token &stopToken);

enum class OutputStream { StandardOutput = 1, StandardError = 2 };

/// Returns an unbuffered device that writes bytes unchanged, except to a Windows console, where it decodes UTF-8.
std::unique_ptr<QIODevice> openOutputStream(OutputStream stream);

/// True if `stream` is a terminal that interprets escape sequences. On Windows, this call enables them.
bool enableEscapeSequences(OutputStream stream);

/// Returns the column count of the terminal on standard output, or 0.
int getTerminalWidth();

/// Ignores SIGPIPE and SIGXFSZ, so that a closed pipe or a file size limit causes a write error instead of terminating
/// the process.
void ignoreWriteErrorSignals();

/// Lowers the scheduling priority of the calling thread.
void lowerThreadPriority();

#ifdef Q_OS_WIN
/// Decodes `bytes` from the code page `encodingName`, such as "windows-1252"; nullopt if that is unknown. Replaces the
/// codecs of ICU, which Qt for Windows is built without.
std::optional<QString> decodeCodePage(const QByteArray &encodingName, QByteArrayView bytes);
#endif

} // namespace assay::platform
