#include "testview.h"

#include "model/presentation/display.h"
#include "views/widgets/charts/tables.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace assay {
namespace {

/// Sizing every row of a long list would block the UI thread, so further rows are sized when they become visible.
constexpr int maxEagerRowCount = 2000;

int computeContentWidth(Column column, const QFontMetrics &metrics)
{
    constexpr double widestDurationMs = 3'599'000;
    if (column == Column::Duration || column == Column::TimeLost)
        return metrics.horizontalAdvance(formatDuration(widestDurationMs));
    return metrics.horizontalAdvance(u'0') * (column > Column::History ? 5 : 18);
}

} // namespace

TestView::TestView(QWidget *parent) : QTableView(parent), m_delegate(m_model, nullptr)
{
    setModel(&m_model);
    setItemDelegate(&m_delegate);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(TestDelegate::computeRowHeight(fontMetrics(), 1));

    QHeaderView *header = horizontalHeader();
    // Use a separate selection model, because with the view's the header would query every row on each paint.
    header->setSelectionModel(new QItemSelectionModel(&m_model, header));
    disconnect(header, &QHeaderView::sectionPressed, this, nullptr);
    disconnect(header, &QHeaderView::sectionEntered, this, nullptr);
    header->setHighlightSections(false);
    header->setSectionsClickable(false);
    header->setMinimumSectionSize(24);
    for (int section = 0; section < listColumnCount; ++section)
        header->resizeSection(section, std::max(computeContentWidth(Column(section), fontMetrics()) + 16,
                                                header->sectionSizeHint(section)));
    header->resizeSection(int(Column::Outcome), 28);
    for (const Column fixedColumn : {Column::Outcome, Column::Name, Column::History})
        header->setSectionResizeMode(int(fixedColumn), QHeaderView::Fixed);
    connect(header, &QHeaderView::sectionResized, this, [this](int section, int before, int after) {
        if (horizontalHeader()->sectionResizeMode(section) == QHeaderView::Interactive && before > 0 && after > 0)
            fitColumns();
    });
    connect(&m_model, &QAbstractItemModel::modelReset, this, &TestView::fitColumns);
    connect(&m_model, &QAbstractItemModel::modelReset, this, &TestView::reassignRowHeights);
    connect(&m_model, &QAbstractItemModel::rowsInserted, this, [this](const QModelIndex &, int first, int last) {
        assignRowHeights(first, std::min(last + 1, first + maxEagerRowCount));
    });
    m_visibleRowsTimer.setSingleShot(true);
    m_visibleRowsTimer.callOnTimeout(this, &TestView::assignVisibleRowHeights);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, &m_visibleRowsTimer, qOverload<>(&QTimer::start));
    connect(verticalScrollBar(), &QScrollBar::valueChanged, &m_visibleRowsTimer, qOverload<>(&QTimer::start));
}

void TestView::setCompact(bool isCompact)
{
    m_isCompact = isCompact;
    reassignRowHeights();
    scrollTo(currentIndex());
}

bool TestView::needsTwoLines(int row) const
{
    const Listing &listing = *m_model.listing();
    if (m_model.isHeader(row))
        return listing.request.kind != ListKind::Tests || m_model.findGroup(row)->cause != CauseId::None;
    return listing.request.kind == ListKind::Flaky ||
           isFailure(listing.snapshot().records[m_model.getRecord(row)].outcome);
}

void TestView::reassignRowHeights()
{
    resetRowHeights(*this);
    assignRowHeights(0, maxEagerRowCount);
    scheduleDelayedItemsLayout();
    m_visibleRowsTimer.start();
}

/// Returns true if the height of a row from `firstRow` up to `endRow` changed.
bool TestView::assignRowHeights(int firstRow, int endRow)
{
    const int height = TestDelegate::computeRowHeight(fontMetrics(), 2);
    std::vector<int> rows;
    for (int row = std::max(0, firstRow); !m_isCompact && row < std::min(endRow, m_model.rowCount()); ++row) {
        if (needsTwoLines(row) && rowHeight(row) != height)
            rows.push_back(row);
    }
    if (rows.empty())
        return false;
    resizeRows(*this, rows, height);
    scheduleDelayedItemsLayout();
    return true;
}

void TestView::assignVisibleRowHeights()
{
    constexpr int blockSize = 500; // Whole blocks are sized, so that most scroll steps need no layout.
    const int topRow = rowAt(0);
    if (topRow < 0)
        return;
    QScrollBar &bar = *verticalScrollBar();
    const int topOffset = rowViewportPosition(topRow);
    const bool isAtEnd = bar.value() == bar.maximum();
    const bool isCurrentVisible = viewport()->rect().intersects(visualRect(currentIndex()));
    if (!assignRowHeights((topRow / blockSize - 1) * blockSize, (topRow / blockSize + 2) * blockSize))
        return;
    executeDelayedItemsLayout();
    bar.setValue(isAtEnd ? bar.maximum() : verticalHeader()->sectionPosition(topRow) - topOffset);
    if (isCurrentVisible)
        scrollTo(currentIndex());
}

void TestView::showColumns(const QList<Column> &columns)
{
    m_columns = columns;
    fitColumns();
}

void TestView::fitColumns()
{
    const int runs = m_model.listing() ? int(m_model.listing()->snapshot().runs.size()) : 0;
    const int maxRuns = m_columns.contains(Column::FailureRate) ? 12 : 10;
    const int stripWidth = std::min(runs, maxRuns) * HistoryStrip::cellWidth + 8;
    const bool hasLostTime = m_model.listing() && std::ranges::any_of(m_model.listing()->flaky, [](const auto &entry) {
                                 return entry.second->lostMs > 0;
                             });
    int otherColumnsWidth = 0;
    for (int section = 0; section < listColumnCount; ++section) {
        const auto column = Column(section);
        const bool isEmpty = (column == Column::History && runs < 2) || (column == Column::TimeLost && !hasLostTime);
        const bool shown = column <= Column::Name || (m_columns.contains(column) && !isEmpty);
        setColumnHidden(section, !shown);
        if (shown && column == Column::History) {
            const int titleWidth = fontMetrics().horizontalAdvance(getColumnTitle(column)) + 16;
            setColumnWidth(section, std::max(stripWidth, titleWidth));
        }
        otherColumnsWidth += column == Column::Name ? 0 : columnWidth(section);
    }
    const int preferredNameWidth = fontMetrics().horizontalAdvance(u'0') * 26;
    // With the default columns, a narrow list omits the durations instead of scrolling horizontally.
    if (runs > 1 && m_columns == QList{Column::History, Column::Duration} &&
        preferredNameWidth + otherColumnsWidth > viewport()->width()) {
        otherColumnsWidth -= columnWidth(int(Column::Duration));
        hideColumn(int(Column::Duration));
    }
    setColumnWidth(int(Column::Name), std::max(preferredNameWidth * 2 / 3, viewport()->width() - otherColumnsWidth));
}

std::vector<RecordId> TestView::selectedRecords() const
{
    std::vector<std::pair<size_t, size_t>> ranges;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        const int last = range.bottom();
        const size_t length = m_model.isHeader(last) ? size_t(m_model.findGroup(last)->size()) : 1;
        ranges.emplace_back(m_model.mapRowToPosition(range.top()), m_model.mapRowToPosition(last) + length);
    }
    std::ranges::sort(ranges);
    std::vector<RecordId> records;
    size_t position = 0;
    for (const auto &[first, end] : ranges) {
        for (position = std::max(position, first); position < end; ++position)
            records.push_back(m_model.listing()->records[position]);
    }
    return records;
}

void TestView::selectSingleRow(int row)
{
    executeDelayedItemsLayout(); // After a model reset, the view cannot scroll to `row` until its layout is updated.
    selectionModel()->setCurrentIndex(m_model.index(row, int(Column::Name)),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void TestView::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    for (int row = rowAt(event->rect().top()); row >= 0 && row < m_model.rowCount(); ++row) {
        const QRect rect(0, rowViewportPosition(row), viewport()->width(), rowHeight(row));
        if (rect.top() > event->rect().bottom())
            break;
        if (!m_model.isHeader(row))
            continue;
        QStyleOptionViewItem option;
        initViewItemOption(&option);
        option.rect = rect;
        option.state.setFlag(QStyle::State_Selected, selectionModel()->isSelected(m_model.index(row, 0)));
        m_delegate.paintHeader(painter, option, row);
    }
}

void TestView::mousePressEvent(QMouseEvent *event)
{
    QTableView::mousePressEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid() || event->button() != Qt::LeftButton || event->modifiers() != Qt::NoModifier)
        return;
    if (const ListGroup *group = m_model.findGroup(index.row()); m_model.isHeader(index.row())) {
        m_model.setExpanded(*group, !m_model.isExpanded(*group));
    } else if (Column(index.column()) == Column::History) {
        const RecordId record =
            m_delegate.createHistoryStrip(index.row(), visualRect(index)).findRecordAt(event->pos());
        if (record != RecordId::None)
            emit historyClicked(record);
    }
}

void TestView::mouseDoubleClickEvent(QMouseEvent *event)
{
    // The first click already toggled the group; handling the double click would toggle it back.
    if (!m_model.isHeader(indexAt(event->pos()).row()))
        QTableView::mouseDoubleClickEvent(event);
}

bool TestView::handleGroupKey(int key)
{
    const int row = currentIndex().row();
    const ListGroup *group = m_model.findGroup(row);
    const bool toggles = key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
    if (group && key == Qt::Key_Left && !m_model.isExpanded(*group) && m_model.findParent(*group)) {
        selectSingleRow(m_model.headerRow(*m_model.findParent(*group)));
        return true;
    }
    if (group && m_model.isHeader(row) && (toggles || key == Qt::Key_Left || key == Qt::Key_Right)) {
        m_model.setExpanded(*group, toggles ? !m_model.isExpanded(*group) : key == Qt::Key_Right);
        return true;
    }
    if (group && key == Qt::Key_Left)
        selectSingleRow(m_model.headerRow(*group));
    return group && (key == Qt::Key_Left || key == Qt::Key_Right);
}

void TestView::keyPressEvent(QKeyEvent *event)
{
    const bool isPlain = !(event->modifiers() & ~Qt::KeypadModifier);
    if (isPlain && handleGroupKey(event->key()))
        return;
    // QTableView's Home and End move within the row; select the first or last row instead.
    if (isPlain && (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) && m_model.rowCount() > 0)
        return selectSingleRow(event->key() == Qt::Key_Home ? 0 : m_model.rowCount() - 1);
    QTableView::keyPressEvent(event);
}

void TestView::resizeEvent(QResizeEvent *event)
{
    fitColumns();
    QTableView::resizeEvent(event);
}

void TestView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange) {
        verticalHeader()->setDefaultSectionSize(TestDelegate::computeRowHeight(fontMetrics(), 1));
        setCompact(m_isCompact);
    }
    QTableView::changeEvent(event);
}

void TestView::scrollContentsBy(int dx, int dy)
{
    QTableView::scrollContentsBy(dx, dy);
    // Repaint, because group headers do not scroll horizontally with the columns.
    if (dx != 0)
        viewport()->update();
}

} // namespace assay
