#include "mainmenubar.h"

#include "causeactions.h"
#include "fileactions.h"
#include "navigator.h"
#include "testactions.h"
#include "views/dialogs/shortcutdialog.h"
#include "views/panes/detail/detailpane.h"
#include "views/panes/sidebar/sidebar.h"

#include <QApplication>
#include <QMessageBox>

#include <utility>

namespace assay {

MainMenuBar::MainMenuBar(const Targets &targets, QWidget *window)
    : QMenuBar(window), m_navigator(&targets.navigator), m_centerPane(&targets.centerPane), m_detail(&targets.detail)
{
    addMenu(targets.files.menu());
    addMenu(createViewMenu());
    addMenu(createGoMenu());
    addMenu(targets.sidebar.runMenu());
    QMenu *testMenu = (new TestActions(targets.workspace, *m_centerPane, m_detail->editorAction(), window))->menu();
    testMenu->addMenu((new CauseActions(targets.workspace, *m_centerPane, targets.session, window))->menu());
    addMenu(testMenu);
    addMenu(createHelpMenu());
}

void MainMenuBar::setHasResults(bool hasResults)
{
    for (QAction *action : std::as_const(m_actionsRequiringResults))
        action->setEnabled(hasResults);
}

void MainMenuBar::setHasProblems(bool hasProblems)
{
    m_showProblems->setEnabled(hasProblems);
}

QMenu *MainMenuBar::createViewMenu()
{
    auto *menu = new QMenu(tr("&View"), this);
    for (int view = 0; view < viewCount; ++view) {
        menu->addAction(CenterPane::getViewTitle(View(view)), Qt::CTRL | Qt::Key(Qt::Key_1 + view), this, [this, view] {
            m_navigator->showView(View(view));
            m_centerPane->setFocus();
        });
    }
    menu->addSeparator();
    const TestsPane &tests = m_centerPane->testsPane();
    for (QMenu *listMenu : {tests.groupMenu(), tests.sortMenu(), tests.columnMenu()}) {
        menu->addMenu(listMenu);
        // These menus affect only the Tests view, so switch to it to make the change visible.
        connect(listMenu, &QMenu::triggered, this, [this] { m_navigator->showView(View::Tests); });
    }
    menu->addAction(m_centerPane->compactAction());
    for (const bool expand : {true, false}) {
        menu->addAction(expand ? tr("&Expand All Groups") : tr("&Collapse All Groups"),
                        Qt::CTRL | (expand ? Qt::Key_Right : Qt::Key_Left), this, [this, expand] {
                            if (ListPane *list = m_centerPane->currentList())
                                list->setAllExpanded(expand);
                        });
    }
    menu->addSeparator();
    QAction *hideKnown = menu->addAction(tr("&Hide Known Failures"), Qt::CTRL | Qt::Key_H, this, [this](bool hide) {
        ListFilter filter = m_centerPane->filter();
        filter.hideKnown = hide;
        m_centerPane->setFilter(filter);
    });
    hideKnown->setCheckable(true);
    connect(m_centerPane, &CenterPane::filterChanged, hideKnown,
            [this, hideKnown] { hideKnown->setChecked(m_centerPane->filter().hideKnown); });
    m_actionsRequiringResults << menu->actions();
    return menu;
}

QMenu *MainMenuBar::createGoMenu()
{
    auto *menu = new QMenu(tr("&Go"), this);
    menu->addAction(tr("&Next Failure"), this, [this] { m_navigator->stepToFailure(1); })
        ->setShortcuts({Qt::Key_F8, Qt::Key_N});
    menu->addAction(tr("&Previous Failure"), this, [this] { m_navigator->stepToFailure(-1); })
        ->setShortcuts({Qt::SHIFT | Qt::Key_F8, Qt::Key_P});
    for (const int direction : {-1, 1}) {
        menu->addAction(direction < 0 ? tr("&Earlier Run") : tr("L&ater Run"),
                        Qt::ALT | (direction < 0 ? Qt::Key_Down : Qt::Key_Up), this,
                        [this, direction] { m_navigator->stepToRun(direction); });
    }
    menu->addSeparator();
    menu->addAction(tr("&Search"), Qt::Key_Slash, this, &MainMenuBar::searchRequested);
    menu->addAction(tr("&Log"), Qt::CTRL | Qt::Key_L, m_detail, &DetailPane::focusLog);
    menu->addAction(tr("F&ind in Log"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, m_detail, &DetailPane::findInLog);
    menu->addAction(tr("&Compare Logs Side by Side"), Qt::Key_D, m_detail, &DetailPane::toggleLogComparison);
    menu->addAction(tr("S&uspect Commits"), Qt::CTRL | Qt::Key_B, m_detail, &DetailPane::focusCommits);
    menu->addAction(tr("Ne&xt Pane"), Qt::Key_F6, this, [this] { emit paneChangeRequested(1); });
    menu->addAction(tr("Pre&vious Pane"), Qt::SHIFT | Qt::Key_F6, this, [this] { emit paneChangeRequested(-1); });
    m_actionsRequiringResults << menu->actions();
    m_showProblems =
        menu->addAction(tr("Proble&ms"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, this, &MainMenuBar::problemsRequested);

    menu->addSeparator();
    m_back = menu->addAction(createSymbolIcon(QStringLiteral("back")), tr("&Back"), Qt::ALT | Qt::Key_Left, m_navigator,
                             &Navigator::goBack);
    m_forward = menu->addAction(createSymbolIcon(QStringLiteral("forward")), tr("&Forward"), Qt::ALT | Qt::Key_Right,
                                m_navigator, &Navigator::goForward);
    const auto updateHistoryActions = [this] {
        m_back->setEnabled(m_navigator->canGoBack());
        m_forward->setEnabled(m_navigator->canGoForward());
    };
    connect(m_navigator, &Navigator::historyChanged, this, updateHistoryActions);
    updateHistoryActions();
    return menu;
}

QMenu *MainMenuBar::createHelpMenu()
{
    auto *menu = new QMenu(tr("&Help"), this);
    menu->addAction(tr("&Keyboard Shortcuts"), Qt::Key_F1, this, [this] {
        auto *dialog = new ShortcutDialog(*this, window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    menu->addAction(tr("&About Assay"), this, [this] {
        QMessageBox::about(window(), tr("About Assay"),
                           tr("Assay %1\nAn explorer for test results, under the MIT licence.")
                               .arg(QApplication::applicationVersion()));
    });
    menu->addAction(tr("About &Qt"), &QApplication::aboutQt);
    return menu;
}

} // namespace assay
