#include "logselection.h"

#include "logscroller.h"

#include <QKeyEvent>
#include <QTextBoundaryFinder>

namespace assay {

std::optional<LogSelection> LogSelection::findWord(const LogRows &rows, LogPosition position)
{
    QTextBoundaryFinder wordFinder(QTextBoundaryFinder::Word, rows.getRow(position.row).layout.text());
    wordFinder.setPosition(position.column);
    const auto wordEnd = int(wordFinder.toNextBoundary());
    if (wordEnd < 0)
        return std::nullopt;
    return LogSelection{{position.row, int(wordFinder.toPreviousBoundary())}, {position.row, wordEnd}};
}

std::optional<LogPosition> LogSelection::findKeyTarget(const QKeyEvent &event, const LogRows &rows,
                                                       const LogScroller &scroller) const
{
    const auto matchesKey = [&event](QKeySequence::StandardKey move, QKeySequence::StandardKey select) {
        return event.matches(move) || event.matches(select);
    };
    // If the cursor is scrolled out of view, move from the nearest visible line.
    const auto moveByLines = [&](int steps) {
        const ScreenLine line = std::clamp(rows.findScreenLine(cursor), scroller.topLine(), scroller.lastVisibleLine());
        return rows.findPosition(rows.offsetLine(line, steps), rows.computeCursorX(cursor));
    };
    using Key = QKeySequence;
    if (matchesKey(Key::MoveToNextLine, Key::SelectNextLine))
        return moveByLines(1);
    if (matchesKey(Key::MoveToPreviousLine, Key::SelectPreviousLine))
        return moveByLines(-1);
    if (matchesKey(Key::MoveToNextPage, Key::SelectNextPage))
        return moveByLines(scroller.visibleLineCount());
    if (matchesKey(Key::MoveToPreviousPage, Key::SelectPreviousPage))
        return moveByLines(-scroller.visibleLineCount());
    if (matchesKey(Key::MoveToNextChar, Key::SelectNextChar) ||
        matchesKey(Key::MoveToPreviousChar, Key::SelectPreviousChar))
        return rows.advancePosition(cursor, event.key() == Qt::Key_Right, QTextLayout::SkipCharacters);
    if (matchesKey(Key::MoveToNextWord, Key::SelectNextWord) ||
        matchesKey(Key::MoveToPreviousWord, Key::SelectPreviousWord))
        return rows.advancePosition(cursor, event.key() == Qt::Key_Right, QTextLayout::SkipWords);
    if (event.matches(Key::SelectStartOfLine))
        return LogPosition{cursor.row, 0};
    if (event.matches(Key::SelectEndOfLine))
        return rows.getRowEnd(cursor.row);
    if (event.key() == Qt::Key_Home || matchesKey(Key::MoveToStartOfDocument, Key::SelectStartOfDocument))
        return LogPosition();
    if (event.key() == Qt::Key_End || matchesKey(Key::MoveToEndOfDocument, Key::SelectEndOfDocument))
        return rows.endPosition();
    return std::nullopt;
}

LogSelection LogSelection::expandFolds(FilteredRows &rows) const
{
    if (!rows.folds || rows.filter)
        return *this;
    const LogPosition from = start();
    const LogPosition to = end();
    const LogSelection expanded{
        {rows.logRow(from.row), rows.isFold(from.row) ? 0 : from.column},
        rows.isFold(to.row) && to.column > 0
            ? LogPosition{rows.logRow(to.row) + rows.countLogRows(to.row) - 1, int(LogIndex::maxRowBytes)}
            : LogPosition{rows.logRow(to.row), to.column}};
    rows.folds.reset();
    return expanded;
}

} // namespace assay
