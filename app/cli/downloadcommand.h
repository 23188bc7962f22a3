#pragma once

#include "commandlineoptions.h"

namespace assay {

/// Runs `assay download`. Returns an error message, or an empty string on success.
QString runDownloadCommand(const CommandLineOptions &options);

/// Returns `options` with its URLs downloaded. Prints the progress and the notices of the downloads.
LoadOptions downloadUrlPaths(const LoadOptions &options);

} // namespace assay
