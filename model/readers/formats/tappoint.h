#pragma once

#include "model/readers/common/builder.h"

#include <optional>

namespace assay {

/// The line of one TAP test point, such as "not ok 3 - name # TODO reason".
struct TapPoint {
    std::optional<qint64> id;
    std::string description;
    Text reason; ///< The text of a SKIP, TODO or timeout directive.
    Outcome outcome = Outcome::Passed;
    double durationMs = unknownDuration;
    bool allowsFailure = false; ///< True if the test point has a SKIP or TODO directive.
};

TapPoint parseTapPoint(Text line);

/// Returns the scalar or indented block for the top-level `key`. TAP diagnostics need only this subset of YAML.
std::string readTapYamlValue(Text yaml, Text key);

/// Recomputes each Test::key without the file's name, and without the duration that Bats appends to a description.
void assignTapKeys(ResultFile &file);

} // namespace assay
