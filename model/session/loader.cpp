#include "loader.h"

#include "assembly.h"
#include "model/runs/fileoutline.h"
#include "model/sources/scan.h"

#include <ranges>

namespace assay {

SnapshotPtr loadSnapshot(const LoadOptions &options, Task &task,
                         const std::function<void(std::vector<ResultFilePtr>)> &onFilesParsed)
{
    // The outline is cheapest while the file's tests are still in the CPU cache.
    const auto computeOutline = [](const ResultFilePtr &file, auto) { getOutline(*file); };
    const std::shared_ptr<const SourceTree> tree = scanSourceTree(options, nullptr, computeOutline, task);
    if (!tree)
        return std::make_shared<Snapshot>();
    LoadedFiles loadedFiles(options, *tree, tree->sources());
    if (onFilesParsed)
        onFilesParsed(loadedFiles.fileLists | std::views::join | std::ranges::to<std::vector>());
    std::shared_ptr<Snapshot> snapshot = assembleSnapshot(std::move(loadedFiles), options, nullptr, task);
    snapshot->sources = tree;
    return snapshot;
}

} // namespace assay
