#pragma once

#include "causeedits.h"
#include "evidence.h"
#include "model/core/task.h"
#include "model/diagnosis/informativeness.h"
#include "model/results/snapshot.h"

namespace assay {

namespace grouping {
struct FingerprintCache;
}

enum class SymptomId : quint32 { None = ~0U };

/// Failures with the same message template and location.
struct Symptom {
    QString title;                 ///< The title has at most 160 characters, and is independent of the user's language.
    QString key;                   ///< Symptom key, stable between runs.
    QStringList alternateKeys;     ///< The values that `key` can have where only some of the members fail.
    QStringList parentKeys;        ///< The keys shared with symptoms that differ only in their target.
    std::vector<RecordId> records; ///< The symptom's records in all runs, in ascending order.
    std::vector<RecordId> examples; ///< Up to four example records, the most informative first.
    /// Evidence for membership in the cause, strongest first; empty if the symptom was not merged.
    std::vector<Evidence> evidence;
    Informativeness informativeness = Informativeness::None;
    bool hasSingleLocation = false;
};

/// Failures that have one root cause: one or more symptoms.
struct Cause {
    QString title; ///< The title of the first symptom.
    QString key;   ///< The key of the first symptom; notes are stored under this key.
    /// The cause's records in all runs, ascending, so the first is its first occurrence.
    std::vector<RecordId> records;
    QStringList alternateKeys;       ///< All other keys of its symptoms, sorted.
    std::vector<SymptomId> symptoms; ///< Symptom ids, sorted by informativeness and then by descending size.

    /// Returns the members of `records` that belong to `run`.
    std::span<const RecordId> findRecordsInRun(const Run &run) const;
};

struct Causes {
    IdVector<CauseId, Cause> all; ///< The causes, largest first. Each failed record belongs to exactly one cause.
    IdVector<RecordId, CauseId> byRecord; ///< None for a record that did not fail.
    IdVector<SymptomId, Symptom> symptoms;
    CauseEdits edits; ///< The user edits that were applied to these causes.
    std::shared_ptr<const grouping::FingerprintCache> fingerprintCache;

    /// None for a record that did not fail.
    SymptomId findSymptom(RecordId record) const;

    /// The symptom of each failed record, sorted by record id.
    std::vector<std::pair<RecordId, SymptomId>> symptomByRecord;
};

struct CauseOptions {
    CauseEdits edits;
    /// Causes::fingerprintCache of an earlier snapshot, whose files are not diagnosed again. May be null.
    std::shared_ptr<const grouping::FingerprintCache> fingerprintCache;
};

Causes findCauses(const Snapshot &snapshot, const std::stop_token &stopToken, const CauseOptions &options = {});

/// Derives the titles and the arguments of the evidence again from `snapshot`, which must have the records from which
/// `causes` was computed and may differ in their text. Preserves the grouping and the keys.
void retitleCauses(Causes &causes, const Snapshot &snapshot, const std::stop_token &stopToken);

/// Returns the causes that occur in `run`, by descending failure count in that run.
std::vector<CauseId> findCausesInRun(const Causes &causes, const Run &run);

struct SymptomRecords {
    SymptomId id = SymptomId::None;
    std::vector<RecordId> records; ///< The symptom's records, most informative first, then in input order. Never empty.
};

/// Partitions `records`, which must all belong to `cause`, in the order of Cause::symptoms.
std::vector<SymptomRecords> splitBySymptom(const Causes &causes, CauseId cause, std::span<const RecordId> records);

/// Returns the key under which `edits` has an entry for `symptom`; Symptom::key if it has none.
QString findEditKey(const CauseEdits &edits, const Symptom &symptom);

/// Returns the entries to store so that the causes in `selection` become one.
CauseEdits makeMergeEdits(const Causes &causes, std::span<const CauseId> selection);

/// Returns the entries to store so that each of the symptoms in `selection` becomes a cause of its own.
CauseEdits makeSplitEdits(const Causes &causes, std::span<const SymptomId> selection);

} // namespace assay
