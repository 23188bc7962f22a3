#include "reportdata.h"

#include "model/presentation/changecategory.h"

#include <algorithm>

namespace assay {

ReportData::ReportData(const ExportScope &scope) : m_scope(scope)
{
    const auto isListed = [this](RunId run) { return run == triage().run || !snapshot().runs[run].isStored(); };
    for (const RunId run : snapshot().runs.ids()) {
        const IdRange<RecordId> range = snapshot().runs[run].records;
        if (!isListed(run))
            continue;
        if (scope.records) {
            m_records.insert(m_records.end(), std::ranges::lower_bound(*scope.records, range.first),
                             std::ranges::lower_bound(*scope.records, range.last));
        } else {
            for (const RecordId record : range)
                m_records.push_back(record);
        }
    }
    for (const RunId run : snapshot().runs.ids()) {
        if (!isListed(run))
            continue;
        FilteredRun part = filterRun(run);
        m_totals += part.totals;
        if (run == triage().run)
            m_primaryRun = part;
        if (!scope.records || !part.records.empty())
            m_runs.push_back(std::move(part));
    }
}

ReportData::FilteredRun ReportData::filterRun(RunId id) const
{
    const Run &run = snapshot().runs[id];
    const auto first = std::ranges::lower_bound(records(), run.records.first);
    const auto last = std::ranges::lower_bound(records(), run.records.last);
    FilteredRun part{.id = id, .records = {first, last}};

    const bool isComplete = part.records.size() == run.records.size();
    for (const SuiteId suite : run.suites)
        part.suites.push_back({suite, isComplete ? snapshot().suites[suite].totals : Totals()});
    if (!isComplete) {
        for (const RecordId record : part.records) {
            const size_t index = size_t(snapshot().records[record].suite) - size_t(run.suites.first);
            part.suites[index].totals.add(snapshot().test(record).outcome);
        }
        std::erase_if(part.suites, [](const FilteredSuite &suite) { return suite.totals.testCount() == 0; });
    }
    for (const FilteredSuite &suite : part.suites)
        part.totals += suite.totals;
    return part;
}

Totals ReportData::getRunTotals(RunId run) const
{
    const auto part = std::ranges::find(m_runs, run, &FilteredRun::id);
    return part == m_runs.end() ? Totals() : part->totals;
}

bool ReportData::contains(RecordId record) const
{
    return m_records.size() == snapshot().records.size() || std::ranges::binary_search(m_records, record);
}

bool ReportData::matchesFilter(RecordId record) const
{
    return filter().isEmpty() || !m_scope.records || std::ranges::binary_search(*m_scope.records, record);
}

ClassificationCounts ReportData::countClassifications() const
{
    ClassificationCounts counts;
    for (const RecordId record : snapshot().getFailedRecords(m_primaryRun.id)) {
        if (const std::optional<Classification> classification = triage().failures.find(record);
            classification && contains(record))
            counts.add(*classification);
    }
    return counts;
}

std::vector<ReportData::FilteredCause> ReportData::groupByCause(std::span<const RecordId> records) const
{
    std::vector<FilteredCause> parts(triage().analysis->causes.all.size());
    for (const RecordId record : records) {
        if (const CauseId id = triage().getCause(record); id != CauseId::None) {
            parts[size_t(id)].id = id;
            parts[size_t(id)].records.push_back(record);
        }
    }
    std::erase_if(parts, [](const FilteredCause &part) { return part.records.empty(); });
    std::ranges::stable_sort(parts, std::greater(), [](const FilteredCause &part) { return part.records.size(); });
    return parts;
}

std::vector<FlakyTest> ReportData::collectFlakyTests() const
{
    std::vector<FlakyTest> tests = triage().analysis->flaky.tests;
    if (m_records.size() < snapshot().records.size() && !tests.empty()) {
        std::vector<bool> included(snapshot().testCount);
        for (const RecordId record : records())
            included[size_t(snapshot().series[snapshot().records[record].series].test)] = true;
        std::erase_if(tests,
                      [&](const FlakyTest &test) { return !included[size_t(snapshot().series[test.series].test)]; });
    }
    return tests;
}

Changes ReportData::collectChanges() const
{
    Changes filtered = triage().changes;
    // An unfiltered export of one run still lists removed tests, although their records are outside the scope.
    if (filter().isEmpty())
        return filtered;
    for (const ChangeCategory &category : changeCategories)
        std::erase_if(filtered.*category.records, [this](RecordId record) { return !matchesFilter(record); });
    return filtered;
}

std::optional<Slowdown> ReportData::findSlowdown() const
{
    std::vector<DurationPair> durations = pairDurations(triage());
    std::erase_if(durations, [this](const DurationPair &pair) { return !contains(pair.record); });
    return detectSlowdown(std::move(durations));
}

int ReportData::countTestsNotRerun() const
{
    if (triage().baseline == RunId::None)
        return 0;
    std::vector<bool> visited(snapshot().series.size());
    const auto markVisited = [&](RecordId record) {
        const bool first = !visited[size_t(snapshot().records[record].series)];
        visited[size_t(snapshot().records[record].series)] = true;
        return first;
    };
    for (const RecordId record : snapshot().runs[triage().run].records)
        markVisited(record);
    for (const RecordId record : triage().changes.removed)
        markVisited(record);
    int count = 0;
    for (const RecordId record : snapshot().runs[triage().baseline].records)
        count += matchesFilter(record) && markVisited(record);
    return count;
}

} // namespace assay
