#pragma once

#include "model/analysis/triage.h"

namespace assay {

/// The counts that the window displays for a run. Computed on a worker thread, because they require a pass over all
/// records.
struct RunStatistics {
    int newFailures = 0; ///< Counts records, as does `flakyRecords`, so that each equals the row count of its filter.
    int flakyRecords = 0;
    int causes = 0;
    int newCauses = 0;
    bool hasDetails = false; ///< True if the run has a test or an attachment.
    bool hasOnlyCoverage = false;
};

RunStatistics computeRunStatistics(const Triage &triage);

} // namespace assay
