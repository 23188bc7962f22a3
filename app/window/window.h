#pragma once

#include "app/cli/commandlineoptions.h"

namespace assay {

/// Opens the main window with the results and the search of `options`, and runs the event loop. Requires a
/// QApplication.
int runWindow(const CommandLineOptions &options);

} // namespace assay
