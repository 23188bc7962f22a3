#pragma once

#include "model/diagnosis/log/loglevel.h"
#include "model/diagnosis/log/logsearch.h"
#include "model/diagnosis/logdiff/logfolding.h"

#include <QPalette>
#include <QTextLayout>

#include <unordered_map>

namespace assay {

/// A cursor position in a displayed row.
struct LogPosition {
    size_t row = 0;
    int column = 0;

    auto operator<=>(const LogPosition &) const = default;
};

/// One line on the screen. A wrapped row has several.
struct ScreenLine {
    size_t row = 0;
    int wrapIndex = 0;

    auto operator<=>(const ScreenLine &) const = default;
};

/// The displayed rows of a log: those that match `filter`, else those of `folds`, else all. Cheap to copy to a worker
/// thread.
struct FilteredRows {
    LogIndexPtr index;
    LogMatchesPtr filter = nullptr;
    FoldedRowsPtr folds = nullptr;

    /// Returns null if all rows are displayed.
    const std::vector<quint32> *subset() const { return filter ? &filter->rows : folds.get(); }
    size_t count() const { return subset() ? subset()->size() : index ? index->rowCount() : 0; }
    size_t logRow(size_t row) const { return subset() ? (*subset())[row] : row; }

    /// Returns the number of log rows that `row` represents, which is above one for a fold.
    size_t countLogRows(size_t row) const { return folds && !filter ? countFoldedRows(*folds, row, *index) : 1; }
    bool isFold(size_t row) const { return countLogRows(row) > 1; }

    /// Returns the fold that contains `logRow`, else the first displayed row at or after it, else the last.
    size_t findDisplayRow(size_t logRow) const;

    /// Returns true if there is no line break between `row` and the previous displayed row.
    bool isLineContinuation(size_t row) const;

    /// Returns the rendered text of `row`, which for a fold is its label.
    AnsiLine renderRow(size_t row) const;

    QString extractText(LogPosition from, LogPosition to, const std::stop_token &stopToken) const;
};

/// Lays out and caches rows on demand, and navigates their wrapped screen lines.
class LogRows {
public:
    /// One laid-out row.
    struct Row {
        std::string bytes;
        LogLevel level = LogLevel::None;
        QTextLayout layout;

        int mapByteToColumn(size_t byte) const;
    };

    const FilteredRows &filteredRows() const { return m_filteredRows; }
    size_t count() const { return m_filteredRows.count(); }
    int lineHeight() const { return m_lineHeight; }

    void setFilteredRows(FilteredRows filteredRows);

    /// A `wrapWidth` of 0 disables wrapping.
    void setAppearance(const QFont &font, const QPalette &palette, int wrapWidth);

    /// The returned reference is valid until trimCache() or any setter is called.
    const Row &getRow(size_t row) const;
    void trimCache();

    /// The following functions clamp to the first and last line, and require a non-empty log.
    ScreenLine offsetLine(ScreenLine line, int steps) const;
    ScreenLine findScreenLine(LogPosition position) const;
    LogPosition findPosition(ScreenLine line, qreal x) const;
    qreal computeCursorX(LogPosition position) const;
    LogPosition getRowEnd(size_t row) const { return {row, int(getRow(row).layout.text().size())}; }
    LogPosition endPosition() const { return getRowEnd(count() - 1); }
    LogPosition advancePosition(LogPosition position, bool forward, QTextLayout::CursorMode mode) const;

private:
    void layOutRow(Row &row, size_t displayRow) const;

    FilteredRows m_filteredRows;
    QFont m_font;
    QPalette m_palette;
    int m_wrapWidth = 0;
    int m_lineHeight = 1;
    mutable std::unordered_map<size_t, Row> m_rowCache;
};

} // namespace assay
