#pragma once

#include "model/results/groupingoptions.h"
#include "rungroup.h"
#include "testindex.h"

namespace assay {

/// Groups files according to `options.mode`, oldest run first. With RunMode::Path, `fileLists` has one list per path;
/// else a single list. Each list is in path order, and `index` contains its files.
std::vector<RunGroup> groupIntoRuns(const std::vector<std::vector<ResultFilePtr>> &fileLists,
                                    const GroupingOptions &options, const TestIndex &index,
                                    const std::stop_token &stopToken);

/// Returns the key of the run that RunMode::Path creates for `path`, after `earlierUses` occurrences of that path.
QString makePathRunKey(const QString &path, int earlierUses);

/// Returns the normalized absolute form of an opened `path`.
QString getAbsolutePath(const QString &path);

/// Sorts by start time. Runs without times retain their positions.
void sortByTime(std::vector<RunGroup> &runs);

/// Returns the deepest directory, archive or file that contains all `files`.
QString findCommonPath(const std::vector<ResultFilePtr> &files);

/// Merges each run that has only coverage into the neighboring run with the closest path. `runs` are in path order.
void mergeCoverageIntoNeighbors(std::vector<RunGroup> &runs);

} // namespace assay
