#pragma once

#include "diagnosis.h"

namespace assay {

/// Returns the source of the failed statement, as GoogleTest, RSpec, pytest, Jest and Playwright quote it; empty if the
/// report has none.
Text findFailedStatement(const Diagnosis &diagnosis);

/// Returns the element or call that a failure concerns, if its summary omits it: a browser locator, a mock function or
/// the step that timed out. Empty otherwise.
Text findFailureTarget(const Test &test, const Diagnosis &diagnosis);

/// True if `line` only identifies the test or the phase, as "unknown file" and "collection failure" do.
bool isPlaceholderLine(Text line, const Test &test);

/// Returns the summary, with a placeholder replaced by the report's first informative line, a JSON document by its
/// message and an object dump by its class.
std::string cleanSummary(const Test &test, const Diagnosis &diagnosis);

/// Returns Diagnosis::comparison(), or the differing lines where pytest abbreviates the values.
std::optional<Comparison> findComparedValues(const Diagnosis &diagnosis);

/// Returns the values of `comparison`, each shortened to about `maxBytes` around their first difference.
Comparison excerptDifference(const Comparison &comparison, size_t maxBytes);

/// Formats a failed assertion as one line, with its source expression if the report quotes it.
std::string describeAssertion(const Test &test, const Diagnosis &diagnosis);

} // namespace assay
