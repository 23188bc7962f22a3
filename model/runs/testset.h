#pragma once

#include "pathtree.h"
#include "testindex.h"
#include "timespan.h"

#include <algorithm>
#include <unordered_map>

namespace assay {

/// Executions of one test with a longer gap are never in one run.
constexpr double maxRunGapMinutes = 6 * 60;

/// The tests that some files executed, by variant, as a sparse bit set over the ids of a TestIndex. Tests of one file
/// have nearly consecutive ids, so a comparison costs about one lookup per 64 tests of the smaller set.
class TestSet {
public:
    /// Adds the tests with the ids 64 * `word` + n, for each set bit n of `bits`.
    void addWord(quint32 word, quint64 bits, quint32 variantHash, const TimeSpan &time);
    void unite(const TestSet &other);

    /// Like unite(), but copies only the smaller set, and clears `other`.
    void merge(TestSet &other);

    /// A test counts once per variant.
    qint64 size() const { return m_size; }

    qint64 intersectionSize(const TestSet &other) const;

    /// True if the intersection with `other` is at least 50% of the smaller set.
    bool repeats(const TestSet &other) const;

    /// True if both sets contain some test, on any variant.
    bool sharesTest(const TestSet &other) const;

    /// True if both sets contain some test, with more than maxRunGapMinutes between its executions.
    bool hasDistantRepeat(const TestSet &other) const;

private:
    /// The tests of one word whose earliest execution was at `time`.
    struct TimedBits {
        quint64 bits = 0;
        TimeSpan time;
    };

    void addBits(quint64 variantAndWord, quint64 bits);
    void addTime(quint32 word, TimedBits added);
    /// True if `predicate` holds for the earliest times at which this set and `other` executed some common test.
    bool anyCommonTest(const TestSet &other, bool (*predicate)(const TimeSpan &, const TimeSpan &)) const;

    std::unordered_map<quint64, quint64> m_bits;                       ///< Keyed by variant hash and word.
    std::unordered_map<quint32, std::vector<TimedBits>> m_timesByWord; ///< The bits of one word's entries are disjoint.
    qint64 m_size = 0;
};

/// True if any two of `sets`, a range of TestSet, share a test.
bool anySetsShareTest(const auto &sets)
{
    TestSet earlierTests;
    return std::ranges::any_of(sets, [&](const TestSet &set) {
        const bool sharesTest = set.sharesTest(earlierTests);
        earlierTests.unite(set);
        return sharesTest;
    });
}

/// True for the name of a record that a runner writes for a hook or a load error, which any shard may contain.
bool isHookOrPlaceholder(Text testName);

/// Returns one set per file, without skipped tests, hooks and placeholders. `index` and `tree` contain all `files`.
std::vector<TestSet> collectTestSets(const std::vector<ResultFilePtr> &files, const TestIndex &index,
                                     const PathTree &tree);

} // namespace assay
