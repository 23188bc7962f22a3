#pragma once

#include "model/results/outcome.h"

namespace assay {

/// Maps the `status` of a Cucumber step or scenario, in any case, to an outcome.
Outcome parseCucumberOutcome(Text status);

/// Returns the message part of `error`. It precedes the stack trace, except in Python, where it follows it.
Text extractCucumberMessage(Text error);

} // namespace assay
