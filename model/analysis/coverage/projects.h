#pragma once

#include "model/results/resultfile.h"

#include <span>
#include <string>
#include <vector>

namespace assay {

/// Returns true if two sorted sets of function hashes are both known and mostly disjoint, so they describe different
/// sources.
bool haveDifferentFunctions(std::span<const quint32> left, std::span<const quint32> right);

/// For each of `reports`, the prefix that distinguishes its relative paths from those of other projects, with a final
/// slash. It is empty unless the report is in a monorepo's package or uses the same paths for different sources as
/// another report does.
std::vector<std::string> findProjectPrefixes(const std::vector<const ResultFile *> &reports);

} // namespace assay
