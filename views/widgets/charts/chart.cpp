#include "chart.h"

#include <QAccessibleWidget>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace assay {
namespace {

QAccessibleInterface *createAccessibleChart(const QString & /*className*/, QObject *object)
{
    auto *chart = qobject_cast<Chart *>(object);
    return chart ? new QAccessibleWidget(chart, QAccessible::Chart) : nullptr;
}

} // namespace

Chart::Chart(QWidget *parent) : QWidget(parent)
{
    QAccessible::installFactory(createAccessibleChart); // Qt ignores a factory that is already installed.
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

int Chart::findItemForKey(int key) const
{
    switch (key) {
    case Qt::Key_Left: return std::max(0, m_cursorItem - 1);
    case Qt::Key_Right: return std::min(itemCount() - 1, m_cursorItem + 1);
    case Qt::Key_Home: return 0;
    case Qt::Key_End: return itemCount() - 1;
    default: return noItem;
    }
}

void Chart::resetItems(const QString &summary, int cursor)
{
    m_summary = summary;
    m_pressedItem = noItem;
    clearHover();
    setCursorItem(itemCount() > 0 ? std::clamp(cursor, 0, itemCount() - 1) : noItem);
}

int Chart::highlightedItem() const
{
    return isCursorVisible() ? m_cursorItem : m_hoveredItem;
}

void Chart::clearHover()
{
    setHoveredItem(noItem);
}

bool Chart::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::ToolTip: {
        const auto *help = static_cast<QHelpEvent *>(event);
        const int item = findItemAt(help->pos());
        QToolTip::showText(help->globalPos(), item == noItem ? QString() : formatPlainToolTip(describeItem(item)),
                           this);
        return true;
    }
    case QEvent::FocusIn:
        if (const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
            reason != Qt::ActiveWindowFocusReason)
            m_isKeyboardActive = reason != Qt::MouseFocusReason;
        break;
    case QEvent::Leave: clearHover(); break;
    default: break;
    }
    return QWidget::event(event);
}

void Chart::paintEvent(QPaintEvent * /*event*/)
{
    if (itemCount() == 0)
        return;
    QPainter painter(this);
    const Theme theme = Theme::fromPalette(palette());
    painter.save();
    paintChart(painter, theme);
    painter.restore();
    if (isCursorVisible()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.accent, 2));
        const QRectF focusRect = itemRect(m_cursorItem).adjusted(-1, -1, 1, 1) & QRectF(rect()).adjusted(1, 1, -1, -1);
        painter.drawRoundedRect(focusRect, 3, 3);
    }
}

void Chart::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (m_cursorItem == noItem || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return QWidget::keyPressEvent(event);
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        activateItem(m_cursorItem);
    } else if (const int item = findItemForKey(key); item != noItem) {
        m_isKeyboardActive = true;
        scrollToItem(item);
        setCursorItem(item);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Chart::mousePressEvent(QMouseEvent *event)
{
    m_isKeyboardActive = false;
    m_pressedItem = event->button() == Qt::LeftButton ? findItemAt(event->position()) : noItem;
    update();
}

void Chart::mouseMoveEvent(QMouseEvent *event)
{
    setHoveredItem(findItemAt(event->position()));
}

void Chart::mouseReleaseEvent(QMouseEvent *event)
{
    const int item = std::exchange(m_pressedItem, noItem);
    if (item != noItem && item == findItemAt(event->position())) {
        setCursorItem(item);
        activateItem(item);
    }
}

void Chart::setHoveredItem(int item)
{
    if (std::exchange(m_hoveredItem, item) == item)
        return;
    setCursor(item == noItem ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

void Chart::setCursorItem(int item)
{
    m_cursorItem = item;
    setAccessibleDescription(item == noItem ? m_summary : describeItem(item) + u'\n' + m_summary);
    update();
}

bool Chart::isCursorVisible() const
{
    return m_isKeyboardActive && hasFocus() && m_cursorItem != noItem;
}

} // namespace assay
