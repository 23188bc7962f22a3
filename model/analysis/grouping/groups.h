#pragma once

#include "model/diagnosis/fingerprints.h"

namespace assay::grouping {

/// Failures with the same message template and location.
struct Group {
    std::vector<RecordId> records;             ///< Ascending.
    std::vector<const Fingerprint *> examples; ///< A few representative members, the most representative first.
    std::vector<Hash> keys;   ///< The keys that the members would have individually, the most frequent first.
    std::vector<Group> parts; ///< Subgroups by Fingerprint::target; empty if no member has a target.
    Hash target = 0;          ///< The target hash; set only in an element of `parts`.
    bool hasSingleLocation = false;
};

/// Assigns every failure to exactly one group. The groups and their keys are independent of the file order.
std::vector<Group> groupFailures(const Snapshot &snapshot, const Fingerprints &fingerprints);

} // namespace assay::grouping
