#pragma once

#include <QKeySequence>

class QAction;
class QBoxLayout;
class QWidget;

namespace assay {

/// Creates an action and adds a flat button for it to `layout`. `shortcut` is shown in the tooltip and is active only
/// while focus is inside `scope`.
QAction *addToolButton(QBoxLayout &layout, QWidget &scope, const QString &icon, const QString &name,
                       const QKeySequence &shortcut = {});

} // namespace assay
