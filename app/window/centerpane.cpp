#include "centerpane.h"

#include "model/presentation/display.h"
#include "verdictbar.h"
#include "views/panes/coverage/coveragepane.h"
#include "views/panes/list/filterbar.h"
#include "views/panes/matrix/matrixpane.h"
#include "views/panes/timing/timingpane.h"
#include "views/widgets/charts/trendchart.h"
#include "views/widgets/style/shrinkingtabbar.h"

#include <QAction>
#include <QSignalBlocker>
#include <QStackedWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace assay {
namespace {

/// Returns `filter` without the outcome filter and the chart subset, unless `view` is the Tests view.
ListFilter getFilterForView(View view, ListFilter filter)
{
    if (view != View::Tests) {
        filter.outcomes = {};
        filter.subset = nullptr;
    }
    return filter;
}

/// Returns false if `view` is empty for every run of `analysis`.
bool canHaveContent(View view, const Analysis &analysis)
{
    const Snapshot &snapshot = *analysis.snapshot;
    switch (view) {
    case View::Causes: return snapshot.totals.failed > 0;
    case View::Flaky: return !analysis.flaky.tests.empty();
    case View::Changes: return snapshot.runs.size() > 1;
    case View::Matrix: return snapshot.variants.size() > 1;
    case View::Timing:
        return std::ranges::any_of(snapshot.suites, [](const Suite &suite) { return suite.durationMs > 0; });
    case View::Coverage:
        return std::ranges::any_of(snapshot.files, [](const ResultFilePtr &file) { return !file->coverage.empty(); });
    default: return true;
    }
}

} // namespace

CenterPane::CenterPane(Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_workspace(workspace), m_verdict(new VerdictBar(this)), m_tabs(new ShrinkingTabBar(this)),
      m_stack(new QStackedWidget(this)), m_filterBar(new FilterBar(this)), m_tests(new TestsPane(workspace)),
      m_compactAction(new QAction(tr("Co&mpact Rows"), this))
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_tabs->setAccessibleName(tr("Views"));
    m_tabs->setExpanding(false);
    m_compactAction->setCheckable(true);
    for (int view = 0; view < viewCount; ++view)
        m_tabs->addTab(getViewTitle(View(view)));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_verdict);
    layout->addWidget(m_tabs);
    layout->addWidget(m_stack, 1);
    layout->addWidget(m_filterBar);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        if (View(index) != m_view)
            emit viewRequested(View(index));
    });
    connect(m_verdict, &VerdictBar::queryRequested, this, [this](const QString &query) {
        if (m_view != View::Tests && m_view != View::Causes)
            emit viewRequested(View::Tests);
        setFilter({.query = query});
    });
    connect(this, &CenterPane::filterChanged, m_verdict, [this] { m_verdict->setActiveQuery(m_filter.query); });
    connect(m_filterBar, &FilterBar::clearRequested, this, [this] { setFilter({}); });
    connect(m_tests, &TestsPane::outcomeFiltersChanged, this, [this] {
        ListFilter filter = m_filter;
        filter.outcomes = m_tests->outcomeFilters();
        setFilter(filter);
    });
    setView(View::Tests);
}

QString CenterPane::getViewTitle(View view)
{
    return std::array{
        tr("Tests"), tr("Causes"), tr("Flaky"), tr("Changes"), tr("Matrix"), tr("Timing"), tr("Coverage")}[size_t(
        view)];
}

void CenterPane::setView(View view)
{
    m_view = view;
    QWidget *&page = m_pages[size_t(view)];
    if (!page)
        m_stack->addWidget(page = createPage(view));
    m_stack->setCurrentWidget(page);
    updateTabVisibility();
    setFocusProxy(page);
    updateFilterBar();
    emit viewChanged(view);
}

QWidget *CenterPane::createPage(View view)
{
    switch (view) {
    case View::Tests: registerList(&m_tests->listPane(), view); return m_tests;
    case View::Causes: return registerList(new ListPane(ListKind::Causes, m_workspace), view);
    case View::Flaky: return registerList(new ListPane(ListKind::Flaky, m_workspace), view);
    case View::Matrix: return new MatrixPane(m_workspace);
    case View::Timing: return new TimingPane(m_workspace);
    case View::Coverage: return new CoveragePane(m_workspace);
    case View::Changes: break;
    }
    ListPane *list = registerList(new ListPane(ListKind::Changes, m_workspace), view);
    auto *trend = new TrendChart(m_workspace, list);
    // In a low window, the list keeps most of the height.
    trend->setMaximumHeight(150);
    trend->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    trend->setMinimumHeight(trend->minimumSizeHint().height());
    auto *layout = qobject_cast<QBoxLayout *>(list->layout());
    layout->setStretch(0, 2);
    layout->insertWidget(0, trend, 1);
    const auto updateTrendVisibility = [this, trend] {
        trend->setVisible(m_workspace.triage() && m_workspace.triage()->snapshot().runs.size() > 1);
    };
    connect(&m_workspace, &Workspace::triageChanged, trend, updateTrendVisibility);
    updateTrendVisibility();
    return list;
}

ListPane *CenterPane::registerList(ListPane *list, View view)
{
    m_lists[size_t(view)] = list;
    list->setFilter(getFilterForView(view, m_filter));
    TestView &table = list->view();
    table.setAccessibleName(getViewTitle(view));
    table.setCompact(m_compactAction->isChecked());
    connect(m_compactAction, &QAction::toggled, &table, &TestView::setCompact);
    table.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&table, &QWidget::customContextMenuRequested, this, [this, &table](const QPoint &position) {
        emit listMenuRequested(table.viewport()->mapToGlobal(position));
    });
    connect(list, &ListPane::listingChanged, this, &CenterPane::updateFilterBar);
    connect(list, &ListPane::firstRowSelected, this, &CenterPane::firstRowSelected);
    return list;
}

ListPane *CenterPane::currentList() const
{
    return m_lists[size_t(m_view)];
}

void CenterPane::setFilter(const ListFilter &filter)
{
    if (filter == m_filter)
        return;
    m_filter = filter;
    m_tests->setOutcomeFilters(filter.outcomes);
    for (size_t view = 0; view < m_lists.size(); ++view) {
        if (m_lists[view])
            m_lists[view]->setFilter(getFilterForView(View(view), filter));
    }
    emit filterChanged();
}

/// Hides the tabs of the views that can have no content, except the current one. The View menu still lists all views.
void CenterPane::updateTabVisibility()
{
    const QSignalBlocker blocker(m_tabs);
    const TriagePtr &triage = m_workspace.triage();
    for (int index = 0; index < viewCount; ++index)
        m_tabs->setTabVisible(index,
                              View(index) == m_view || !triage || canHaveContent(View(index), *triage->analysis));
    m_tabs->setCurrentIndex(int(m_view));
    // QTabBar::setTabVisible() cancels a pending layout if the visibility is unchanged; setTabText() requests a new
    // one.
    m_tabs->setTabText(0, m_tabs->tabText(0));
}

void CenterPane::updateFilterBar()
{
    ListPane *list = currentList();
    const Listing *listing = list ? list->view().testModel().listing().get() : nullptr;
    m_filterBar->updateSummary(listing, list && list->isBusy() && !m_filter.query.isEmpty());
}

void CenterPane::updateSummary(const RunStatistics &statistics, bool isLoading)
{
    const Triage &triage = *m_workspace.triage();
    m_verdict->updateVerdict(triage, statistics, isLoading);
    m_tests->setCounts(triage.snapshot().runs[triage.run].totals, statistics);
    const auto setTabCount = [this](View view, size_t number) {
        m_tabs->setTabText(int(view),
                           number == 0 ? getViewTitle(view) : getViewTitle(view) + u' ' + formatCount(qint64(number)));
    };
    setTabCount(View::Causes, size_t(statistics.causes));
    setTabCount(View::Flaky, triage.analysis->flaky.tests.size());
    updateTabVisibility();
}

} // namespace assay
