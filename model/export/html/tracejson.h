#pragma once

#include "blockstore.h"
#include "model/results/test.h"

namespace assay {

/// Writes the keys "type", "message", "diff", "trace" and "rawTrace" of `detail`, each only if it has content. "trace"
/// is the outline that the window shows, and "rawTrace" is the text as printed.
void writeFailureText(JsonWriter &json, const TestDetail &detail, Outcome outcome, Text testClass, BlockStore &blocks);

} // namespace assay
