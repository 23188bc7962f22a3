#pragma once

#include "model/analysis/tree/testtree.h"
#include "model/analysis/triage.h"
#include "timeline.h"
#include "timingcomparison.h"

namespace assay {

/// The duration statistics of one run. Excludes skipped tests and tests without a duration. Immutable.
struct Timing {
    static constexpr size_t slowestCount = 500;

    /// The tests with a duration in [`fromMs`, `toMs`).
    struct Bucket {
        double fromMs = 0;
        double toMs = 0; ///< Infinity for the last possible bucket.
        Totals totals;
        std::vector<RecordId> records; ///< Ascending.
    };

    /// A suite that is a level of the test tree, or else a class.
    struct SlowSuite {
        TreeNodeId node = TreeNodeId::None;
        double durationMs = 0; ///< The wall-clock time if reported, or else the sum of the test durations.
    };

    TriagePtr triage;
    TestTreePtr tree;
    int timedTests = 0;
    double totalMs = 0;
    double medianMs = 0;
    double percentile95Ms = 0;
    /// Bucket edges follow an approximate 1-2-5 series, from the minimum to the maximum duration.
    std::vector<Bucket> histogram;
    std::vector<RecordId> slowestTests;
    std::vector<SlowSuite> slowestSuites;
    Timeline timeline;
    TimingComparison comparison;
};

using TimingPtr = std::shared_ptr<const Timing>;

/// Returns null if a stop is requested on `stopToken`.
TimingPtr buildTiming(TriagePtr triage, const std::stop_token &stopToken);

} // namespace assay
