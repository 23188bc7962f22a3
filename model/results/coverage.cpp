#include "coverage.h"

#include <algorithm>

namespace assay {

void mergeCoveredLines(std::vector<CoveredLine> &lines)
{
    // The input is usually one or two ascending runs, for which merge sort is fastest.
    if (!std::ranges::is_sorted(lines, {}, &CoveredLine::number))
        std::ranges::stable_sort(lines, {}, &CoveredLine::number);
    size_t uniqueCount = 0;
    for (const CoveredLine &line : lines) {
        if (uniqueCount == 0 || lines[uniqueCount - 1].number != line.number) {
            lines[uniqueCount++] = line;
            continue;
        }
        CoveredLine &first = lines[uniqueCount - 1];
        first.hits += std::min(line.hits, std::numeric_limits<quint32>::max() - first.hits);
        first.branchesCovered = std::max(first.branchesCovered, line.branchesCovered);
        first.branchesTotal = std::max(first.branchesTotal, line.branchesTotal);
    }
    lines.resize(uniqueCount);
}

} // namespace assay
