#pragma once

#include <QString>

#include <utility>

namespace assay {

/// Device and inode numbers; equal for all paths to the same file or directory.
using FileIdentity = std::pair<quint64, quint64>;

/// File metadata used for change detection. Follows symlinks.
struct FileStat {
    bool exists = false;
    FileIdentity identity;
    qint64 size = 0;
    /// The ctime in nanoseconds since the Unix epoch. Changes even if a copy preserves the modification time.
    qint64 changedNs = 0;

    /// Returns the milliseconds since `changedNs`, according to the local clock.
    qint64 ageMs() const;
    bool operator==(const FileStat &) const = default;
};

FileStat statFile(const QString &path);

} // namespace assay
