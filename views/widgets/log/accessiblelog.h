#pragma once

#include "logrows.h"

#include <QAccessibleWidget>

namespace assay {

class LogView;

/// The accessible text interface of a LogView. It exposes only the visible rows, because a log can be very large;
/// moving the cursor scrolls other rows into view.
class AccessibleLog : public QAccessibleWidget, public QAccessibleTextInterface {
public:
    static void installFactory();
    static void notifyTextChanged(LogView &view);
    static void notifyCursorMoved(LogView &view);

    explicit AccessibleLog(LogView &view);

    void *interface_cast(QAccessible::InterfaceType type) override;
    QAccessible::State state() const override;
    QString text(QAccessible::Text kind) const override;

    QString text(int startOffset, int endOffset) const override;
    int characterCount() const override;
    int cursorPosition() const override;
    void setCursorPosition(int position) override;
    int selectionCount() const override;
    void selection(int selectionIndex, int *startOffset, int *endOffset) const override;
    void addSelection(int startOffset, int endOffset) override;
    void removeSelection(int selectionIndex) override;
    void setSelection(int selectionIndex, int startOffset, int endOffset) override;
    QRect characterRect(int offset) const override;
    int offsetAtPoint(const QPoint &point) const override;
    void scrollToSubstring(int startIndex, int endIndex) override;
    QString attributes(int offset, int *startOffset, int *endOffset) const override;

private:
    int mapToOffset(LogPosition position) const;
    LogPosition mapToPosition(int offset) const;

    LogView &m_view;
};

} // namespace assay
