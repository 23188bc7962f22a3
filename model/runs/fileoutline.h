#pragma once

#include "model/results/resultfile.h"
#include "timespan.h"

namespace assay {

/// The values that a snapshot needs from every test of a file, in a form that is far smaller than the tests. A reload
/// therefore reads no Test of an unchanged file.
struct FileOutline {
    /// Consecutive tests of one suite, which start where the previous range ends.
    struct SuiteRange {
        quint32 suite = 0;
        quint32 endIndex = 0;
    };

    std::vector<SuiteRange> suiteRanges;
    std::vector<Outcome> outcomes;
    std::vector<quint32> retriedIndexes; ///< The tests that have earlier attempts and did not fail.
    std::vector<TimeSpan> suiteTimeSpans;
};

/// Returns the outline of `file`, which must no longer be modified. Computes it on first use. Thread-safe.
const FileOutline &getOutline(const ResultFile &file);

TimeSpan computeTimeSpan(const ResultFile &file);

} // namespace assay
