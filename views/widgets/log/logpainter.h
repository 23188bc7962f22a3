#pragma once

#include "logselection.h"

#include <span>

class QPainter;
class QWidget;

namespace assay {

enum class LineMark { Added, Removed };

/// Paints the visible rows of a log, with line numbers, marks, matches and the selection. It lives for one paint event.
struct LogPainter {
    static constexpr int margin = 8;

    QWidget &viewport;
    const LogRows &rows;
    LogSelection selection;
    const LogMatches *matches = nullptr;
    std::span<const quint32> markedLines;
    LineMark mark = LineMark::Added;
    int gutterWidth = 0;
    int textLeft = 0;
    bool hasFocus = false;

    /// Paints the rows from `topLine` on, and returns the width of the widest.
    int paintRows(ScreenLine topLine) const;

private:
    void paintRow(QPainter &painter, size_t row, int top) const;
    QList<QTextLayout::FormatRange> computeHighlights(size_t row) const;
};

} // namespace assay
