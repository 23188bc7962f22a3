#pragma once

#include "partialrun.h"

#include <span>

namespace assay {

/// A step of run inference that merges partial runs, except where a separation rule forbids it.
struct MergeRule {
    const char *name;
    void (*apply)(InferenceState &state);
};

/// Returns the rules in the order of application. docs/architecture.md describes each.
std::span<const MergeRule> listMergeRules();

void applyMergeRule(const MergeRule &rule, InferenceState &state);

/// Returns the name of the first separation rule that forbids merging `left` and `right`, or nullptr.
const char *findSeparationRule(const PartialRun &left, const PartialRun &right);

} // namespace assay
