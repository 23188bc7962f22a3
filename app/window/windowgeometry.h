#pragma once

#include <QRect>

namespace assay {

/// Returns the client geometry of a first window, centered in `availableGeometry` with space for a frame whose title
/// bar is `titleBarHeight` high. The window system reports the real frame only after the window is shown.
QRect computeInitialGeometry(const QRect &availableGeometry, int titleBarHeight);

bool isWayland();

} // namespace assay
