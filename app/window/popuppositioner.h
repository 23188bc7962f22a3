#pragma once

#include <QObject>

namespace assay {

/// An application event filter that keeps menus inside the active window. A Wayland client does not know where its
/// window is on the screen, so Qt opens menus beyond the screen's edge.
class PopupPositioner : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace assay
