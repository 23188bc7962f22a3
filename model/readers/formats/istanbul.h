#pragma once

#include "model/readers/json/json.h"

namespace assay {

/// Reads the Istanbul `coverageMap`, an object with one member per source file. Returns false without modifying
/// `builder` if no member has a statement map.
bool readIstanbulCoverage(const Json &coverageMap, ResultBuilder &builder);

} // namespace assay
