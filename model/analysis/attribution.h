#pragma once

#include "model/results/ids.h"

#include <map>
#include <memory>
#include <string>

namespace assay {

class Checkout;
struct CauseSuspects;

/// The code owners and suspect commits that a checkout adds to a triage. Computed in model/presentation/attribution.
struct Attribution {
    struct OwnerList {
        std::vector<std::string> names;
        std::string text; ///< `names` joined by commas.
    };

    std::shared_ptr<const Checkout> checkout;
    /// The owner list index of each record; empty if the checkout has no CODEOWNERS rule.
    IdVector<RecordId, quint32> ownerListIndexes;
    std::vector<OwnerList> ownerLists;
    /// The suspect commits of each cause; set only for exports.
    std::map<CauseId, std::shared_ptr<const CauseSuspects>> suspects;
};

} // namespace assay
