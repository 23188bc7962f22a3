#pragma once

#include "features.h"
#include "informativeness.h"

namespace assay::grouping {

/// The data of one failure that is needed to title and compare symptoms. Owns its text.
struct FailureProfile {
    std::string type;     ///< The exception type; empty for an assertion that has a summary.
    std::string summary;  ///< The result of cleanSummary() or describeAssertion().
    std::string target;   ///< The result of findFailureTarget(); empty if `summary` contains it.
    std::string location; ///< The failure's origin, such as "Pool.open"; empty if unknown.
    FeatureSet features;
    Informativeness informativeness = Informativeness::None;
    bool isAssertion = false;
};

FailureProfile makeFailureProfile(const Test &test, const Diagnosis &diagnosis);

} // namespace assay::grouping
