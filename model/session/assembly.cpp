#include "assembly.h"

#include "model/readers/formats/fragments.h"
#include "model/readers/reading.h"
#include "model/runs/downloadedruns.h"
#include "model/runs/duplicates.h"
#include "model/runs/edits.h"
#include "model/runs/grouping.h"
#include "model/runs/problemattribution.h"
#include "model/runs/retryfiles.h"
#include "model/runs/snapshotbuilder.h"
#include "model/session/history/localloop.h"
#include "model/session/history/runcontext.h"
#include "model/sources/sourcetree.h"
#include "model/sources/unsupportedresults.h"

namespace assay {

namespace {

RunTitleTemplates createTitleTemplates()
{
    return {.standardInput = QStringLiteral("Standard input"),
            .numbered = QStringLiteral("Run %1"),
            .qualified = QStringLiteral("%1 (%2)"),
            .replaced = QStringLiteral("Run before %1")};
}

/// Infers the runs of the first path, and adds the second path as one run.
std::vector<RunGroup> groupBaseAndComparedRuns(const std::vector<std::vector<ResultFilePtr>> &fileLists,
                                               const GroupingOptions &options, TestIndex &index,
                                               const std::stop_token &stopToken)
{
    std::vector<RunGroup> runs = groupIntoRuns(fileLists, options, index, stopToken);
    index.add(fileLists.front(), stopToken);
    const GroupingOptions baseOptions{RunMode::Auto, {options.paths.first()}, {}, options.titleTemplates};
    std::vector<RunGroup> baseRuns = groupIntoRuns({fileLists.front()}, baseOptions, index, stopToken);
    if (baseRuns.size() < 2)
        return runs;
    std::erase_if(runs, [key = makeComparedRunKey(options.paths)](const RunGroup &run) { return run.key != key; });
    baseRuns.append_range(runs);
    sortByTime(baseRuns);
    return baseRuns;
}

} // namespace

LoadedFiles::LoadedFiles(const LoadOptions &options)
    : fileLists(options.runs == RunMode::Path ? options.paths.size() : 1)
{
}

LoadedFiles::LoadedFiles(const LoadOptions &options, const SourceTree &tree, const std::vector<SourcePtr> &sources)
    : LoadedFiles(options)
{
    problems = options.downloadProblems;
    problems.append_range(tree.scanResult().problems);
    for (size_t index = 0; index < sources.size(); ++index) {
        const FoundFile &found = tree.scanResult().files[index];
        const Source &source = *sources[index];
        for (const ResultFilePtr &file : source.files)
            add(file, found.root);
        problems.append_range(source.problems);
        if (found.isExplicit && source.files.empty() && source.problems.empty() && source.description)
            problems.push_back({found.path, 0, *source.description});
    }
    if (std::ranges::all_of(fileLists, &std::vector<ResultFilePtr>::empty))
        explainUnsupportedResults(tree.scanResult().files, sources, problems);
}

bool LoadedFiles::operator==(const LoadedFiles &other) const
{
    const auto isSameProblem = [](const Problem &left, const Problem &right) {
        return left.path == right.path && left.diagnostic == right.diagnostic;
    };
    return fileLists == other.fileLists && std::ranges::equal(problems, other.problems, isSameProblem);
}

std::shared_ptr<Snapshot> assembleSnapshot(LoadedFiles loadedFiles, const LoadOptions &options, RunCaches *caches,
                                           const std::stop_token &stopToken)
{
    auto snapshot = std::make_shared<Snapshot>();
    const auto sharedIndex = std::make_shared<TestIndex>();
    TestIndex &index = *sharedIndex;
    for (std::vector<ResultFilePtr> &files : loadedFiles.fileLists) {
        files = applyRunManifests(mergeTestingPlatformRetries(mergeBazelAttempts(mergeFragments(std::move(files)))));
        if (options.runs != RunMode::File)
            removeMergedReports(files);
        if (options.runs == RunMode::Auto)
            index.add(files, stopToken, caches ? caches->testIndex.get() : nullptr);
    }
    const GroupingOptions grouping{options.runs, options.paths, options.title, createTitleTemplates()};
    std::vector<RunGroup> runs = options.infersBaseRuns
                                     ? groupBaseAndComparedRuns(loadedFiles.fileLists, grouping, index, stopToken)
                                     : groupIntoRuns(loadedFiles.fileLists, grouping, index, stopToken);
    moveBaseRunsFirst(runs, options.baseRunPaths);
    if (caches && !stopToken.stop_requested()) {
        if (options.runs == RunMode::Auto || options.runs == RunMode::One)
            caches->replacedRuns.restoreKeys(runs);
        caches->replacedRuns.update(runs, options.watch);
        caches->replacedRuns.addReplacedRuns(runs, grouping.titleTemplates.replaced);
    }
    carryOverResults(runs);
    RunContext context(options, runs);
    runs = applyEdits(std::move(runs), options.edits);

    std::vector<std::vector<Problem>> problemsByRun = attributeProblems(loadedFiles.problems, runs);
    snapshot->problems = std::move(loadedFiles.problems);
    RunDataCache temporaryCache;
    std::vector<RunDataPtr> runData =
        (caches ? caches->runData : temporaryCache).buildRunData(runs, options.paths, index, stopToken);
    if (stopToken.stop_requested())
        return snapshot;

    index.add(context.insertStoredRuns(runs, runData, problemsByRun), stopToken);
    if (stopToken.stop_requested())
        return snapshot;
    buildSnapshot(*snapshot, runs, runData, index, stopToken);
    if (caches && options.watch)
        caches->testIndex = sharedIndex;
    for (size_t runIndex = 0; runIndex < snapshot->runs.size(); ++runIndex) {
        Run &run = snapshot->runs[RunId(runIndex)];
        run.problems = std::move(problemsByRun[runIndex]);
        run.problems.append_range(run.data->problems);
        if (!runs[runIndex].replaced)
            snapshot->problems.append_range(run.data->problems);
        run.platform = options.platform;
        run.configuration = options.configuration;
    }
    context.annotateSnapshot(*snapshot);
    return snapshot;
}

} // namespace assay
