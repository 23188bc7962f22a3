#pragma once

#include "commandlineoptions.h"

namespace assay {

enum ExitStatus { ExitSuccess = 0, ExitFailures = 1, ExitError = 2 };

/// Returns true if `options` is valid and requests the main window, which runCommand() cannot open.
bool shouldOpenWindow(const CommandLineOptions &options);

/// Runs the headless command in `options` and exits the process.
[[noreturn]] void runCommand(const CommandLineOptions &options);

} // namespace assay
