#pragma once

#include "model/export/common/jsonwriter.h"

namespace assay {

/// Writes the keys "words", "plurals" and "outcomes", which contain all translated strings of the page's script.
void writePageStrings(JsonWriter &json);

} // namespace assay
