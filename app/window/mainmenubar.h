#pragma once

#include <QMenuBar>

namespace assay {

class CenterPane;
class DetailPane;
class FileActions;
class Navigator;
class Session;
class Sidebar;
class Workspace;

/// The main window's menus and their shortcuts.
class MainMenuBar : public QMenuBar {
    Q_OBJECT

public:
    /// The objects on which the menu items act.
    struct Targets {
        Workspace &workspace;
        FileActions &files;
        Navigator &navigator;
        Sidebar &sidebar;
        CenterPane &centerPane;
        DetailPane &detail;
        Session &session;
    };

    MainMenuBar(const Targets &targets, QWidget *window);

    /// Back and Forward.
    QList<QAction *> navigationActions() const { return {m_back, m_forward}; }

    /// Adds `action` to those that are disabled while no results are open.
    void requireResults(QAction *action) { m_actionsRequiringResults << action; }
    void setHasResults(bool hasResults);
    void setHasProblems(bool hasProblems);

signals:
    void searchRequested();
    void problemsRequested();
    /// `direction` is 1 for the next pane and -1 for the previous one.
    void paneChangeRequested(int direction);

private:
    QMenu *createViewMenu();
    QMenu *createGoMenu();
    QMenu *createHelpMenu();

    Navigator *m_navigator;
    CenterPane *m_centerPane;
    DetailPane *m_detail;
    QAction *m_back = nullptr;
    QAction *m_forward = nullptr;
    QAction *m_showProblems = nullptr;
    QList<QAction *> m_actionsRequiringResults;
};

} // namespace assay
