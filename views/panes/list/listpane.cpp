#include "listpane.h"

#include "emptystatemessage.h"
#include "listviewstate.h"
#include "model/presentation/items/bookmark.h"
#include "views/widgets/common/emptystate.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QShowEvent>
#include <QVBoxLayout>

#include <utility>

namespace assay {

ListPane::ListPane(ListKind kind, Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_workspace(workspace), m_view(new TestView(this)), m_empty(new EmptyState(m_view))
{
    m_request.kind = kind;
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    setFocusProxy(m_view);
    m_view->horizontalHeader()->setVisible(kind == ListKind::Tests || kind == ListKind::Flaky);
    m_view->showColumns(kind == ListKind::Flaky ? QList{Column::History, Column::FailureRate, Column::TimeLost}
                                                : QList{Column::History, Column::Duration});

    connect(&workspace, &Workspace::triageChanged, this, [this] {
        m_pendingAction = nullptr; // The pending action may have captured IDs from the previous snapshot.
        updateListing();
    });
    connect(&workspace.noteStore(), &NoteStore::changed, this, &ListPane::updateListing);
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        if (isVisible() && !isBusy())
            syncSelection(false);
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &index) {
        if (!m_isSyncingSelection && index.isValid())
            m_workspace.setCurrentRecord(mapToWorkspace(m_view->testModel().getRecord(index.row())));
    });
    connect(m_view, &TestView::historyClicked, this, [this](RecordId record) {
        if (isSnapshotCurrent())
            emit m_workspace.recordRequested(record);
    });
}

void ListPane::setFilter(const ListFilter &filter)
{
    if (std::exchange(m_request.filter, filter) == filter)
        return;
    m_shouldSelectListedTest = true;
    updateListing();
}

void ListPane::setGroupBy(GroupBy groupBy)
{
    if (std::exchange(m_request.groupBy, groupBy) != groupBy)
        updateListing();
}

void ListPane::setOrder(SortOrder order)
{
    if (std::exchange(m_request.order, order) != order)
        updateListing();
}

void ListPane::setAllExpanded(bool expanded)
{
    m_view->testModel().setAllExpanded(expanded);
    syncSelection(false);
}

void ListPane::runWhenUpdated(std::function<void()> action)
{
    if (isBusy())
        m_pendingAction = std::move(action);
    else
        action();
}

void ListPane::showEvent(QShowEvent *event)
{
    if (event->spontaneous() && !m_isStale)
        return;
    m_shouldSelectListedTest = !event->spontaneous();
    if (m_isStale)
        updateListing();
    else if (!isBusy())
        syncSelection(std::exchange(m_shouldSelectListedTest, false));
}

void ListPane::updateListing()
{
    m_isStale = m_workspace.triage() && !isVisible();
    if (m_isStale || !m_workspace.triage()) {
        m_job.cancel();
        m_pendingAction = nullptr;
        if (!m_isStale)
            m_view->testModel().setListing(nullptr);
        return;
    }
    ListRequest request = m_request;
    request.triage = m_workspace.triage();
    request.notes = m_workspace.noteStore().notes();
    const auto buildListing = [this, request](Task &task) {
        ListingPtr byName = makeListing(request, Query::Depth::Names, m_orderings, task);
        if (!Query(request.filter.query).searchesText())
            return byName;
        m_job.postToOwnerThread([this, byName] { applyListing(byName, false); });
        return makeListing(request, Query::Depth::FullText, m_orderings, task);
    };
    m_job.start(buildListing, [this](const ListingPtr &listing) { applyListing(listing, true); });
}

void ListPane::applyListing(const ListingPtr &listing, bool isFinal)
{
    TestListModel &tests = m_view->testModel();
    const ListingPtr old = tests.listing();
    const bool isResorted = old && old->request.order != listing->request.order;
    const bool isSameList = old && !isResorted && old->request.filter == listing->request.filter &&
                            old->request.groupBy == listing->request.groupBy &&
                            (&old->snapshot() != &listing->snapshot() || old->triage().run == listing->triage().run);
    // On reload, skip the intermediate name-only matches, which would briefly shrink the list and lose the view state.
    if (isSameList && !isFinal)
        return;

    const ListViewState viewState = isSameList ? ListViewState(*m_view) : ListViewState();
    {
        const QScopedValueRollback syncGuard(m_isSyncingSelection, true);
        tests.setListing(listing);
    }
    const bool hadCurrent = m_workspace.currentRecord() != RecordId::None;
    syncSelection(isFinal && !m_pendingAction && std::exchange(m_shouldSelectListedTest, false));
    if (isSameList && hadCurrent)
        viewState.restore(*m_view);
    else if (isResorted)
        m_view->scrollToTop();

    const EmptyStateMessage message =
        listing->records.empty() ? getEmptyListMessage(*listing, isFinal) : EmptyStateMessage();
    m_empty->setMessage(message.title, message.hint);
    emit listingChanged();
    if (isFinal && m_pendingAction)
        std::exchange(m_pendingAction, nullptr)();
}

void ListPane::syncSelection(bool fallBackToFirst)
{
    const TestListModel &tests = m_view->testModel();
    if (!isSnapshotCurrent())
        return;
    const RecordId current = m_workspace.currentRecord();
    if (const QModelIndex index = m_view->currentIndex(); index.isValid() && tests.getRecord(index.row()) == current)
        return;
    const QScopedValueRollback syncGuard(m_isSyncingSelection, true);
    if (const auto position = tests.findPosition(current)) {
        m_view->selectSingleRow(tests.mapPositionToRow(*position));
    } else if (tests.rowCount() > 0 && (fallBackToFirst || current == RecordId::None)) {
        const std::vector<RecordId> &records = tests.listing()->records;
        auto first = records.begin();
        if (current == RecordId::None) {
            const Triage &triage = tests.listing()->triage();
            first = std::ranges::find_if(records, [&](RecordId id) { return triage.getCause(id) != CauseId::None; });
            first = first == records.end() ? records.begin() : first;
        }
        m_view->selectSingleRow(tests.mapPositionToRow(size_t(first - records.begin())));
        m_workspace.setCurrentRecord(*first);
        emit firstRowSelected();
    } else {
        m_view->selectionModel()->clear();
    }
}

void ListPane::selectFirstRow()
{
    if (!isSnapshotCurrent() || m_view->testModel().rowCount() == 0)
        return;
    m_view->selectSingleRow(m_view->testModel().mapPositionToRow(0));
    m_view->scrollToTop();
    m_workspace.setCurrentRecord(m_view->testModel().listing()->records.front());
    emit firstRowSelected();
}

bool ListPane::revealRecord(RecordId record)
{
    TestListModel &tests = m_view->testModel();
    const auto position = tests.findPosition(record);
    if (position)
        selectPosition(*position);
    return position.has_value();
}

bool ListPane::revealRecordWithGroup(RecordId record)
{
    if (!revealRecord(record))
        return false;
    const TestListModel &tests = m_view->testModel();
    if (const ListGroup *group = tests.findGroup(m_view->currentIndex().row())) {
        const ListGroup *parent = tests.findParent(*group);
        m_view->scrollTo(tests.index(tests.headerRow(parent ? *parent : *group), 0), QAbstractItemView::PositionAtTop);
        if (parent)
            m_view->scrollTo(tests.index(tests.headerRow(*group) + 1, 0));
    }
    return true;
}

bool ListPane::stepToFailure(int direction)
{
    const TestListModel &tests = m_view->testModel();
    if (tests.rowCount() == 0)
        return false;
    const Listing &listing = *tests.listing();
    const size_t count = listing.records.size();
    const QModelIndex index = m_view->currentIndex();
    size_t position = index.isValid() ? tests.mapRowToPosition(index.row()) : direction > 0 ? count - 1 : 0;
    for (size_t step = 0; step < count; ++step) {
        position = (direction > 0 ? position + 1 : position + count - 1) % count;
        if (listing.triage().getCause(listing.records[position]) != CauseId::None) {
            selectPosition(position);
            return true;
        }
    }
    return false;
}

void ListPane::selectPosition(size_t position)
{
    TestListModel &tests = m_view->testModel();
    tests.expandToPosition(position);
    m_view->selectSingleRow(tests.mapPositionToRow(position));
    m_view->scrollTo(m_view->currentIndex());
    m_workspace.setCurrentRecord(mapToWorkspace(tests.listing()->records[position]));
}

std::vector<RecordId> ListPane::selectedRecords() const
{
    return isSnapshotCurrent() ? m_view->selectedRecords() : std::vector<RecordId>();
}

bool ListPane::isSnapshotCurrent() const
{
    const ListingPtr &listing = m_view->testModel().listing();
    return listing && m_workspace.triage() && &listing->snapshot() == &m_workspace.triage()->snapshot();
}

RecordId ListPane::mapToWorkspace(RecordId record) const
{
    if (isSnapshotCurrent())
        return record;
    const Triage &triage = *m_workspace.triage();
    return findBookmark(triage.snapshot(), triage.run, makeBookmark(m_view->testModel().listing()->snapshot(), record));
}

} // namespace assay
