#pragma once

#include <QString>

namespace assay::platform {

/// True if standard input and standard error are both a terminal.
bool isInteractive();

/// Prints `prompt` on standard error, and reads one line from the terminal. Returns an empty string at the end of
/// input.
QString readTerminalLine(const QString &prompt, bool isEchoed);

} // namespace assay::platform
