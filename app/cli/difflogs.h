#pragma once

#include <QString>

namespace assay {

struct CommandLineOptions;

/// Runs `assay diff-logs`. Returns an error message, or an empty string on success.
QString runDiffLogs(const CommandLineOptions &options);

} // namespace assay
