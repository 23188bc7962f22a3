#pragma once

#include "rungroup.h"
#include "testindex.h"

namespace assay {

/// Applies each manifest in `files` to the artifacts in its directory: they receive its run's metadata, and a job's
/// attempts are merged. Removes the manifest's own records that the artifacts already account for. `files` must be
/// sorted by path.
std::vector<ResultFilePtr> applyRunManifests(std::vector<ResultFilePtr> files);

/// Removes the files of downloaded runs from `files`, and returns them grouped by the run that their service states.
std::vector<RunGroup> extractDownloadedRuns(std::vector<ResultFilePtr> &files, const TestIndex &index,
                                            const std::stop_token &stopToken);

/// Moves the runs in `baseRunPaths` to the front of `runs`, in that order, whatever times their files state.
void moveBaseRunsFirst(std::vector<RunGroup> &runs, const QStringList &baseRunPaths);

} // namespace assay
