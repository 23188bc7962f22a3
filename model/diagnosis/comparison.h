#pragma once

#include "model/core/text.h"

#include <optional>
#include <string>

namespace assay {

/// The two values of a failed comparison, as the test framework printed them.
struct Comparison {
    std::string expected;
    std::string actual;
};

/// Parses `message` using the assertion formats of the common test frameworks. Linear in the length of `message`.
std::optional<Comparison> findComparison(Text message);

} // namespace assay
