#pragma once

#include "model/analysis/triage.h"

namespace assay {

/// Summarizes the outcomes of the test of `record` across its run's variants: "Fails only on Windows", "Fails on all 3
/// variants", "Skipped only on macOS". Empty if it ran on one variant, or passed or was skipped on all.
QString describeVariants(const Triage &triage, RecordId record);

/// An overload for the `records` of one test, one per variant.
QString describeVariants(const Snapshot &snapshot, std::span<const RecordId> records);

/// True if `earlier` failed and `later` did not. Otherwise the later of two repeats on one variant is displayed.
inline bool takesPrecedence(const Snapshot &snapshot, RecordId earlier, RecordId later)
{
    return isFailure(snapshot.test(earlier).outcome) && !isFailure(snapshot.test(later).outcome);
}

} // namespace assay
