#pragma once

#include "model/core/text.h"

#include <vector>

namespace assay {

struct CoveredLine {
    quint32 number = 0;
    quint32 hits = 0;
    quint16 branchesCovered = 0;
    quint16 branchesTotal = 0;
};

/// One source file in a coverage report.
struct CoveredFile {
    Text path;                                ///< Source path with forward slashes.
    std::vector<CoveredLine> lines;           ///< Sorted by line number, without duplicates.
    std::vector<quint32> functionHashes = {}; ///< Sorted hashes of the function names, where the report has them.
    Text moduleName = {};                     ///< The module name in the report, if any.
};

/// Sorts `lines` and merges entries with the same line number: hits are summed, and branch counts take the maximum.
void mergeCoveredLines(std::vector<CoveredLine> &lines);

} // namespace assay
