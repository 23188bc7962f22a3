#pragma once

#include "model/core/text.h"

#include <string>

namespace assay {

/// The key that repairJson() adds to each unterminated object that it closes.
constexpr Text jsonTruncationKey = "\x7F";

enum class JsonError { None, Truncated, Syntax, TooDeep };

struct RepairedJson {
    std::string documents; ///< A valid JSON array of all documents; an unterminated last document is closed.
    JsonError error = JsonError::None;
    size_t errorOffset = 0;
};

/// Returns the suffix of `text` from the first JSON document that starts a line, or an empty string if there is none.
Text findJsonDocument(Text text);

/// Repairs raw control characters, invalid escapes, NaN, trailing commas and text around documents. Stops at any other
/// error.
RepairedJson repairJson(Text text);

} // namespace assay
