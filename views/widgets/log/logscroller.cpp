#include "logscroller.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>
#include <limits>

namespace assay {

LogScroller::LogScroller(QAbstractScrollArea &area, const LogRows &rows) : m_area(area), m_rows(rows)
{
    connect(area.verticalScrollBar(), &QScrollBar::actionTriggered, this, &LogScroller::onScrollAction);
}

int LogScroller::visibleLineCount() const
{
    return std::max(1, m_area.viewport()->height() / m_rows.lineHeight());
}

ScreenLine LogScroller::computeMaxTopLine() const
{
    return m_rows.offsetLine(m_rows.findScreenLine(m_rows.endPosition()), 1 - visibleLineCount());
}

/// The scroll bar's range is based on rows, because counting wrapped lines would require laying out the entire log.
/// Each row has several units, so that a value can address a wrapped line within it.
int LogScroller::scrollUnitsPerRow() const
{
    return int(std::clamp<size_t>(size_t(std::numeric_limits<int>::max() / 2) / (m_rows.count() + 1), 1, 256));
}

int LogScroller::computeScrollValue(ScreenLine line) const
{
    const int units = scrollUnitsPerRow();
    return int(line.row) * units + line.wrapIndex * units / m_rows.getRow(line.row).layout.lineCount();
}

void LogScroller::scrollTo(ScreenLine top)
{
    const size_t previousTopRow = m_top.row;
    m_top = isEmpty() ? ScreenLine() : std::min(m_rows.offsetLine(top, 0), computeMaxTopLine());
    QScrollBar *bar = m_area.verticalScrollBar();
    const ScreenLine requestedTop = m_top; // setRange() may change the scroll bar's value, and therefore `m_top`.
    bar->setRange(0, isEmpty() ? 0 : computeScrollValue(computeMaxTopLine()));
    m_top = requestedTop;
    if (!isEmpty()) {
        const int lastPage = int(m_rows.count()) * scrollUnitsPerRow() - bar->maximum();
        bar->setPageStep(lastPage);
        bar->setValue(computeScrollValue(m_top));
    }
    emit updated();
    if (m_top.row != previousTopRow)
        emit scrolled();
}

void LogScroller::onScrollAction(int action)
{
    int steps = 0;
    switch (action) {
    case QAbstractSlider::SliderSingleStepAdd: steps = 1; break;
    case QAbstractSlider::SliderSingleStepSub: steps = -1; break;
    case QAbstractSlider::SliderPageStepAdd: steps = visibleLineCount(); break;
    case QAbstractSlider::SliderPageStepSub: steps = -visibleLineCount(); break;
    default: break;
    }
    if (steps != 0)
        scrollByLines(steps);
}

void LogScroller::readScrollBar()
{
    const int value = m_area.verticalScrollBar()->value();
    if (!isEmpty() && value != computeScrollValue(m_top)) {
        const int units = scrollUnitsPerRow();
        const size_t row = std::min(size_t(value / units), m_rows.count() - 1);
        const ScreenLine line{row, value % units * m_rows.getRow(row).layout.lineCount() / units};
        m_top = value == m_area.verticalScrollBar()->maximum() ? computeMaxTopLine() : line;
        emit scrolled();
    }
}

void LogScroller::centerOn(LogPosition position)
{
    const ScreenLine line = m_rows.findScreenLine(position);
    if (line < m_top || line > lastVisibleLine())
        scrollTo(m_rows.offsetLine(line, -visibleLineCount() / 3));
}

void LogScroller::scrollByLines(int lineCount)
{
    if (!isEmpty())
        scrollTo(m_rows.offsetLine(m_top, lineCount));
}

void LogScroller::scrollByWheel(int angleDelta)
{
    m_wheelRemainder -= angleDelta * QApplication::wheelScrollLines();
    scrollByLines(m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep);
    m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
}

void LogScroller::ensureVisible(LogPosition position, bool isWrapping)
{
    const ScreenLine line = m_rows.findScreenLine(position);
    scrollTo(std::clamp(m_top, m_rows.offsetLine(line, 1 - visibleLineCount()), line));
    if (isWrapping)
        return;
    const auto x = int(m_rows.computeCursorX(position));
    QScrollBar *bar = m_area.horizontalScrollBar();
    bar->setMaximum(std::max(bar->maximum(), x - bar->pageStep()));
    bar->setValue(std::min(x, std::max(bar->value(), x - bar->pageStep())));
}

} // namespace assay
