#include "tabstops.h"

#include <QWidget>

#include <algorithm>

namespace assay {
namespace {

QList<QWidget *> getChildrenInReadingOrder(const QWidget &parent)
{
    QList<QWidget *> children = parent.findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    children.removeIf(
        [](const QWidget *child) { return child->isWindow() || !child->isVisible() || !child->isEnabled(); });
    std::ranges::stable_sort(children, {}, &QWidget::y);
    for (auto row = children.begin(); row != children.end();) {
        const int middle = (*row)->geometry().center().y();
        const auto next =
            std::find_if(row + 1, children.end(), [&](const QWidget *child) { return child->y() > middle; });
        std::ranges::stable_sort(row, next, {}, &QWidget::x);
        row = next;
    }
    return children;
}

} // namespace

QList<QWidget *> collectTabStops(const QWidget &root)
{
    QList<QWidget *> stops;
    for (QWidget *child : getChildrenInReadingOrder(root)) {
        if ((child->focusPolicy() & Qt::TabFocus) && !child->focusProxy())
            stops << child;
        stops << collectTabStops(*child);
    }
    return stops;
}

bool focusAdjacentTabStop(const QWidget &window, bool next)
{
    QList<QWidget *> stops = collectTabStops(window);
    if (!next)
        std::ranges::reverse(stops);
    auto target = std::ranges::find(stops, window.focusWidget());
    if (target != stops.end()) {
        ++target;
    } else {
        // The focus widget is not a tab stop or was just hidden: use the first tab stop under its nearest ancestor.
        for (const QWidget *ancestor = window.focusWidget(); ancestor && target == stops.end();
             ancestor = ancestor->parentWidget())
            target =
                std::ranges::find_if(stops, [ancestor](const QWidget *stop) { return ancestor->isAncestorOf(stop); });
    }
    if (stops.isEmpty())
        return false;
    (target == stops.end() ? stops.first() : *target)->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void focusAdjacentPane(QList<QWidget *> panes, const QWidget *focusWidget, int direction)
{
    panes.removeIf([](const QWidget *pane) { return !pane->isVisible(); });
    const auto containsFocus = [focusWidget](const QWidget *pane) {
        return pane == focusWidget || pane->isAncestorOf(focusWidget);
    };
    const qsizetype current = std::ranges::find_if(panes, containsFocus) - panes.begin();
    if (!panes.isEmpty())
        panes[(current + panes.size() + direction) % panes.size()]->setFocus(Qt::TabFocusReason);
}

} // namespace assay
