#include "runstorage.h"

#include "bytecodec.h"
#include "model/core/task.h"

#include <QDateTime>
#include <QHash>

#include <algorithm>
#include <map>
#include <ranges>
#include <unordered_map>

namespace assay {

namespace {

using runcodec::Part;

constexpr size_t maxPassingLogBytes = 1 << 20;
constexpr size_t maxPassingLogBytesPerRun = 32 << 20;

size_t getOutputSize(const auto &testOrSuite)
{
    return testOrSuite.standardOutput.size() + testOrSuite.standardError.size();
}

bool belongsToFailures(const Test &test)
{
    return isFailure(test.outcome) || !test.detail->attempts.empty() || test.detail->isRerunForSubtests;
}

/// Returns the size limit for one log at which the passing logs of `files` fit the size limit of a run.
size_t computePassingLogLimit(const StoredFiles &files)
{
    std::vector<size_t> sizes;
    const auto addSize = [&](size_t size) {
        if (size > 0)
            sizes.push_back(size);
    };
    for (const StoredFile &stored : files) {
        for (const FileSuite &suite : stored.file->suites)
            addSize(getOutputSize(suite));
        for (const Test &test : stored.file->tests)
            addSize(test.outcome == Outcome::Passed ? getOutputSize(*test.detail) : 0);
    }
    std::ranges::sort(sizes);
    size_t total = 0;
    const auto firstOmitted =
        std::ranges::find_if(sizes, [&](size_t size) { return (total += size) > maxPassingLogBytesPerRun; });
    return firstOmitted == sizes.end() ? maxPassingLogBytes : std::min(maxPassingLogBytes, *firstOmitted - 1);
}

void writeSubset(HistoryDatabase &history, qint64 run, Part part, const StoredFiles &subset)
{
    history.writePart(run, part, subset.empty() ? std::string() : runcodec::encodeSubset(subset));
}

void writeParts(HistoryDatabase &history, qint64 run, const StoredRunContents &contents)
{
    const StoredFiles &files = contents.files;
    history.writePart(run, Part::Files, runcodec::encodeFileList(files, contents.header));
    history.writePart(run, Part::Names, runcodec::encodeNames(files));
    history.writePart(run, Part::Results, runcodec::encodeResults(files));
    writeSubset(history, run, Part::Failures,
                filterStoredRecords(
                    files, [](const ResultFile &, const Test &test, quint32) { return belongsToFailures(test); }));
    const size_t limit = computePassingLogLimit(files);
    writeSubset(history, run, Part::PassingLogs,
                filterStoredRecords(files, [&](const ResultFile &file, const Test &test, quint32) {
                    if (test.outcome != Outcome::Passed || belongsToFailures(test))
                        return false;
                    const size_t size = std::max(getOutputSize(*test.detail), getOutputSize(file.suites[test.suite]));
                    return size > 0 && size <= limit;
                }));
}

/// Removes the passing logs that `run` supersedes from the earlier runs of its branch.
void removeSupersededLogs(HistoryDatabase &history, const ProjectContents &project, const StoredRunInfo &run,
                          const RunOutcomes &outcomes)
{
    const std::vector<qint64> runsWithLogs = history.listRunsWithPart(run.project, Part::PassingLogs);
    for (const StoredRunInfo &earlier : project.runs) {
        if (earlier.id == run.id || earlier.isPinned || earlier.sortTime > run.sortTime ||
            earlier.revision.branch != run.revision.branch ||
            earlier.revision.pullRequest != run.revision.pullRequest ||
            !std::ranges::binary_search(runsWithLogs, earlier.id))
            continue;
        bool isChanged = false;
        const StoredFiles retained =
            filterStoredRecords(runcodec::decodeSubset(history.readPart(earlier.id, Part::PassingLogs), project.series),
                                [&](const ResultFile &, const Test &, quint32 seriesIndex) {
                                    isChanged |= outcomes.hasPassed(seriesIndex);
                                    return !outcomes.hasPassed(seriesIndex);
                                });
        if (isChanged)
            writeSubset(history, earlier.id, Part::PassingLogs, retained);
    }
}

/// Returns the files of `run` with their series indexes, and appends its unknown series to `series`.
StoredFiles assignSeriesIndexes(const RunToStore &run, SeriesTable &series)
{
    std::unordered_map<SeriesKey, quint32, SeriesKeyHash> indexes(series.size() + run.seriesKeys.size());
    for (quint32 index = 0; index < series.size(); ++index)
        indexes.emplace(series[index], index);
    StoredFiles files = run.storedFiles;
    std::span<const SeriesKey> keys = run.seriesKeys;
    for (StoredFile &stored : files) {
        for (const SeriesKey &key : keys.first(stored.file->tests.size())) {
            const auto [entry, isNew] = indexes.try_emplace(key, quint32(series.size()));
            if (isNew)
                series.push_back(key);
            stored.seriesIndexes.push_back(entry->second);
        }
        keys = keys.subspan(stored.file->tests.size());
    }
    return files;
}

/// Appends the files and problems of `stored` that the files of `run` do not supersede.
void addOtherShards(StoredRunContents &contents, const RunToStore &run, StoredRunContents stored)
{
    QMultiHash<QString, const ResultFile *> filesByPath;
    QHash<quint64, const ResultFile *> filesByDigest;
    for (const ResultFilePtr &file : run.files) {
        filesByPath.insert(file->location.path(), file.get());
        filesByDigest.insert(file->digest[0], file.get());
    }
    std::erase_if(stored.files, [&](const StoredFile &shard) {
        const ResultFile *file =
            filesByDigest.value(shard.file->digest[0], filesByPath.value(shard.file->location.path()));
        return file && supersedesFile(*file, *shard.file, shard.file->tests.size());
    });
    if (stored.files.empty())
        return;
    contents.files.append_range(stored.files);
    contents.header.ambiguousKeys.append_range(stored.header.ambiguousKeys);
    for (const StoredProblem &problem : stored.header.problems) {
        if (!filesByPath.contains(problem.path))
            contents.header.problems.push_back(problem);
    }
}

/// Returns the repository, or else the package or class that has the most tests.
QString deriveProjectName(const RunCandidate &run)
{
    if (const QString repository = toQString(findExecutionField(run.files, &Execution::repository));
        !repository.isEmpty())
        return repository;
    std::map<Text, size_t> counts;
    for (const ResultFilePtr &file : run.files) {
        for (const Test &test : file->tests) {
            // A single component, such as "tests", would not distinguish projects.
            const Text package = test.className.substr(0, test.className.rfind('.'));
            ++counts[package.contains('.') ? package : test.className];
        }
    }
    const auto mostFrequent = std::ranges::max_element(counts, {}, [](const auto &entry) { return entry.second; });
    return mostFrequent == counts.end() || mostFrequent->first.empty() ? run.title
                                                                       : toSingleLine(mostFrequent->first, 80);
}

/// Extends the time range of `info` by that of `shard`.
void mergeTimes(StoredRunInfo &info, const StoredRunInfo &shard)
{
    if (!info.started.isValid() || !shard.started.isValid())
        return;
    const double endMs =
        std::max(info.started.milliseconds() + info.durationMs, shard.started.milliseconds() + shard.durationMs);
    if (shard.sortTime < info.sortTime) {
        info.started = shard.started;
        info.sortTime = shard.sortTime;
    }
    info.durationMs = endMs - info.started.milliseconds();
}

} // namespace

StoreResult storeRun(HistoryDatabase &history, const RunToStore &run)
{
    ProjectContents project = findProject(history, run).value_or(ProjectContents());
    const std::vector<RunMatch> matches = findSameExecution(history, project, run);
    if (!matches.empty() && matches.front().containsCandidate) {
        StoredRunInfo info = *matches.front().run;
        info.revision = mergeRevisions(info.revision, run.revision);
        if (info.revision != matches.front().run->revision)
            history.saveRun(info);
        return {info.id, StoreResult::Action::Unchanged};
    }
    if (project.project.id == 0)
        project.project.name = deriveProjectName(run);
    if (project.project.repository.isEmpty())
        project.project.repository = toQString(findExecutionField(run.files, &Execution::repository));

    StoredRunInfo info{.project = history.saveProject(project.project),
                       .title = run.title,
                       .revision = run.revision,
                       .started = run.started,
                       .sortTime = run.started.isValid() ? run.started.microseconds()
                                                         : QDateTime::currentMSecsSinceEpoch() * 1000,
                       .durationMs = run.durationMs,
                       .isLocal = run.isLocal};
    const size_t oldSeriesCount = project.series.size();
    StoredRunContents contents{assignSeriesIndexes(run, project.series), run.header};
    if (project.series.size() > oldSeriesCount)
        history.writeSeriesTable(info.project, project.series);
    for (const RunMatch &match : matches) {
        const StoredRunInfo &stored = *match.run;
        const size_t fileCount = contents.files.size();
        if (stored.hasDetails)
            addOtherShards(contents, run, readStoredRun(history, stored.id, project.series));
        if (contents.files.size() > fileCount) {
            info.title = stored.title;
            mergeTimes(info, stored);
        }
        info.revision = mergeRevisions(info.revision, stored.revision);
        info.isPinned |= stored.isPinned;
        if (info.id == 0)
            info.id = stored.id;
        else
            history.removeRun(stored.id);
    }

    std::vector<ResultFilePtr> files;
    for (const StoredFile &stored : contents.files) {
        files.push_back(stored.file);
        for (const Test &test : stored.file->tests)
            info.totals.add(test.outcome);
    }
    info.key = computeContentKey(files);
    info.problemCount = int(contents.header.problems.size());
    info.id = history.saveRun(info);
    const RunOutcomes outcomes = computeRunOutcomes(contents.files, project.series.size());
    history.writeOutcomes(info.id, outcomes);
    removeSupersededLogs(history, project, info, outcomes);
    writeParts(history, info.id, contents);
    return {info.id, matches.empty() ? StoreResult::Action::Added : StoreResult::Action::Completed};
}

StoredRunContents readStoredRun(HistoryDatabase &history, qint64 run, const SeriesTable &series)
{
    // The connection serves one thread, so only the decompression and decoding are parallel.
    std::map<Part, std::string> frames;
    for (const Part part : {Part::Names, Part::Results, Part::PassingLogs, Part::Failures})
        frames[part] = history.readCompressedPart(run, part);
    const auto decompressPart = [&](Part part) { return decompressOptionalBlob(frames.at(part)); };

    runcodec::FileList list = runcodec::decodeFileList(history.readPart(run, Part::Files));
    StoredFiles files;
    std::array<StoredFiles, 2> subsets;
    parallelFor(3, {}, [&](size_t step) {
        if (step == 0)
            files = runcodec::decodeRecords(list, decompressPart(Part::Names), decompressPart(Part::Results), series);
        else
            subsets[step - 1] =
                runcodec::decodeSubset(decompressPart(step == 1 ? Part::PassingLogs : Part::Failures), series);
    });
    for (const StoredFile &subset : subsets | std::views::join)
        runcodec::applySubset(subset, list);
    return {std::move(files), std::move(list.header)};
}

} // namespace assay
