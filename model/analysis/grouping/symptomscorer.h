#pragma once

#include "symptoms.h"
#include "termfrequencies.h"

#include <array>

namespace assay::grouping {

/// Estimates the probability that two symptoms have one cause, by logistic regression over their shared features.
/// Features are weighted by their rarity among the symptoms that are passed to the constructor.
class SymptomScorer {
public:
    /// A feature of one member that at least one other member has.
    struct SharedFeature {
        FeatureId id = 0;
        float weight = 0; ///< The feature's rarity, normalized to unit length over the member's features of its kind.
        float concentration = 0; ///< For a test term: by how much its tests' failure rate exceeds the overall rate.
    };

    static constexpr size_t signalCount = 29;
    using Signals = std::array<float, signalCount>;

    SymptomScorer(std::vector<const SymptomProfile *> members, const TermFrequencies &allTests,
                  const TermFrequencies &failedTests, const std::stop_token &stopToken);

    /// The arguments are indexes of members.
    float computeProbability(size_t first, size_t second) const;
    Signals computeSignals(size_t first, size_t second) const;

    /// Returns the signals that contribute most to the probability, strongest first. Their arguments are not set.
    std::vector<Evidence> collectEvidence(size_t first, size_t second) const;

    /// Returns the shared features of `member`, sorted by id.
    std::span<const SharedFeature> getSharedFeatures(size_t member) const { return m_vectors[member].features; }

private:
    struct FeatureVector {
        std::vector<SharedFeature> features;
        TermSketch terms;
        quint32 kindMask = 0; ///< A bit for each FeatureKind that the member has, shared or not.
    };

    template <typename Visit>
    void forEachCommonFeature(size_t first, size_t second, const Visit &visit) const;

    std::vector<const SymptomProfile *> m_members;
    std::vector<FeatureVector> m_vectors;
};

} // namespace assay::grouping
