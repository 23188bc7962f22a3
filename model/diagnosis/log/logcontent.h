#pragma once

#include "model/core/text.h"

namespace assay {

/// Returns `log` without the leading and trailing lines that a runner writes around the output: blank lines, pytest's
/// banners with nothing below them, and attachment markers. Empty if the test itself wrote nothing.
Text trimEmptyLogSections(Text log);

} // namespace assay
