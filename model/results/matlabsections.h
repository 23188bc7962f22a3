#pragma once

#include "model/core/text.h"

#include <vector>

namespace assay::scan {

/// True if `line` ends with a colon, which is full-width in some of MATLAB's locales.
bool isMatlabLabel(Text line);

/// Returns the text under each heading of the first event in a MATLAB diagnostic `block`. A heading is a label between
/// two separator lines.
std::vector<Text> splitMatlabSections(Text block);

} // namespace assay::scan
