#include "accessiblelog.h"

#include "logview.h"

namespace assay {
namespace {

QAccessibleInterface *createAccessibleLog(const QString & /*className*/, QObject *object)
{
    auto *view = qobject_cast<LogView *>(object);
    return view ? new AccessibleLog(*view) : nullptr;
}

} // namespace

void AccessibleLog::installFactory()
{
    QAccessible::installFactory(createAccessibleLog); // Qt ignores a factory that is already installed.
}

void AccessibleLog::notifyTextChanged(LogView &view)
{
    QAccessibleEvent event(&view, QAccessible::VisibleDataChanged);
    if (QAccessible::isActive())
        QAccessible::updateAccessibility(&event);
}

void AccessibleLog::notifyCursorMoved(LogView &view)
{
    if (!QAccessible::isActive())
        return;
    QAccessibleTextCursorEvent event(&view,
                                     QAccessible::queryAccessibleInterface(&view)->textInterface()->cursorPosition());
    QAccessible::updateAccessibility(&event);
}

AccessibleLog::AccessibleLog(LogView &view) : QAccessibleWidget(&view, QAccessible::EditableText), m_view(view) {}

void *AccessibleLog::interface_cast(QAccessible::InterfaceType type)
{
    return type == QAccessible::TextInterface ? static_cast<QAccessibleTextInterface *>(this)
                                              : QAccessibleWidget::interface_cast(type);
}

QAccessible::State AccessibleLog::state() const
{
    QAccessible::State state = QAccessibleWidget::state();
    state.readOnly = state.multiLine = state.selectableText = true;
    return state;
}

QString AccessibleLog::text(QAccessible::Text kind) const
{
    return kind == QAccessible::Value ? m_view.visibleText() : QAccessibleWidget::text(kind);
}

QString AccessibleLog::text(int startOffset, int endOffset) const
{
    return m_view.visibleText().mid(startOffset, endOffset - startOffset);
}

int AccessibleLog::characterCount() const
{
    return int(m_view.visibleText().size());
}

int AccessibleLog::cursorPosition() const
{
    return mapToOffset(m_view.m_selection.cursor);
}

void AccessibleLog::setCursorPosition(int position)
{
    setSelection(0, position, position);
}

int AccessibleLog::selectionCount() const
{
    return m_view.m_selection.isEmpty() ? 0 : 1;
}

void AccessibleLog::selection(int /*selectionIndex*/, int *startOffset, int *endOffset) const
{
    *startOffset = mapToOffset(m_view.m_selection.start());
    *endOffset = mapToOffset(m_view.m_selection.end());
}

void AccessibleLog::addSelection(int startOffset, int endOffset)
{
    setSelection(0, startOffset, endOffset);
}

void AccessibleLog::removeSelection(int /*selectionIndex*/)
{
    setCursorPosition(cursorPosition());
}

void AccessibleLog::setSelection(int /*selectionIndex*/, int startOffset, int endOffset)
{
    if (m_view.isEmpty())
        return;
    m_view.m_selection.anchor = mapToPosition(startOffset);
    m_view.moveCursor(mapToPosition(endOffset), true);
}

QRect AccessibleLog::characterRect(int offset) const
{
    if (m_view.isEmpty())
        return {};
    const LogRows &rows = m_view.m_rows;
    const LogPosition position = mapToPosition(offset);
    int lines = rows.findScreenLine(position).wrapIndex - m_view.m_scroller.topLine().wrapIndex;
    for (size_t row = m_view.m_scroller.topLine().row; row < position.row; ++row)
        lines += rows.getRow(row).layout.lineCount();
    const QPoint corner(m_view.textLeft() + int(rows.computeCursorX(position)), lines * rows.lineHeight());
    return {m_view.viewport()->mapToGlobal(corner),
            QSize(m_view.fontMetrics().horizontalAdvance(u'0'), rows.lineHeight())};
}

int AccessibleLog::offsetAtPoint(const QPoint &point) const
{
    const QPoint viewportPoint = m_view.viewport()->mapFromGlobal(point);
    return m_view.isEmpty() || !m_view.viewport()->rect().contains(viewportPoint)
               ? -1
               : mapToOffset(m_view.findPosition(viewportPoint));
}

void AccessibleLog::scrollToSubstring(int startIndex, int /*endIndex*/)
{
    if (!m_view.isEmpty())
        m_view.m_scroller.centerOn(mapToPosition(startIndex));
}

QString AccessibleLog::attributes(int /*offset*/, int *startOffset, int *endOffset) const
{
    *startOffset = 0;
    *endOffset = characterCount();
    return {};
}

int AccessibleLog::mapToOffset(LogPosition position) const
{
    if (m_view.isEmpty())
        return 0;
    const LogPosition first{m_view.m_scroller.topLine().row, 0};
    position = std::clamp(position, first, m_view.m_rows.getRowEnd(m_view.m_scroller.lastVisibleLine().row));
    return int(m_view.m_rows.filteredRows().extractText(first, position, std::stop_token()).size());
}

LogPosition AccessibleLog::mapToPosition(int offset) const
{
    const LogRows &rows = m_view.m_rows;
    const size_t lastRow = m_view.m_scroller.lastVisibleLine().row;
    LogPosition position{m_view.m_scroller.topLine().row, std::max(0, offset)};
    while (position > rows.getRowEnd(position.row) && position.row < lastRow) {
        position.column -= rows.getRowEnd(position.row).column;
        position.column -= rows.filteredRows().isLineContinuation(++position.row) ? 0 : 1;
    }
    return std::min(position, rows.getRowEnd(position.row));
}

} // namespace assay
