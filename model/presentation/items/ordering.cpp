#include "ordering.h"

#include <QtEndian>

#include <algorithm>
#include <bit>
#include <numeric>
#include <ranges>

namespace assay {
namespace {

struct SortEntry {
    quint64 key = 0;
    RecordId record = RecordId::None;
};

constexpr quint64 lastSortKey = ~0ULL;

/// A stable radix sort that skips the byte positions in which all keys are equal.
void sortByKey(std::span<SortEntry> entries)
{
    if (entries.size() < 256) {
        std::ranges::sort(entries, {}, [](const SortEntry &entry) { return std::pair(entry.key, entry.record); });
        return;
    }
    if (std::ranges::is_sorted(entries, {}, &SortEntry::key))
        return;
    quint64 differing = 0;
    for (const SortEntry &entry : entries)
        differing |= entry.key ^ entries.front().key;
    std::vector<SortEntry> scratch(entries.size());
    std::span<SortEntry> from = entries;
    std::span<SortEntry> to = scratch;
    for (int shift = 0; shift < 64; shift += 8) {
        if (quint8(differing >> shift) == 0)
            continue;
        std::array<size_t, 257> starts{};
        for (const SortEntry &entry : from)
            ++starts[quint8(entry.key >> shift) + 1];
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (const SortEntry &entry : from)
            to[starts[quint8(entry.key >> shift)]++] = entry;
        std::swap(from, to);
    }
    if (from.data() != entries.data())
        std::ranges::copy(from, entries.begin());
}

/// Returns the eight bytes of `text` at `offset` as an integer with the same ordering, ignoring ASCII case.
quint64 makeTextKey(Text text, size_t offset)
{
    std::array<quint8, sizeof(quint64)> bytes{};
    if (offset + bytes.size() <= text.size())
        std::ranges::copy_n(text.begin() + offset, bytes.size(), bytes.begin());
    else if (offset < text.size())
        std::ranges::copy(text.substr(offset), bytes.begin());
    for (quint8 &byte : bytes)
        byte += quint8(byte - 'A') <= 'Z' - 'A' ? 'a' - 'A' : 0;
    return qFromBigEndian<quint64>(bytes.data());
}

/// An MSD string sort that compares eight bytes at a time and recurses only into ties, because test names have long
/// common prefixes.
class TextSorter {
public:
    TextSorter(const Triage &triage, IdRange<RecordId> records, SortOrder order)
        : m_first(records.first), m_directionMask(order.descending ? ~0ULL : 0)
    {
        // Caches the texts in record order: a lookup from a shuffled record costs four cache misses.
        m_texts.reserve(records.size());
        for (const RecordId record : records)
            m_texts.push_back(getColumnField(triage, record, order.column));
    }

    void sortEntries(std::span<SortEntry> all, const std::stop_token &stopToken) const
    {
        const std::vector<Tie> partitions = sortUntilTieSize({all, 0}, all.size() / 8, stopToken);
        parallelFor(partitions.size(), stopToken,
                    [&](size_t index) { sortUntilTieSize(partitions[index], 0, stopToken); });
    }

private:
    /// Entries whose texts are equal before `offset`.
    struct Tie {
        std::span<SortEntry> entries;
        size_t offset = 0;
    };

    /// Sorts `initial`, except for ties of at most `maxTieSize` entries, which are returned unsorted.
    std::vector<Tie> sortUntilTieSize(Tie initial, size_t maxTieSize, const std::stop_token &stopToken) const
    {
        std::vector<Tie> small;
        std::vector<Tie> pending = {initial};
        while (!pending.empty() && !stopToken.stop_requested()) {
            const auto [entries, offset] = pending.back();
            pending.pop_back();
            const size_t nextOffset = offset + sizeof(quint64);
            bool hasMore = false;
            for (SortEntry &entry : entries) {
                const Text text = m_texts[size_t(entry.record) - size_t(m_first)];
                entry.key = text.empty() ? lastSortKey : makeTextKey(text, offset) ^ m_directionMask;
                hasMore |= text.size() > nextOffset;
            }
            sortByKey(entries);
            if (!hasMore)
                continue;
            const auto hasEqualKey = [](const SortEntry &left, const SortEntry &right) {
                return left.key == right.key;
            };
            for (const std::span<SortEntry> tied : entries | std::views::chunk_by(hasEqualKey)) {
                if (tied.size() > 1)
                    (tied.size() > maxTieSize ? pending : small).push_back({tied, nextOffset});
            }
        }
        return small;
    }

    std::vector<Text> m_texts;
    RecordId m_first;
    quint64 m_directionMask;
};

quint8 computeUrgencyRank(const Triage &triage, RecordId record)
{
    const Outcome outcome = triage.snapshot().records[record].outcome;
    if (isFailure(outcome))
        return triage.isFlaky(record) ? 2 : triage.isNewFailure(record) ? 0 : 1;
    return triage.isFlaky(record) ? 3 : isSkip(outcome) ? 4 : 5;
}

/// A counting sort, because every reload sorts in this default order.
std::vector<RecordId> sortByUrgency(const Triage &triage, bool isDescending)
{
    constexpr quint8 maxRank = 5;
    const IdRange<RecordId> range = triage.snapshot().runs[triage.run].records;
    std::vector<quint8> ranks(range.size());
    std::array<size_t, maxRank + 2> starts{};
    for (size_t index = 0; index < ranks.size(); ++index) {
        const quint8 rank = computeUrgencyRank(triage, range.at(index));
        ranks[index] = isDescending ? maxRank - rank : rank;
        ++starts[ranks[index] + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<RecordId> records(range.size());
    for (size_t index = 0; index < ranks.size(); ++index)
        records[starts[ranks[index]]++] = range.at(index);
    return records;
}

/// The rank is lower the more often the test failed in its last 16 results.
quint64 computeHistoryRank(const Snapshot &snapshot, RecordId record)
{
    quint64 rank = 16;
    for (int step = 0; step < 16 && record != RecordId::None; ++step, record = snapshot.records[record].previous)
        rank -= isFailure(snapshot.records[record].outcome);
    return rank;
}

IdVector<SuiteId, quint64> computeSuiteRanks(const Snapshot &snapshot, const Run &run)
{
    std::vector<SuiteId> suites;
    for (const SuiteId suite : run.suites)
        suites.push_back(suite);
    std::ranges::stable_sort(suites, [&](SuiteId left, SuiteId right) {
        return snapshot.suites[left].label.compare(snapshot.suites[right].label, Qt::CaseInsensitive) < 0;
    });
    IdVector<SuiteId, quint64> ranks(snapshot.suites.size());
    for (size_t rank = 0; rank < suites.size(); ++rank)
        ranks[suites[rank]] = rank;
    return ranks;
}

/// Returns false if the column of `order` is sorted by text.
bool fillNumberKeys(std::span<SortEntry> entries, const Triage &triage, SortOrder order)
{
    const Snapshot &snapshot = triage.snapshot();
    const auto fillKeys = [&](const auto &getKey) {
        for (SortEntry &entry : entries) {
            const quint64 key = getKey(entry.record);
            entry.key = order.descending && key != lastSortKey ? lastSortKey - 1 - key : key;
        }
        return true;
    };
    switch (order.column) {
    case Column::History: return fillKeys([&](RecordId record) { return computeHistoryRank(snapshot, record); });
    case Column::Suite:
        return fillKeys([&, ranks = computeSuiteRanks(snapshot, snapshot.runs[triage.run])](RecordId record) {
            return ranks[snapshot.records[record].suite];
        });
    case Column::Duration:
        return fillKeys([&](RecordId record) {
            // The bit patterns of non-negative doubles have the same order as their values.
            const double duration = snapshot.test(record).durationMs;
            return duration >= 0 ? std::bit_cast<quint64>(std::abs(duration)) : lastSortKey;
        });
    case Column::Started:
        return fillKeys([&](RecordId record) {
            const Timestamp started = snapshot.test(record).started;
            return started.isValid() ? quint64(started.microseconds() + (1LL << 62)) : lastSortKey;
        });
    default: return false;
    }
}

} // namespace

const std::vector<RecordId> &SortCache::getSortedRecords(const TriagePtr &triage, SortOrder order,
                                                         const std::stop_token &stopToken)
{
    if (m_triage.lock() != triage)
        m_orders.clear();
    m_triage = triage;
    if (const auto cached = m_orders.find(order); cached != m_orders.end())
        return cached->second;

    const IdRange<RecordId> range = triage->snapshot().runs[triage->run].records;
    if (order.column == Column::Outcome)
        return m_orders[order] = sortByUrgency(*triage, order.descending);

    std::vector<SortEntry> entries;
    entries.reserve(range.size());
    for (const RecordId record : range)
        entries.push_back({0, record});
    if (fillNumberKeys(entries, *triage, order))
        sortByKey(entries);
    else if (TextSorter(*triage, range, order).sortEntries(entries, stopToken); stopToken.stop_requested())
        return m_cancelled;

    std::vector<RecordId> &records = m_orders[order];
    records.resize(entries.size());
    std::ranges::transform(entries, records.begin(), &SortEntry::record);
    return records;
}

} // namespace assay
