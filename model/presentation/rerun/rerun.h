#pragma once

#include "model/results/snapshot.h"
#include "shellquoting.h"

#include <optional>

namespace assay {

enum class Runner { Pytest, Maven, Gradle, DotNet, CTest, GoogleTest, Go, Jest, Matlab, Vitest, Playwright };

/// Returns the runner that wrote `record`. None if the result does not identify it, or it is not one of Runner's.
std::optional<Runner> detectRunner(const Snapshot &snapshot, RecordId record);

/// Returns all runners, starting with the one that most likely produced `record`.
std::vector<Runner> rankRunners(const Snapshot &snapshot, RecordId record);

QString getRunnerName(Runner runner);

/// Returns a command for `shell` that runs only `records`. Test text is shell-quoted. Empty if `runner` has no filter
/// that selects all of `records`.
QString buildRerunCommand(const Snapshot &snapshot, std::span<const RecordId> records, Runner runner,
                          Shell shell = getNativeShell());

} // namespace assay
