#pragma once

#include "model/core/cancellation.h"
#include "model/core/task.h"
#include "model/results/snapshot.h"

namespace assay {

/// The execution intervals of a run's tests, in lanes by agent and worker. Times are milliseconds since the earliest
/// start. Immutable.
struct Timeline {
    /// If more tests run concurrently, bars share rows and overlap.
    static constexpr size_t maxRowsInLane = 32;

    /// Result files round timestamps, so sequential tests can appear to overlap by up to this duration.
    static constexpr double roundingMs = 1;

    /// One test, or all tests of a suite if only the suite has a start time.
    struct Bar {
        double start = 0;
        double end = 0;
        double maxEnd = 0;                ///< The running maximum of `end` in the row, which allows binary search.
        RecordId record = RecordId::None; ///< For a suite, the id of the suite's first record.
        Totals totals;
        bool isSuite = false;
    };

    /// A range of `bars`, ordered by start time.
    using Range = IdRange<quint32>;

    struct Row {
        Range all;
        /// Copies of the failed bars, so that a failure among thousands of bars in one pixel is found without a scan.
        Range failed;
        quint32 lane = 0;
    };

    struct Lane {
        QString name; ///< Empty if the result files specify no agent.
        Range rows;
        int tests = 0;
    };

    /// Bars that are drawn as a single rectangle.
    struct Cluster {
        Range bars;
        double start = 0;
        double end = 0;
    };

    std::vector<Lane> lanes;
    std::vector<Row> rows;
    std::vector<Bar> bars; ///< In row order, followed from index `barCount` by the copies of the failed bars.
    quint32 barCount = 0;
    double length = 0;
    bool hasSuites = false;
    int untimedCount = 0; ///< The number of executed tests for which neither the test nor its suite has a start time.

    /// Returns bar `first` and the following bars in `row` that overlap it or start within `msPerPixel` of its start.
    Cluster makeCluster(Range row, quint32 first, double msPerPixel) const;

    /// Returns the clusters of `row` to draw between the times `from` and `to`. The cost is proportional to the pixel
    /// count, not the bar count.
    std::vector<Cluster> computeClusters(Range row, double from, double to, double msPerPixel) const;

    /// Returns the bar of `row` that contains `time`, or else the nearest bar.
    quint32 findNearestBar(Range row, double time) const;

    size_t findRow(quint32 bar) const;

    /// Returns the index of the bar of `record`; `barCount` if it has no individual bar.
    quint32 findBar(RecordId record) const;

    Totals sumTotals(Range range) const;

    /// Returns the records of the bars in `range`, ascending.
    std::vector<RecordId> collectBarRecords(const Snapshot &snapshot, Range range) const;
};

Cancellable<Timeline> buildTimeline(const Snapshot &snapshot, RunId run, const std::stop_token &stopToken);

} // namespace assay
