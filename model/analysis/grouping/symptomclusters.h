#pragma once

#include "symptoms.h"
#include "termfrequencies.h"

namespace assay::grouping {

TermFrequencies countTermsOfAllTests(const Snapshot &snapshot, const std::stop_token &stopToken);

/// Merges the symptoms that probably have one cause, and sets their evidence. Returns, for each symptom, the index of
/// a representative of its cluster. Takes near-linear time and does not depend on the order of the files.
std::vector<size_t> clusterSymptoms(const Snapshot &snapshot, ProfiledSymptoms &symptoms,
                                    const TermFrequencies &allTests, const std::stop_token &stopToken);

} // namespace assay::grouping
