#pragma once

#include <QDialog>

class QMenuBar;

namespace assay {

/// Lists all keyboard shortcuts: those read from the menus, and those handled inside panes.
class ShortcutDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutDialog(const QMenuBar &menus, QWidget *parent);
};

} // namespace assay
