#pragma once

#include "model/results/olderresults.h"
#include "storedrun.h"

#include <array>

namespace assay {

/// Summarizes consecutive runs per series. Adding a run takes time proportional to its failures and to the size of its
/// bitmap, so a thousand runs take milliseconds.
class OutcomeStatistics {
public:
    /// Run fields are StoredRunInfo::id values, or 0 if there is no such run.
    struct SeriesSummary {
        OlderResults results;
        qint64 failingSinceRun = 0;   ///< The first run of the failures that the series ends with.
        qint64 lastPassRun = 0;       ///< The run before `failingSinceRun`, if the series passed there.
        qint64 lastFailureRun = 0;    ///< The last run with a failure or a failed attempt.
        qint64 earlierFailureRun = 0; ///< The last run with a failure or a failed attempt before `failingSinceRun`.
    };

    explicit OutcomeStatistics(size_t seriesCount);

    /// Runs must be added oldest first.
    void addRun(const StoredRunInfo &run, RunOutcomes outcomes);

    SeriesSummary getSummary(quint32 seriesIndex) const;

    /// Returns the series that are flaky, or would be if they passed next.
    std::vector<quint32> findUnstableSeries() const;

private:
    static constexpr size_t counterBits = 24;
    /// 64 counters, one per bit position; element `n` stores bit `n` of each.
    using SlicedCounters = std::array<quint64, counterBits>;

    int countPasses(quint32 seriesIndex) const;
    void addFlip(SeriesSummary &summary, const StoredRunInfo &run, bool followsOppositeOutcome) const;

    int m_runCount = 0;
    std::vector<SlicedCounters> m_nonPassCounts;
    std::vector<quint64> m_everPassed;
    std::vector<quint32> m_summaryIndexes; ///< Indexed by series; 0 for a series that never failed.
    std::vector<SeriesSummary> m_summaries{1};
    std::vector<quint32> m_failingSeries;
    StoredRunInfo m_previousRun;
    RunOutcomes m_previousOutcomes;
};

} // namespace assay
