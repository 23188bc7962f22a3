#pragma once

#include "model/core/text.h"
#include "model/results/ids.h"

#include <optional>

namespace assay {

struct Analysis;
struct Snapshot;

/// The classification of a failure: whether it is attributable to the tested change.
enum class Classification : quint8 {
    New,
    Preexisting, ///< The test fails in the baseline with the same cause.
    Flaky,       ///< The test is flaky, and failed before with the same cause.
};

/// Returns the untranslated name used in JSON, such as "preexisting".
Text getClassificationKey(Classification classification);

/// Maps each series to its last record in `run`, which may be None.
IdVector<SeriesId, RecordId> indexLastRecords(const Snapshot &snapshot, RunId run);

/// True if `earlier`, which may be None, failed with the cause of the failed `record`.
bool hasSameCause(const Analysis &analysis, RecordId earlier, RecordId record);

struct ClassificationCounts {
    int newCount = 0;
    int preexistingCount = 0;
    int flakyCount = 0;

    void add(Classification classification);
    bool operator==(const ClassificationCounts &) const = default;
};

/// The classification of each failed record of one run.
class ClassifiedFailures {
public:
    ClassifiedFailures() = default;

    /// `baseline` may be None.
    ClassifiedFailures(const Analysis &analysis, RunId run, RunId baseline);

    /// Returns nullopt unless `record` is a failed record of the run.
    std::optional<Classification> find(RecordId record) const
    {
        const size_t index = size_t(record) - size_t(m_firstRecord);
        return index < m_byRecord.size() ? m_byRecord[index] : std::nullopt;
    }

    const ClassificationCounts &counts() const { return m_counts; }

private:
    RecordId m_firstRecord = RecordId(0);
    std::vector<std::optional<Classification>> m_byRecord; ///< Classification per record; empty if no test failed.
    ClassificationCounts m_counts;
};

} // namespace assay
