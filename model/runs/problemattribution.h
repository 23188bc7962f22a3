#pragma once

#include "rungroup.h"

namespace assay {

/// Distributes the `problems` of unreadable files over `runs` (oldest first), and returns one list per run. A problem
/// is assigned to the run that owns its directory, else to the run with a discriminator in its name, else to the newest
/// of the runs whose paths share the longest prefix with its path.
std::vector<std::vector<Problem>> attributeProblems(const std::vector<Problem> &problems,
                                                    const std::vector<RunGroup> &runs);

} // namespace assay
