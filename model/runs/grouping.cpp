#include "grouping.h"

#include "downloadedruns.h"
#include "fileoutline.h"
#include "inference.h"
#include "model/core/pathutils.h"
#include "model/core/platform.h"
#include "model/results/runmanifest.h"

#include <QFileInfo>

#include <utility>

namespace assay {

namespace {

QString getPathTitle(const QString &path, const ResultFile &firstFile, const RunTitleTemplates &templates)
{
    if (path == u"-")
        return templates.standardInput;
    return stripExtensions(getLastPathSegment(getAbsolutePath(path)), firstFile.traits.extensions).toString();
}

/// Returns the title that the files state if they agree, else the name of the opened path.
QString getSingleRunTitle(const RunGroup &run, const GroupingOptions &options)
{
    const QStringList &paths = options.paths;
    const Text stated = run.files.front()->execution.title;
    const auto hasStatedTitle = [&](const ResultFilePtr &file) {
        return file->execution.title == stated || file->tests.empty();
    };
    if (!stated.empty() && std::ranges::all_of(run.files, hasStatedTitle))
        return toSingleLine(stated, 100);
    const bool oneName = paths.size() == 1 && (paths[0] == u"-" || QFileInfo::exists(paths[0]));
    return getPathTitle(oneName ? paths[0] : findCommonPath(run.files), *run.files.front(), options.titleTemplates);
}

/// Prefixes equal titles with the directory that distinguishes them, or else appends a number.
void makeTitlesDistinct(std::vector<RunGroup> &runs, const RunTitleTemplates &templates)
{
    QHash<QString, std::vector<RunGroup *>> runsByTitle;
    for (size_t index = 0; index < runs.size(); ++index) {
        if (runs[index].title.isEmpty())
            runs[index].title = templates.numbered.arg(index + 1);
        runsByTitle[runs[index].title].push_back(&runs[index]);
    }
    for (const std::vector<RunGroup *> &sameTitle : std::as_const(runsByTitle)) {
        if (sameTitle.size() < 2)
            continue;
        QStringList locations;
        for (const RunGroup *run : sameTitle)
            locations.append(findCommonPath(run->files));
        QStringView root = locations.constFirst();
        for (const QString &location : std::as_const(locations))
            root = findCommonPrefixPath(root, location);
        for (size_t index = 0; index < sameTitle.size(); ++index) {
            const QString relativePath = locations.at(qsizetype(index)).mid(root.size() + 1);
            if (relativePath.contains(u'/'))
                sameTitle[index]->title.prepend(relativePath.section(u'/', 0, 0) + u'/');
        }
    }
    QHash<QString, int> useCounts;
    for (RunGroup &run : runs) {
        if (const int useCount = ++useCounts[run.title]; useCount > 1)
            run.title += QStringLiteral(" #%1").arg(useCount);
    }
}

std::vector<RunGroup> groupByPath(const std::vector<std::vector<ResultFilePtr>> &fileLists,
                                  const GroupingOptions &options)
{
    std::vector<RunGroup> runs;
    QHash<QString, int> useCounts;
    for (size_t index = 0; index < fileLists.size(); ++index) {
        const QString &path = options.paths[qsizetype(index)];
        const QString key = makePathRunKey(path, useCounts[path]++);
        if (!fileLists[index].empty())
            runs.push_back({key,
                            getPathTitle(path, *fileLists[index].front(), options.titleTemplates),
                            {GroupingReason::Code::OnePerPath},
                            fileLists[index]});
    }
    std::ranges::stable_sort(runs, isNaturallyLess, &RunGroup::key);
    return runs;
}

std::vector<RunGroup> groupByFile(const std::vector<ResultFilePtr> &files)
{
    std::vector<RunGroup> runs;
    const GroupingReason reason{GroupingReason::Code::OnePerFile};
    for (const ResultFilePtr &file : files) {
        const QString path = file->location.path();
        runs.push_back({QStringLiteral("file:%1").arg(path),
                        stripExtensions(getLastPathSegment(path), file->traits.extensions).toString(),
                        reason,
                        {file}});
    }
    mergeCoverageIntoNeighbors(runs);
    return runs;
}

} // namespace

QString getAbsolutePath(const QString &path)
{
    return platform::makeAbsolutePath(path);
}

QString makePathRunKey(const QString &path, int earlierUses)
{
    return path + QString(earlierUses, u'\n');
}

QString findCommonPath(const std::vector<ResultFilePtr> &files)
{
    QString common = files.front()->location.path();
    for (const ResultFilePtr &file : files)
        common.truncate(findCommonPrefixPath(common, file->location.path()).size());
    return common;
}

void mergeCoverageIntoNeighbors(std::vector<RunGroup> &runs)
{
    const auto hasResults = [](const RunGroup &run) {
        return std::ranges::any_of(run.files, [](const auto &file) { return file->coverage.empty(); });
    };
    auto before = runs.end();
    auto after = runs.begin();
    for (auto run = runs.begin(); run != runs.end(); ++run) {
        if (hasResults(*run)) {
            before = run;
            continue;
        }
        after = std::find_if(std::max(after, run), runs.end(), hasResults);
        const auto measureCommonPath = [&](auto other) -> qsizetype {
            if (other == runs.end())
                return -1;
            return findCommonPrefixPath(run->files.front()->location.path(), other->files.front()->location.path())
                .size();
        };
        const auto target = measureCommonPath(before) > measureCommonPath(after) ? before : after;
        if (target != runs.end())
            std::ranges::move(std::exchange(run->files, {}), std::back_inserter(target->files));
    }
    std::erase_if(runs, [](const RunGroup &run) { return run.files.empty(); });
}

void sortByTime(std::vector<RunGroup> &runs)
{
    if (runs.size() < 2)
        return;
    std::vector<size_t> positions;
    std::vector<std::pair<qint64, RunGroup>> timed;
    for (size_t position = 0; position < runs.size(); ++position) {
        TimeSpan time;
        for (const ResultFilePtr &file : runs[position].files)
            time.add(computeTimeSpan(*file));
        if (time.isKnown()) {
            positions.push_back(position);
            timed.emplace_back(time.start.microseconds(), std::move(runs[position]));
        }
    }
    std::ranges::stable_sort(timed, {}, &std::pair<qint64, RunGroup>::first);
    for (size_t index = 0; index < positions.size(); ++index)
        runs[positions[index]] = std::move(timed[index].second);
}

std::vector<RunGroup> groupIntoRuns(const std::vector<std::vector<ResultFilePtr>> &fileLists,
                                    const GroupingOptions &options, const TestIndex &index,
                                    const std::stop_token &stopToken)
{
    std::vector<RunGroup> runs;
    if (options.mode == RunMode::Path) {
        runs = groupByPath(fileLists, options);
    } else if (options.mode == RunMode::File) {
        runs = groupByFile(fileLists.front());
    } else {
        if (options.mode == RunMode::Auto) {
            std::vector<ResultFilePtr> files = fileLists.front();
            runs = extractDownloadedRuns(files, index, stopToken);
            runs.append_range(inferRuns(files, index, options.titleTemplates, stopToken));
        } else if (!fileLists.front().empty()) {
            runs = {{.reason = {GroupingReason::Code::AllInOne}, .files = fileLists.front()}};
        }
        for (RunGroup &run : runs)
            run.key = QStringLiteral("run:%1").arg(run.files.front()->location.path());
        if (runs.size() == 1)
            runs[0].title = getSingleRunTitle(runs[0], options);
    }
    for (RunGroup &run : runs) {
        const Execution &execution = run.files.front()->execution;
        if (execution.service == runManifestFormatId && options.mode != RunMode::File)
            run.title = toSingleLine(execution.title, 100);
    }
    sortByTime(runs);
    makeTitlesDistinct(runs, options.titleTemplates);
    if (!options.title.isEmpty()) {
        for (RunGroup &run : runs)
            run.title =
                runs.size() == 1 ? options.title : options.titleTemplates.qualified.arg(options.title, run.title);
    }
    return runs;
}

} // namespace assay
