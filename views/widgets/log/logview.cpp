#include "logview.h"

#include "accessiblelog.h"
#include "model/core/runtask.h"
#include "views/widgets/common/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

#include <algorithm>
#include <utility>

namespace assay {

LogView::LogView(QWidget *parent) : QAbstractScrollArea(parent), m_scroller(*this, m_rows)
{
    AccessibleLog::installFactory();
    setAccessibleName(tr("Log"));
    setFrameShape(QFrame::NoFrame);
    setFont(createCodeFont());
    setLayoutDirection(Qt::LeftToRight);
    viewport()->setCursor(Qt::IBeamCursor);
    connect(&m_scroller, &LogScroller::scrolled, this, &LogView::scrolled);
    connect(&m_scroller, &LogScroller::updated, this, [this] {
        viewport()->update();
        AccessibleLog::notifyTextChanged(*this);
    });
    m_dragTimer.setInterval(40);
    connect(&m_dragTimer, &QTimer::timeout, this, &LogView::extendDragSelection);
}

void LogView::setLog(const OwnedText &log, bool keepViewState)
{
    const bool isSmall = log.text.size() <= maxSynchronousBytes;
    m_indexJob.cancel();
    m_foldJob.cancel();
    m_markedLines.reset();
    m_isEndJumpPending = false;
    releaseInBackground(std::exchange(m_matches, nullptr));
    if (!keepViewState) {
        m_scroller.resetTopLine({});
        m_selection = {};
        horizontalScrollBar()->setValue(0);
    }
    if (isSmall || !keepViewState)
        setFilteredRows({std::make_shared<LogIndex>(OwnedText{truncateUtf8(log.text, maxSynchronousBytes), log.owner},
                                                    std::stop_token())});
    if (isSmall) {
        emit indexed();
        return;
    }
    m_indexJob.start([log](Task &task) { return std::make_shared<LogIndex>(log, task); },
                     [this](LogIndexPtr index) {
                         setFilteredRows({std::move(index)});
                         if (std::exchange(m_isEndJumpPending, false))
                             moveCursor(m_rows.endPosition(), false);
                         updateFolds();
                         emit indexed();
                     });
}

void LogView::setWrapping(bool wrapping)
{
    m_wrapping = wrapping;
    updateLayout();
}

void LogView::setMarkedLines(LineNumbersPtr lines, LineMark mark, bool foldsOthers)
{
    m_markedLines = std::move(lines);
    m_mark = mark;
    m_foldsUnmarkedLines = foldsOthers;
    updateFolds();
    viewport()->update();
}

void LogView::updateFolds()
{
    constexpr size_t maxSynchronousLines = 2000;
    const LogIndexPtr logIndex = index();
    if (!logIndex)
        return;
    runTask(
        m_foldJob, markedLines().size() <= maxSynchronousLines,
        [logIndex, lines = m_foldsUnmarkedLines ? m_markedLines : nullptr](const std::stop_token &) {
            return lines ? foldLog(*logIndex, *lines) : nullptr;
        },
        [this, logIndex](FoldedRowsPtr folds) {
            const bool isAtStart = m_scroller.topLine() == ScreenLine() && m_selection.cursor == LogPosition();
            if (folds || m_rows.filteredRows().folds)
                setFilteredRows({logIndex, m_rows.filteredRows().filter, std::move(folds)});
            if (isAtStart && m_mark == LineMark::Added && !markedLines().empty() && !isEmpty())
                m_scroller.centerOn(
                    {m_rows.filteredRows().findDisplayRow(findRowOfLine(*logIndex, markedLines().front())), 0});
        });
}

bool LogView::unfoldRow(size_t logRow)
{
    const FilteredRows &rows = m_rows.filteredRows();
    const size_t row = rows.findDisplayRow(logRow);
    if (isEmpty() || !rows.isFold(row))
        return false;
    setFilteredRows({rows.index, nullptr, expandFold(*rows.folds, row, *rows.index)});
    return true;
}

void LogView::setMatches(LogMatchesPtr matches, bool onlyMatchingRows)
{
    releaseInBackground(std::exchange(m_matches, std::move(matches)));
    const LogMatchesPtr filter = onlyMatchingRows ? m_matches : nullptr;
    if (filter != m_rows.filteredRows().filter)
        setFilteredRows({m_rows.filteredRows().index, filter, m_rows.filteredRows().folds});
    viewport()->update();
}

void LogView::setFilteredRows(FilteredRows filteredRows)
{
    // Map the scroll, anchor and cursor positions to the same log rows, or to the nearest displayed ones.
    ScreenLine top = m_scroller.topLine();
    for (size_t *row : {&top.row, &m_selection.anchor.row, &m_selection.cursor.row})
        *row = filteredRows.findDisplayRow(isEmpty() ? 0 : m_rows.filteredRows().logRow(*row));
    m_scroller.resetTopLine(top);
    m_rows.setFilteredRows(std::move(filteredRows));
    updateLayout();
    if (!isEmpty()) {
        m_selection.anchor = std::min(m_selection.anchor, m_rows.getRowEnd(m_selection.anchor.row));
        m_selection.cursor = std::min(m_selection.cursor, m_rows.getRowEnd(m_selection.cursor.row));
    }
}

void LogView::showMatch(size_t match)
{
    const LogMatch found = m_matches->all[match];
    unfoldRow(found.row);
    const size_t row = m_rows.filteredRows().findDisplayRow(found.row);
    m_selection.anchor = {row, m_rows.getRow(row).mapByteToColumn(found.start)};
    m_scroller.centerOn(m_selection.anchor);
    moveCursor({row, m_rows.getRow(row).mapByteToColumn(found.start + found.length)}, true);
}

void LogView::showRow(size_t logRow)
{
    if (isEmpty())
        return;
    unfoldRow(logRow);
    const size_t row = m_rows.filteredRows().findDisplayRow(logRow);
    m_scroller.centerOn({row, 0});
    moveCursor({row, 0}, false);
}

void LogView::scrollToRow(size_t logRow)
{
    m_scroller.scrollTo({m_rows.filteredRows().findDisplayRow(logRow), 0});
}

QString LogView::visibleText() const
{
    return isEmpty() ? QString()
                     : m_rows.filteredRows().extractText({m_scroller.topLine().row, 0},
                                                         m_rows.getRowEnd(m_scroller.lastVisibleLine().row),
                                                         std::stop_token());
}

int LogView::textLeft() const
{
    return m_gutterWidth + LogPainter::margin - horizontalScrollBar()->value();
}

void LogView::updateLayout()
{
    const LogIndexPtr &index = m_rows.filteredRows().index;
    const int digitWidth = fontMetrics().horizontalAdvance(u'0');
    const auto digits = int(QString::number(index ? index->lineCount() : 0).size());
    m_gutterWidth = std::max(2, digits) * digitWidth + 2 * LogPainter::margin;
    // Always reserve the vertical scroll bar's width, so that showing or hiding it does not rewrap the text.
    const int width = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() - m_gutterWidth -
                      LogPainter::margin - 2;
    m_rows.setAppearance(font(), palette(), m_wrapping ? std::max(width, 8 * digitWidth) : 0);

    const int maxRowWidth = m_wrapping || isEmpty() ? 0 : int(index->widestRowBytes()) * digitWidth;
    horizontalScrollBar()->setRange(0, std::max(0, maxRowWidth - width));
    horizontalScrollBar()->setPageStep(width);
    horizontalScrollBar()->setSingleStep(4 * digitWidth);
    m_scroller.scrollTo(m_scroller.topLine());
}

void LogView::scrollContentsBy(int /*dx*/, int dy)
{
    if (dy != 0)
        m_scroller.readScrollBar();
    viewport()->update();
}

void LogView::moveCursor(LogPosition position, bool selecting)
{
    m_selection.cursor = position;
    if (!selecting)
        m_selection.anchor = position;
    m_scroller.ensureVisible(position, m_wrapping);
    AccessibleLog::notifyCursorMoved(*this);
}

void LogView::resizeEvent(QResizeEvent * /*event*/)
{
    updateLayout();
}

void LogView::changeEvent(QEvent *event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        updateLayout();
}

void LogView::paintEvent(QPaintEvent * /*event*/)
{
    if (isEmpty())
        return;
    m_rows.trimCache();
    const LogPainter painter{.viewport = *viewport(),
                             .rows = m_rows,
                             .selection = m_selection,
                             .matches = m_matches.get(),
                             .markedLines = markedLines(),
                             .mark = m_mark,
                             .gutterWidth = m_gutterWidth,
                             .textLeft = textLeft(),
                             .hasFocus = hasFocus()};
    const int maxTextWidth = painter.paintRows(m_scroller.topLine());
    // Tabs and wide characters can make a row wider than the estimate from its byte count.
    if (QScrollBar *bar = horizontalScrollBar(); !m_wrapping)
        bar->setMaximum(std::max(bar->maximum(), maxTextWidth - bar->pageStep()));
}

void LogView::selectAll()
{
    if (isEmpty())
        return;
    m_selection = {{}, m_rows.endPosition()};
    viewport()->update();
}

void LogView::copy()
{
    constexpr size_t maxSynchronousRows = 2000;
    if (m_selection.isEmpty())
        return;
    FilteredRows rows = m_rows.filteredRows();
    const LogSelection range = m_selection.expandFolds(rows);
    runTask(
        m_copyJob, range.end().row - range.start().row < maxSynchronousRows,
        [rows, range](Task &task) { return rows.extractText(range.start(), range.end(), task); },
        [](const QString &text) { QApplication::clipboard()->setText(text); });
}

void LogView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->matches(QKeySequence::SelectAll)) {
        selectAll();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space) {
        event->setAccepted(unfoldRow(cursorRow()));
    } else if (const auto target = isEmpty() ? std::nullopt : m_selection.findKeyTarget(*event, m_rows, m_scroller)) {
        m_isEndJumpPending = event->key() == Qt::Key_End && m_indexJob.isBusy();
        if (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp)
            m_scroller.scrollByLines(m_scroller.visibleLineCount() * (event->key() == Qt::Key_PageDown ? 1 : -1));
        moveCursor(*target, event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        event->ignore();
    }
}

LogPosition LogView::findPosition(const QPoint &point) const
{
    const int steps = point.y() / m_rows.lineHeight() - (point.y() < 0 ? 1 : 0);
    const ScreenLine line = m_rows.offsetLine(m_scroller.topLine(), steps);
    const bool isBelowLog = steps > 0 && line == m_rows.offsetLine(m_scroller.topLine(), steps - 1);
    return isBelowLog ? m_rows.endPosition() : m_rows.findPosition(line, point.x() - textLeft());
}

void LogView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || isEmpty())
        return;
    m_dragPoint = event->position().toPoint();
    const LogPosition position = findPosition(m_dragPoint);
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier);
    if (!extends && m_rows.filteredRows().isFold(position.row)) {
        showRow(m_rows.filteredRows().logRow(position.row));
        return;
    }
    if (m_dragPoint.x() >= m_gutterWidth) {
        moveCursor(position, extends);
        return;
    }
    // A click on a line number selects the line.
    if (!extends)
        m_selection.anchor = {position.row, 0};
    m_selection.cursor = m_rows.getRowEnd(position.row);
    viewport()->update();
}

void LogView::mouseMoveEvent(QMouseEvent *event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    m_dragPoint = event->position().toPoint();
    // Outside the viewport, `m_dragTimer` controls the auto-scroll rate.
    if (viewport()->rect().contains(m_dragPoint)) {
        m_dragTimer.stop();
        extendDragSelection();
    } else if (!m_dragTimer.isActive()) {
        m_dragTimer.start();
        extendDragSelection();
    }
}

void LogView::extendDragSelection()
{
    if (!isEmpty())
        moveCursor(findPosition(m_dragPoint), true);
}

void LogView::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    m_dragTimer.stop();
}

void LogView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || isEmpty())
        return;
    if (const auto word = LogSelection::findWord(m_rows, findPosition(event->position().toPoint()))) {
        m_selection.anchor = word->anchor;
        moveCursor(word->cursor, true);
    }
}

void LogView::wheelEvent(QWheelEvent *event)
{
    const QPoint angle = event->angleDelta();
    if (isEmpty() || qAbs(angle.x()) > qAbs(angle.y()))
        QAbstractScrollArea::wheelEvent(event);
    else
        m_scroller.scrollByWheel(angle.y());
}

void LogView::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy"), QKeySequence::Copy, this, &LogView::copy)->setEnabled(!m_selection.isEmpty());
    menu->addAction(tr("Select &All"), QKeySequence::SelectAll, this, &LogView::selectAll);
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

void LogView::focusInEvent(QFocusEvent * /*event*/)
{
    viewport()->update();
}

void LogView::focusOutEvent(QFocusEvent * /*event*/)
{
    m_dragTimer.stop();
    viewport()->update();
}

} // namespace assay
