#include "tables.h"

#include <QHeaderView>
#include <QSignalBlocker>
#include <QTableView>

namespace assay {

void setUpPlainTable(QTableView &table, int rowHeight)
{
    table.setFrameShape(QFrame::NoFrame);
    table.setShowGrid(false);
    table.setTabKeyNavigation(false);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table.verticalHeader()->hide();
    table.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table.verticalHeader()->setMinimumSectionSize(rowHeight);
    table.verticalHeader()->setDefaultSectionSize(rowHeight);
}

void resizeRows(QTableView &table, std::span<const int> rows, int height)
{
    QHeaderView &header = *table.verticalHeader();
    // With updates enabled, each resizeSection() recomputes the positions of all sections.
    const QSignalBlocker blocker(header);
    header.setUpdatesEnabled(false);
    for (const int row : rows)
        header.resizeSection(row, height);
    header.setUpdatesEnabled(true);
}

void resetRowHeights(QTableView &table)
{
    QHeaderView &header = *table.verticalHeader();
    const QSignalBlocker blocker(header);
    if (header.length() != header.count() * header.defaultSectionSize())
        header.setDefaultSectionSize(header.defaultSectionSize());
}

void selectWithoutScrolling(QAbstractItemView &view, const QModelIndex &index)
{
    view.setAutoScroll(false);
    view.setCurrentIndex(index);
    view.setAutoScroll(true);
}

void connectSelectionHandler(QAbstractItemView &view, const std::function<void(const QModelIndex &)> &handler)
{
    // currentChanged is unsuitable, because a view makes its first row current when it receives focus.
    QObject::connect(view.selectionModel(), &QItemSelectionModel::selectionChanged, &view,
                     [handler](const QItemSelection &selected) {
                         if (!selected.isEmpty())
                             handler(selected.first().topLeft());
                     });
}

} // namespace assay
