#include "navigator.h"

#include <utility>

namespace assay {

Navigator::Navigator(Workspace &workspace, ResultsController &results, CenterPane &centerPane, QObject *parent)
    : QObject(parent), m_workspace(workspace), m_results(results), m_centerPane(centerPane)
{
    connect(&workspace, &Workspace::recordRequested, this, &Navigator::showRecord);
    connect(&workspace, &Workspace::recordsRequested, this, &Navigator::showRecords);
    connect(&workspace, &Workspace::causeRequested, this, &Navigator::showCause);
    connect(&workspace, &Workspace::runRequested, this, [this](RunId run) { showRun(run, {}); });
    connect(&workspace, &Workspace::triageChanged, this, &Navigator::releaseStaleSubsets);
    connect(&results, &ResultsController::changed, this, &Navigator::updateCoverageOnlyView);
    connect(&centerPane, &CenterPane::viewRequested, this, &Navigator::showView);
}

void Navigator::pushHistoryEntry()
{
    constexpr int maxHistoryEntries = 100;
    m_backHistory << captureHistoryEntry();
    if (m_backHistory.size() > maxHistoryEntries)
        m_backHistory.removeFirst();
    m_forwardHistory.clear();
    emit historyChanged();
}

void Navigator::releaseStaleSubsets()
{
    const Snapshot *currentSnapshot = m_workspace.triage() ? &m_workspace.triage()->snapshot() : nullptr;
    for (QList<HistoryEntry> *history : {&m_backHistory, &m_forwardHistory}) {
        for (HistoryEntry &entry : *history) {
            if (entry.filter.subset && entry.filter.subset->snapshot.get() != currentSnapshot)
                releaseInBackground(std::exchange(entry.filter.subset, nullptr));
        }
    }
}

void Navigator::updateCoverageOnlyView()
{
    if (m_results.isLoading())
        return;
    const bool hasOnlyCoverage = m_results.statistics().hasOnlyCoverage;
    if (std::exchange(m_hadOnlyCoverage, hasOnlyCoverage) != hasOnlyCoverage &&
        m_centerPane.view() == (hasOnlyCoverage ? View::Tests : View::Coverage))
        m_centerPane.setView(hasOnlyCoverage ? View::Coverage : View::Tests);
}

void Navigator::resetState()
{
    m_centerPane.setFilter({});
    m_centerPane.setView(View::Tests);
    m_hadOnlyCoverage = false;
    m_backHistory.clear();
    m_forwardHistory.clear();
    emit historyChanged();
}

void Navigator::navigateHistory(QList<HistoryEntry> &from, QList<HistoryEntry> &to)
{
    if (from.isEmpty())
        return;
    to << captureHistoryEntry();
    const HistoryEntry entry = from.takeLast();
    emit historyChanged();
    m_results.setFocus(entry.focus, [this, entry] {
        const RecordId record = m_workspace.currentRecord();
        m_centerPane.setFilter(entry.filter);
        m_centerPane.setView(entry.view);
        if (ListPane *list = m_centerPane.currentList())
            list->runWhenUpdated([list, record] { list->revealRecord(record); });
    });
}

void Navigator::showView(View view)
{
    if (view == m_centerPane.view())
        return;
    pushHistoryEntry();
    const bool isUserSelected = m_results.isUserSelected();
    m_centerPane.setView(view);
    // Select the first row, such as the largest cause, unless the user has selected a test.
    if (ListPane *list = m_centerPane.currentList(); list && !isUserSelected)
        list->runWhenUpdated([list] { list->selectFirstRow(); });
}

void Navigator::stepToRun(int direction)
{
    const Triage &triage = *m_workspace.triage();
    if (const auto run = RunId(int(triage.run) + direction); triage.snapshot().runs.ids().contains(run))
        showRun(run, {});
}

void Navigator::showRun(RunId run, const TestScope &scope)
{
    const bool isSameRun = run == m_workspace.triage()->run;
    if (isSameRun && scope == m_centerPane.filter().scope)
        return;
    pushHistoryEntry();
    Focus focus = m_results.createFocusForRun(run);
    if (!isSameRun)
        focus.test = {};
    m_results.setFocus(focus, [this, scope] {
        ListFilter filter = m_centerPane.filter();
        filter.scope = scope;
        filter.subset = nullptr;
        m_centerPane.setFilter(filter);
        if (scope != TestScope() && !m_centerPane.currentList())
            m_centerPane.setView(View::Tests);
    });
}

void Navigator::setBaseline(RunId baseline)
{
    pushHistoryEntry();
    Focus focus = m_results.focus();
    focus.baseline = baseline == RunId::None ? QString() : m_workspace.triage()->snapshot().runs[baseline].key;
    m_results.setFocus(focus);
}

void Navigator::revealInView(View view, const std::function<bool(ListPane &)> &reveal)
{
    m_centerPane.setView(view);
    ListPane *list = m_centerPane.currentList();
    list->runWhenUpdated([this, list, reveal] {
        if (reveal(*list) || m_centerPane.filter() == ListFilter())
            return;
        m_centerPane.setFilter({});
        list->runWhenUpdated([list, reveal] { reveal(*list); });
    });
    list->setFocus();
}

void Navigator::showRecord(RecordId record)
{
    pushHistoryEntry();
    const Snapshot &snapshot = m_workspace.triage()->snapshot();
    Focus focus = m_results.createFocusForRun(snapshot.getRunId(record));
    focus.test = makeBookmark(snapshot, record);
    m_results.setFocus(focus, [this] {
        revealInView(View::Tests,
                     [record = m_workspace.currentRecord()](ListPane &list) { return list.revealRecord(record); });
    });
}

void Navigator::showRecords(const std::vector<RecordId> &records, const QString &caption)
{
    pushHistoryEntry();
    m_centerPane.setFilter(
        {.subset = std::make_shared<Subset>(Subset{m_workspace.triage()->analysis->snapshot, records, caption})});
    m_centerPane.setView(View::Tests);
    m_centerPane.setFocus();
}

void Navigator::showCause(CauseId cause)
{
    pushHistoryEntry();
    const Triage &triage = *m_workspace.triage();
    const RecordId current = m_workspace.currentRecord();
    const bool containsCurrent = current != RecordId::None && triage.getCause(current) == cause;
    const RecordId member = containsCurrent ? current : triage.analysis->causes.all[cause].records.back();
    Focus focus = m_results.createFocusForRun(triage.snapshot().getRunId(member));
    focus.test = makeBookmark(triage.snapshot(), member);
    m_results.setFocus(focus, [this] {
        revealInView(View::Causes, [record = m_workspace.currentRecord()](ListPane &list) {
            return list.revealRecordWithGroup(record);
        });
    });
}

void Navigator::stepToFailure(int direction)
{
    if (!m_centerPane.currentList())
        showView(View::Tests);
    ListPane *list = m_centerPane.currentList();
    list->runWhenUpdated([this, list, direction] {
        if (!list->stepToFailure(direction))
            emit m_workspace.messageRequested(tr("This list has no failure."));
    });
}

} // namespace assay
