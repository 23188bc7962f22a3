#pragma once

#include "model/core/text.h"

#include <string>

namespace assay {

/// Returns a one-line summary of the MATLAB diagnostic `block`, in any locale, or an empty string for other text.
std::string summarizeMatlabDiagnostic(Text block);

} // namespace assay
