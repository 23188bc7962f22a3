#pragma once

#include "text.h"

namespace assay {

/// Replaces each credential in exported text.
inline constexpr Text redactionMarker = "[REDACTED]";

} // namespace assay
