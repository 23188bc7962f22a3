#pragma once

#include "groupingreason.h"
#include "historyerror.h"
#include "ids.h"
#include "olderresults.h"
#include "rundata.h"

#include <algorithm>
#include <optional>
#include <unordered_map>

namespace assay {

class SourceTree;

/// A test record with its file, suite and series indexes in the snapshot.
struct Record {
    const Test *test = nullptr;
    quint32 file : 24 = 0;                 ///< An index into Snapshot::files.
    Outcome outcome : 8 = Outcome::Passed; ///< Equals Test::outcome, which is slower to read for many records.
    SuiteId suite = SuiteId::None;
    SeriesId series = SeriesId::None;
    /// The previous record of the series: a repetition in the same run, or a record of an earlier run.
    RecordId previous = RecordId::None;
};

/// The records of one (test, variant) pair across runs: a linked list from `last` through Record::previous.
struct Series {
    TestId test = TestId::None;
    VariantId variant = VariantId::None;
    RecordId last = RecordId::None;
};

/// An operating system, runtime or browser on which the same tests ran.
struct Variant {
    QString label; ///< A short name such as "Windows" or "net8.0"; empty if the tests have only one variant.
};

/// The tests with the same suite name and variant in one run, from any number of files.
struct Suite {
    QString name;
    /// `name` plus the qualifiers that distinguish it from suites with the same name: "Shop.Api.Tests (macOS)".
    QString label;
    QString description; ///< `name` plus the complete runtime, operating system and machine.
    RunId run = RunId::None;
    VariantId variant = VariantId::None;
    Totals totals;
    double durationMs = unknownDuration; ///< Wall-clock time.
    quint32 file = 0;                    ///< The index of the suite's first file in Snapshot::files.
};

enum class RunSource : quint8 {
    Opened,
    Stored,       ///< The run was loaded from the history as context. Exports and Snapshot::totals omit it.
    StoredSample, ///< Like Stored, with only the records relevant to the opened runs. Run::totals counts all tests.
};

/// One CI execution.
struct Run {
    QString key; ///< Identifies the run across reloads, for selections and user edits.
    QString title;
    QString platform;
    QString configuration;
    QString commit; ///< Set only if all files that specify a commit agree. The same applies to `branch`.
    QString branch;
    GroupingReason reason;
    Timestamp started;
    Timestamp finished;
    double durationMs = unknownDuration; ///< Wall-clock time.
    Totals totals;
    IdRange<RecordId> records; ///< The record ids, in file order.
    IdRange<SuiteId> suites;
    IdRange<quint32> files;
    /// The problems of the run's files, and of the unreadable files that are attributed to the run by path.
    std::vector<Problem> problems;
    QString baseBranch; ///< Empty selects the default base branch.
    QString pullRequest;
    RunSource source = RunSource::Opened;
    bool isLocal = false; ///< True for a run of a watched edit loop, whose outcome changes do not indicate flakiness.
    qint64 storedId = 0;  ///< The run's id in the history, or 0.
    RunDataPtr data;      ///< `data->files` contains the files of the range `files`.

    bool isStored() const { return source != RunSource::Opened; }
    bool isSample() const { return source == RunSource::StoredSample; }
};

/// All loaded results at one point in time. Immutable, so it is safe to read from any thread.
struct Snapshot {
    std::vector<ResultFilePtr> files; ///< Sorted by run, then by path. Excludes duplicates.
    IdVector<RunId, Run> runs;        ///< Oldest first.
    IdVector<SuiteId, Suite> suites;
    IdVector<VariantId, Variant> variants;
    IdVector<RecordId, Record> records;
    IdVector<SeriesId, Series> series;
    std::vector<RecordId> failedRecords;  ///< The records whose outcome is a failure, ascending.
    std::vector<RecordId> retriedRecords; ///< The other records that have earlier attempts, ascending.
    size_t testCount = 0;                 ///< The number of distinct TestId values.
    Totals totals;
    std::vector<Problem> problems;             ///< All problems, even if there is no run.
    std::shared_ptr<const SourceTree> sources; ///< The opened files, used to resolve attachments.
    /// Covers every RunSource::StoredSample run and the stored runs that are not loaded. Contains only series that
    /// failed.
    std::unordered_map<SeriesId, OlderResults> olderResults;
    std::optional<HistoryError> historyError; ///< Set if the requested history could not be read.

    const Test &test(RecordId id) const { return *records[id].test; }
    const TestDetail &detail(RecordId id) const { return *test(id).detail; }
    const Suite &getSuite(RecordId id) const { return suites[records[id].suite]; }
    RunId getRunId(RecordId id) const { return getSuite(id).run; }
    const ResultFile &getFile(RecordId id) const { return *files[records[id].file]; }
    const FileSuite &getFileSuite(RecordId id) const { return getFile(id).suites[test(id).suite]; }
    /// Returns the path of the result file that contains record `id`.
    QString getSourcePath(RecordId id) const
    {
        const QString path = getFile(id).location.path();
        const Text fragment = detail(id).fragment;
        return fragment.empty() ? path : path.first(path.lastIndexOf(u'/') + 1) + toQString(fragment);
    }

    /// The storable keys. Each depends only on the run that it belongs to, unlike the ids and Run::key.
    const RunKey &getRunKey(RunId id) const { return runs[id].data->key; }
    TestKey getTestKey(RecordId id) const
    {
        const Run &run = runs[getRunId(id)];
        return run.data->getTestKey(records[id].file - run.files.first, test(id));
    }
    const VariantKey &getVariantKey(RecordId id) const
    {
        const Run &run = runs[getRunId(id)];
        return run.data->getVariantKey(records[id].file - run.files.first, test(id));
    }

    Text getAgent(RecordId id) const { return detail(id).agent.empty() ? getFileSuite(id).machine : detail(id).agent; }
    std::span<const RecordId> getFailedRecords(RunId run) const
    {
        return {std::ranges::lower_bound(failedRecords, runs[run].records.first),
                std::ranges::lower_bound(failedRecords, runs[run].records.last)};
    }

    RunId newestRun() const { return runs.empty() ? RunId::None : RunId(runs.size() - 1); }
    RunId getPreviousRun(RunId run) const { return run == RunId::None ? run : RunId(quint32(run) - 1); }

    /// Returns the last record of series `id` in `run`, which determines its outcome in that run, or None if it did not
    /// run.
    RecordId findRecordInRun(SeriesId id, RunId run) const
    {
        if (run == RunId::None)
            return RecordId::None;
        RecordId record = series[id].last;
        while (record != RecordId::None && record >= runs[run].records.last)
            record = records[record].previous;
        return runs[run].records.contains(record) ? record : RecordId::None;
    }
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

} // namespace assay
