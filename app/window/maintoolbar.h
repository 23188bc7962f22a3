#pragma once

#include <QToolBar>

class QToolButton;

namespace assay {

class FileActions;
class Navigator;
class Workspace;

/// The toolbar: history navigation, common file actions, run and baseline selection, and the search box.
class MainToolBar : public QToolBar {
    Q_OBJECT

public:
    MainToolBar(Workspace &workspace, const FileActions &files, Navigator &navigator,
                const QList<QAction *> &historyActions, QWidget *parent);

    /// Adds `search` and returns the action that controls its enabled state.
    QAction *addSearchBox(QWidget *search);

private:
    QToolButton *addButton(QAction *action);
};

} // namespace assay
