#pragma once

#include "model/results/resultfile.h"

namespace assay {

/// Merges each group of interdependent `files`, such as those of an Allure directory, into one file. Other files are
/// returned unchanged, in order.
std::vector<ResultFilePtr> mergeFragments(std::vector<ResultFilePtr> files);

} // namespace assay
