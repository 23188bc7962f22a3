#pragma once

#include "model/results/resultfile.h"

namespace assay {

/// Returns a key that is equal for one test in different formats. Formats differ in namespaces, in how they print
/// arguments, and in whether groups belong to the class or the name, so it covers only the unqualified name and the
/// level above it. The rows of a parameterized test share a key.
quint64 computeCrossFormatKey(Text className, Text name, const FormatTraits &traits);

/// Returns the keys that `test` has in formats that use TestDetail::method instead of its display name.
std::vector<quint64> listMethodKeys(const Test &test, const FormatTraits &traits);

/// Returns the parts of a compound `name` that another format may use as the complete name. Cucumber's JUnit writers
/// join the rule, scenario and examples with " - ", and append the row's own name after its number.
std::vector<Text> listAlternativeNames(Text name);

} // namespace assay
