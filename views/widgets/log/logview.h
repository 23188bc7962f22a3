#pragma once

#include "logpainter.h"
#include "logscroller.h"
#include "model/core/latesttaskrunner.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace assay {

using LineNumbersPtr = std::shared_ptr<const LineNumbers>;

/// Shows a log of any size by laying out and painting only the visible rows.
class LogView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// Up to this size, a log is processed on the UI thread, so that it appears in the next frame.
    static constexpr size_t maxSynchronousBytes = 256 * 1024;

    explicit LogView(QWidget *parent = nullptr);

    /// Shows the start of a large `log` immediately, and the rest once it is indexed. Use `keepViewState` for a log
    /// that was appended to.
    void setLog(const OwnedText &log, bool keepViewState = false);

    /// Returns null until the log is fully indexed.
    LogIndexPtr index() const { return m_indexJob.isBusy() ? nullptr : m_rows.filteredRows().index; }

    void setWrapping(bool wrapping);

    /// Highlights `lines`, which may be null, until the next setLog(). With `foldsOthers`, the other lines are folded.
    void setMarkedLines(LineNumbersPtr lines, LineMark mark, bool foldsOthers = false);
    std::span<const quint32> markedLines() const { return m_markedLines ? *m_markedLines : std::span<const quint32>(); }

    /// `matches` must refer to index(), or be null.
    void setMatches(LogMatchesPtr matches, bool onlyMatchingRows);

    /// Selects the match with index `match` and scrolls it into view.
    void showMatch(size_t match);

    /// Moves the cursor to the start of `logRow` and scrolls it into view.
    void showRow(size_t logRow);

    /// Scrolls `logRow` to the top, or as near to it as possible.
    void scrollToRow(size_t logRow);

    /// These return unfiltered row indexes, or 0 for an empty log.
    size_t topRow() const { return isEmpty() ? 0 : m_rows.filteredRows().logRow(m_scroller.topLine().row); }
    size_t cursorRow() const { return isEmpty() ? 0 : m_rows.filteredRows().logRow(m_selection.cursor.row); }

    /// Returns the text of the visible rows.
    QString visibleText() const;

    void selectAll();
    void copy();

signals:
    void indexed();
    void scrolled();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    friend class AccessibleLog;

    bool isEmpty() const { return m_rows.count() == 0; }
    int textLeft() const;

    void setFilteredRows(FilteredRows filteredRows);
    void updateFolds();
    /// Expands the fold that contains `logRow`. Returns false if there is none.
    bool unfoldRow(size_t logRow);
    void updateLayout();
    void moveCursor(LogPosition position, bool selecting);

    LogPosition findPosition(const QPoint &point) const;
    void extendDragSelection();

    LogRows m_rows;
    LogScroller m_scroller;
    LogMatchesPtr m_matches;
    LineNumbersPtr m_markedLines;
    LineMark m_mark = LineMark::Added;
    bool m_foldsUnmarkedLines = false;
    LogSelection m_selection;
    int m_gutterWidth = 0;
    bool m_wrapping = true;
    bool m_isEndJumpPending = false; ///< True if End was pressed before indexing finished.
    QPoint m_dragPoint;
    QTimer m_dragTimer;
    LatestTaskRunner m_indexJob;
    LatestTaskRunner m_foldJob;
    LatestTaskRunner m_copyJob;
};

} // namespace assay
