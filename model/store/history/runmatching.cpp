#include "runmatching.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <set>
#include <unordered_set>

namespace assay {

namespace {

constexpr size_t maxSampleSize = 256;
constexpr double minSharedFraction = 0.5;
constexpr qint64 maxShardGapMicroseconds = qint64(6) * 3600 * 1'000'000;
constexpr size_t maxComparedRuns = 8;

/// Either hash may be abbreviated.
bool isSameCommit(const QString &left, const QString &right)
{
    constexpr qsizetype minAbbreviationLength = 7;
    const qsizetype length = std::min(left.size(), right.size());
    return length > 0 && (left == right || (length >= minAbbreviationLength &&
                                            left.first(length).compare(right.first(length), Qt::CaseInsensitive) == 0));
}

bool hasConflictingRevision(const Revision &left, const Revision &right)
{
    return (!left.commit.isEmpty() && !right.commit.isEmpty() && !isSameCommit(left.commit, right.commit)) ||
           (!left.branch.isEmpty() && !right.branch.isEmpty() && left.branch != right.branch);
}

/// True if no suite of `files` states the platform of a suite of `stored`.
bool hasOtherPlatforms(const std::vector<ResultFilePtr> &files, const runcodec::FileList &stored)
{
    const auto collectPlatforms = [](const auto &list) {
        std::set<std::array<Text, 3>> platforms;
        for (const auto &file : list) {
            for (const FileSuite &suite : file->suites)
                platforms.insert({suite.runtime, suite.operatingSystem, suite.architecture});
        }
        return platforms;
    };
    const auto storedPlatforms = collectPlatforms(stored.files);
    return std::ranges::none_of(collectPlatforms(files),
                                [&](const auto &platform) { return storedPlatforms.contains(platform); });
}

/// Returns the runs with details that can be the same execution as `run`, closest in time first.
std::vector<const StoredRunInfo *> findNearbyRuns(const ProjectContents &project, const RunCandidate &run)
{
    const auto computeGap = [&](const StoredRunInfo *stored) {
        return run.started.isValid() ? std::abs(stored->sortTime - run.started.microseconds()) : -stored->id;
    };
    std::vector<const StoredRunInfo *> nearby;
    for (const StoredRunInfo &stored : project.runs) {
        if (stored.hasDetails && !hasConflictingRevision(stored.revision, run.revision) &&
            computeGap(&stored) <= maxShardGapMicroseconds)
            nearby.push_back(&stored);
    }
    std::ranges::stable_sort(nearby, {}, computeGap);
    nearby.resize(std::min(nearby.size(), maxComparedRuns));
    return nearby;
}

} // namespace

QString computeContentKey(const std::vector<ResultFilePtr> &files)
{
    std::array<quint64, 2> sum{};
    for (const ResultFilePtr &file : files) {
        sum[0] += file->digest[0];
        sum[1] += file->digest[1];
    }
    return QStringLiteral("%1%2").arg(sum[0], 16, 16, QChar(u'0')).arg(sum[1], 16, 16, QChar(u'0'));
}

bool supersedesFile(const ResultFile &file, const ResultFile &stored, size_t storedTestCount)
{
    if (file.digest == stored.digest)
        return true;
    if (file.location != stored.location || file.tests.size() < storedTestCount)
        return false;
    const auto getStart = [](const ResultFile &source) {
        return source.suites.empty() ? Timestamp() : source.suites.front().started;
    };
    const bool hasSameStart = getStart(file).microseconds() == getStart(stored).microseconds();
    return hasSameStart && (std::ranges::any_of(stored.problems, &Problem::truncated) ||
                            (getStart(file).isValid() && file.tests.size() > storedTestCount));
}

ProjectContents readProjectContents(HistoryDatabase &history, const StoredProject &project)
{
    return {project, history.readSeriesTable(project.id), history.listRuns(project.id)};
}

std::optional<ProjectContents> findProject(HistoryDatabase &history, const RunCandidate &run)
{
    const QString repository = toQString(findExecutionField(run.files, &Execution::repository));
    std::vector<StoredProject> projects = history.listProjects();
    if (!repository.isEmpty()) {
        for (const StoredProject &project : projects) {
            if (project.repository.compare(repository, Qt::CaseInsensitive) == 0)
                return readProjectContents(history, project);
        }
        std::erase_if(projects, [](const StoredProject &project) { return !project.repository.isEmpty(); });
    }

    std::optional<ProjectContents> best;
    double bestOverlap = 0;
    for (const StoredProject &project : projects) {
        SeriesTable series = history.readSeriesTable(project.id);
        const double overlap = TestSample(run.files, series).computeTableOverlap();
        if (overlap > minSharedFraction && overlap > bestOverlap) {
            bestOverlap = overlap;
            best = {project, std::move(series), history.listRuns(project.id)};
        }
        if (bestOverlap >= 1)
            break;
    }
    if (best || run.revision.commit.isEmpty())
        return best;
    for (const StoredRunInfo &stored : history.listRuns()) {
        const auto project = std::ranges::find(projects, stored.project, &StoredProject::id);
        if (project != projects.end() && isSameCommit(stored.revision.commit, run.revision.commit))
            return readProjectContents(history, *project);
    }
    return std::nullopt;
}

TestSample::TestSample(const std::vector<ResultFilePtr> &files, const SeriesTable &series)
    : m_seriesCount(series.size())
{
    for (const ResultFilePtr &file : files)
        m_testCount += file->tests.size();
    const size_t stride = m_testCount / maxSampleSize + 1;
    size_t index = 0;
    for (const ResultFilePtr &file : files) {
        for (; index < file->tests.size(); index += stride) {
            if (!isSkip(file->tests[index].outcome))
                m_keys.insert(file->tests[index].key);
        }
        index -= file->tests.size();
    }
    for (const quint32 seriesIndex : m_keys.findSeries(series))
        m_seriesIndexes.emplace_back(series[seriesIndex].test, seriesIndex);
}

double TestSample::computeFraction(const std::function<bool(quint32)> &containsSeries) const
{
    std::unordered_set<quint64> found;
    for (const auto &[key, seriesIndex] : m_seriesIndexes) {
        if (containsSeries(seriesIndex))
            found.insert(key);
    }
    return found.empty() ? 0 : double(found.size()) / double(m_keys.size());
}

double TestSample::scaleToSmallerSet(double fraction, size_t otherCount) const
{
    return fraction == 0 ? 0
                         : std::min(1.0, fraction * double(m_testCount) / double(std::min(m_testCount, otherCount)));
}

double TestSample::computeTableOverlap() const
{
    return scaleToSmallerSet(computeFraction([](quint32) { return true; }), m_seriesCount);
}

double TestSample::computeRunOverlap(const RunOutcomes &outcomes) const
{
    return computeFraction(
        [&](quint32 index) { return outcomes.hasPassed(index) || std::ranges::binary_search(outcomes.failed, index); });
}

std::vector<RunMatch> findSameExecution(HistoryDatabase &history, const ProjectContents &project,
                                        const RunCandidate &run)
{
    const QString key = computeContentKey(run.files);
    for (const StoredRunInfo &stored : project.runs) {
        if (stored.key == key && !hasConflictingRevision(stored.revision, run.revision))
            return {{&stored, stored.hasDetails}};
    }

    QHash<quint64, const ResultFile *> filesByDigest;
    QHash<QString, const ResultFile *> filesByPath;
    for (const ResultFilePtr &file : run.files) {
        filesByDigest.insert(file->digest[0], file.get());
        filesByPath.insert(file->location.path(), file.get());
    }
    const Text runId = findExecutionField(run.files, &Execution::runId);
    std::vector<RunMatch> matches;
    for (const StoredRunInfo *stored : findNearbyRuns(project, run)) {
        const runcodec::FileList list = runcodec::decodeFileList(history.readPart(stored->id, runcodec::Part::Files));
        const Text storedRunId = findExecutionField(list.files, &Execution::runId);
        if (!runId.empty() && !storedRunId.empty() && runId != storedRunId)
            continue;
        QSet<quint64> sharedDigests;
        size_t supersededCount = 0;
        for (size_t index = 0; index < list.files.size(); ++index) {
            const ResultFile &storedFile = *list.files[index];
            const ResultFile *file = filesByDigest.value(storedFile.digest[0]);
            if (file)
                sharedDigests.insert(storedFile.digest[0]);
            else
                file = filesByPath.value(storedFile.location.path());
            supersededCount += file && supersedesFile(*file, storedFile, list.testCounts[index]);
        }
        if (sharedDigests.size() == filesByDigest.size())
            return {{stored, true}};
        if (supersededCount == list.files.size()) {
            matches.push_back({stored});
        } else if (matches.empty() && (isSameCommit(stored->revision.commit, run.revision.commit) ||
                                       (!runId.empty() && runId == storedRunId))) {
            std::vector<ResultFilePtr> newFiles = run.files;
            std::erase_if(newFiles, [&](const ResultFilePtr &file) { return sharedDigests.contains(file->digest[0]); });
            RunOutcomes outcomes;
            history.readOutcomes(stored->id, project.series.size(), outcomes);
            const TestSample sample(newFiles, project.series);
            if (sample.scaleToSmallerSet(sample.computeRunOverlap(outcomes), size_t(stored->totals.testCount())) <
                    minSharedFraction ||
                hasOtherPlatforms(newFiles, list))
                matches.push_back({stored});
        }
    }
    return matches;
}

} // namespace assay
