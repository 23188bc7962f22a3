#pragma once

#include "model/results/snapshot.h"

namespace assay {

/// Identifies a record without IDs, so that it can be found after a reload or in another run.
struct Bookmark {
    quint64 test = 0; ///< Test::key; 0 means no record.
    size_t suite = 0; ///< A hash of the suite's label.
    int repeat = 0;   ///< The number of earlier records of the same series in its run.

    bool operator==(const Bookmark &) const = default;
};

Bookmark makeBookmark(const Snapshot &snapshot, RecordId record);

/// Returns each bookmark's record in `run`, or else the same test in another suite, or else None. Iterates over the run
/// once.
std::vector<RecordId> findBookmarks(const Snapshot &snapshot, RunId run, std::span<const Bookmark> bookmarks);
RecordId findBookmark(const Snapshot &snapshot, RunId run, const Bookmark &bookmark);

/// Maps `records` of snapshot `from` to the corresponding records in `run` of snapshot `to`; None for those without
/// one.
std::vector<RecordId> mapRecordsToRun(const Snapshot &from, std::span<const RecordId> records, const Snapshot &to,
                                      RunId run);

/// Returns None if no run has `key`.
RunId findRun(const Snapshot &snapshot, const QString &key);

} // namespace assay
