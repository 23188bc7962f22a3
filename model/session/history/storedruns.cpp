#include "storedruns.h"

#include "model/analysis/baselines.h"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace assay {

namespace {

/// The baseline is loaded regardless of its size, and further runs within these limits.
constexpr size_t maxCompleteRuns = 30;
constexpr qint64 maxCompleteRecords = 100'000;
constexpr qint64 maxCompleteFailures = 5'000;
/// Older runs beyond this number contribute their title but no records.
constexpr size_t maxSampledRuns = 40;

/// Selects and reads the HistoryExcerpt of the opened runs.
class ExcerptReader {
public:
    ExcerptReader(HistoryDatabase &history, ProjectContents project, const std::vector<RunCandidate> &openedRuns)
        : m_history(history), m_project(std::move(project)), m_openedRuns(openedRuns)
    {
    }

    /// `storedCopies` has the stored runs of the same execution as each opened run.
    HistoryExcerpt read(const std::vector<std::vector<RunMatch>> &storedCopies)
    {
        buildTimeline(storedCopies);
        const std::vector<const Entry *> olderRuns = readRecentRuns();
        if (!olderRuns.empty())
            summarizeOlderRuns(olderRuns);
        std::ranges::sort(m_excerpt.runs, {},
                          [](const LoadedStoredRun &run) { return std::pair(run.info.sortTime, run.info.id); });
        return std::move(m_excerpt);
    }

    const ProjectContents &project() const { return m_project; }

private:
    struct Entry {
        const StoredRunInfo *stored = nullptr; ///< The stored run's metadata; null for an opened run.
        size_t position = 0;                   ///< See LoadedStoredRun::position.
    };

    /// Merges the opened runs with the stored runs that precede the newest of them.
    void buildTimeline(const std::vector<std::vector<RunMatch>> &storedCopies)
    {
        std::set<qint64> openedIds;
        for (const std::vector<RunMatch> &matches : storedCopies) {
            m_excerpt.openedRuns.push_back(matches.empty() ? StoredRunInfo() : *matches.front().run);
            for (const RunMatch &match : matches)
                openedIds.insert(match.run->id);
        }
        constexpr qint64 latest = std::numeric_limits<qint64>::max();
        std::vector<Revision> revisions;
        auto stored = m_project.runs.cbegin();
        for (size_t position = 0; position < m_openedRuns.size(); ++position) {
            const RunCandidate &run = m_openedRuns[position];
            const StoredRunInfo &copy = m_excerpt.openedRuns[position];
            const auto limit = copy.id != 0
                                   ? std::pair(copy.sortTime, copy.id)
                                   : std::pair(run.started.isValid() ? run.started.microseconds() : latest, latest);
            for (; stored != m_project.runs.cend() && std::pair(stored->sortTime, stored->id) <= limit; ++stored) {
                if (!openedIds.contains(stored->id)) {
                    m_timeline.push_back({&*stored, position});
                    revisions.push_back(stored->revision);
                }
            }
            m_timeline.push_back({nullptr, position});
            revisions.push_back(mergeRevisions(run.revision, copy.revision));
        }
        m_lineage = Lineage(revisions);
    }

    /// Reads the newest run's most recent ancestors, and returns the other stored ones, oldest first.
    std::vector<const Entry *> readRecentRuns()
    {
        const auto newest = RunId(m_timeline.size() - 1);
        const TestSample sample(m_openedRuns.back().files, m_project.series);
        std::vector<const Entry *> olderRuns;
        bool hasBaseline = false;
        for (RunId run = m_lineage.getBaseline(newest); run != RunId::None; run = m_lineage.getBaseline(run)) {
            const Entry &entry = m_timeline[run];
            if (!entry.stored) {
                hasBaseline = true;
            } else if (!olderRuns.empty() || !entry.stored->hasDetails || (hasBaseline && !fitsBudget(*entry.stored))) {
                olderRuns.push_back(&entry);
            } else if (sample.computeRunOverlap(readOutcomes(*entry.stored)) > 0 || !sample.hasKnownTests()) {
                // One repository can have pipelines with different tests, which are not each other's baselines.
                readCompleteRun(entry);
                hasBaseline = true;
            }
        }
        // A pull request's earlier runs are not its baselines, but they are evidence of flakiness.
        if (const RunId baseline = m_lineage.getBaseline(newest);
            baseline == RunId::None || m_lineage.getBranch(baseline) != m_lineage.getBranch(newest)) {
            constexpr int maxPullRequestRuns = 5;
            int count = 0;
            for (size_t index = size_t(newest); index-- > 0 && count < maxPullRequestRuns;) {
                const Entry &entry = m_timeline[RunId(index)];
                if (entry.stored && entry.stored->hasDetails &&
                    m_lineage.getBranch(RunId(index)) == m_lineage.getBranch(newest) &&
                    (count++ == 0 || entry.stored->totals.testCount() <= maxCompleteRecords / maxPullRequestRuns))
                    readCompleteRun(entry);
            }
        }
        std::ranges::reverse(olderRuns);
        return olderRuns;
    }

    bool fitsBudget(const StoredRunInfo &run) const
    {
        return m_excerpt.runs.size() < maxCompleteRuns &&
               m_completeTotals.testCount() + run.totals.testCount() <= maxCompleteRecords &&
               m_completeTotals.failed + run.totals.failed <= maxCompleteFailures;
    }

    void readCompleteRun(const Entry &entry)
    {
        m_excerpt.runs.push_back({*entry.stored, RunSource::Stored,
                                  readStoredRun(m_history, entry.stored->id, m_project.series), entry.position});
        m_completeTotals += entry.stored->totals;
    }

    RunOutcomes readOutcomes(const StoredRunInfo &run)
    {
        RunOutcomes outcomes;
        m_history.readOutcomes(run.id, m_project.series.size(), outcomes);
        return outcomes;
    }

    /// Returns the series of the tests that failed in an opened run, or in a complete stored run if `includesStored` is
    /// true.
    std::vector<quint32> findFailedSeries(bool includesStored) const
    {
        TestKeySet keys;
        const auto addFailures = [&](const ResultFile &file) {
            for (const Test &test : file.tests) {
                if (isFailure(test.outcome))
                    keys.insert(test.key);
            }
        };
        for (const RunCandidate &run : m_openedRuns) {
            for (const ResultFilePtr &file : run.files)
                addFailures(*file);
        }
        for (const LoadedStoredRun &run :
             includesStored ? std::span(m_excerpt.runs) : std::span<const LoadedStoredRun>()) {
            for (const StoredFile &stored : run.contents.files)
                addFailures(*stored.file);
        }
        return keys.findSeries(m_project.series);
    }

    void summarizeOlderRuns(const std::vector<const Entry *> &olderRuns)
    {
        OutcomeStatistics statistics(m_project.series.size());
        for (const Entry *entry : olderRuns)
            statistics.addRun(*entry->stored, readOutcomes(*entry->stored));
        const std::vector<quint32> unstable = statistics.findUnstableSeries();
        const std::vector<quint32> failing = findFailedSeries(false);
        for (const std::vector<quint32> &indexes : {unstable, findFailedSeries(true)}) {
            for (const quint32 index : indexes)
                m_excerpt.olderResults.try_emplace(m_project.series[index], statistics.getSummary(index));
        }

        // Requests are in order of importance, because only the first `maxSampledRuns` runs are read.
        std::map<qint64, std::set<quint32>> seriesByRun;
        std::set<qint64> sampledRuns;
        const auto requestRecords = [&](const std::vector<quint32> &indexes,
                                        qint64 OutcomeStatistics::SeriesSummary::*field) {
            for (const quint32 index : indexes) {
                const qint64 run = m_excerpt.olderResults[m_project.series[index]].*field;
                if (run != 0 && sampledRuns.size() < maxSampledRuns)
                    sampledRuns.insert(run);
                if (sampledRuns.contains(run) || field == &OutcomeStatistics::SeriesSummary::failingSinceRun)
                    seriesByRun[run].insert(index);
            }
        };
        std::vector<quint32> possiblyFlaky = failing;
        std::erase_if(possiblyFlaky, [&](quint32 index) {
            const auto &summary = m_excerpt.olderResults[m_project.series[index]];
            return summary.results.endsFailing && summary.results.flips < 2 && summary.earlierFailureRun == 0;
        });
        requestRecords(possiblyFlaky, &OutcomeStatistics::SeriesSummary::lastFailureRun);
        requestRecords(possiblyFlaky, &OutcomeStatistics::SeriesSummary::earlierFailureRun);
        requestRecords(failing, &OutcomeStatistics::SeriesSummary::failingSinceRun);
        requestRecords(failing, &OutcomeStatistics::SeriesSummary::lastPassRun);
        requestRecords(unstable, &OutcomeStatistics::SeriesSummary::lastFailureRun);
        // The last pass of a test that has failed since the oldest complete run.
        for (const quint32 index : failing) {
            if (!m_excerpt.olderResults[m_project.series[index]].results.endsFailing) {
                sampledRuns.insert(olderRuns.back()->stored->id);
                seriesByRun[olderRuns.back()->stored->id].insert(index);
            }
        }
        for (const Entry *entry : olderRuns) {
            if (const auto request = seriesByRun.find(entry->stored->id); request != seriesByRun.end())
                readSample(*entry, sampledRuns.contains(request->first) ? request->second : std::set<quint32>());
        }
    }

    void readSample(const Entry &entry, const std::set<quint32> &seriesIndexes)
    {
        LoadedStoredRun run{*entry.stored, RunSource::StoredSample, {}, entry.position};
        for (const runcodec::Part part : {runcodec::Part::Failures, runcodec::Part::PassingLogs}) {
            if (seriesIndexes.empty())
                break;
            run.contents.files.append_range(filterStoredRecords(
                runcodec::decodeSubset(m_history.readPart(run.info.id, part), m_project.series),
                [&](const ResultFile &, const Test &, quint32 index) { return seriesIndexes.contains(index); }));
        }
        m_excerpt.runs.push_back(std::move(run));
    }

    HistoryDatabase &m_history;
    const ProjectContents m_project;
    const std::vector<RunCandidate> &m_openedRuns;
    IdVector<RunId, Entry> m_timeline;
    Lineage m_lineage;
    Totals m_completeTotals;
    HistoryExcerpt m_excerpt;
};

} // namespace

HistoryExcerpt readHistoryExcerpt(HistoryDatabase &history, const std::vector<RunCandidate> &openedRuns)
{
    std::optional<ProjectContents> project = findProject(history, openedRuns.back());
    if (!project)
        return {};
    ExcerptReader reader(history, std::move(*project), openedRuns);
    std::vector<std::vector<RunMatch>> storedCopies;
    storedCopies.reserve(openedRuns.size());
    for (const RunCandidate &run : openedRuns)
        storedCopies.push_back(findSameExecution(history, reader.project(), run));
    return reader.read(storedCopies);
}

HistoryExcerpt readHistoryExcerpt(HistoryDatabase &history, qint64 id)
{
    const StoredRunInfo info = history.getRun(id);
    if (!info.hasDetails)
        throw HistoryError{HistoryError::Code::RunNotFound, QString::number(id)};
    ProjectContents project = readProjectContents(history, {.id = info.project});
    LoadedStoredRun run{info, RunSource::Opened, readStoredRun(history, id, project.series)};
    std::vector<RunCandidate> openedRuns{{info.title, info.revision, info.started, {}}};
    for (const StoredFile &stored : run.contents.files)
        openedRuns.front().files.push_back(stored.file);
    HistoryExcerpt excerpt = ExcerptReader(history, std::move(project), openedRuns).read({{{&info, true}}});
    excerpt.runs.push_back(std::move(run));
    excerpt.openedRuns.clear();
    return excerpt;
}

} // namespace assay
