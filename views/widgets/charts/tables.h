#pragma once

#include <functional>
#include <span>

class QAbstractItemView;
class QModelIndex;
class QTableView;

namespace assay {

/// Configures `table` as a frameless list whose rows have the fixed height `rowHeight`.
void setUpPlainTable(QTableView &table, int rowHeight);

/// Sets the height of `rows`. Call doItemsLayout() or scheduleDelayedItemsLayout() afterward.
void resizeRows(QTableView &table, std::span<const int> rows, int height);

/// Sets all rows to the default height.
void resetRowHeights(QTableView &table);

/// Selects `index` without scrolling to it. An invalid `index` clears the selection.
void selectWithoutScrolling(QAbstractItemView &view, const QModelIndex &index);

/// Calls `handler` whenever a row or cell is selected. `view` must already have a model.
void connectSelectionHandler(QAbstractItemView &view, const std::function<void(const QModelIndex &)> &handler);

} // namespace assay
