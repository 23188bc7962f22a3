#include "windowgeometry.h"

#include <QGuiApplication>
#include <QMargins>

namespace assay {

QRect computeInitialGeometry(const QRect &availableGeometry, int titleBarHeight)
{
    constexpr int borderWidth = 8;
    const QRect clientArea = availableGeometry - QMargins(0, titleBarHeight, 0, 0) - (QMargins() + borderWidth);
    const QSize size = QSize(1500, 900).boundedTo(clientArea.size());
    const QSize margin = (clientArea.size() - size) / 2;
    return {clientArea.topLeft() + QPoint(margin.width(), margin.height()), size};
}

bool isWayland()
{
    return QGuiApplication::platformName().startsWith(u"wayland");
}

} // namespace assay
