#pragma once

#include "runsummary.h"

namespace assay {

struct SymptomSummary {
    QString title;
    QString evidence;               ///< Evidence for the symptom's membership in its cause; may be empty.
    SummarySection<RecordId> tests; ///< The listed tests; never empty.
};

/// Returns the symptoms of `tests`, which belong to `cause`, the most informative first. Empty if they have only one.
SummarySection<SymptomSummary> summarizeSymptoms(const Causes &causes, CauseId cause, std::span<const RecordId> tests,
                                                 size_t maxSymptomCount = SummaryLimits::unlimited,
                                                 size_t maxTestCount = SummaryLimits::unlimited);

} // namespace assay
