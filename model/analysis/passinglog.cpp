#include "passinglog.h"

#include "model/diagnosis/log/logcontent.h"

#include <algorithm>
#include <utility>

namespace assay {

AttemptRef getFinalAttempt(const Snapshot &snapshot, RecordId record)
{
    return {record, snapshot.detail(record).attempts.size()};
}

Attempt resolveAttempt(const Snapshot &snapshot, AttemptRef attempt)
{
    const Test &test = snapshot.test(attempt.record);
    const TestDetail &detail = *test.detail;
    if (attempt.index < detail.attempts.size())
        return detail.attempts[attempt.index];
    return {test.outcome,      test.durationMs,       detail.type,          detail.message,
            detail.stackTrace, detail.standardOutput, detail.standardError, detail.steps};
}

LogPair getLogs(const Snapshot &snapshot, AttemptRef attempt, LogScope scope)
{
    if (scope == LogScope::Suite) {
        const FileSuite &suite = snapshot.getFileSuite(attempt.record);
        return {suite.standardOutput, suite.standardError};
    }
    const Attempt resolved = resolveAttempt(snapshot, attempt);
    return {resolved.standardOutput, resolved.standardError};
}

bool hasLogText(const LogPair &logs)
{
    return std::ranges::any_of(logs, [](Text log) { return !trimEmptyLogSections(log).empty(); });
}

std::optional<AttemptRef> PassingLogFinder::findPassingAttempt(AttemptRef attempt, LogScope scope)
{
    const auto findPassingAttempt = [&](const std::vector<RecordId> &records) -> std::optional<AttemptRef> {
        for (const RecordId record : records) {
            const bool sharesLog = scope == LogScope::Suite &&
                                   &m_snapshot.getFileSuite(record) == &m_snapshot.getFileSuite(attempt.record);
            for (size_t count = m_snapshot.detail(record).attempts.size() + 1; count > 0 && !sharesLog; --count) {
                const AttemptRef candidate{record, count - 1};
                if (candidate != attempt && resolveAttempt(m_snapshot, candidate).outcome == Outcome::Passed &&
                    hasLogText(getLogs(m_snapshot, candidate, scope)))
                    return candidate;
            }
        }
        return std::nullopt;
    };
    return findPassingAttempt(collectHistory(attempt.record))
        .or_else([&] { return findPassingAttempt(collectOtherVariants(attempt.record)); })
        .or_else([&] { return findPassingAttempt(collectLaterRecords(attempt.record)); });
}

std::vector<AttemptRef> PassingLogFinder::listAttempts(RecordId record)
{
    std::vector<RecordId> history = collectHistory(record);
    std::ranges::reverse(history);
    std::vector<AttemptRef> attempts;
    for (const auto &records : {history, collectLaterRecords(record), collectOtherVariants(record)}) {
        for (const RecordId id : records) {
            for (size_t index = 0; index <= m_snapshot.detail(id).attempts.size(); ++index)
                attempts.push_back({id, index});
        }
    }
    return attempts;
}

std::vector<RecordId> PassingLogFinder::collectHistory(RecordId newest) const
{
    // A name may repeat any number of times in a run, and a report searches once per failure.
    constexpr size_t maxRecordCount = 256;
    std::vector<RecordId> records;
    for (RecordId id = newest; id != RecordId::None && records.size() < maxRecordCount;
         id = m_snapshot.records[id].previous)
        records.push_back(id);
    return records;
}

std::vector<RecordId> PassingLogFinder::collectLaterRecords(RecordId record) const
{
    std::vector<RecordId> records = collectHistory(m_snapshot.series[m_snapshot.records[record].series].last);
    std::erase_if(records, [record](RecordId id) { return id <= record; });
    std::ranges::reverse(records);
    return records;
}

std::vector<RecordId> PassingLogFinder::collectOtherVariants(RecordId record)
{
    if (m_snapshot.variants.size() < 2)
        return {};
    if (m_nextVariant.empty()) {
        m_nextVariant = IdVector<SeriesId, SeriesId>(m_snapshot.series.size());
        IdVector<TestId, SeriesId> lastSeries(m_snapshot.testCount, SeriesId::None);
        for (const SeriesId series : m_snapshot.series.ids()) {
            const SeriesId previous = std::exchange(lastSeries[m_snapshot.series[series].test], series);
            m_nextVariant[series] =
                previous == SeriesId::None ? series : std::exchange(m_nextVariant[previous], series);
        }
    }
    std::vector<RecordId> records;
    const SeriesId ownSeries = m_snapshot.records[record].series;
    for (SeriesId series = m_nextVariant[ownSeries]; series != ownSeries; series = m_nextVariant[series]) {
        if (const RecordId id = m_snapshot.findRecordInRun(series, m_snapshot.getRunId(record)); id != RecordId::None)
            records.push_back(id);
    }
    return records;
}

} // namespace assay
