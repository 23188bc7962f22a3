#pragma once

#include "ids.h"

namespace assay {

/// The number of changes between passing and failing on one branch from which a test is flaky.
constexpr int minFlakyFlips = 3;

/// The outcomes of one series in the stored runs that are too old to be loaded in full.
struct OlderResults {
    int runCount = 0; ///< The number of runs in which the series passed or failed.
    int failedRunCount = 0;
    int flips = 0;
    bool endsFailing = false;
    bool retry = false; ///< The evidence of flakiness, as in FlakyTest.
    bool repeat = false;
    bool sameCommit = false;
    RunId failingSince = RunId::None; ///< The first run of the final failures, if `endsFailing` is set.
};

} // namespace assay
