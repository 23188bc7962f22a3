#include "symptomscorer.h"

#include "model/core/largevector.h"
#include "model/core/repetitionfilter.h"

#include <QVarLengthArray>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>
#include <utility>

namespace assay::grouping {

namespace {

using enum FeatureKind;

/// The features that two symptoms share, by FeatureKind.
struct Overlap {
    float getCosine(FeatureKind kind) const { return cosines[size_t(kind)]; }
    float getConcentration(FeatureKind kind) const { return concentrations[size_t(kind)]; }
    bool shares(FeatureKind kind) const { return (sharedMask >> int(kind) & 1) != 0; }
    bool differsIn(FeatureKind kind) const { return ((leftMask & rightMask) >> int(kind) & 1) != 0 && !shares(kind); }

    std::array<float, featureKindCount> cosines{};
    /// The maximum concentration over the shared features of each kind.
    std::array<float, featureKindCount> concentrations{};
    quint32 sharedMask = 0;
    quint32 leftMask = 0; ///< Bit mask of the feature kinds that `left` has, with any values.
    quint32 rightMask = 0;
    int assertionCount = 0;
    float termSimilarity = 0;
    const SymptomProfile &left;
    const SymptomProfile &right;
};

/// One term of the regression. A signal is between 0 and 1.
struct SignalRule {
    float weight;
    float (*compute)(const Overlap &overlap);
    std::optional<EvidenceKind> evidence = {};
    std::optional<FeatureKind> argumentKind = {};
};

template <FeatureKind kind>
float getCosine(const Overlap &overlap)
{
    return overlap.getCosine(kind);
}

template <FeatureKind kind>
float getConcentration(const Overlap &overlap)
{
    return overlap.getConcentration(kind);
}

/// Returns 1 if the symptoms share a feature of `kind` and between `minCount` and `maxCount` of them are assertions.
template <FeatureKind kind, int minCount = 0, int maxCount = 2>
float indicateShared(const Overlap &overlap)
{
    return overlap.shares(kind) && overlap.assertionCount >= minCount && overlap.assertionCount <= maxCount ? 1 : 0;
}

template <FeatureKind kind>
float indicateDifferent(const Overlap &overlap)
{
    return overlap.differsIn(kind) ? 1 : 0;
}

template <int count>
float indicateAssertionCount(const Overlap &overlap)
{
    return overlap.assertionCount == count ? 1 : 0;
}

float indicateSameTest(const Overlap &overlap)
{
    return overlap.shares(TestKey) && overlap.left.variant != overlap.right.variant ? 1 : 0;
}

float indicateSameOnset(const Overlap &overlap)
{
    return overlap.left.hasKnownOnset && overlap.right.hasKnownOnset ? 1 : 0;
}

/// Returns the part of the class's concentration that the names do not already account for.
float computeClassConcentration(const Overlap &overlap)
{
    return std::max(0.0F, overlap.getConcentration(ClassTerm) - overlap.getConcentration(NameTerm));
}

float indicateGenericErrorElsewhere(const Overlap &overlap)
{
    return overlap.left.isGeneric && overlap.right.isGeneric && overlap.differsIn(Origin) ? 1 : 0;
}

float indicateDifferentLiterals(const Overlap &overlap)
{
    return overlap.left.literals != 0 && overlap.right.literals != 0 && overlap.left.literals != overlap.right.literals
               ? 1
               : 0;
}

/// Returns 1 if both symptoms compare values, and no token is added to both or removed from both.
float indicateUnrelatedDifferences(const Overlap &overlap)
{
    constexpr quint32 mask = 1U << int(AddedToken) | 1U << int(RemovedToken);
    return (overlap.leftMask & mask) != 0 && (overlap.rightMask & mask) != 0 && (overlap.sharedMask & mask) == 0 ? 1
                                                                                                                 : 0;
}

float getTermSimilarity(const Overlap &overlap)
{
    return overlap.termSimilarity;
}

/// tests/causes/fit_weights.py fits the weights, and lists the signals in the same order.
constexpr float bias = -5.9F;
constexpr std::array<SignalRule, SymptomScorer::signalCount> signalRules{{
    {2.2F, indicateShared<Signature, 1>, EvidenceKind::QuotedMessage, Signature},
    {2.4F, indicateShared<Phrase, 1, 1>, EvidenceKind::QuotedMessage, Phrase},
    {2.5F, indicateShared<MentionedType, 1>, EvidenceKind::MentionedType, MentionedType},
    {1.6F, getCosine<Word>, EvidenceKind::SharedWords, Word},
    {1.1F, indicateShared<Opening, 2>, EvidenceKind::SameAssertion},
    {1.1F, indicateShared<Opening, 0, 0>, EvidenceKind::SameOpening, Opening},
    {0.6F, indicateShared<Origin>, EvidenceKind::SameOrigin, Origin},
    {0.6F, getCosine<ProjectFrame>, EvidenceKind::SharedFrames, ProjectFrame},
    {1.0F, indicateShared<Target>, EvidenceKind::SameTarget, Target},
    {2.5F, indicateShared<DifferenceType>, EvidenceKind::SameDifferenceType, DifferenceType},
    {0.9F, indicateShared<TestFile>, EvidenceKind::SameTestFile, TestFile},
    {1.0F, getCosine<NameTerm>, EvidenceKind::SimilarTestNames, NameTerm},
    {0.9F, getCosine<ClassTerm>, EvidenceKind::SimilarTestNames, ClassTerm},
    {5.9F, getConcentration<NameTerm>, EvidenceKind::FailingTerm, NameTerm},
    {3.5F, computeClassConcentration, EvidenceKind::FailingTerm, ClassTerm},
    {1.9F, indicateSameTest, EvidenceKind::SameTest},
    {0.5F, indicateSameOnset, EvidenceKind::SameOnset},
    {-1.1F, indicateDifferent<ThrownType>},
    {-0.2F, indicateDifferent<Origin>},
    {-2.0F, indicateDifferent<Target>},
    {0.3F, indicateAssertionCount<0>},
    {1.5F, indicateAssertionCount<2>},
    {-1.2F, indicateGenericErrorElsewhere},
    {-1.9F, indicateDifferentLiterals},
    {-1.8F, indicateShared<BooleanValue>},
    {-1.2F, indicateUnrelatedDifferences},
    {-1.1F, indicateDifferent<OriginFile>},
    {0.9F, indicateShared<AddedToken>, EvidenceKind::SameAddedText, AddedToken},
    {2.3F, getTermSimilarity, EvidenceKind::SimilarTerms},
}};

/// The feature ids of each member, ascending and without duplicates, in one array.
class MemberFeatureIds {
public:
    MemberFeatureIds(std::span<const SymptomProfile *const> members, const std::stop_token &stopToken)
        : m_idsByMember(members.size())
    {
        std::vector<size_t> offsets(members.size() + 1);
        parallelForInBatches(members.size(), stopToken, [&](size_t member) {
            for (const FailureProfile *example : members[member]->examples)
                offsets[member + 1] += example->features.features.size();
        });
        std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
        reserveLargeVector(m_ids, offsets.back());
        m_ids.resize(offsets.back());
        parallelForInBatches(members.size(), stopToken, [&](size_t member) {
            const auto first = m_ids.begin() + ptrdiff_t(offsets[member]);
            auto last = first;
            for (const FailureProfile *example : members[member]->examples)
                last = std::ranges::transform(example->features.features, last, &FeatureSet::Feature::id).out;
            if (members[member]->examples.size() > 1) {
                std::sort(first, last);
                last = std::unique(first, last);
            }
            m_idsByMember[member] = {first, last};
        });
    }

    const std::vector<std::span<const FeatureId>> &idsByMember() const { return m_idsByMember; }

private:
    std::vector<FeatureId> m_ids;
    std::vector<std::span<const FeatureId>> m_idsByMember;
};

/// The number of members that have each feature. Where every failure differs, most features occur once, so a filter
/// keeps those out of the hash table.
class SharedFeatureCounts {
public:
    explicit SharedFeatureCounts(const MemberFeatureIds &ids) : m_filter(ids.idsByMember().size() * slotsPerMember)
    {
        for (const FeatureId id : ids.idsByMember() | std::views::join)
            m_filter.add(id);
        for (const FeatureId id : ids.idsByMember() | std::views::join) {
            if (m_filter.mayBeRepeated(id))
                m_counts.increment(id);
        }
    }

    /// `id` must be a feature of a member.
    quint32 getCount(FeatureId id) const { return m_filter.mayBeRepeated(id) ? m_counts.getCount(id) : 1; }

private:
    static constexpr size_t slotsPerMember = 256;

    RepetitionFilter m_filter;
    FeatureCounts m_counts;
};

/// A term is rare if few of all tests, passed or failed, have it.
SymptomScorer::SharedFeature weighTestTerm(FeatureId term, const TermFrequencies &all, const TermFrequencies &failed)
{
    const float failedCount = failed.estimateCount(term);
    const float count = std::max({all.estimateCount(term), failedCount, 1.0F});
    const float total = std::max(all.estimateTotal(), count);
    // The offsets discount terms that only a few tests have, and the error of sampling.
    const float failureRate = (failedCount - failed.scale()) / (count + all.scale());
    return {term, std::log((total + 1) / count), std::max(0.0F, failureRate - failed.estimateTotal() / total)};
}

} // namespace

SymptomScorer::SymptomScorer(std::vector<const SymptomProfile *> members, const TermFrequencies &allTests,
                             const TermFrequencies &failedTests, const std::stop_token &stopToken)
    : m_members(std::move(members)), m_vectors(m_members.size())
{
    const MemberFeatureIds ids(m_members, stopToken);
    const SharedFeatureCounts counts(ids);

    // A feature of only one member has the same weight as a feature of two members. The offset smooths small runs.
    const auto smoothedSize = float(m_members.size() + 4);
    std::vector<float> rarityByCount(m_members.size() + 1);
    for (size_t count = 0; count < rarityByCount.size(); ++count)
        rarityByCount[count] = std::log(smoothedSize / float(std::max<size_t>(count, 2)));

    parallelForInBatches(m_members.size(), stopToken, [&](size_t index) {
        QVarLengthArray<SharedFeature> features;
        std::array<float, featureKindCount> squaredNorms{};
        for (const FeatureId id : ids.idsByMember()[index]) {
            const FeatureKind kind = getFeatureKind(id);
            const quint32 count = counts.getCount(id);
            const SharedFeature feature = kind == NameTerm || kind == ClassTerm
                                              ? weighTestTerm(id, allTests, failedTests)
                                              : SharedFeature{id, rarityByCount[count]};
            squaredNorms[size_t(kind)] += feature.weight * feature.weight;
            m_vectors[index].kindMask |= 1U << int(kind);
            if (count > 1)
                features.push_back(feature);
        }
        // The lower bound prevents a set of ubiquitous features from being scaled up to a perfect match.
        for (SharedFeature &feature : features)
            feature.weight /= std::sqrt(std::max(squaredNorms[size_t(getFeatureKind(feature.id))], 1.0F));
        m_vectors[index].features.assign_range(features);
        for (const FailureProfile *example : m_members[index]->examples)
            m_vectors[index].terms.merge(example->features.terms);
    });
}

template <typename Visit>
void SymptomScorer::forEachCommonFeature(size_t first, size_t second, const Visit &visit) const
{
    const std::vector<SharedFeature> &others = m_vectors[second].features;
    auto other = others.begin();
    for (const SharedFeature &feature : m_vectors[first].features) {
        while (other != others.end() && other->id < feature.id)
            ++other;
        if (other != others.end() && other->id == feature.id)
            visit(feature, feature.weight * other->weight);
    }
}

SymptomScorer::Signals SymptomScorer::computeSignals(size_t first, size_t second) const
{
    const SymptomProfile &left = *m_members[first];
    const SymptomProfile &right = *m_members[second];
    Overlap overlap{.leftMask = m_vectors[first].kindMask,
                    .rightMask = m_vectors[second].kindMask,
                    .assertionCount = int(left.examples[0]->isAssertion) + int(right.examples[0]->isAssertion),
                    .termSimilarity = m_vectors[first].terms.estimateSimilarity(m_vectors[second].terms),
                    .left = left,
                    .right = right};
    forEachCommonFeature(first, second, [&](const SharedFeature &feature, float product) {
        const auto kind = size_t(getFeatureKind(feature.id));
        overlap.cosines[kind] += product;
        overlap.concentrations[kind] = std::max(overlap.concentrations[kind], feature.concentration);
        overlap.sharedMask |= 1U << kind;
    });
    Signals values;
    // The expansion makes each rule a constant, so that its function is inlined.
    [&]<size_t... indexes>(std::index_sequence<indexes...>) {
        ((values[indexes] = signalRules[indexes].compute(overlap)), ...);
    }(std::make_index_sequence<signalCount>());
    return values;
}

float SymptomScorer::computeProbability(size_t first, size_t second) const
{
    const Signals values = computeSignals(first, second);
    float logOdds = bias;
    for (size_t index = 0; index < signalCount; ++index)
        logOdds += signalRules[index].weight * values[index];
    return 1 / (1 + std::exp(-logOdds));
}

std::vector<Evidence> SymptomScorer::collectEvidence(size_t first, size_t second) const
{
    constexpr float minContribution = 0.45F;
    const Signals values = computeSignals(first, second);
    const auto getContribution = [&](size_t index) { return signalRules[index].weight * values[index]; };
    std::array<size_t, signalCount> order{};
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, std::greater(), getContribution);

    std::vector<Evidence> list;
    for (const size_t index : order) {
        const SignalRule &rule = signalRules[index];
        if (getContribution(index) < minContribution)
            break;
        if (!rule.evidence || std::ranges::contains(list, *rule.evidence, &Evidence::kind))
            continue;
        Evidence &evidence = list.emplace_back(*rule.evidence);
        std::vector<std::pair<float, FeatureId>> ranked;
        forEachCommonFeature(first, second, [&](const SharedFeature &feature, float product) {
            if (getFeatureKind(feature.id) == rule.argumentKind)
                ranked.emplace_back(evidence.kind == EvidenceKind::FailingTerm ? feature.concentration : product,
                                    feature.id);
        });
        std::ranges::sort(ranked, std::greater());
        constexpr size_t maxFeatureCount = 12;
        for (const auto &[rank, id] : std::span(ranked).first(std::min(ranked.size(), maxFeatureCount)))
            evidence.features.push_back(id);
    }
    // SimilarTerms has no arguments, so any other evidence is more informative.
    std::ranges::stable_partition(list, [](const Evidence &each) { return each.kind != EvidenceKind::SimilarTerms; });
    return list;
}

} // namespace assay::grouping
