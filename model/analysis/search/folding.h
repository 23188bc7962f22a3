#pragma once

#include "model/core/text.h"

#include <string>

namespace assay::search {

/// Appends `text` to `folded` after applying Unicode simple case folding.
void appendFoldedText(std::string &folded, Text text);

inline std::string foldCase(Text text)
{
    std::string result;
    appendFoldedText(result, text);
    return result;
}

} // namespace assay::search
