#pragma once

#include "model/analysis/triage.h"

namespace assay {

enum class RedactionDepth {
    AllText,
    SummaryText, ///< Skips the logs of tests that never failed, which no summary contains.
};

/// Starts to redact `files` on an idle core, so that a later redactSnapshot() finds them cached.
void redactInBackground(std::vector<ResultFilePtr> files, RedactionDepth depth);

/// Returns `snapshot` with the credentials in its text redacted, and with the same ids. Files without a credential are
/// shared, and a snapshot without any is returned as it is. Writers receive the redacted copy instead of redacting
/// their output, so that no excerpt, diff or encoding can split a credential and hide it from the scan.
/// Returns null if a stop is requested on `stopToken`.
SnapshotPtr redactSnapshot(const SnapshotPtr &snapshot, RedactionDepth depth, const std::stop_token &stopToken);

/// Returns a copy of `triage` that uses the result of redactSnapshot().
/// Returns null if a stop is requested on `stopToken`.
TriagePtr redactTriage(const TriagePtr &triage, RedactionDepth depth, const std::stop_token &stopToken);

} // namespace assay
