#include "runcontext.h"

#include "localloop.h"
#include "model/analysis/baselines.h"
#include "model/core/pathutils.h"
#include "model/runs/grouping.h"
#include "recording.h"

#include <algorithm>
#include <ranges>

namespace assay {

namespace {

RunDataPtr createStoredRunData(const LoadedStoredRun &run)
{
    auto data = std::make_shared<RunData>(
        RunData{.key = {.digest = run.info.key}, .started = run.info.started, .durationMs = run.info.durationMs});
    if (run.info.durationMs >= 0)
        data->finished = run.info.started.addMilliseconds(run.info.durationMs);
    for (const StoredAmbiguousKey &entry : run.contents.header.ambiguousKeys)
        data->ambiguousKeys.emplace(entry.key, entry.qualifier);
    SuiteVariantKeys variants;
    for (const StoredFile &stored : run.contents.files) {
        data->files.push_back(stored.file);
        if (!stored.matrixValues.isEmpty())
            data->matrixValuesByPath.insert(stored.file->location.path(), stored.matrixValues);
        std::vector<quint32> &indexes = variants.indexes.emplace_back();
        for (const VariantKey &key : stored.variantKeys) {
            if (variants.keys.empty() || variants.keys.back() != key)
                variants.keys.push_back(key);
            indexes.push_back(quint32(variants.keys.size() - 1));
        }
    }
    if (data->files.empty()) {
        data->files.push_back(std::make_shared<ResultFile>());
        variants.indexes.emplace_back();
    }
    data->computeVariantKeys = [variants = std::move(variants)] { return variants; };
    return data;
}

/// Downloads often have the same name every day, so the date is added to a duplicate title of a stored run.
void distinguishStoredTitles(Snapshot &snapshot)
{
    QHash<QString, int> counts;
    for (const Run &run : snapshot.runs)
        ++counts[run.title];
    for (Run &run : snapshot.runs) {
        if (run.isStored() && counts.value(run.title) > 1) {
            const QString time = toQString(run.started.toIso()).left(16).replace(u'T', u' ');
            run.title += time.isEmpty() ? QStringLiteral(" #%1").arg(run.storedId) : QStringLiteral(" (%1)").arg(time);
        }
    }
}

} // namespace

RunContext::RunContext(const LoadOptions &options, const std::vector<RunGroup> &inferredRuns) : m_options(options)
{
    for (const RunGroup &run : inferredRuns) {
        if (options.edits.closed.contains(run.key) || !options.edits.merged.isEmpty())
            m_editedRunKeys.insert(computeContentKey(run.files));
    }
}

Revision RunContext::getRevisionOption(const std::vector<RunGroup> &runs, size_t index) const
{
    const bool isPrimary =
        m_options.infersBaseRuns ? runs[index].key == makeComparedRunKey(m_options.paths) : index + 1 == runs.size();
    if (isPrimary)
        return m_options.revision;
    return {.branch = m_options.infersBaseRuns ? QString() : m_options.revision.branch,
            .baseBranch = m_options.revision.baseBranch};
}

void RunContext::readHistory(const std::vector<RunDataPtr> &runData)
{
    std::vector<RunCandidate> candidates;
    for (size_t index = 0; index < runData.size(); ++index) {
        const RunData &data = *runData[index];
        candidates.push_back(
            {{},
             mergeRevisions({.branch = data.branch, .commit = data.commit}, m_annotations[index].info.revision),
             data.started,
             data.files});
    }
    HistoryResult<HistoryExcerpt> excerpt = HistoryDatabase::read(m_options.historyPath, [&](HistoryDatabase &history) {
        return runData.empty() ? readHistoryExcerpt(history, m_options.storedRunId)
                               : readHistoryExcerpt(history, candidates);
    });
    if (excerpt)
        m_excerpt = std::move(*excerpt);
    else
        m_error = excerpt.error();
    for (size_t index = 0; index < m_excerpt.openedRuns.size(); ++index) {
        const StoredRunInfo &copy = m_excerpt.openedRuns[index];
        StoredRunInfo &info = m_annotations[index].info;
        info.id = copy.id;
        info.revision = mergeRevisions(info.revision, copy.revision);
        info.isLocal |= copy.isLocal;
    }
}

std::vector<ResultFilePtr> RunContext::insertStoredRuns(std::vector<RunGroup> &runs, std::vector<RunDataPtr> &runData,
                                                        std::vector<std::vector<Problem>> &problemsByRun)
{
    for (size_t index = 0; index < runs.size(); ++index) {
        const Revision stated{.baseBranch = toQString(findExecutionField(runs[index].files, &Execution::baseBranch)),
                              .pullRequest = toQString(findExecutionField(runs[index].files, &Execution::pullRequest))};
        m_annotations.push_back(
            {{.revision = mergeRevisions(getRevisionOption(runs, index), stated), .isLocal = isLocalRun(runs, index)}});
        if (std::ranges::any_of(m_options.baseRunPaths, [&](const QString &path) {
                return isSubpath(runs[index].files.front()->location.diskPath, path);
            }))
            m_annotations.back().source = RunSource::Stored;
    }
    if (m_options.historyPath.isEmpty() || (runs.empty() && m_options.storedRunId == 0))
        return {};
    readHistory(runData);

    std::vector<ResultFilePtr> files;
    for (const LoadedStoredRun &stored : m_excerpt.runs | std::views::reverse) {
        const RunDataPtr data = createStoredRunData(stored);
        RunGroup group{.key = QStringLiteral("history:%1").arg(stored.info.id),
                       .title = stored.info.title,
                       .reason = {GroupingReason::Code::Stored},
                       .files = data->files,
                       .matrixValuesByPath = data->matrixValuesByPath};
        if (m_options.edits.closed.contains(group.key) || m_editedRunKeys.contains(stored.info.key))
            continue;
        group.title = m_options.edits.titles.value(group.key, group.title);
        files.append_range(group.files);
        std::vector<Problem> problems;
        problems.reserve(stored.contents.header.problems.size());
        for (const StoredProblem &problem : stored.contents.header.problems)
            problems.push_back(
                {problem.path, problem.line, Diagnostic(DiagnosticCode::ImportedProblem, problem.message)});
        const auto position = ptrdiff_t(stored.position);
        runs.insert(runs.begin() + position, std::move(group));
        runData.insert(runData.begin() + position, data);
        problemsByRun.insert(problemsByRun.begin() + position, std::move(problems));
        m_annotations.insert(m_annotations.begin() + position, {stored.info, stored.source});
    }
    return files;
}

void RunContext::annotateSnapshot(Snapshot &snapshot) const
{
    snapshot.historyError = m_error;
    snapshot.totals = {};
    for (const RunId id : snapshot.runs.ids()) {
        Run &run = snapshot.runs[id];
        const auto &[info, source] = m_annotations[size_t(id)];
        const Revision revision = mergeRevisions(getRevision(run), info.revision);
        run.branch = revision.branch;
        run.commit = revision.commit;
        run.baseBranch = revision.baseBranch;
        run.pullRequest = revision.pullRequest;
        run.source = source;
        run.isLocal = info.isLocal;
        run.storedId = info.id;
        if (run.isSample())
            run.totals = info.totals;
        if (!run.isStored())
            snapshot.totals += run.totals;
        if (!run.isStored() && run.reason.code == GroupingReason::Code::Stored)
            snapshot.problems = run.problems;
    }
    if (!m_excerpt.runs.empty())
        distinguishStoredTitles(snapshot);
    if (!m_excerpt.olderResults.empty())
        addOlderResults(snapshot);
}

void RunContext::addOlderResults(Snapshot &snapshot) const
{
    TestKeySet testKeys;
    for (const SeriesKey &key : m_excerpt.olderResults | std::views::keys)
        testKeys.insert(key.test);
    std::unordered_map<qint64, RunId> runsByStoredId{{0, RunId::None}};
    for (const RunId run : snapshot.runs.ids())
        runsByStoredId.try_emplace(snapshot.runs[run].storedId, run);
    for (const SeriesId series : snapshot.series.ids()) {
        const RecordId record = snapshot.series[series].last;
        if (!testKeys.contains(snapshot.test(record).key) || snapshot.runs[snapshot.getRunId(record)].isSample())
            continue;
        const auto summary = m_excerpt.olderResults.find(getSeriesKey(snapshot, record));
        if (summary == m_excerpt.olderResults.end())
            continue;
        OlderResults &results = snapshot.olderResults[series] = summary->second.results;
        if (const auto since = runsByStoredId.find(summary->second.failingSinceRun); since != runsByStoredId.end())
            results.failingSince = since->second;
    }
}

QString makeComparedRunKey(const QStringList &paths)
{
    return makePathRunKey(paths.last(), int(paths.count(paths.last())) - 1);
}

} // namespace assay
