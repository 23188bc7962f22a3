#pragma once

#include "builder.h"

#include <algorithm>
#include <limits>
#include <map>
#include <optional>

namespace assay {

/// Groups a coverage report's lines by source file. A file may occur repeatedly and in any order.
class CoveredFiles {
public:
    /// Returns the line list for `path`, which may use either separator and is resolved against `root` unless it is
    /// absolute.
    std::vector<CoveredLine> &findOrAddLines(Text root, Text path);

    /// Records a function of the source file whose lines are `lines`. Generated names are ignored.
    void addFunction(const std::vector<CoveredLine> &lines, Text name);

    /// Moves the coverage data to `builder`, omitting files without lines.
    void moveTo(ResultBuilder &builder, Text moduleName = {});

private:
    std::map<std::string, std::vector<CoveredLine>> m_lines;
    std::map<const std::vector<CoveredLine> *, std::vector<quint32>> m_functionHashes;
};

/// Counts a branch at `lineNumber` on the nearest preceding element of the sorted `lines`, because a report lists only
/// the first line of a multi-line statement.
void addBranchToLine(std::vector<CoveredLine> &lines, quint32 lineNumber, bool isCovered);

/// Clamps a hit or branch `count` to the range of `Count`. Hit counts of hot loops can overflow any integer type, and
/// some producers use exponent notation.
template <typename Count>
Count toSaturatedCount(std::optional<double> count)
{
    return count && *count > 0 ? Count(std::clamp<double>(*count, 1, std::numeric_limits<Count>::max())) : 0;
}

} // namespace assay
