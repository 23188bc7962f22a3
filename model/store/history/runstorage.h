#pragma once

#include "runmatching.h"

namespace assay {

/// A loaded run with everything that the history stores about it.
struct RunToStore : RunCandidate {
    double durationMs = unknownDuration;
    bool isLocal = false;
    StoredRunHeader header;
    StoredFiles storedFiles;           ///< `files`, without their series indexes.
    std::vector<SeriesKey> seriesKeys; ///< One key per test of `files`, in order.
};

struct StoreResult {
    enum class Action { Added, Completed, Unchanged };
    qint64 run = 0;
    Action action = Action::Unchanged;
};

/// Adds `run` to its project, or merges it into the stored run of the same execution.
StoreResult storeRun(HistoryDatabase &history, const RunToStore &run);

struct StoredRunContents {
    StoredFiles files;
    StoredRunHeader header;
};

/// Reads all records of `run`, which must have details.
StoredRunContents readStoredRun(HistoryDatabase &history, qint64 run, const SeriesTable &series);

} // namespace assay
