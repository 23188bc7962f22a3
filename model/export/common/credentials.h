#pragma once

#include "model/core/redactionmarker.h"

#include <optional>
#include <string>

namespace assay {

/// Returns `text` with each credential replaced by `redactionMarker`, or nullopt if `text` contains none.
/// Runs in one linear pass, and is idempotent.
std::optional<std::string> redactCredentials(Text text);

/// Like redactCredentials(), for the `value` of a property called `name`.
std::optional<std::string> redactPropertyValue(Text name, Text value);

} // namespace assay
