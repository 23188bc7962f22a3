#pragma once

#include "model/core/filestat.h"
#include "model/results/resultfile.h"

namespace assay {

struct ArchiveEntry {
    QStringList names; ///< Same format as Location::entries.
    qint64 size = 0;
    QStringList linkTarget = {}; ///< For a hard link, the names of the entry that has the content.
};

/// The data read from one file on disk. Immutable after reading.
struct Source {
    FileStat fileStat;
    FileStat logStat;
    bool mayBeStale = false; ///< True if read so soon after a write that a later write could have the same FileStat.
    std::vector<ResultFilePtr> files;
    std::vector<Problem> problems;         ///< Problems in addition to those of the files.
    std::vector<ArchiveEntry> entries;     ///< The entries, if the source is an archive.
    std::optional<Diagnostic> description; ///< The kind of file, if it produced no results or problems.

    bool hasProblems() const
    {
        return !problems.empty() ||
               std::ranges::any_of(files, [](const ResultFilePtr &file) { return !file->problems.empty(); });
    }
};

using SourcePtr = std::shared_ptr<const Source>;

} // namespace assay
