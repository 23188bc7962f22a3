#pragma once

#include "model/results/resultfile.h"

namespace assay {

class ResultBuilder;

/// Sets the environment fields of `suite` and the file's Execution from well-known `properties`, which must be stored
/// in `builder`.
void applyEnvironmentProperties(std::span<const Property> properties, FileSuite &suite, ResultBuilder &builder);

} // namespace assay
