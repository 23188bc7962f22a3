#pragma once

#include "logdiff.h"
#include "model/diagnosis/log/logindex.h"

namespace assay {

/// The ascending rows of a log that a folded view displays. An entry that is not directly followed by the next row of
/// the log is a fold: it represents all rows up to the next entry, or up to the end.
using FoldedRows = std::vector<quint32>;
using FoldedRowsPtr = std::shared_ptr<const FoldedRows>;

/// Returns the first row of line `lineNumber`, or the row count if the log has fewer lines.
size_t findRowOfLine(const LogIndex &index, size_t lineNumber);

/// Folds all of `index` except `visibleLines` and two lines of context. Returns null if too little would be hidden.
FoldedRowsPtr foldLog(const LogIndex &index, std::span<const quint32> visibleLines);

/// Returns the number of rows that entry `position` represents, which is above one for a fold.
size_t countFoldedRows(const FoldedRows &rows, size_t position, const LogIndex &index);

/// Returns `rows` with the fold at `position` replaced by the rows that it represents.
FoldedRowsPtr expandFold(const FoldedRows &rows, size_t position, const LogIndex &index);

} // namespace assay
