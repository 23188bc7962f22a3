#include "edits.h"

#include "grouping.h"
#include "model/core/pathutils.h"

#include <utility>

namespace assay {

namespace {

class RunEditor {
public:
    RunEditor(std::vector<RunGroup> runs, const RunEdits &edits) : m_runs(std::move(runs)), m_edits(edits) {}

    /// The edits are unordered. A merge refers to runs that existed, so it is applied as soon as they all exist.
    std::vector<RunGroup> apply()
    {
        QList<QStringList> merges = m_edits.merged;
        QSet<QString> splits = m_edits.split;
        while (true) {
            const auto ready = std::ranges::find_if(std::as_const(merges), [&](const QStringList &keys) {
                return std::ranges::all_of(keys, [&](const QString &key) { return findRun(key) != m_runs.end(); });
            });
            const auto toSplit =
                std::ranges::find_if(m_runs, [&](const RunGroup &run) { return splits.contains(run.key); });
            if (ready != merges.cend()) {
                merge(merges.takeAt(ready - merges.cbegin()));
            } else if (toSplit != m_runs.end()) {
                splits.remove(toSplit->key);
                split(toSplit);
            } else if (!merges.isEmpty()) {
                merge(merges.takeFirst());
            } else {
                break;
            }
        }
        std::erase_if(m_runs, [&](const RunGroup &run) { return m_edits.closed.contains(run.key); });
        for (RunGroup &run : m_runs)
            run.title = m_edits.titles.value(run.key, run.title);
        return std::move(m_runs);
    }

private:
    using RunIterator = std::vector<RunGroup>::iterator;

    RunIterator findRun(const QString &key) { return std::ranges::find(m_runs, key, &RunGroup::key); }

    /// The merged run has the position of the newest.
    void merge(const QStringList &keys)
    {
        RunGroup merged{.reason = {GroupingReason::Code::MergedByUser}, .replaced = true};
        auto newest = m_runs.begin();
        for (const QString &key : keys) {
            const auto run = findRun(key);
            if (run == m_runs.end() || run->files.empty())
                continue;
            if (merged.files.empty()) {
                merged.key = run->key;
                merged.title = run->title;
            }
            merged.replaced = merged.replaced && run->replaced;
            std::ranges::move(std::exchange(run->files, {}), std::back_inserter(merged.files));
            newest = std::max(newest, run);
        }
        if (merged.files.empty())
            return;
        std::ranges::stable_sort(merged.files, isNaturallyLess,
                                 [](const ResultFilePtr &file) { return file->location.path(); });
        *newest = std::move(merged);
        std::erase_if(m_runs, [](const RunGroup &run) { return run.files.empty(); });
    }

    void split(RunIterator run)
    {
        const qsizetype rootLength = findCommonPath(run->files).size();
        const GroupingReason reason{GroupingReason::Code::SplitByUser, m_edits.titles.value(run->key, run->title)};
        std::vector<RunGroup> parts;
        QHash<QString, size_t> partIndexes;
        for (const ResultFilePtr &file : run->files) {
            const QString name = file->location.path().mid(rootLength).section(u'/', 0, 0, QString::SectionSkipEmpty);
            if (!partIndexes.contains(name)) {
                partIndexes.insert(name, parts.size());
                parts.push_back({run->key + u'\n' + name,
                                 stripExtensions(name, file->traits.extensions).toString(),
                                 reason,
                                 {},
                                 run->replaced});
            }
            parts[partIndexes.value(name)].files.push_back(file);
        }
        mergeCoverageIntoNeighbors(parts);
        if (parts.size() < 2)
            return;
        sortByTime(parts);
        m_runs.insert(m_runs.erase(run), parts.begin(), parts.end());
    }

    std::vector<RunGroup> m_runs;
    const RunEdits &m_edits;
};

} // namespace

std::vector<RunGroup> applyEdits(std::vector<RunGroup> runs, const RunEdits &edits)
{
    return RunEditor(std::move(runs), edits).apply();
}

} // namespace assay
