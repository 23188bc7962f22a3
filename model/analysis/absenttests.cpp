#include "absenttests.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace assay {

namespace {

/// Flags the baseline's files and suites that contain a test that also ran in the current run.
struct RerunFlags {
    std::vector<bool> files;
    std::vector<bool> suites;
};

/// Maven and Gradle write one file per class. If most files in a directory were rerun, marks all of them in `rerun`.
void addDeletedClasses(const Snapshot &snapshot, const Run &baseline, std::vector<bool> &ranAgain)
{
    const auto getClassDirectory = [&](quint32 file) {
        const QString path = snapshot.files[file]->location.path();
        const qsizetype name = path.lastIndexOf(u'/') + 1;
        return QStringView(path).sliced(name).startsWith(u"TEST-") ? path.first(name) : QString();
    };
    QHash<QString, int> majorities;
    for (const quint32 file : baseline.files)
        majorities[getClassDirectory(file)] += ranAgain[file] ? 1 : -1;
    majorities.remove(QString());
    for (const quint32 file : baseline.files)
        ranAgain[file] = ranAgain[file] || majorities.value(getClassDirectory(file)) > 0;
}

/// A test counts as removed only if its job was rerun. A file whose tests are all absent indicates a job that was not
/// rerun.
std::vector<RecordId> findRemovedRecords(const Snapshot &snapshot, const Run &run, const Run &baseline,
                                         std::vector<RecordId> absent, RerunFlags ranAgain)
{
    if (absent.empty())
        return absent;
    addDeletedClasses(snapshot, baseline, ranAgain.files);

    // If a suite still exists but contains none of its baseline tests, they were all renamed.
    const auto identity = [&](SuiteId id) {
        return std::pair(snapshot.suites[id].name, quint32(snapshot.suites[id].variant));
    };
    QSet<std::pair<QString, quint32>> replaced;
    for (const SuiteId suite : run.suites)
        replaced.insert(identity(suite));
    for (const SuiteId suite : baseline.suites) {
        if (ranAgain.suites[size_t(suite)])
            replaced.remove(identity(suite));
    }
    std::vector<bool> isReplaced(snapshot.suites.size());
    for (const SuiteId suite : baseline.suites)
        isReplaced[size_t(suite)] = replaced.contains(identity(suite));

    std::erase_if(absent, [&](RecordId id) {
        return !ranAgain.files[snapshot.records[id].file] && !isReplaced[size_t(snapshot.records[id].suite)];
    });
    return absent;
}

/// Readers and runners report a failure outside any test (a fixture, a crashed host, a collection error) as an error
/// record with no duration. That record exists only while it fails, so its absence from a repeated job counts as a fix.
bool isFailureOutsideTests(const Test &test)
{
    return isFailure(test.outcome) && test.outcome != Outcome::Failed && test.durationMs <= 0;
}

} // namespace

AbsentTests AbsentTestFinder::find(RunId runId, RunId baselineId)
{
    const Run &run = m_snapshot.runs[runId];
    const Run &baseline = m_snapshot.runs[baselineId];
    const auto indexRecords = [this](IdVector<SeriesId, RecordId> &lastRecords, const Run &source) {
        lastRecords.resize(m_snapshot.series.size(), RecordId::None);
        for (const RecordId record : source.records)
            lastRecords[m_snapshot.records[record].series] = record;
    };
    indexRecords(m_lastInRun, run);
    indexRecords(m_lastInBaseline, baseline);

    AbsentTests result;
    RerunFlags ranAgain{std::vector<bool>(m_snapshot.files.size()), std::vector<bool>(m_snapshot.suites.size())};
    std::vector<bool> fileHasFailure(m_snapshot.files.size());
    std::vector<RecordId> absent;
    for (const RecordId id : baseline.records) {
        const Record &record = m_snapshot.records[id];
        const RecordId current = m_lastInRun[record.series];
        const bool isPresent = run.records.contains(current);
        const bool isLast = m_lastInBaseline[record.series] == id;
        if (isPresent) {
            ranAgain.files[record.file] = true;
            ranAgain.suites[size_t(record.suite)] = true;
        } else if (isLast) {
            absent.push_back(id);
        }
        if (isFailure(record.outcome)) {
            fileHasFailure[record.file] = true;
            if (isLast && (!isPresent || m_snapshot.records[current].outcome == Outcome::Skipped))
                ++result.missingFailureCount;
        }
    }
    for (const quint32 file : baseline.files)
        result.repeatsPassingJob |= ranAgain.files[file] && !fileHasFailure[file];

    const size_t absentCount = absent.size();
    result.removed = findRemovedRecords(m_snapshot, run, baseline, std::move(absent), std::move(ranAgain));
    result.missingJobTestCount = int(absentCount - result.removed.size());
    result.missingFailureCount -= int(std::ranges::count_if(
        result.removed, [this](RecordId id) { return isFailureOutsideTests(m_snapshot.test(id)); }));
    if (!run.problems.empty())
        result.removed.clear();
    return result;
}

} // namespace assay
