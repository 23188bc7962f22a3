#include "rundatacache.h"

#include "duplicates.h"
#include "fileoutline.h"
#include "grouping.h"
#include "model/core/pathutils.h"
#include "storablekeys.h"

#include <QSet>

#include <algorithm>

namespace assay {

namespace {

/// Returns the value of `field` if all files that set it agree, else an empty string.
QString findCommonValue(const std::vector<ResultFilePtr> &files, Text Execution::*field)
{
    Text common;
    for (const ResultFilePtr &file : files) {
        const Text value = file->execution.*field;
        if (!value.empty() && !common.empty() && value != common)
            return {};
        common = value.empty() ? common : value;
    }
    return toQString(common);
}

/// Returns the parent of the innermost opened path that contains all `files`, or else that of their directory.
QString findBasePath(const std::vector<ResultFilePtr> &files, const QSet<QString> &openedPaths)
{
    QString directory = findCommonPath(files);
    if (directory == files.front()->location.path())
        directory = getParentPath(directory).toString();
    for (QStringView path = directory; !path.isEmpty(); path = getParentPath(path)) {
        if (openedPaths.contains(path.toString()))
            return getParentPath(path).toString();
    }
    return getParentPath(directory).toString();
}

/// Sets all fields except those of assignStorableKeys().
std::shared_ptr<RunData> createRunData(const std::vector<ResultFilePtr> &files, const std::stop_token &stopToken)
{
    auto data = std::make_shared<RunData>();
    data->key = computeRunKey(files);
    data->files = files;
    removeIdenticalFiles(data->files);
    // A truncated file of a lower-priority format may have lost records that no other file contains.
    for (const ResultFilePtr &file : data->files)
        data->problems.append_range(file->problems);
    removeCrossFormatDuplicates(data->files, stopToken);

    data->commit = findCommonValue(data->files, &Execution::commit);
    data->branch = findCommonValue(data->files, &Execution::branch);
    TimeSpan time;
    for (const ResultFilePtr &file : data->files)
        time.add(computeTimeSpan(*file));
    data->started = time.start;
    data->finished = time.end;
    data->durationMs = time.durationMs();
    return data;
}

} // namespace

RunDataPtr RunDataCache::findData(const Inputs &inputs) const
{
    const auto [first, last] = m_entriesByFirstFile.equal_range(inputs.files.front().get());
    const auto found = std::find_if(first, last, [&](const auto &entry) { return entry.second.inputs == inputs; });
    return found == last ? nullptr : found->second.data;
}

std::vector<RunDataPtr> RunDataCache::buildRunData(std::vector<RunGroup> &runs, const QStringList &openedPaths,
                                                   TestIndex &index, const std::stop_token &stopToken)
{
    QSet<QString> absolutePaths;
    for (const QString &path : openedPaths)
        absolutePaths.insert(getAbsolutePath(path));

    std::vector<Entry> entries;
    std::vector<std::pair<size_t, std::shared_ptr<RunData>>> newData; // Each RunData is paired with its run's index.
    std::vector<ResultFilePtr> retainedFiles;
    for (RunGroup &run : runs) {
        Entry entry{{run.files, run.matrixValuesByPath, findBasePath(run.files, absolutePaths)}, {}};
        entry.data = findData(entry.inputs);
        if (!entry.data)
            entry.data = newData.emplace_back(entries.size(), createRunData(run.files, stopToken)).second;
        run.files = entry.data->files;
        retainedFiles.append_range(run.files);
        entries.push_back(std::move(entry));
    }
    index.add(retainedFiles, stopToken);
    for (const auto &[runIndex, data] : newData) {
        data->matrixValuesByPath = runs[runIndex].matrixValuesByPath;
        if (!stopToken.stop_requested())
            assignStorableKeys(*data, runs[runIndex], entries[runIndex].inputs.basePath, index, stopToken);
    }
    if (stopToken.stop_requested())
        return {};

    std::vector<RunDataPtr> result;
    m_entriesByFirstFile.clear();
    for (Entry &entry : entries) {
        result.push_back(entry.data);
        const ResultFile *firstFile = entry.inputs.files.front().get();
        m_entriesByFirstFile.emplace(firstFile, std::move(entry));
    }
    return result;
}

} // namespace assay
