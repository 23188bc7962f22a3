#include "symptomclusters.h"

#include "model/results/selectrecords.h"
#include "symptomscorer.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <optional>

namespace assay::grouping {

namespace {

/// The mean probability at which two clusters merge. Pairwise F1 is highest somewhat below 0.5.
constexpr float mergeThreshold = 0.37F;

struct Onset {
    RunId run = RunId::None;
    bool isKnown = false; ///< True if the test passed in the preceding run.
};

/// Returns the start of the latest series of failures of `symptom`: the earliest over its tests in its last run.
Onset findOnset(const Snapshot &snapshot, const Symptom &symptom)
{
    const std::vector<RecordId> &records = symptom.records;
    const RunId lastRun = snapshot.getRunId(records.back());
    Onset earliest{lastRun};
    if (snapshot.runs.size() == 1)
        return earliest;
    std::vector<Onset> onsets(records.size());
    for (size_t index = 0; index < records.size(); ++index) {
        const RunId run = snapshot.getRunId(records[index]);
        RecordId previous = snapshot.records[records[index]].previous;
        while (previous != RecordId::None && isSkip(snapshot.test(previous).outcome))
            previous = snapshot.records[previous].previous;
        const auto found = std::ranges::lower_bound(records, previous);
        if (found != records.end() && *found == previous)
            onsets[index] = onsets[size_t(found - records.begin())];
        else
            onsets[index] = {run, previous != RecordId::None && snapshot.getRunId(previous) != run &&
                                      !isFailure(snapshot.test(previous).outcome)};
        if (run == lastRun && onsets[index].run < earliest.run)
            earliest = onsets[index];
        else if (run == lastRun && onsets[index].run == earliest.run)
            earliest.isKnown = earliest.isKnown || onsets[index].isKnown;
    }
    return earliest;
}

struct Edge {
    quint32 first = 0;
    quint32 second = 0;
    float probability = 0;

    auto operator<=>(const Edge &) const = default;
};

/// Returns all pairs for a small set. In a large set, each member is paired with the next few that share a key feature.
std::vector<Edge> findCandidateEdges(const SymptomScorer &scorer, quint32 memberCount)
{
    constexpr size_t maxPairCount = 50'000;
    constexpr size_t maxWindowSize = 32;
    std::vector<Edge> edges;
    if (size_t(memberCount) * memberCount / 2 <= maxPairCount) {
        for (quint32 second = 0; second < memberCount; ++second) {
            for (quint32 first = 0; first < second; ++first)
                edges.push_back({first, second});
        }
        return edges;
    }
    using enum FeatureKind;
    constexpr std::array keyKinds{Signature, Opening, Origin, AddedToken, DifferenceType, TestKey, TestFile};
    std::vector<std::pair<FeatureId, quint32>> postings;
    for (quint32 member = 0; member < memberCount; ++member) {
        for (const SymptomScorer::SharedFeature &feature : scorer.getSharedFeatures(member)) {
            if (std::ranges::contains(keyKinds, getFeatureKind(feature.id)))
                postings.emplace_back(feature.id, member);
        }
    }
    std::ranges::sort(postings);
    const size_t windowSize = std::clamp<size_t>(maxPairCount / (postings.size() + 1), 1, maxWindowSize);
    for (size_t index = 0; index < postings.size(); ++index) {
        const size_t end = std::min(postings.size(), index + 1 + windowSize);
        for (size_t next = index + 1; next < end && postings[next].first == postings[index].first; ++next)
            edges.push_back({postings[index].second, postings[next].second});
    }
    return edges;
}

/// Average-linkage clustering of symptoms that began in one run. Edges are tried in descending order of probability,
/// and the average is taken over a bounded sample of each cluster.
class CohortClusterer {
public:
    CohortClusterer(const SymptomScorer &scorer, std::vector<Symptom *> symptoms)
        : m_scorer(scorer), m_symptoms(std::move(symptoms)), m_sets(m_symptoms.size()), m_samples(m_symptoms.size()),
          m_partners(m_symptoms.size(), noPartner)
    {
    }

    DisjointSet cluster(const std::stop_token &stopToken)
    {
        std::vector<Edge> edges = findCandidateEdges(m_scorer, quint32(m_symptoms.size()));
        parallelForInBatches(edges.size(), stopToken, [&](size_t index) {
            edges[index].probability = m_scorer.computeProbability(edges[index].first, edges[index].second);
        });
        std::erase_if(edges, [](const Edge &edge) { return edge.probability < mergeThreshold; });
        std::ranges::sort(edges, {}, [](const Edge &edge) { return std::tuple(-edge.probability, edge); });
        for (const Edge &edge : edges) {
            if (stopToken.stop_requested())
                break;
            tryMerge(edge);
        }
        parallelForInBatches(m_symptoms.size(), stopToken, [&](size_t index) {
            if (m_partners[index] != noPartner)
                m_symptoms[index]->evidence = m_scorer.collectEvidence(index, m_partners[index]);
        });
        return std::move(m_sets);
    }

private:
    static constexpr quint32 noPartner = ~0U;

    /// Returns the lowest indexes in the cluster of `root`, which are its largest symptoms.
    std::vector<quint32> &getSample(size_t root)
    {
        if (m_samples[root].empty())
            m_samples[root].push_back(quint32(root));
        return m_samples[root];
    }

    float computeMeanProbability(std::span<const quint32> firstSample, std::span<const quint32> secondSample) const
    {
        float sum = 0;
        float weightSum = 0;
        for (const quint32 first : firstSample) {
            for (const quint32 second : secondSample) {
                const float weight =
                    std::sqrt(float(m_symptoms[first]->records.size()) * float(m_symptoms[second]->records.size()));
                sum += weight * m_scorer.computeProbability(first, second);
                weightSum += weight;
            }
        }
        return sum / weightSum;
    }

    void tryMerge(const Edge &edge)
    {
        constexpr size_t maxSampleSize = 8;
        const size_t firstRoot = m_sets.findRoot(edge.first);
        const size_t secondRoot = m_sets.findRoot(edge.second);
        if (firstRoot == secondRoot)
            return;
        std::vector<quint32> &sample = getSample(std::min(firstRoot, secondRoot));
        const std::vector<quint32> &otherSample = getSample(std::max(firstRoot, secondRoot));
        Hash key = std::accumulate(sample.begin(), sample.end(), Hash(0), combineHashes);
        key = std::accumulate(otherSample.begin(), otherSample.end(), ~key, combineHashes);
        if (m_rejectedPairs.contains(key))
            return;
        // The strongest edge counts too, since a symptom is rarely similar to all other symptoms of a large cause.
        constexpr float edgeShare = 0.25F;
        if (std::lerp(computeMeanProbability(sample, otherSample), edge.probability, edgeShare) < mergeThreshold) {
            m_rejectedPairs.insert(key);
            return;
        }
        m_sets.mergeSets(firstRoot, secondRoot);
        sample.append_range(otherSample);
        std::ranges::sort(sample);
        sample.resize(std::min(sample.size(), maxSampleSize));
        if (m_partners[edge.first] == noPartner)
            m_partners[edge.first] = edge.second;
        if (m_partners[edge.second] == noPartner)
            m_partners[edge.second] = edge.first;
    }

    const SymptomScorer &m_scorer;
    std::vector<Symptom *> m_symptoms;
    DisjointSet m_sets;
    std::vector<std::vector<quint32>> m_samples; ///< Cluster samples, indexed by root.
    std::vector<quint32> m_partners;             ///< For each symptom, the symptom with which it was first merged.
    QSet<Hash> m_rejectedPairs;                  ///< Hashes of two samples whose mean is below the threshold.
};

/// Counts the records of each symptom's last run.
TermFrequencies countTermsOfFailures(const Snapshot &snapshot, std::span<Symptom *const> symptoms)
{
    std::vector<RecordId> records;
    for (const Symptom *symptom : symptoms) {
        const RecordId first = snapshot.runs[snapshot.getRunId(symptom->records.back())].records.first;
        records.insert(records.end(), std::ranges::lower_bound(symptom->records, first), symptom->records.end());
    }
    const quint64 mask = TermFrequencies::computeSampleMask(records.size());
    std::erase_if(records, [&](RecordId record) { return (snapshot.test(record).key & mask) != 0; });
    return {snapshot, records, mask};
}

} // namespace

TermFrequencies countTermsOfAllTests(const Snapshot &snapshot, const std::stop_token &stopToken)
{
    const quint64 mask = TermFrequencies::computeSampleMask(snapshot.testCount);
    const auto isSampled = [&](RecordId id) {
        const Record &record = snapshot.records[id];
        return snapshot.series[record.series].last == id && (record.test->key & mask) == 0;
    };
    return {snapshot, selectRecords(snapshot.records.ids(), stopToken, isSampled), mask};
}

std::vector<size_t> clusterSymptoms(const Snapshot &snapshot, ProfiledSymptoms &symptoms,
                                    const TermFrequencies &allTests, const std::stop_token &stopToken)
{
    struct Cohort {
        std::vector<size_t> indexes;
        std::vector<Symptom *> symptoms;
        std::vector<const SymptomProfile *> members;
    };
    std::map<RunId, Cohort> cohorts;
    for (const SymptomId id : symptoms.symptoms.ids()) {
        Symptom &symptom = symptoms.symptoms[id];
        const Onset onset = findOnset(snapshot, symptom);
        Cohort &cohort = cohorts[onset.run];
        cohort.indexes.push_back(size_t(id));
        cohort.symptoms.push_back(&symptom);
        symptoms.profiles[size_t(id)].hasKnownOnset = onset.isKnown;
        cohort.members.push_back(&symptoms.profiles[size_t(id)]);
    }

    std::vector<size_t> clusters(symptoms.symptoms.size());
    std::ranges::iota(clusters, 0);
    std::erase_if(cohorts, [](const auto &entry) { return entry.second.indexes.size() < 2; });
    for (auto &[run, cohort] : cohorts) {
        const TermFrequencies failedTests = countTermsOfFailures(snapshot, cohort.symptoms);
        const SymptomScorer scorer(std::move(cohort.members), allTests, failedTests, stopToken);
        DisjointSet sets = CohortClusterer(scorer, std::move(cohort.symptoms)).cluster(stopToken);
        for (size_t index = 0; index < cohort.indexes.size(); ++index)
            clusters[cohort.indexes[index]] = cohort.indexes[sets.findRoot(index)];
    }
    return clusters;
}

} // namespace assay::grouping
