#include "logpainter.h"

#include "views/widgets/common/indicators.h"
#include "views/widgets/common/theme.h"

#include <QPainter>
#include <QWidget>

#include <algorithm>

namespace assay {

int LogPainter::paintRows(ScreenLine topLine) const
{
    QPainter painter(&viewport);
    painter.fillRect(0, 0, gutterWidth, viewport.height(), Theme::fromPalette(viewport.palette()).panel);
    int maxTextWidth = 0;
    int top = -topLine.wrapIndex * rows.lineHeight();
    for (size_t row = topLine.row; row < rows.count() && top < viewport.height(); ++row) {
        paintRow(painter, row, top);
        const QTextLayout &layout = rows.getRow(row).layout;
        maxTextWidth = std::max(maxTextWidth, int(layout.lineAt(0).naturalTextWidth()));
        top += layout.lineCount() * rows.lineHeight();
    }
    return maxTextWidth;
}

void LogPainter::paintRow(QPainter &painter, size_t row, int top) const
{
    const Theme theme = Theme::fromPalette(viewport.palette());
    const LogRows::Row &laidOut = rows.getRow(row);
    const QRect rowRect(0, top, viewport.width(), laidOut.layout.lineCount() * rows.lineHeight());
    const bool isError = laidOut.level == LogLevel::Error;
    const bool hasCursor = row == selection.cursor.row && (hasFocus || selection.cursor != LogPosition());
    const FilteredRows &filteredRows = rows.filteredRows();
    const size_t lineNumber = filteredRows.index->lineNumber(filteredRows.logRow(row));
    const bool isFold = filteredRows.isFold(row);
    const bool isMarked = !isFold && std::ranges::binary_search(markedLines, lineNumber);
    if (isFold) {
        painter.fillRect(rowRect, theme.panel);
    } else if (isMarked) {
        const QColor color = mark == LineMark::Added ? theme.flaky : theme.accent;
        painter.fillRect(rowRect, applyOpacity(color, 0.2));
        painter.fillRect(QRect(0, top, 3, rowRect.height()), color);
    } else if (isError) {
        painter.fillRect(rowRect, applyOpacity(theme.failed, 0.08));
    }
    if (hasCursor)
        painter.fillRect(QRect(0, top, gutterWidth, rowRect.height()), applyOpacity(theme.accent));

    const QRect numberRect(0, top, gutterWidth - margin, rows.lineHeight());
    painter.setPen(isError ? theme.failed : isMarked ? viewport.palette().text().color() : theme.muted);
    if (isFold)
        paintChevron(painter, numberRect.adjusted(margin, 0, 0, 0), false, theme.muted);
    else
        painter.drawText(numberRect, Qt::AlignRight | Qt::AlignVCenter,
                         filteredRows.isLineContinuation(row) ? QStringLiteral("…") : QString::number(lineNumber));

    const QRect textArea = viewport.rect().adjusted(gutterWidth, 0, 0, 0);
    painter.save();
    painter.setClipRect(textArea);
    painter.setPen(isFold ? theme.muted : viewport.palette().text().color());
    laidOut.layout.draw(&painter, QPoint(textLeft, top), computeHighlights(row), textArea);
    if (hasCursor && hasFocus)
        laidOut.layout.drawCursor(&painter, QPoint(textLeft, top), selection.cursor.column);
    painter.restore();
}

QList<QTextLayout::FormatRange> LogPainter::computeHighlights(size_t row) const
{
    const LogRows::Row &laidOut = rows.getRow(row);
    QList<QTextLayout::FormatRange> highlights;
    if (matches && !rows.filteredRows().isFold(row)) {
        QTextCharFormat found;
        found.setBackground(Theme::fromPalette(viewport.palette()).dark ? QColor(0x6b5410) : QColor(0xffe58f));
        found.setForeground(viewport.palette().text());
        for (const LogMatch &match : matches->getRowMatches(rows.filteredRows().logRow(row))) {
            const int start = laidOut.mapByteToColumn(match.start);
            const int length = laidOut.mapByteToColumn(match.start + match.length) - start;
            if (!highlights.isEmpty() && highlights.last().start + highlights.last().length == start)
                highlights.last().length += length;
            else
                highlights.append({start, length, found});
        }
    }
    const auto [from, to] = std::minmax(selection.anchor, selection.cursor);
    if (from != to && row >= from.row && row <= to.row) {
        QTextCharFormat selected;
        selected.setBackground(viewport.palette().brush(QPalette::Active, QPalette::Highlight));
        selected.setForeground(viewport.palette().brush(QPalette::Active, QPalette::HighlightedText));
        const int start = row == from.row ? from.column : 0;
        highlights.append({start, (row == to.row ? to : rows.getRowEnd(row)).column - start, selected});
    }
    return highlights;
}

} // namespace assay
