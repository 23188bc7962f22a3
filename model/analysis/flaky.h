#pragma once

#include "model/core/cancellation.h"
#include "model/core/task.h"
#include "model/results/snapshot.h"

namespace assay {

class Lineage;

/// A test that is flaky on at least one variant. Each test is listed once, with the evidence of all its variants.
struct FlakyTest {
    SeriesId series = SeriesId::None; ///< The variant with the highest score.
    RecordId record = RecordId::None; ///< The newest record of `series` with a failure or a failed attempt.
    bool retry = false;               ///< True if the test passed after a failed attempt.
    bool repeat = false;              ///< True if its records within one run have mixed outcomes.
    bool history = false;             ///< True if `sameCommit` is set or the outcome flipped at least three times.
    bool sameCommit = false;          ///< True if the test both passed and failed on the same commit.
    int flips = 0;                    ///< The maximum flip count on any one branch.
    int failedRunCount = 0;           ///< The number of runs in which the test failed without passing afterward.
    int runs = 0;                     ///< The number of runs in which the test passed or failed.
    double score = 0;                 ///< The flakiness score, in [0, 1]; recent flips have a higher weight.
    double failureRate = 0;           ///< Failed attempts divided by total attempts.
    double lostMs = 0;                ///< The total duration of failed attempts that were retried.
};

struct Flakiness {
    std::vector<FlakyTest> tests; ///< Sorted by descending score.
    std::vector<bool> bySeries;   ///< One flag per series, indexed by SeriesId.

    bool isFlaky(SeriesId series) const { return bySeries[size_t(series)]; }
};

Cancellable<Flakiness> findFlakyTests(const Snapshot &snapshot, const Lineage &lineage,
                                      const std::stop_token &stopToken);

} // namespace assay
