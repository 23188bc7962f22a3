#pragma once

#include "app/cli/commandlineoptions.h"

/// Creates the QApplication, runs the window with `options`, and returns the exit status. windowmain.cpp implements it.
/// Where that file is in a module, windowloader.cpp forwards the call.
extern "C" int runWindowMain(char **argv, const assay::CommandLineOptions &options);
