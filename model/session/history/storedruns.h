#pragma once

#include "model/results/snapshot.h"
#include "model/store/history/outcomestatistics.h"
#include "model/store/history/runstorage.h"

#include <unordered_map>

namespace assay {

/// A stored run that is inserted into a snapshot.
struct LoadedStoredRun {
    StoredRunInfo info;
    RunSource source = RunSource::Stored;
    StoredRunContents contents;
    size_t position = 0; ///< The index of the opened run that it precedes.
};

/// The part of a history that the opened runs need: their recent ancestors in full, and for all older ones a summary
/// and a few records. Its size does not grow with the history.
struct HistoryExcerpt {
    std::vector<LoadedStoredRun> runs; ///< Oldest first.
    std::unordered_map<SeriesKey, OutcomeStatistics::SeriesSummary, SeriesKeyHash> olderResults;
    std::vector<StoredRunInfo> openedRuns; ///< For each opened run, its stored copy; the id is 0 if it has none.
};

/// Reads the history of `openedRuns`, which is oldest first and not empty.
HistoryExcerpt readHistoryExcerpt(HistoryDatabase &history, const std::vector<RunCandidate> &openedRuns);

/// Reads the stored run `id` and its history. That run is the last one of the result.
HistoryExcerpt readHistoryExcerpt(HistoryDatabase &history, qint64 id);

} // namespace assay
