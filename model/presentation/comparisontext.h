#pragma once

#include <QString>

namespace assay {

struct AttemptRef;
struct LogDiff;
struct Slowdown;
struct Snapshot;

/// Returns "run-412 · Linux · attempt 2", without the parts that do not apply.
QString formatAttemptName(const Snapshot &snapshot, const AttemptRef &attempt);

/// Describes the relevant lines of `diff`. `baselineName` names the other log, and is empty if there is none.
QString describeLogDiff(const LogDiff &diff, const QString &baselineName);

/// Returns "26.9 s instead of 8.0 s (3.4×) for the 2,682 tests that passed in both runs".
QString describeSlowdown(const Slowdown &slowdown);

} // namespace assay
