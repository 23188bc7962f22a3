#include "timingcomparison.h"

#include "model/analysis/slowdown.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace assay {
namespace {

using Entry = TimingComparison::Entry;

void addEntry(Entry &sum, const Entry &entry)
{
    sum.record = sum.testCount == 0 ? entry.record : std::min(sum.record, entry.record);
    sum.testCount += entry.testCount;
    sum.baseMs += entry.baseMs;
    sum.newMs += entry.newMs;
}

std::vector<Entry> sumByGroup(const Snapshot &snapshot, std::span<const Entry> entries, TimingLevel level)
{
    std::vector<Entry> sums;
    std::unordered_map<Text, size_t> indexByName;
    for (const Entry &entry : entries) {
        const auto [found, isNew] =
            indexByName.try_emplace(getTimingGroupName(snapshot, entry.record, level), sums.size());
        if (isNew)
            sums.emplace_back();
        addEntry(sums[found->second], entry);
    }
    return sums;
}

std::vector<Entry> selectLargestChanges(std::span<const Entry> entries)
{
    const auto computeMagnitude = [](const Entry &entry) { return std::abs(entry.newMs - entry.baseMs); };
    std::vector<Entry> largest(std::min(entries.size(), TimingComparison::maxEntryCount));
    std::ranges::partial_sort_copy(entries, largest, std::greater(), computeMagnitude, computeMagnitude);
    std::ranges::sort(largest, {},
                      [](const Entry &entry) { return std::pair(entry.baseMs - entry.newMs, entry.record); });
    return largest;
}

} // namespace

Cancellable<TimingComparison> compareTiming(const Triage &triage, const std::stop_token &stopToken)
{
    const Snapshot &snapshot = triage.snapshot();
    TimingComparison comparison;
    std::vector<Entry> tests;
    for (const DurationPair &pair : pairDurations(triage))
        addEntry(comparison.total, tests.emplace_back(pair.record, 1, pair.baseMs, pair.newMs));
    if (stopToken.stop_requested())
        return std::unexpected(Cancelled());
    const std::vector<Entry> classes = sumByGroup(snapshot, tests, TimingLevel::Class);
    comparison.entries = {selectLargestChanges(sumByGroup(snapshot, tests, TimingLevel::Package)),
                          selectLargestChanges(classes), selectLargestChanges(tests)};
    return discardIfCancelled(std::move(comparison), stopToken);
}

Text getTimingGroupName(const Snapshot &snapshot, RecordId record, TimingLevel level)
{
    Text name = snapshot.test(record).className;
    if (level == TimingLevel::Package) {
        // In a path, a dot starts the extension. Type arguments and parameters may contain any separator.
        name = name.substr(0, name.find_first_of("<(["));
        size_t end = name.find_last_of("/\\");
        for (const Text separator : {"::", "."})
            end = end == Text::npos ? name.rfind(separator) : end;
        name = end == Text::npos ? Text() : name.substr(0, end);
    }
    return name.empty() ? snapshot.getFileSuite(record).name : name;
}

std::vector<RecordId> collectTimingGroup(const Snapshot &snapshot, RecordId record, TimingLevel level)
{
    const Text name = getTimingGroupName(snapshot, record, level);
    std::vector<RecordId> records;
    for (const RecordId id : snapshot.runs[snapshot.getRunId(record)].records) {
        if (getTimingGroupName(snapshot, id, level) == name)
            records.push_back(id);
    }
    return records;
}

} // namespace assay
