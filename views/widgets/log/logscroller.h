#pragma once

#include "logrows.h"

#include <QObject>

class QAbstractScrollArea;

namespace assay {

/// The scroll position of a log, as a screen line. Keeps the scroll bars of `area` in sync with it.
class LogScroller : public QObject {
    Q_OBJECT

public:
    LogScroller(QAbstractScrollArea &area, const LogRows &rows);

    ScreenLine topLine() const { return m_top; }
    int visibleLineCount() const;

    /// Requires a non-empty log.
    ScreenLine lastVisibleLine() const { return m_rows.offsetLine(m_top, visibleLineCount() - 1); }

    /// Sets the top line without validating it. Call scrollTo() once the rows have changed.
    void resetTopLine(ScreenLine top) { m_top = top; }

    /// Scrolls `top` to the top, or as near to it as possible.
    void scrollTo(ScreenLine top);
    void scrollByLines(int lineCount);
    void scrollByWheel(int angleDelta);

    /// Scrolls by the minimum distance that makes `position` visible.
    void ensureVisible(LogPosition position, bool isWrapping);

    /// Scrolls `position` to a third of the height, unless it is visible.
    void centerOn(LogPosition position);

    /// Applies the vertical scroll bar's value.
    void readScrollBar();

signals:
    /// Emitted when the visible text may have changed.
    void updated();
    void scrolled();

private:
    bool isEmpty() const { return m_rows.count() == 0; }
    ScreenLine computeMaxTopLine() const;
    int scrollUnitsPerRow() const;
    int computeScrollValue(ScreenLine line) const;
    void onScrollAction(int action);

    QAbstractScrollArea &m_area;
    const LogRows &m_rows;
    ScreenLine m_top;
    int m_wheelRemainder = 0;
};

} // namespace assay
