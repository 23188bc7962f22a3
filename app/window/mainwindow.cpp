#include "mainwindow.h"

#include "cirunbar.h"
#include "fileactions.h"
#include "fontpreloading.h"
#include "historyactions.h"
#include "mainmenubar.h"
#include "maintoolbar.h"
#include "preferenceactions.h"
#include "statusline.h"
#include "tabstops.h"
#include "views/dialogs/export/exporter.h"
#include "views/panes/detail/detailpane.h"
#include "views/panes/problems/problempanel.h"
#include "views/panes/sidebar/sidebar.h"
#include "views/panes/welcome/dropzone.h"
#include "views/panes/welcome/welcomepage.h"
#include "views/widgets/common/searchbox.h"
#include "windowgeometry.h"
#include "windowstrings.h"

#include <QKeyEvent>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>

namespace assay {

MainWindow::MainWindow(const QString &settingsPath, const QString &notesPath)
    : m_settings(settingsPath), m_workspace(notesPath), m_results(m_workspace)
{
    const auto *preferences = new PreferenceActions(m_workspace, m_settings, this);
    createPanes();
    m_files = new FileActions(m_workspace, m_results, m_settings, this);
    m_history = new HistoryActions(m_workspace, m_results, *m_files, m_settings, *m_welcome, this);
    m_results.setSharesNotes(m_settings.preferences().sharesNotes);
    connect(preferences, &PreferenceActions::preferencesChanged, this, [this] {
        m_results.setSharesNotes(m_settings.preferences().sharesNotes);
        m_history->applyPreferences();
    });
    m_navigator = new Navigator(m_workspace, m_results, *m_centerPane, this);
    m_exporter = new Exporter(m_workspace, this);
    createBars();
    connectFilter();

    connect(&m_results, &ResultsController::changed, this, &MainWindow::onResultsChanged);
    connect(m_centerPane, &CenterPane::firstRowSelected, &m_results, &ResultsController::clearUserSelection);
    // Hide the sidebar's trend chart in the Changes view, which has a larger one.
    connect(m_centerPane, &CenterPane::viewChanged, m_sidebar,
            [this](View view) { m_sidebar->setTrendVisible(view != View::Changes); });
    connect(m_sidebar, &Sidebar::runSelected, m_navigator, &Navigator::showRun);
    connect(m_sidebar, &Sidebar::baselineRequested, m_navigator, &Navigator::setBaseline);
    connect(m_sidebar, &Sidebar::editRequested, &m_results, &ResultsController::editRuns);
    connect(m_files->exportAction(), &QAction::triggered, this, &MainWindow::startExport);
    connect(m_files, &FileActions::resultsReplaced, m_navigator, &Navigator::resetState);
    connect(m_dropZone, &DropZone::pathsDropped, m_files, &FileActions::addPaths);
    connect(m_welcome, &WelcomePage::directoryRequested, this, [this] { m_files->promptForDirectory(false); });
    connect(m_welcome, &WelcomePage::filesRequested, this, [this] { m_files->promptForFiles(false); });
    connect(m_welcome, &WelcomePage::sampleRequested, m_files, &FileActions::openSample);
    connect(m_welcome, &WelcomePage::pathRequested, this, [this](const QString &path) { m_files->openPaths({path}); });
    connect(m_status, &StatusLine::problemsRequested, this, [this] { m_problems->setVisible(m_problems->isHidden()); });
    onResultsChanged();
    preloadFonts(*this);
}

MainWindow::~MainWindow()
{
    // The panes reference members that are destroyed before ~QWidget deletes its children.
    m_results.disconnect();
    m_workspace.disconnect();
    delete m_exporter;
    delete centralWidget();
}

void MainWindow::createPanes()
{
    m_welcome = new WelcomePage;
    m_panes = new QSplitter;
    m_panes->addWidget(m_sidebar = new Sidebar(m_workspace));
    m_panes->addWidget(m_centerPane = new CenterPane(m_workspace));
    m_panes->addWidget(m_detail = new DetailPane(m_workspace));
    m_panes->setCollapsible(1, false);
    m_panes->setCollapsible(2, false);
    m_panes->setStretchFactor(1, 1);
    m_panes->setStretchFactor(2, 1);
    m_pages = new QStackedWidget;
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_panes);
    auto *verticalSplitter = new QSplitter(Qt::Vertical);
    verticalSplitter->addWidget(m_pages);
    verticalSplitter->addWidget(m_problems = new ProblemPanel(verticalSplitter));
    verticalSplitter->setChildrenCollapsible(false);
    verticalSplitter->setStretchFactor(0, 1);
    // Without an explicit minimum, the layout retains the larger minimum that the panes have before their first layout.
    verticalSplitter->setMinimumHeight(fontMetrics().height() * 18);
    setCentralWidget(verticalSplitter);
    setStatusBar(m_status = new StatusLine(m_workspace, m_results, this));
    m_search = new SearchBox(m_workspace, this);
    m_dropZone = new DropZone(this);

    const QVariantMap layout = m_settings.layout();
    if (!restoreGeometry(layout.value(QStringLiteral("geometry")).toByteArray())) {
        // Wayland does not tell clients which part of the screen the panels take.
        const QMargins panels(0, isWayland() ? 40 : 0, 0, 0);
        setGeometry(
            computeInitialGeometry(screen()->availableGeometry() - panels, std::max(40, 2 * fontMetrics().height())));
    }
    if (!m_panes->restoreState(layout.value(QStringLiteral("panes")).toByteArray())) {
        const int sidebarWidth = std::min(width() * 21 / 100, 300);
        m_panes->setSizes({sidebarWidth, (width() - sidebarWidth) * 52 / 100, (width() - sidebarWidth) * 48 / 100});
    }
    m_detail->restoreState(layout.value(QStringLiteral("detail")).toByteArray());
    m_centerPane->testsPane().restoreState(layout);
    m_centerPane->compactAction()->setChecked(layout.value(QStringLiteral("compactRows")).toBool());
}

void MainWindow::createBars()
{
    m_menuBar = new MainMenuBar(
        {m_workspace, *m_files, *m_navigator, *m_sidebar, *m_centerPane, *m_detail, m_results.session()}, this);
    setMenuBar(m_menuBar);
    auto *toolBar = new MainToolBar(m_workspace, *m_files, *m_navigator, m_menuBar->navigationActions(), this);
    m_menuBar->requireResults(toolBar->addSearchBox(m_search));
    addToolBar(toolBar);
    addToolBarBreak();
    addToolBar(new CiRunBar(m_results, *m_files->watchAction(), this));

    connect(m_menuBar, &MainMenuBar::searchRequested, this, &MainWindow::focusSearch);
    connect(m_menuBar, &MainMenuBar::problemsRequested, this, [this] {
        m_problems->show();
        m_problems->setFocus();
    });
    connect(m_menuBar, &MainMenuBar::paneChangeRequested, this, [this](int direction) {
        focusAdjacentPane({m_search, m_sidebar, m_centerPane, m_detail, m_problems}, focusWidget(), direction);
    });
}

// Handled as key events instead of shortcuts, so that the focused pane can consume the key first.
void MainWindow::keyPressEvent(QKeyEvent *event)
{
    const bool isInDetail = m_detail->isAncestorOf(focusWidget());
    const bool isInList = m_centerPane->currentList() && m_centerPane->currentList()->isAncestorOf(focusWidget());
    if (event->key() == Qt::Key_Escape && m_results.session().isLoading()) {
        m_results.session().cancel();
    } else if (event->key() == Qt::Key_Escape) {
        if (!isInDetail && !m_problems->isAncestorOf(focusWidget()))
            m_centerPane->setFilter({});
        m_centerPane->setFocus();
    } else if (event->matches(QKeySequence::Find)) {
        isInDetail ? m_detail->findInLog() : focusSearch();
    } else if (isInList && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        m_detail->setFocus(Qt::TabFocusReason);
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::BackButton)
        m_navigator->goBack();
    else if (event->button() == Qt::ForwardButton)
        m_navigator->goForward();
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return focusAdjacentTabStop(*this, next);
}

void MainWindow::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::ThemeChange)
        applyAppearance(m_settings.preferences().appearance);
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    QVariantMap layout = m_centerPane->testsPane().saveState();
    layout[QStringLiteral("geometry")] = saveGeometry();
    layout[QStringLiteral("panes")] = m_panes->saveState();
    layout[QStringLiteral("detail")] = m_detail->saveState();
    layout[QStringLiteral("compactRows")] = m_centerPane->compactAction()->isChecked();
    m_settings.setLayout(layout);
    QMainWindow::closeEvent(event);
}

void MainWindow::setHistoryPath(const QString &path)
{
    m_history->setPath(path);
}

void MainWindow::open(const LoadOptions &options, const QString &query)
{
    m_files->open(options);
    m_search->setText(query);
}

bool MainWindow::isBusy() const
{
    return m_results.isBusy() || m_files->isBusy() || m_history->isBusy() ||
           (m_workspace.triage() && m_centerPane->currentList() && m_centerPane->currentList()->isBusy());
}

void MainWindow::connectFilter()
{
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &text) {
        ListFilter filter = m_centerPane->filter();
        filter.query = text;
        if (filter != m_centerPane->filter() && !m_centerPane->currentList())
            m_navigator->showView(View::Tests);
        m_centerPane->setFilter(filter);
    });
    connect(m_search, &SearchBox::finished, this, [this] { m_centerPane->setFocus(); });
    connect(m_centerPane, &CenterPane::filterChanged, this, [this] {
        if (m_search->text() != m_centerPane->filter().query)
            m_search->setText(m_centerPane->filter().query);
        m_sidebar->setScope(m_centerPane->filter().scope);
    });
}

void MainWindow::onResultsChanged()
{
    const TriagePtr &triage = m_workspace.triage();
    const bool isLoading = m_results.isLoading();
    if (!isLoading) {
        m_problems->setProblems(m_results.analysis() ? m_results.analysis()->snapshot->problems
                                                     : std::vector<Problem>());
        m_status->setProblemSummary(m_problems->summary());
        m_menuBar->setHasProblems(!m_problems->summary().isEmpty());
    }
    m_menuBar->setHasResults(triage != nullptr);
    m_dropZone->setHint(m_files->canAddPaths() ? tr("Drop to add to what is open") : tr("Drop to open"));

    setWindowTitle(WindowStrings::formatTitle(m_results));

    if (triage) {
        m_centerPane->updateSummary(m_results.statistics(), isLoading);
        m_detail->setVisible(m_results.statistics().hasDetails || triage->snapshot().totals.testCount() > 0);
    } else {
        const EmptyStateMessage message = WindowStrings::getNoRunMessage(m_results);
        m_welcome->setMessage(message.title, message.hint);
    }
    if (!triage && !isLoading)
        m_welcome->setRecentPaths(m_settings.recentPaths());
    QWidget *page = triage ? static_cast<QWidget *>(m_panes) : m_welcome;
    if (page != m_pages->currentWidget() || !focusWidget()) {
        m_pages->setCurrentWidget(page);
        (triage ? m_centerPane : page)->setFocus();
    }
}

void MainWindow::startExport()
{
    ListPane *list = m_centerPane->currentList();
    if (!list)
        return m_exporter->start({}, {});
    list->runWhenUpdated([this, list] {
        const Listing &listing = *list->view().testModel().listing();
        const QString filterDescription = describeListing(listing);
        m_exporter->start(filterDescription.isEmpty() ? std::vector<RecordId>() : collectUniqueRecords(listing),
                          filterDescription);
    });
}

} // namespace assay
