#include "listviewstate.h"

#include "model/presentation/items/bookmark.h"

#include <QHeaderView>
#include <QScrollBar>

namespace assay {

ListViewState::ListViewState(const TestView &view)
    : m_listing(view.testModel().listing()), m_scrollPosition(view.verticalScrollBar()->value())
{
    const int top = view.rowAt(0);
    if (top < 0)
        return;
    m_records = {view.testModel().getRecord(top)};
    m_topOffset = view.rowViewportPosition(top);
    m_topIsHeader = view.testModel().isHeader(top);

    // Remapping a larger selection would block the UI thread, so only the current row stays selected in that case.
    constexpr size_t maxRestoredSelection = 2000;
    const QItemSelection selection = view.selectionModel()->selection();
    if (selection.size() > 1 || (selection.size() == 1 && selection.first().height() > 1)) {
        if (const std::vector<RecordId> selected = view.selectedRecords(); selected.size() <= maxRestoredSelection)
            m_records.append_range(selected);
    }
}

void ListViewState::restore(TestView &view) const
{
    const TestListModel &tests = view.testModel();
    const Listing &listing = *tests.listing();
    if (m_records.empty() || (m_scrollPosition == 0 && m_records.size() == 1))
        return view.scrollToTop();
    std::vector<RecordId> records =
        &m_listing->snapshot() == &listing.snapshot()
            ? m_records
            : mapRecordsToRun(m_listing->snapshot(), m_records, listing.snapshot(), listing.triage().run);

    int scroll = m_scrollPosition;
    if (const auto top = tests.findPosition(records.front()); top && m_scrollPosition > 0) {
        const int row = tests.mapPositionToRow(*top);
        const ListGroup *group = tests.findGroup(row);
        const int anchor = m_topIsHeader && group ? tests.headerRow(*group) : row;
        // Do not anchor to a test whose outcome changed, because sorting has changed its row.
        if (listing.snapshot().test(records.front()).outcome == m_listing->snapshot().test(m_records.front()).outcome)
            scroll = view.verticalHeader()->sectionPosition(anchor) - m_topOffset;
    }
    view.doItemsLayout();
    view.verticalScrollBar()->setValue(scroll);

    records.erase(records.begin());
    std::ranges::sort(records);
    QItemSelection selection;
    for (size_t position = 0; !records.empty() && position < listing.records.size(); ++position) {
        if (!std::ranges::binary_search(records, listing.records[position]))
            continue;
        const QModelIndex index = tests.index(tests.mapPositionToRow(position), 0);
        if (!selection.isEmpty() && selection.last().bottom() + 1 >= index.row())
            selection.last() = QItemSelectionRange(selection.last().topLeft(), index);
        else
            selection.select(index, index);
    }
    view.selectionModel()->select(selection, QItemSelectionModel::Select | QItemSelectionModel::Rows);
}

} // namespace assay
