#include "model/analysis/causes.h"

#include "model/core/parallelinvoke.h"
#include "model/core/textscan.h"
#include "symptomclusters.h"
#include "symptoms.h"
#include "title.h"

#include <algorithm>
#include <unordered_map>

namespace assay {

namespace {

using grouping::DisjointSet;
using grouping::FailureProfile;

/// True for the words of assertion frameworks, which would not explain a merge. Does not affect any score.
bool isBoilerplateWord(Text word)
{
    return scan::isOneOf(scan::convertToLowercase(word),
                         {"actual", "assert", "be", "but", "expect", "expected", "is", "received", "should", "spec",
                          "test", "tests", "that", "the", "then", "to", "was", "when", "where"});
}

/// Sets the title of `symptom` and the arguments of its evidence from the profiles of its examples.
void describeSymptom(Symptom &symptom, std::span<const FailureProfile *const> profiles, Outcome outcome)
{
    constexpr size_t maxArgumentBytes = 60;
    symptom.title = grouping::formatSymptomTitle(profiles, symptom.hasSingleLocation, outcome);
    QList<QStringList> usedArguments;
    for (Evidence &evidence : symptom.evidence) {
        const bool isWordList =
            evidence.kind == EvidenceKind::SharedWords || evidence.kind == EvidenceKind::SimilarTestNames;
        const qsizetype maxArgumentCount = isWordList ? 3 : 1;
        evidence.arguments.clear();
        for (const grouping::FeatureId feature : evidence.features) {
            Text label;
            for (const FailureProfile *profile : profiles)
                label = label.empty() ? profile->features.findLabel(feature) : label;
            if (!label.empty() && !isBoilerplateWord(label) && evidence.arguments.size() < maxArgumentCount)
                evidence.arguments << toSingleLine(label, maxArgumentBytes);
        }
        evidence.arguments.removeDuplicates();
        if (usedArguments.contains(evidence.arguments)) // One shared name can satisfy several kinds.
            evidence.arguments.clear();
        usedArguments << evidence.arguments;
    }
    std::erase_if(symptom.evidence,
                  [](const Evidence &evidence) { return !evidence.features.empty() && evidence.arguments.isEmpty(); });
    constexpr size_t maxEvidenceCount = 3;
    symptom.evidence.resize(std::min(symptom.evidence.size(), maxEvidenceCount));
}

/// Combines the automatic clusters with the user's edits, and records the edits as evidence.
DisjointSet applyEdits(std::span<Symptom> symptoms, std::span<const size_t> clusters, const CauseEdits &edits)
{
    constexpr size_t none = ~size_t(0);
    DisjointSet sets(symptoms.size());
    std::vector<size_t> firstByCluster(symptoms.size(), none);
    QHash<QString, size_t> firstByMergeKey;
    for (size_t index = 0; index < symptoms.size(); ++index) {
        const CauseEdit edit = edits.value(findEditKey(edits, symptoms[index]));
        std::vector<Evidence> &evidence = symptoms[index].evidence;
        if (edit.isSplit) {
            evidence.clear();
        } else {
            size_t &first = firstByCluster[clusters[index]];
            first = std::min(first, index);
            sets.mergeSets(first, index);
        }
        if (!edit.mergeKey.isEmpty()) {
            const size_t first = firstByMergeKey.value(edit.mergeKey, index);
            firstByMergeKey.insert(edit.mergeKey, first);
            sets.mergeSets(first, index);
            evidence.insert(evidence.begin(), {.kind = EvidenceKind::MergedByUser});
        } else if (edit.isSplit) {
            evidence.push_back({.kind = EvidenceKind::SplitByUser});
        }
    }
    return sets;
}

/// Completes `cause` from its symptoms, which are listed largest first.
void completeCause(Cause &cause, IdVector<SymptomId, Symptom> &symptoms)
{
    const auto lead =
        std::ranges::max_element(cause.symptoms, {}, [&](SymptomId id) { return symptoms[id].informativeness; });
    std::rotate(cause.symptoms.begin(), lead, lead + 1);
    Symptom &first = symptoms[cause.symptoms.front()];
    cause.title = first.title;
    cause.key = first.key;
    for (const SymptomId id : cause.symptoms) {
        const Symptom &symptom = symptoms[id];
        cause.records.append_range(symptom.records);
        cause.alternateKeys << symptom.alternateKeys << symptom.parentKeys;
        if (&symptom != &first)
            cause.alternateKeys << symptom.key;
    }
    cause.alternateKeys.sort();
    if (cause.symptoms.size() > 1)
        std::ranges::sort(cause.records);
    else // The user split off the symptoms that it was merged with, or they are absent.
        std::erase_if(first.evidence, [](const Evidence &each) { return each.kind != EvidenceKind::SplitByUser; });
}

void assembleCauses(Causes &causes, DisjointSet sets, size_t recordCount)
{
    std::vector<size_t> sizes(causes.symptoms.size());
    std::vector<size_t> roots;
    for (const SymptomId id : causes.symptoms.ids()) {
        const size_t root = sets.findRoot(size_t(id));
        sizes[root] += causes.symptoms[id].records.size();
        if (root == size_t(id))
            roots.push_back(root);
    }
    std::ranges::stable_sort(roots, std::greater(), [&](size_t root) { return sizes[root]; });
    std::vector<CauseId> causeByRoot(sizes.size());
    for (size_t index = 0; index < roots.size(); ++index)
        causeByRoot[roots[index]] = CauseId(index);

    causes.all.resize(roots.size());
    causes.byRecord.assign(recordCount, CauseId::None);
    for (const SymptomId id : causes.symptoms.ids()) {
        const CauseId cause = causeByRoot[sets.findRoot(size_t(id))];
        causes.all[cause].symptoms.push_back(id);
        for (const RecordId record : causes.symptoms[id].records)
            causes.byRecord[record] = cause;
    }
    parallelForInBatches(causes.all.size(), {},
                         [&](size_t index) { completeCause(causes.all[CauseId(index)], causes.symptoms); });
}

void indexSymptoms(Causes &causes, std::span<const grouping::Fingerprint> failures)
{
    causes.symptomByRecord.reserve(failures.size());
    if (failures.empty())
        return;
    IdVector<RecordId, SymptomId> byRecord(size_t(failures.back().record) + 1);
    for (const SymptomId id : causes.symptoms.ids()) {
        for (const RecordId record : causes.symptoms[id].records)
            byRecord[record] = id;
    }
    for (const grouping::Fingerprint &failure : failures)
        causes.symptomByRecord.emplace_back(failure.record, byRecord[failure.record]);
}

} // namespace

std::span<const RecordId> Cause::findRecordsInRun(const Run &run) const
{
    return {std::ranges::lower_bound(records, run.records.first), std::ranges::lower_bound(records, run.records.last)};
}

SymptomId Causes::findSymptom(RecordId record) const
{
    const auto found = std::ranges::lower_bound(symptomByRecord, record, {}, &std::pair<RecordId, SymptomId>::first);
    return found == symptomByRecord.end() || found->first != record ? SymptomId::None : found->second;
}

Causes findCauses(const Snapshot &snapshot, const std::stop_token &stopToken, const CauseOptions &options)
{
    const grouping::Fingerprints fingerprints =
        grouping::computeFingerprints(snapshot, options.fingerprintCache.get(), stopToken);
    grouping::ProfiledSymptoms found;
    grouping::TermFrequencies allTests(snapshot, {}, 0);
    parallelInvoke(
        stopToken, [&] { found = grouping::findSymptoms(snapshot, fingerprints, stopToken); },
        [&] {
            if (snapshot.failedRecords.size() > 1)
                allTests = grouping::countTermsOfAllTests(snapshot, stopToken);
        });
    if (stopToken.stop_requested())
        return {.byRecord = IdVector<RecordId, CauseId>(snapshot.records.size(), CauseId::None)};
    const std::vector<size_t> clusters = grouping::clusterSymptoms(snapshot, found, allTests, stopToken);

    Causes causes{
        .symptoms = std::move(found.symptoms), .edits = options.edits, .fingerprintCache = fingerprints.cache};
    parallelForInBatches(causes.symptoms.size(), stopToken, [&](size_t index) {
        Symptom &symptom = causes.symptoms[SymptomId(index)];
        describeSymptom(symptom, found.profiles[index].examples, snapshot.test(symptom.examples.front()).outcome);
    });
    assembleCauses(causes, applyEdits(causes.symptoms, clusters, options.edits), snapshot.records.size());
    indexSymptoms(causes, fingerprints.failures);
    return causes;
}

void retitleCauses(Causes &causes, const Snapshot &snapshot, const std::stop_token &stopToken)
{
    causes.fingerprintCache = nullptr;
    parallelFor(causes.symptoms.size(), stopToken, [&](size_t index) {
        Symptom &symptom = causes.symptoms[SymptomId(index)];
        std::vector<FailureProfile> profiles;
        std::vector<const FailureProfile *> pointers;
        profiles.reserve(symptom.examples.size());
        for (const RecordId record : symptom.examples) {
            const Diagnosis diagnosis(snapshot, record, grouping::maxDiagnosisBytes);
            pointers.push_back(&profiles.emplace_back(grouping::makeFailureProfile(snapshot.test(record), diagnosis)));
        }
        describeSymptom(symptom, pointers, snapshot.test(symptom.examples.front()).outcome);
    });
    for (Cause &cause : causes.all)
        cause.title = causes.symptoms[cause.symptoms.front()].title;
}

std::vector<CauseId> findCausesInRun(const Causes &causes, const Run &run)
{
    std::vector<std::pair<size_t, CauseId>> sized;
    for (const CauseId cause : causes.all.ids()) {
        if (const size_t size = causes.all[cause].findRecordsInRun(run).size(); size > 0)
            sized.emplace_back(size, cause);
    }
    std::ranges::stable_sort(sized, std::greater(), &std::pair<size_t, CauseId>::first);
    std::vector<CauseId> found;
    found.reserve(sized.size());
    for (const auto &entry : sized)
        found.push_back(entry.second);
    return found;
}

std::vector<SymptomRecords> splitBySymptom(const Causes &causes, CauseId cause, std::span<const RecordId> records)
{
    const std::vector<SymptomId> &symptoms = causes.all[cause].symptoms;
    std::vector<SymptomRecords> parts;
    if (symptoms.size() == 1 && !records.empty()) {
        parts.push_back({symptoms.front(), {records.begin(), records.end()}});
    } else {
        std::unordered_map<SymptomId, std::vector<RecordId>> recordsBySymptom;
        for (const RecordId record : records)
            recordsBySymptom[causes.findSymptom(record)].push_back(record);
        for (const SymptomId id : symptoms) {
            if (const auto found = recordsBySymptom.find(id); found != recordsBySymptom.end())
                parts.push_back({id, std::move(found->second)});
        }
    }
    for (SymptomRecords &part : parts) {
        const auto example = std::ranges::find(part.records, causes.symptoms[part.id].examples.front());
        if (example != part.records.end())
            std::rotate(part.records.begin(), example, example + 1);
    }
    return parts;
}

} // namespace assay
