#pragma once

#include "model/results/resultfile.h"

namespace assay {

/// Returns `last` with the failures in `attempts`, which are earlier executions of it, as attempts of its tests.
ResultFilePtr mergeAttemptFiles(const ResultFile &last, const std::vector<ResultFilePtr> &attempts);

/// Merges Bazel's test_attempts/attempt_N.xml files into the parent directory's test.xml as earlier attempts.
std::vector<ResultFilePtr> mergeBazelAttempts(std::vector<ResultFilePtr> files);

/// Merges the files that Microsoft.Testing.Platform writes to Retries/ID/1, 2 and so on, and the last attempt's file
/// that it copies or moves to the parent directory of Retries, into one file with earlier attempts. `files` must be
/// sorted by path.
std::vector<ResultFilePtr> mergeTestingPlatformRetries(std::vector<ResultFilePtr> files);

} // namespace assay
