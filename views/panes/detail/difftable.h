#pragma once

#include "model/diagnosis/assertion.h"

namespace assay {

class TextWriter;

/// Writes the expected value above the actual one and highlights the differing characters. Truncates a long value to
/// about `maxCharacters` around the first difference. Returns true if either value was truncated.
bool writeDiffTable(TextWriter &writer, const AssertionDiff &diff, qsizetype maxCharacters);

} // namespace assay
