#pragma once

#include "model/core/task.h"
#include "model/results/snapshot.h"
#include "model/sources/loadoptions.h"

namespace assay {

/// Finds, parses and groups the files in `options` once. Never returns null; the contents are unspecified if `task` was
/// cancelled. `onFilesParsed` may start work for the cores that the grouping leaves idle.
SnapshotPtr loadSnapshot(const LoadOptions &options, Task &task,
                         const std::function<void(std::vector<ResultFilePtr>)> &onFilesParsed = {});

} // namespace assay
