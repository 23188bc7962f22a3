#include "logfolding.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <utility>

namespace assay {

size_t findRowOfLine(const LogIndex &index, size_t lineNumber)
{
    const size_t firstCandidate = std::min(lineNumber - 1, index.rowCount());
    const size_t lastCandidate = std::min(firstCandidate + index.rowCount() - index.lineCount(), index.rowCount());
    const auto rows = std::views::iota(firstCandidate, lastCandidate);
    const auto isBefore = [&](size_t row) { return index.lineNumber(row) < lineNumber; };
    return firstCandidate + size_t(std::ranges::partition_point(rows, isBefore) - rows.begin());
}

FoldedRowsPtr foldLog(const LogIndex &index, std::span<const quint32> visibleLines)
{
    constexpr size_t contextLines = 2;
    constexpr size_t minRowsPerFold = 3;
    constexpr size_t minHiddenRows = 10;
    auto rows = std::make_shared<FoldedRows>();
    size_t nextRow = 0;
    const auto showUntil = [&](size_t endRow) {
        for (; nextRow < endRow; ++nextRow)
            rows->push_back(quint32(nextRow));
    };
    const auto foldUntil = [&](size_t endRow) {
        if (endRow >= nextRow + minRowsPerFold)
            rows->push_back(quint32(std::exchange(nextRow, endRow)));
        showUntil(endRow);
    };
    for (const size_t lineNumber : visibleLines) {
        foldUntil(findRowOfLine(index, lineNumber - std::min(lineNumber - 1, contextLines)));
        showUntil(findRowOfLine(index, lineNumber + contextLines + 1));
    }
    foldUntil(index.rowCount());
    return !visibleLines.empty() && rows->size() + minHiddenRows <= index.rowCount() ? rows : nullptr;
}

size_t countFoldedRows(const FoldedRows &rows, size_t position, const LogIndex &index)
{
    return (position + 1 < rows.size() ? rows[position + 1] : index.rowCount()) - rows[position];
}

FoldedRowsPtr expandFold(const FoldedRows &rows, size_t position, const LogIndex &index)
{
    const size_t rowCount = countFoldedRows(rows, position, index);
    auto expanded = std::make_shared<FoldedRows>(rows);
    const auto first = expanded->insert(expanded->begin() + qsizetype(position), rowCount - 1, 0);
    std::iota(first, first + qsizetype(rowCount), rows[position]);
    return expanded;
}

} // namespace assay
