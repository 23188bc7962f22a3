#pragma once

#include "model/results/groupingreason.h"

namespace assay {

/// Returns `reason` as a translated sentence.
QString formatGroupingReason(const GroupingReason &reason);

} // namespace assay
