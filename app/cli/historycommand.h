#pragma once

#include "commandlineoptions.h"

namespace assay {

/// Runs `assay history`. Returns an error message, or an empty string on success.
QString runHistoryCommand(const CommandLineOptions &options);

} // namespace assay
