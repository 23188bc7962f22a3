#pragma once

#include "model/results/snapshot.h"
#include "model/store/history/runstorage.h"

namespace assay {

/// Returns the key under which the history stores the series of `record`.
SeriesKey getSeriesKey(const Snapshot &snapshot, RecordId record);

using DiagnosticFormatter = QString (*)(const Diagnostic &);

/// Returns the opened runs of `snapshot` that belong in a history: those with tests whose files are current.
/// `includesBaseRuns` adds the base runs that were downloaded for a URL.
std::vector<RunId> findRecordableRuns(const Snapshot &snapshot, bool includesBaseRuns = false);

/// Stores `run` in the history at `path` in one transaction, and enforces the history's size limit. A positive
/// `newSizeLimit`, in bytes, replaces that limit.
HistoryResult<StoreResult> recordRun(const QString &path, const Snapshot &snapshot, RunId run,
                                     DiagnosticFormatter formatDiagnostic, qint64 newSizeLimit = 0);

} // namespace assay
