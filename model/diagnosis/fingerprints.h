#pragma once

#include "fingerprint.h"
#include "model/core/task.h"
#include "profile.h"

#include <QHash>

#include <memory>
#include <unordered_map>

namespace assay::grouping {

struct FingerprintBatch;

/// The fingerprints of a snapshot's files, by file. Shares ownership of those files.
struct FingerprintCache {
    std::unordered_map<Hash, std::shared_ptr<const FingerprintBatch>> batches;
    size_t diagnosedCount = 0; ///< The number of failures that were not found in the previous cache.
};

/// A list of templates that a FingerprintCache owns.
struct MessageTemplates {
    const MessageTemplate &operator[](size_t index) const { return *items[index]; }
    size_t size() const { return items.size(); }

    std::vector<const MessageTemplate *> items;
};

/// The fingerprints of all failed records of a snapshot.
struct Fingerprints {
    std::vector<Fingerprint> failures;    ///< Sorted by record id.
    MessageTemplates templates;           ///< Distinct templates, sorted by MessageTemplate::fullHash.
    QHash<Hash, quint32> templateIndexes; ///< Template indexes, keyed by MessageTemplate::fullHash.
    std::shared_ptr<const FingerprintCache> cache;
};

/// Diagnoses, on all cores, the failed records whose files are not in `previous`, which may be null.
Fingerprints computeFingerprints(const Snapshot &snapshot, const FingerprintCache *previous,
                                 const std::stop_token &stopToken);

/// Returns the profile of `failure`, which is computed on first use and cached with the fingerprint. Thread-safe.
const FailureProfile &getFailureProfile(const Snapshot &snapshot, const Fingerprint &failure);

} // namespace assay::grouping
