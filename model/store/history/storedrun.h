#pragma once

#include "model/results/resultfile.h"
#include "model/results/revision.h"

#include <bitset>
#include <functional>
#include <unordered_set>

namespace assay {

/// Identifies one test on one variant across all runs of a project.
struct SeriesKey {
    quint64 test = 0;      ///< Test::key.
    quint64 qualifier = 0; ///< Distinguishes the series of one Test::key, such as its variants.

    auto operator<=>(const SeriesKey &) const = default;
};

struct SeriesKeyHash {
    size_t operator()(const SeriesKey &key) const { return key.test ^ key.qualifier; }
};

/// A project's series in order of first occurrence. Stored runs refer to a series by its index.
using SeriesTable = std::vector<SeriesKey>;

/// A small set of Test::key values, for scans of all tests.
class TestKeySet {
public:
    void insert(quint64 key)
    {
        m_hasLowBits[quint16(key)] = true;
        m_keys.insert(key);
    }
    bool contains(quint64 key) const { return m_hasLowBits[quint16(key)] && m_keys.contains(key); }
    size_t size() const { return m_keys.size(); }

    /// Returns the indexes of the series of these tests, ascending.
    std::vector<quint32> findSeries(const SeriesTable &series) const;

private:
    std::bitset<0x10000> m_hasLowBits; ///< Rejects most keys much faster than `m_keys` does.
    std::unordered_set<quint64> m_keys;
};

/// A group of runs that share a repository or most of their tests.
struct StoredProject {
    qint64 id = 0;
    QString name;
    QString repository;
};

/// The metadata of a stored run, available without decoding its records.
struct StoredRunInfo {
    qint64 id = 0; ///< Run id; never reused.
    qint64 project = 0;
    QString key; ///< A digest of the run's files.
    QString title;
    Revision revision;
    Timestamp started;
    qint64 sortTime = 0; ///< `started` in microseconds, or else the time of recording.
    double durationMs = unknownDuration;
    Totals totals;
    int problemCount = 0;
    bool isLocal = false; ///< See Run::isLocal.
    bool isPinned = false;
    bool hasDetails = true; ///< False once the size limit has reduced the run to test outcomes only.
};

/// A Problem with its text, because diagnostic codes change between releases.
struct StoredProblem {
    QString path;
    int line = 0;
    QString message;
};

/// An entry of RunData::ambiguousKeys.
struct StoredAmbiguousKey {
    quint64 key = 0;
    KeyQualifier qualifier;
};

/// The contents of a stored run that belong to none of its files.
struct StoredRunHeader {
    std::vector<StoredProblem> problems;
    std::vector<StoredAmbiguousKey> ambiguousKeys;
};

/// A result file of a stored run, or a subset of its records.
struct StoredFile {
    ResultFilePtr file;
    std::vector<quint32> seriesIndexes;  ///< For each test, its index in the SeriesTable.
    std::vector<VariantKey> variantKeys; ///< One key per suite.
    QStringList matrixValues;
    /// For a subset, the indexes that the file, its suites and its tests have in the complete run.
    quint32 fileIndex = 0;
    std::vector<quint32> suiteIndexes;
    std::vector<quint32> testIndexes;
};

using StoredFiles = std::vector<StoredFile>;
using StoredRecordPredicate = std::function<bool(const ResultFile &file, const Test &test, quint32 seriesIndex)>;

/// Returns the records of `files` that satisfy `predicate`, with only the files and suites that contain them.
StoredFiles filterStoredRecords(const StoredFiles &files, const StoredRecordPredicate &predicate);

/// The outcomes of one run by series index. The last record of a series that was not skipped determines its outcome.
struct RunOutcomes {
    std::vector<quint64> passed;  ///< Bitmap of the passed series.
    std::vector<quint32> failed;  ///< Indexes of the failed series; ascending, like the following lists.
    std::vector<quint32> retried; ///< Passed after a failed attempt.
    std::vector<quint32> mixed;   ///< Series with both passed and failed records.

    bool hasPassed(quint32 index) const
    {
        return index / 64 < passed.size() && (passed[index / 64] >> index % 64 & 1) != 0;
    }
};

RunOutcomes computeRunOutcomes(const StoredFiles &files, size_t seriesCount);

} // namespace assay
