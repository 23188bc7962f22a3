#pragma once

#include "triage.h"

#include <optional>

namespace assay {

/// The durations of a test that passed in both a run and its baseline.
struct DurationPair {
    RecordId record = RecordId::None; ///< The test's last record in the run.
    double baseMs = 0;
    double newMs = 0;

    double increaseMs() const { return newMs - baseMs; }
};

/// Returns a pair for each series that passed, with a duration, in both runs of `triage`.
std::vector<DurationPair> pairDurations(const Triage &triage);

/// An increase of the summed duration of the tests that passed in both runs.
struct Slowdown {
    double baseMs = 0;
    double newMs = 0;
    int testCount = 0;
    std::vector<RecordId> slowerRecords; ///< The tests that contribute, by descending increase.
};

/// Returns nullopt unless the sum of `durations` increased by more than the noise threshold, even without the largest
/// outliers.
std::optional<Slowdown> detectSlowdown(std::vector<DurationPair> durations);

} // namespace assay
