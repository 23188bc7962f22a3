#pragma once

#include "model/results/snapshot.h"

#include <array>
#include <optional>

namespace assay {

/// One attempt of a record. The index after the last of TestDetail::attempts is the record's own result.
struct AttemptRef {
    RecordId record = RecordId::None;
    size_t index = 0;

    bool operator==(const AttemptRef &) const = default;
};

AttemptRef getFinalAttempt(const Snapshot &snapshot, RecordId record);
Attempt resolveAttempt(const Snapshot &snapshot, AttemptRef attempt);

enum class LogScope { Test, Suite };

/// Standard output and standard error.
using LogPair = std::array<Text, 2>;

LogPair getLogs(const Snapshot &snapshot, AttemptRef attempt, LogScope scope);

/// True if either log contains output of the test.
bool hasLogText(const LogPair &logs);

/// Finds the results with which a test's log can be compared. Not thread-safe.
class PassingLogFinder {
public:
    explicit PassingLogFinder(const Snapshot &snapshot) : m_snapshot(snapshot) {}

    /// Returns the nearest other attempt of the test that passed and has a log in `scope`: of the same record, else of
    /// an earlier one, else of another variant in the same run, else of a later one.
    std::optional<AttemptRef> findPassingAttempt(AttemptRef attempt, LogScope scope);

    /// Returns the attempts in the history of `record`, oldest first, and then those of its run's other variants.
    std::vector<AttemptRef> listAttempts(RecordId record);

private:
    /// Returns the record history, newest first, starting at `newest`.
    std::vector<RecordId> collectHistory(RecordId newest) const;
    /// Oldest first.
    std::vector<RecordId> collectLaterRecords(RecordId record) const;
    std::vector<RecordId> collectOtherVariants(RecordId record);

    const Snapshot &m_snapshot;
    IdVector<SeriesId, SeriesId> m_nextVariant; ///< Links the series of each test in a cycle. Built on first use.
};

} // namespace assay
