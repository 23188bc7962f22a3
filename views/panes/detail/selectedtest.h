#pragma once

#include "model/analysis/passinglog.h"
#include "model/analysis/triage.h"
#include "model/diagnosis/log/logindex.h"

namespace assay {

/// The test shown in the detail pane, with the triage that owns its text. May be empty.
struct SelectedTest {
    TriagePtr triage;
    RecordId record = RecordId::None;

    explicit operator bool() const { return triage && record != RecordId::None; }

    const Snapshot &snapshot() const { return triage->snapshot(); }
    /// The test's run, or the workspace's current run if no test is selected.
    RunId run() const { return *this ? snapshot().getRunId(record) : triage ? triage->run : RunId::None; }
    const Test &test() const { return snapshot().test(record); }
    const TestDetail &detail() const { return *this ? snapshot().detail(record) : noDetail; }
    const ResultFilePtr &file() const { return snapshot().files[snapshot().records[record].file]; }

    /// Returns `text`, a view into this test's file, with shared ownership so that it can outlive the selection.
    OwnedText createOwnedText(Text text) const { return {text, file()}; }

    /// Attempt indexes are zero-based. The last attempt is the test's final result.
    size_t lastAttemptIndex() const { return detail().attempts.size(); }
    Attempt getAttempt(size_t index) const { return resolveAttempt(snapshot(), {record, index}); }
};

} // namespace assay
