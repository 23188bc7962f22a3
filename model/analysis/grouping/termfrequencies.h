#pragma once

#include "featurecounts.h"
#include "model/results/snapshot.h"

#include <span>

namespace assay::grouping {

/// The number of test functions that have each term in their name or class. The rows of a data-driven test count
/// once. Large sets of tests are sampled by key, so the counts do not depend on the order of the files.
class TermFrequencies {
public:
    /// Returns the mask with which `(Test::key & mask) == 0` samples a bounded number of `testCount` tests.
    static quint64 computeSampleMask(size_t testCount);

    /// `sample` contains the records that pass `sampleMask`.
    TermFrequencies(const Snapshot &snapshot, std::span<const RecordId> sample, quint64 sampleMask);

    float estimateCount(FeatureId term) const { return float(m_counts.getCount(term)) * m_scale; }
    float estimateTotal() const { return float(m_functionCount) * m_scale; }

    /// Returns the number of test functions that each sampled function represents.
    float scale() const { return m_scale; }

private:
    FeatureCounts m_counts;
    size_t m_functionCount = 0;
    float m_scale;
};

} // namespace assay::grouping
