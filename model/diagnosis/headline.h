#pragma once

#include "model/results/test.h"

namespace assay {

/// Returns a one-line summary of the failure or skip reason of `test`; empty if there is none. Reads a bounded amount
/// of text, so it is safe to call while painting.
QString formatHeadline(const Test &test);

} // namespace assay
