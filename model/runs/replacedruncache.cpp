#include "replacedruncache.h"

#include "model/core/pathutils.h"
#include "model/results/runmanifest.h"

#include <QSet>
#include <QTime>

#include <unordered_map>
#include <utility>

namespace assay {

namespace {

std::vector<size_t> computeSortedRecordHashes(const ResultFile &file)
{
    std::vector<size_t> hashes;
    hashes.reserve(file.tests.size());
    for (const Test &test : file.tests) {
        hashes.push_back(qHashMulti(test.key, int(test.outcome), test.durationMs, test.started.microseconds(),
                                    file.suites[test.suite].started.microseconds()));
    }
    std::ranges::sort(hashes);
    return hashes;
}

/// A file that was only appended to, or was truncated before, belongs to the same execution.
bool isReplacedBy(const ResultFile &old, const ResultFile &current)
{
    if (&old == &current || old.tests.empty() || std::ranges::any_of(old.problems, &Problem::truncated))
        return false;
    if (old.execution.service == runManifestFormatId) // The files of a downloaded run change while it progresses.
        return false;
    return !std::ranges::includes(computeSortedRecordHashes(current), computeSortedRecordHashes(old));
}

} // namespace

void ReplacedRunCache::restoreKeys(std::vector<RunGroup> &runs) const
{
    QSet<QString> usedKeys;
    std::vector<RunGroup *> newRuns;
    for (RunGroup &run : runs) {
        const auto getRunKey = [&](const ResultFilePtr &file) {
            return m_fileStates.value(file->location.path()).runKey;
        };
        const auto known = std::ranges::find_if(run.files, [&](const ResultFilePtr &file) {
            const QString key = getRunKey(file);
            return !key.isEmpty() && !usedKeys.contains(key);
        });
        if (known == run.files.end())
            newRuns.push_back(&run);
        else
            run.key = *usedKeys.insert(getRunKey(*known));
    }
    for (RunGroup *run : newRuns) {
        while (usedKeys.contains(run->key))
            run->key += u'+';
        usedKeys.insert(run->key);
    }
}

void ReplacedRunCache::update(const std::vector<RunGroup> &runs, bool retainsReplaced)
{
    QHash<QString, FileState> present;
    for (const RunGroup &run : runs) {
        for (const ResultFilePtr &file : run.files)
            present.insert(file->location.path(), {file, run.key, m_generation});
    }
    if (!retainsReplaced) {
        m_fileStates = std::move(present);
        return;
    }
    recordRemovals(present);

    // After a clean build, results may reappear under new names. Among several runs, a new file name starts a new run.
    std::unordered_map<quint64, QString> removedByTest;
    for (auto known = m_fileStates.cbegin(); known != m_fileStates.cend(); ++known) {
        if (known->removed && !known->file->tests.empty() && runs.size() == 1)
            removedByTest.emplace(known->file->tests.front().key, known.key());
    }
    const auto findPredecessor = [&](const QString &path, const ResultFile &file) {
        if (m_fileStates.contains(path) || removedByTest.empty())
            return path;
        const auto test = std::ranges::find_if(
            file.tests, [&](const Test &candidate) { return removedByTest.contains(candidate.key); });
        return test == file.tests.end() ? path : removedByTest[test->key];
    };

    QHash<QString, QString> replacedRuns;
    QStringList written;
    QStringList superseded;
    bool rerunning = false;
    for (auto current = present.begin(); current != present.end(); ++current) {
        const auto old = m_fileStates.constFind(findPredecessor(current.key(), *current->file));
        if (old == m_fileStates.cend()) {
            current->afterRemoval = !removedByTest.empty();
            written.append(current.key());
            continue;
        }
        superseded.append(old.key());
        if (!isReplacedBy(*old->file, *current->file)) {
            current->generation = old->generation;
            current->afterRemoval = old->afterRemoval;
            continue;
        }
        rerunning = true;
        written.append(current.key());
        if (old->generation == m_generation || m_rerunEnd.hasExpired())
            replacedRuns.insert(old->runKey, current->runKey);
    }
    if (rerunning)
        m_rerunEnd.setRemainingTime(std::chrono::minutes(10));
    for (auto run = replacedRuns.cbegin(); run != replacedRuns.cend(); ++run)
        storeReplacedRun(run.key(), run.value());

    if (replacedRuns.isEmpty()) {
        for (const QString &path : std::as_const(superseded))
            m_fileStates.remove(path);
        m_fileStates.insert(present);
        return;
    }
    for (auto current = present.begin(); current != present.end(); ++current)
        current->generation = std::exchange(current->afterRemoval, false) ? m_generation : current->generation;
    for (const QString &path : std::as_const(written))
        present[path].generation = m_generation;
    m_fileStates = std::move(present);
}

void ReplacedRunCache::recordRemovals(const QHash<QString, FileState> &present)
{
    // The files of one removal are discarded at the next removal, which bounds the memory use.
    const bool secondRemoval =
        std::any_of(m_fileStates.constKeyValueBegin(), m_fileStates.constKeyValueEnd(),
                    [&](const auto &entry) { return entry.second.afterRemoval && !present.contains(entry.first); });
    for (auto known = m_fileStates.begin(); known != m_fileStates.end();) {
        if (secondRemoval && known->removed) {
            known = m_fileStates.erase(known);
            continue;
        }
        known->afterRemoval = known->afterRemoval && !secondRemoval;
        known->removed = known->removed || !present.contains(known.key());
        if (known->removed && known->file->tests.empty())
            known = m_fileStates.erase(known);
        else
            ++known;
    }
}

void ReplacedRunCache::storeReplacedRun(const QString &runKey, const QString &successorKey)
{
    RunGroup run{.key = QStringLiteral("replaced:%1").arg(++m_generation), .replaced = true};
    run.title = QTime::currentTime().toString(Qt::ISODate);
    run.reason = {GroupingReason::Code::Replaced};
    for (const FileState &known : std::as_const(m_fileStates)) {
        if (known.runKey == runKey && !known.afterRemoval)
            run.files.push_back(known.file);
    }
    if (run.files.empty())
        return;
    std::ranges::sort(run.files, isNaturallyLess, [](const ResultFilePtr &file) { return file->location.path(); });
    m_replaced.push_back({std::move(run), successorKey});

    const auto testCount = [this] {
        size_t count = 0;
        for (const Replaced &replaced : m_replaced) {
            for (const ResultFilePtr &file : replaced.run.files)
                count += file->tests.size();
        }
        return count;
    };
    while (m_replaced.size() > maxReplacedRuns || (m_replaced.size() > 1 && testCount() > maxReplacedTests))
        m_replaced.pop_front();
}

void ReplacedRunCache::addReplacedRuns(std::vector<RunGroup> &runs, const QString &titleTemplate) const
{
    // Without current results, a replaced run must not appear as the newest.
    if (runs.empty())
        return;
    for (const Replaced &replaced : m_replaced) {
        const auto successor = std::ranges::find(runs, replaced.successorKey, &RunGroup::key);
        const auto inserted = runs.insert(successor == runs.end() ? runs.end() - 1 : successor, replaced.run);
        inserted->title = titleTemplate.arg(replaced.run.title);
    }
}

} // namespace assay
