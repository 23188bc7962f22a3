#pragma once

namespace assay {

/// Layout options for terminal output.
struct TerminalStyle {
    int width = 0; ///< In columns; 0 for a file or pipe, which disables eliding.
    bool useColor = false;
    bool listAll = false; ///< If true, long lists are printed in full instead of ending in "and 12 more".
};

} // namespace assay
