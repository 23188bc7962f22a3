#include "popuppositioner.h"

#include <QApplication>
#include <QMenu>

#include <algorithm>

namespace assay {

bool PopupPositioner::eventFilter(QObject *watched, QEvent *event)
{
    auto *menu = event->type() == QEvent::Show ? qobject_cast<QMenu *>(watched) : nullptr;
    if (!menu || !QApplication::activeWindow())
        return false;
    const QRect bounds = QApplication::activeWindow()->geometry();
    QRect rect = menu->geometry();
    // A submenu moves to the other side of its parent, which it would otherwise cover.
    const QWidget *parentMenu = QApplication::activePopupWidget();
    if (rect.right() > bounds.right())
        rect.moveRight(parentMenu && parentMenu != menu ? parentMenu->x() : bounds.right());
    rect.moveBottom(std::min(rect.bottom(), bounds.bottom()));
    menu->move(std::max(rect.left(), bounds.left()), std::max(rect.top(), bounds.top()));
    return false;
}

} // namespace assay
