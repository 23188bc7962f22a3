#include "outcomestatistics.h"

#include <algorithm>
#include <utility>

namespace assay {

OutcomeStatistics::OutcomeStatistics(size_t seriesCount)
    : m_nonPassCounts((seriesCount + 63) / 64), m_everPassed(m_nonPassCounts.size()), m_summaryIndexes(seriesCount)
{
}

void OutcomeStatistics::addFlip(SeriesSummary &summary, const StoredRunInfo &run, bool followsOppositeOutcome) const
{
    if (run.isLocal || m_previousRun.isLocal)
        return;
    ++summary.results.flips;
    summary.results.sameCommit |= followsOppositeOutcome && !run.revision.commit.isEmpty() &&
                                  run.revision.commit == m_previousRun.revision.commit;
}

void OutcomeStatistics::addRun(const StoredRunInfo &run, RunOutcomes outcomes)
{
    const auto getSeriesSummary = [this](quint32 index) -> SeriesSummary & {
        if (m_summaryIndexes[index] == 0) {
            m_summaryIndexes[index] = quint32(m_summaries.size());
            m_summaries.emplace_back();
        }
        return m_summaries[m_summaryIndexes[index]];
    };
    std::erase_if(m_failingSeries, [&](quint32 index) {
        if (!outcomes.hasPassed(index))
            return false;
        SeriesSummary &summary = getSeriesSummary(index);
        addFlip(summary, run, summary.lastFailureRun == m_previousRun.id);
        summary.results.endsFailing = false;
        summary.failingSinceRun = summary.lastPassRun = 0;
        return true;
    });
    for (const quint32 index : outcomes.failed) {
        SeriesSummary &summary = getSeriesSummary(index);
        if (!std::exchange(summary.results.endsFailing, true)) {
            const bool passedInPreviousRun = m_previousOutcomes.hasPassed(index);
            if ((m_everPassed[index / 64] >> index % 64 & 1) != 0)
                addFlip(summary, run, passedInPreviousRun);
            summary.failingSinceRun = run.id;
            summary.lastPassRun = passedInPreviousRun ? m_previousRun.id : 0;
            summary.earlierFailureRun = summary.lastFailureRun;
            m_failingSeries.push_back(index);
        }
        summary.lastFailureRun = run.id;
        ++summary.results.failedRunCount;
    }
    for (const auto &[indexes, evidence] :
         {std::pair(&outcomes.retried, &OlderResults::retry), std::pair(&outcomes.mixed, &OlderResults::repeat)}) {
        for (const quint32 index : *indexes) {
            SeriesSummary &summary = getSeriesSummary(index);
            summary.results.*evidence = true;
            summary.lastFailureRun = run.id;
        }
    }
    // Most tests pass, so counting the other outcomes leaves most words unchanged.
    outcomes.passed.resize(m_everPassed.size());
    for (size_t word = 0; word < m_everPassed.size(); ++word) {
        const quint64 passed = outcomes.passed[word];
        m_everPassed[word] |= passed;
        quint64 carry = ~passed;
        for (size_t bit = 0; carry != 0 && bit < counterBits; ++bit) {
            quint64 &counter = m_nonPassCounts[word][bit];
            counter ^= carry;
            carry &= ~counter;
        }
    }
    ++m_runCount;
    m_previousRun = run;
    m_previousOutcomes = std::move(outcomes);
}

int OutcomeStatistics::countPasses(quint32 seriesIndex) const
{
    int count = 0;
    for (size_t bit = 0; bit < counterBits; ++bit)
        count |= int(m_nonPassCounts[seriesIndex / 64][bit] >> seriesIndex % 64 & 1) << bit;
    return m_runCount - count;
}

OutcomeStatistics::SeriesSummary OutcomeStatistics::getSummary(quint32 seriesIndex) const
{
    SeriesSummary summary = m_summaries[m_summaryIndexes[seriesIndex]];
    summary.results.runCount = summary.results.failedRunCount + countPasses(seriesIndex);
    return summary;
}

std::vector<quint32> OutcomeStatistics::findUnstableSeries() const
{
    std::vector<quint32> unstable;
    for (quint32 index = 0; index < m_summaryIndexes.size(); ++index) {
        const OlderResults &results = m_summaries[m_summaryIndexes[index]].results;
        if (results.flips + results.endsFailing >= minFlakyFlips || results.retry || results.repeat ||
            results.sameCommit)
            unstable.push_back(index);
    }
    return unstable;
}

} // namespace assay
