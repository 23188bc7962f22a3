#pragma once

#include "model/diagnosis/profile.h"

#include <span>

namespace assay::grouping {

constexpr qsizetype maxTitleLength = 160;

/// Formats a title such as "ConnectException: Connection refused, in Pool.open" from the first of `examples`. An
/// ellipsis replaces text that differs among them. Like the messages that it quotes, the title is not translated.
QString formatSymptomTitle(std::span<const FailureProfile *const> examples, bool hasSingleLocation, Outcome outcome);

} // namespace assay::grouping
