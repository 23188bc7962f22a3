#pragma once

#include "comparison.h"

#include <vector>

namespace assay::grouping {

/// The ways in which the actual value of a comparison differs from the expected one. A token is a word or any other
/// character.
struct ValueDifference {
    Text type; ///< "whitespace", "case" or "order" if the values differ only in that; otherwise empty.
    bool isActualLonger = false;
    std::vector<std::string> addedTokens;   ///< A bounded number of the tokens that the actual value has more often.
    std::vector<std::string> removedTokens; ///< The same for the expected value.
};

ValueDifference computeValueDifference(const Comparison &values);

} // namespace assay::grouping
