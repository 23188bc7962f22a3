#include "fingerprints.h"

#include "model/core/lazyvalue.h"
#include "model/core/task.h"

#include <QSet>

#include <algorithm>

namespace assay::grouping {

struct ProfileSlot : LazyValue<FailureProfile> {};

/// The fingerprints of consecutive failures of one file: the unit of caching and of parallel work.
struct FingerprintBatch {
    ResultFilePtr file; ///< Prevents reuse of the addresses from which the cache key is computed.
    std::vector<Fingerprint> fingerprints;
    std::vector<MessageTemplate> templates;
    std::vector<ProfileSlot> profiles;
};

namespace {

struct BatchRequest {
    std::span<const RecordId> records;
    Hash key = 0;
};

std::vector<BatchRequest> splitIntoBatches(const Snapshot &snapshot, std::span<const RecordId> failed)
{
    constexpr size_t maxBatchSize = 1024;
    std::vector<BatchRequest> requests;
    while (!failed.empty()) {
        const quint32 file = snapshot.records[failed.front()].file;
        size_t size = 0;
        Hash key = 0;
        for (; size < std::min(failed.size(), maxBatchSize) && snapshot.records[failed[size]].file == file; ++size)
            key = combineHashes(key, reinterpret_cast<quintptr>(snapshot.records[failed[size]].test));
        requests.push_back({failed.first(size), key});
        failed = failed.subspan(size);
    }
    return requests;
}

std::shared_ptr<const FingerprintBatch> computeBatch(const Snapshot &snapshot, std::span<const RecordId> records,
                                                     const std::stop_token &stopToken)
{
    const auto batch = std::make_shared<FingerprintBatch>();
    batch->file = snapshot.files[snapshot.records[records.front()].file];
    batch->profiles = std::vector<ProfileSlot>(records.size());
    batch->fingerprints.reserve(records.size());
    QSet<Hash> templateHashes;
    for (size_t index = 0; index < records.size() && !stopToken.stop_requested(); ++index) {
        const Test &test = snapshot.test(records[index]);
        const Diagnosis diagnosis(snapshot, records[index], maxDiagnosisBytes);
        const std::vector<Token> tokens = tokenizeFailure(test, diagnosis);
        Fingerprint &fingerprint = batch->fingerprints.emplace_back(computeFingerprint(test, diagnosis, tokens));
        fingerprint.profile = &batch->profiles[index];
        if (!templateHashes.contains(fingerprint.templateHash)) {
            templateHashes.insert(fingerprint.templateHash);
            batch->templates.push_back(makeMessageTemplate(tokens));
        }
        // Where nearly all messages differ, each failure becomes a symptom, whose profile needs this diagnosis.
        constexpr size_t minSampleSize = 32;
        if (index >= minSampleSize && batch->templates.size() * 10 > index * 9)
            batch->profiles[index].getOrCompute([&] { return makeFailureProfile(test, diagnosis); });
    }
    return batch;
}

/// Lists each template once, in an order that does not depend on that of the files.
void collectTemplates(Fingerprints &fingerprints)
{
    std::vector<std::pair<Hash, const MessageTemplate *>> sorted;
    for (const auto &[key, batch] : fingerprints.cache->batches) {
        for (const MessageTemplate &messageTemplate : batch->templates)
            sorted.emplace_back(messageTemplate.fullHash, &messageTemplate);
    }
    std::ranges::sort(sorted, {}, &std::pair<Hash, const MessageTemplate *>::first);
    std::vector<const MessageTemplate *> &templates = fingerprints.templates.items;
    fingerprints.templateIndexes.reserve(qsizetype(sorted.size()));
    for (const auto &[hash, messageTemplate] : sorted) {
        if (templates.empty() || templates.back()->fullHash != hash) {
            fingerprints.templateIndexes.insert(hash, quint32(templates.size()));
            templates.push_back(messageTemplate);
        }
    }
}

} // namespace

Fingerprints computeFingerprints(const Snapshot &snapshot, const FingerprintCache *previous,
                                 const std::stop_token &stopToken)
{
    const std::vector<RecordId> &failed = snapshot.failedRecords;
    const std::vector<BatchRequest> requests = splitIntoBatches(snapshot, failed);

    // Runs can share a file, so a key can occur more than once.
    const auto cache = std::make_shared<FingerprintCache>();
    std::vector<const BatchRequest *> missing;
    for (const BatchRequest &request : requests) {
        const auto [entry, isInserted] = cache->batches.try_emplace(request.key);
        if (previous && previous->batches.contains(request.key)) {
            entry->second = previous->batches.at(request.key);
        } else if (isInserted) {
            missing.push_back(&request);
            cache->diagnosedCount += request.records.size();
        }
    }
    parallelFor(missing.size(), stopToken, [&](size_t index) {
        cache->batches.at(missing[index]->key) = computeBatch(snapshot, missing[index]->records, stopToken);
    });
    if (stopToken.stop_requested())
        return {};

    Fingerprints fingerprints{.cache = cache};
    collectTemplates(fingerprints);
    fingerprints.failures.reserve(failed.size());
    for (const BatchRequest &request : requests)
        fingerprints.failures.append_range(cache->batches.at(request.key)->fingerprints);
    for (size_t index = 0; index < failed.size(); ++index) {
        Fingerprint &failure = fingerprints.failures[index];
        failure.record = failed[index];
        failure.templateIndex = fingerprints.templateIndexes.value(failure.templateHash);
        if (failure.isAssertion && failure.exactLocation != failure.location) // Lines shift between runs.
            failure.exactLocation = combineHashes(failure.exactLocation, Hash(snapshot.getRunId(failure.record)));
    }
    return fingerprints;
}

const FailureProfile &getFailureProfile(const Snapshot &snapshot, const Fingerprint &failure)
{
    return failure.profile->getOrCompute([&] {
        return makeFailureProfile(snapshot.test(failure.record),
                                  Diagnosis(snapshot, failure.record, maxDiagnosisBytes));
    });
}

} // namespace assay::grouping
