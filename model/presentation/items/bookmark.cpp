#include "bookmark.h"

#include <QHash>

#include <bitset>
#include <unordered_map>

namespace assay {

Bookmark makeBookmark(const Snapshot &snapshot, RecordId record)
{
    if (record == RecordId::None)
        return {};
    // Bounded, because a test name may repeat arbitrarily often.
    constexpr int maxRepeats = 1000;
    const IdRange<RecordId> run = snapshot.runs[snapshot.getRunId(record)].records;
    int repeat = 0;
    for (RecordId id = snapshot.records[record].previous; run.contains(id) && repeat < maxRepeats;
         id = snapshot.records[id].previous)
        ++repeat;
    return {snapshot.test(record).key, qHash(snapshot.getSuite(record).label), repeat};
}

std::vector<RecordId> findBookmarks(const Snapshot &snapshot, RunId run, std::span<const Bookmark> bookmarks)
{
    std::vector<RecordId> found(bookmarks.size(), RecordId::None);
    if (run == RunId::None || bookmarks.empty())
        return found;

    // Most records match no bookmark, and a bitset rejects them faster than a hash table lookup.
    constexpr size_t filterSize = 1 << 16;
    std::bitset<filterSize> keyFilter;
    std::unordered_map<quint64, std::vector<RecordId>> candidates;
    for (const Bookmark &bookmark : bookmarks) {
        keyFilter.set(bookmark.test % filterSize);
        candidates[bookmark.test];
    }
    const auto collectCandidates = [&](const auto &isSearched) {
        for (const RecordId record : snapshot.runs[run].records) {
            if (!isSearched(snapshot.records[record].suite) || !keyFilter.test(snapshot.test(record).key % filterSize))
                continue;
            if (const auto entry = candidates.find(snapshot.test(record).key); entry != candidates.end())
                entry->second.push_back(record);
        }
    };
    // The selection is one bookmark and is restored on the GUI thread, so its own suite is searched first.
    if (bookmarks.size() == 1) {
        IdVector<SuiteId, char> hasLabel(snapshot.suites.size());
        for (const SuiteId suite : snapshot.runs[run].suites)
            hasLabel[suite] = char(qHash(snapshot.suites[suite].label) == bookmarks[0].suite);
        collectCandidates([&](SuiteId suite) { return hasLabel[suite] != 0; });
    }
    if (bookmarks.size() > 1 || candidates.begin()->second.empty())
        collectCandidates([](SuiteId) { return true; });

    for (size_t index = 0; index < bookmarks.size(); ++index) {
        const Bookmark &bookmark = bookmarks[index];
        const std::vector<RecordId> &sameKeyRecords = candidates[bookmark.test];
        if (!sameKeyRecords.empty())
            found[index] = sameKeyRecords.front();
        int repeat = 0;
        for (const RecordId record : sameKeyRecords) {
            if (qHash(snapshot.getSuite(record).label) != bookmark.suite)
                continue;
            found[index] = record;
            if (repeat++ == bookmark.repeat)
                break;
        }
    }
    return found;
}

RecordId findBookmark(const Snapshot &snapshot, RunId run, const Bookmark &bookmark)
{
    return bookmark == Bookmark() ? RecordId::None : findBookmarks(snapshot, run, {&bookmark, 1}).front();
}

std::vector<RecordId> mapRecordsToRun(const Snapshot &from, std::span<const RecordId> records, const Snapshot &to,
                                      RunId run)
{
    std::vector<Bookmark> bookmarks;
    bookmarks.reserve(records.size());
    for (const RecordId record : records)
        bookmarks.push_back(makeBookmark(from, record));
    return findBookmarks(to, run, bookmarks);
}

RunId findRun(const Snapshot &snapshot, const QString &key)
{
    for (const RunId run : snapshot.runs.ids()) {
        if (snapshot.runs[run].key == key)
            return run;
    }
    return RunId::None;
}

} // namespace assay
