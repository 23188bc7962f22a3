#include "timingpane.h"

#include "histogram.h"
#include "model/presentation/display.h"
#include "slowestlist.h"
#include "timelinechart.h"
#include "timingcomparisonpage.h"
#include "views/widgets/charts/drawing.h"
#include "views/widgets/charts/paneheader.h"
#include "views/widgets/charts/tables.h"
#include "views/widgets/common/emptystate.h"
#include "views/widgets/style/shrinkingtabbar.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace assay {

TimingPane::TimingPane(Workspace &workspace, QWidget *parent)
    : LazyPane(workspace, parent), m_header(new PaneHeader), m_histogram(new Histogram),
      m_tests(new SlowestList(SlowestModel::Kind::Tests)), m_suites(new SlowestList(SlowestModel::Kind::Suites)),
      m_comparison(new TimingComparisonPage), m_timeline(new TimelineChart), m_timelineHint(new QLabel),
      m_empty(new EmptyState(this))
{
    setAccessibleName(tr("Timing"));
    setFocusProxy(m_histogram);
    auto *pages = new ShrinkingTabWidget;
    pages->setDocumentMode(true);
    pages->setAccessibleName(tr("Timing views"));
    pages->tabBar()->setAccessibleName(pages->accessibleName());
    pages->addTab(m_tests, m_tests->accessibleName());
    pages->addTab(m_suites, m_suites->accessibleName());
    pages->addTab(createTimelinePage(), tr("Timeline"));
    pages->addTab(m_comparison, tr("Against baseline"));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addWidget(m_histogram);
    layout->addSpacing(10);
    layout->addWidget(pages, 1);

    connect(m_histogram, &Histogram::recordsSelected, this, &TimingPane::showRecords);
    connect(m_timeline, &TimelineChart::recordsSelected, this, &TimingPane::showRecords);
    connect(m_timeline, &TimelineChart::recordSelected, this, &TimingPane::showRecord);
    connect(m_comparison, &TimingComparisonPage::recordSelected, this, &TimingPane::showRecord);
    connect(m_comparison, &TimingComparisonPage::recordsActivated, this, &TimingPane::showRecords);
    connectLists();
}

QWidget *TimingPane::createTimelinePage()
{
    m_timelineHint->setTextFormat(Qt::PlainText);
    m_timelineHint->setWordWrap(true);
    m_timelineHint->setFont(createCaptionFont(font()));
    m_timelineHint->setForegroundRole(QPalette::PlaceholderText);
    auto *footerLayout = new QHBoxLayout;
    footerLayout->setContentsMargins(14, 4, 10, 4);
    footerLayout->addWidget(m_timelineHint, 1);
    const auto addButton = [&](const QString &text, const QString &name, void (TimelineChart::*action)()) {
        auto *button = new QToolButton;
        button->setText(text);
        button->setToolTip(name);
        button->setAccessibleName(name);
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, m_timeline, action);
        footerLayout->addWidget(button);
    };
    addButton(QStringLiteral("−"), tr("Zoom out"), &TimelineChart::zoomOut);
    addButton(QStringLiteral("+"), tr("Zoom in"), &TimelineChart::zoomIn);
    addButton(tr("Fit"), tr("Show the entire run"), &TimelineChart::zoomToFit);

    auto *page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    page->setAutoFillBackground(true);
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_timeline, 1);
    layout->addLayout(footerLayout);
    m_noTimeline = new EmptyState(page);
    return page;
}

void TimingPane::connectLists()
{
    const auto getTestRecord = [this](const QModelIndex &index) { return m_timing->slowestTests[size_t(index.row())]; };
    connectSelectionHandler(*m_tests,
                            [this, getTestRecord](const QModelIndex &index) { showRecord(getTestRecord(index)); });
    connect(m_tests, &SlowestList::activated, this, [this, getTestRecord](const QModelIndex &index) {
        if (isTimingCurrent())
            emit workspace().recordRequested(getTestRecord(index));
    });

    connectSelectionHandler(*m_suites, [this](const QModelIndex &index) { m_selectedSuite = index.data().toString(); });
    const auto showSuite = [this](const QModelIndex &index) {
        const TreeNodeId node = m_timing->slowestSuites[size_t(index.row())].node;
        showRecords(m_timing->tree->collectRecords(node), index.data().toString());
    };
    connect(m_suites, &SlowestList::clicked, this, showSuite);
    connect(m_suites, &SlowestList::activated, this, showSuite);
}

void TimingPane::rebuildContent(const TriagePtr &triage)
{
    m_job.start([triage](const std::stop_token &stopToken) { return buildTiming(triage, stopToken); },
                [this](TimingPtr timing) { setTiming(std::move(timing)); });
}

void TimingPane::releaseResults()
{
    m_job.cancel();
    setTiming(nullptr);
}

void TimingPane::resetState()
{
    m_selectedSuite.clear();
    m_tests->resetState();
    m_suites->resetState();
    m_timeline->zoomToFit();
}

void TimingPane::setTiming(TimingPtr timing)
{
    TimingPtr old = std::exchange(m_timing, std::move(timing));
    m_histogram->setTiming(m_timing);
    m_tests->slowestModel().setTiming(m_timing);
    m_suites->slowestModel().setTiming(m_timing);
    m_comparison->setTiming(m_timing);
    m_timeline->setTiming(m_timing);
    releaseInBackground(std::move(old));

    const SlowestModel &suites = m_suites->slowestModel();
    selectWithoutScrolling(
        *m_suites, suites.match(suites.index(0), Qt::DisplayRole, m_selectedSuite, 1, Qt::MatchExactly).value(0));
    updateSummary();
    syncSelection();
}

void TimingPane::updateSummary()
{
    const bool isBuilding = !m_timing && workspace().triage();
    const bool hasTimes = m_timing && (m_timing->totalMs > 0 || !m_timing->slowestSuites.empty());
    m_empty->setMessage(isBuilding || hasTimes ? QString() : tr("No durations"),
                        tr("Open results that say how long their tests took to see where the time goes."));
    if (!hasTimes) {
        m_header->setText({}, {});
        return;
    }
    m_histogram->setVisible(m_timing->timedTests > 0);
    if (m_timing->timedTests > 0) {
        m_header->setText(
            tr("%Ln test(s) took %1 in all", nullptr, m_timing->timedTests).arg(formatDuration(m_timing->totalMs)),
            tr("Median %1, 95th percentile %2. Bars count tests by duration, failures in red.")
                .arg(formatDuration(m_timing->medianMs), formatDuration(m_timing->percentile95Ms)));
    } else {
        m_header->setText(tr("Only suites have durations"), tr("These files do not say how long each test took."));
    }

    const Timeline &timeline = m_timing->timeline;
    m_noTimeline->setMessage(timeline.barCount > 0 ? QString() : tr("No start times"),
                             tr("The timeline needs results that say when each test or suite started, as TRX, "
                                "NUnit 3, TUnit and Allure files do."));
    QStringList hints{tr("Ctrl+wheel to zoom, drag to pan.")};
    if (timeline.hasSuites)
        hints.prepend(tr("Tests without a start time show as their suite."));
    if (timeline.untimedCount > 0)
        hints.prepend(tr("%Ln test(s) could not be placed.", nullptr, timeline.untimedCount));
    m_timelineHint->setText(hints.join(u' '));
}

void TimingPane::syncSelection()
{
    if (!isTimingCurrent())
        return;
    const std::vector<RecordId> &slowest = m_timing->slowestTests;
    const auto row = int(std::ranges::find(slowest, workspace().currentRecord()) - slowest.begin());
    selectWithoutScrolling(*m_tests, m_tests->slowestModel().index(row));
    m_timeline->setSelectedRecord(workspace().currentRecord());
}

void TimingPane::showRecord(RecordId record)
{
    if (isTimingCurrent())
        workspace().setCurrentRecord(record);
}

void TimingPane::showRecords(const std::vector<RecordId> &records, const QString &caption)
{
    if (isTimingCurrent())
        emit workspace().recordsRequested(records, caption);
}

} // namespace assay
