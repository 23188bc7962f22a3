#include "coveragetreeview.h"

#include "model/presentation/statustext.h"
#include "views/widgets/charts/drawing.h"
#include "views/widgets/charts/paintingdelegate.h"
#include "views/widgets/charts/scrollpositionrestorer.h"
#include "views/widgets/charts/tables.h"
#include "views/widgets/common/indicators.h"

#include <QAction>
#include <QHeaderView>
#include <QPainter>

namespace assay {
namespace {

int computePercentWidth(const QFontMetrics &metrics)
{
    return metrics.horizontalAdvance(formatCoveragePercent({888, 1000}));
}

/// Returns the number of nodes, in breadth-first order, to expand initially: as many complete levels as fit in
/// `maxRows`.
int countInitiallyExpandedNodes(const CoverageTree &tree)
{
    constexpr int maxRows = 40;
    constexpr int minRows = 4;
    int expandedCount = 0;
    int visibleCount = 1;
    while (expandedCount < visibleCount) {
        int next = visibleCount;
        for (int nodeIndex = expandedCount; nodeIndex < visibleCount; ++nodeIndex)
            next += tree.nodes[size_t(nodeIndex)].childCount;
        if (next > maxRows && visibleCount > minRows)
            break;
        expandedCount = std::exchange(visibleCount, next);
    }
    return expandedCount;
}

class CoverageDelegate : public PaintingDelegate {
public:
    CoverageDelegate(const CoverageModel &model, QObject *parent) : PaintingDelegate(parent), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {0, option.fontMetrics.height() + 8};
    }

protected:
    void paintCell(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index,
                   const Theme &theme) const override
    {
        const CoverageTree::Node &node = m_model.getNode(index);
        const QString text = index.data().toString();
        const QColor textColor = option.palette.color(QPalette::Text);
        QRectF rect = option.rect.adjusted(4, 0, -8, 0);
        switch (index.column()) {
        case CoverageModel::Name:
            painter.setFont(node.isFile() ? option.font : createBoldFont(option.font));
            paintLabel(painter, rect, text, textColor, Qt::AlignLeft, Qt::ElideMiddle);
            break;
        case CoverageModel::Missed:
            paintLabel(painter, rect, text, node.missedLines() > 0 ? textColor : theme.muted, Qt::AlignRight);
            break;
        case CoverageModel::Change: {
            const double change = node.coverageDelta().value_or(0);
            const QColor color = change >= minVisibleCoverageChange    ? theme.passed
                                 : change <= -minVisibleCoverageChange ? theme.failed
                                                                       : theme.muted;
            paintLabel(painter, rect, text, color, Qt::AlignRight);
            break;
        }
        default:
            const CoverageCount &count =
                index.column() == CoverageModel::Lines ? node.totals.lines : node.totals.branches;
            if (count.total == 0) {
                paintLabel(painter, rect, QStringLiteral("–"), theme.muted, Qt::AlignRight);
                break;
            }
            paintLabel(painter, rect, text, textColor, Qt::AlignRight);
            rect.adjust(4, 0, -computePercentWidth(option.fontMetrics) - 6, 0);
            const double fraction = count.ratio();
            // The theme's amber is darkened for text and is unsuitable as a fill color.
            const QColor amber = theme.flaky.lighter(theme.dark ? 100 : 138);
            const QColor color = fraction >= 0.8 ? theme.passed : fraction >= 0.5 ? amber : theme.failed;
            paintMeter(painter, QRectF(rect.left(), rect.center().y() - 3, rect.width(), 6), fraction, color,
                       applyOpacity(color, 0.18));
        }
    }

private:
    const CoverageModel &m_model;
};

} // namespace

CoverageTreeView::CoverageTreeView(CoverageModel &model, QWidget *parent) : QTreeView(parent), m_model(model)
{
    setAccessibleName(tr("Coverage by directory and file"));
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(16);
    setItemDelegate(new CoverageDelegate(model, this));
    setModel(&model);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
    header()->setSortIndicator(CoverageModel::Name, Qt::AscendingOrder);
    setSortingEnabled(true);
    addSortActions();

    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex &index) { m_expandedPaths << m_model.getNode(index).path; });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex &index) { m_expandedPaths.remove(m_model.getNode(index).path); });
    connectSelectionHandler(*this, [this](const QModelIndex &index) { m_selectedPath = m_model.getNode(index).path; });
    // Directories must be expanded before the scroll position is restored.
    connect(&model, &CoverageModel::modelReset, this, &CoverageTreeView::restoreViewState);
    m_scrollRestorer = new ScrollPositionRestorer(this);
}

/// Adds the sort actions to the context menu, because the header is not keyboard accessible.
void CoverageTreeView::addSortActions()
{
    setContextMenuPolicy(Qt::ActionsContextMenu);
    const QStringList titles{tr("Sort by &Name"), tr("Sort by &Lines"), tr("Sort by &Missed Lines"),
                             tr("Sort by &Branches"), tr("Sort by &Change")};
    for (int column = 0; column < CoverageModel::ColumnCount; ++column) {
        connect(addAction(titles[column]), &QAction::triggered, this, [this, column] {
            const bool descending = header()->sortIndicatorSection() == column
                                        ? header()->sortIndicatorOrder() == Qt::AscendingOrder
                                        : column == CoverageModel::Missed;
            sortByColumn(column, descending ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }
}

void CoverageTreeView::resetState()
{
    m_expandedPaths.clear();
    m_selectedPath.clear();
    m_isInitialState = true;
    m_scrollRestorer->resetPosition();
}

void CoverageTreeView::restoreViewState()
{
    if (m_model.rowCount() == 0)
        return;
    const CoverageTree &tree = *m_model.tree();
    setColumnHidden(CoverageModel::Branches, tree.nodes.front().totals.branches.total == 0);
    setColumnHidden(CoverageModel::Change, tree.baselineTitle.isEmpty());
    for (int column = 0; column < CoverageModel::ColumnCount; ++column)
        actions().at(column)->setVisible(!isColumnHidden(column));
    fitColumns();

    const int initiallyExpandedCount = std::exchange(m_isInitialState, false) ? countInitiallyExpandedNodes(tree) : 0;
    const CoverageTree::Node *selected = &tree.nodes.front();
    for (int nodeIndex = 1; nodeIndex < int(tree.nodes.size()); ++nodeIndex) {
        const CoverageTree::Node &node = tree.nodes[size_t(nodeIndex)];
        if (!node.isFile() && (nodeIndex < initiallyExpandedCount || m_expandedPaths.contains(node.path)))
            expand(m_model.getModelIndex(node));
        if (node.path == m_selectedPath)
            selected = &node;
    }
    selectWithoutScrolling(*this, m_model.getModelIndex(*selected));
}

void CoverageTreeView::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    fitColumns();
}

/// Overridden because the style would paint the selected row's indentation in its solid highlight color.
void CoverageTreeView::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QStyleOptionViewItem plain = option;
    plain.palette.setColor(QPalette::Highlight, Qt::transparent);
    if (selectionModel()->isSelected(index))
        painter->fillRect(
            QRect(0, option.rect.top(), visualRect(index.siblingAtColumn(0)).left(), option.rect.height()),
            getSelectionColor(this, Theme::fromPalette(palette())));
    QTreeView::drawRow(painter, plain, index);
}

void CoverageTreeView::fitColumns()
{
    int remainingWidth = viewport()->width();
    const int meterWidth = computePercentWidth(fontMetrics()) + 22 + std::clamp((remainingWidth - 320) / 6, 30, 110);
    for (int column = CoverageModel::Lines; column < CoverageModel::ColumnCount; ++column) {
        const bool isMeter = column == CoverageModel::Lines || column == CoverageModel::Branches;
        setColumnWidth(column, std::max(header()->sectionSizeHint(column), isMeter ? meterWidth : 0));
        remainingWidth -= columnWidth(column);
    }
    setColumnWidth(CoverageModel::Name, std::max(remainingWidth, 120));
}

} // namespace assay
