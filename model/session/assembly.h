#pragma once

#include "model/core/task.h"
#include "model/results/snapshot.h"
#include "model/runs/replacedruncache.h"
#include "model/runs/rundatacache.h"
#include "model/sources/loadoptions.h"
#include "model/sources/source.h"

namespace assay {

/// The state that successive loads of the same paths share.
struct RunCaches {
    ReplacedRunCache replacedRuns;
    RunDataCache runData;
    std::shared_ptr<const TestIndex> testIndex;
};

/// The result files and problems produced by one scan.
struct LoadedFiles {
    /// One list per path for RunMode::Path, otherwise a single list.
    std::vector<std::vector<ResultFilePtr>> fileLists;
    std::vector<Problem> problems; ///< Excludes the problems stored in each ResultFile.

    explicit LoadedFiles(const LoadOptions &options);

    /// `sources` contains the Source to use for each file in `tree`.
    LoadedFiles(const LoadOptions &options, const SourceTree &tree, const std::vector<SourcePtr> &sources);

    void add(const ResultFilePtr &file, int root) { fileLists[fileLists.size() == 1 ? 0 : root].push_back(file); }
    bool operator==(const LoadedFiles &other) const;
};

/// Merges `loadedFiles`, groups them into runs and assigns ids. Reads and updates `caches`, which may be null.
std::shared_ptr<Snapshot> assembleSnapshot(LoadedFiles loadedFiles, const LoadOptions &options, RunCaches *caches,
                                           const std::stop_token &stopToken);

} // namespace assay
