#pragma once

#include "model/readers/json/json.h"

namespace assay {

/// Sets the names, suite, duration, retry count and error of `draft` from the Mocha test or hook `test`, which is
/// defined in the file at `path`. Set `draft.outcome` first. Shared with mochawesome.
void readMochaTest(const JsonMembers &test, Text path, TestDraft &draft, ResultBuilder &builder);

/// Reads the start and end time of the run from Mocha's `stats` object.
void readMochaTimes(const Json &stats, ResultBuilder &builder);

} // namespace assay
