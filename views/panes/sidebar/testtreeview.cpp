#include "testtreeview.h"

#include "model/presentation/display.h"
#include "sidebardelegate.h"
#include "views/widgets/charts/drawing.h"
#include "views/widgets/charts/tables.h"
#include "views/widgets/common/indicators.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <utility>

namespace assay {
namespace {

int computeTreeIndent(QModelIndex index)
{
    constexpr int levelWidth = 9;
    int indent = 0;
    while ((index = index.parent()).isValid())
        indent += levelWidth;
    return indent;
}

class TestTreeDelegate : public SidebarDelegate {
public:
    TestTreeDelegate(const TestTreeModel &model, QObject *parent) : SidebarDelegate(parent), m_model(model) {}

protected:
    void paintRow(QPainter &painter, QRect line, const QStyleOptionViewItem &option, const QModelIndex &index,
                  const Theme &theme) const override
    {
        const TestTree &tree = *m_model.tree();
        const auto [node, record] = m_model.getChild(index);
        line.setLeft(line.left() + computeTreeIndent(index));
        const QRect symbol = takeSymbolRect(line);
        const QString label = index.data().toString();
        if (node == TreeNodeId::None && record == RecordId::None) {
            paintLabel(painter, line, label, theme.muted);
            return;
        }

        painter.setFont(createCaptionFont(option.font));
        const bool isTest = node == TreeNodeId::None;
        if (isWideRow(option.rect.width(), option.fontMetrics)) {
            const QString duration =
                formatDuration(isTest ? tree.snapshot->test(record).durationMs : tree.nodes[node].durationMs);
            const qreal width = paintLabel(painter, line, duration, theme.muted, Qt::AlignRight);
            const int columnWidth = painter.fontMetrics().horizontalAdvance(formatDuration(888));
            if (tree.nodes[TreeNodeId::Root].durationMs >= 0)
                line.setRight(line.right() - std::max(int(width), columnWidth) - 6);
        }
        if (isTest) {
            paintOutcome(painter, symbol, tree.snapshot->test(record).outcome, theme);
        } else {
            paintChevron(painter, symbol, option.state.testFlag(QStyle::State_Open), theme.muted);
            line.setRight(line.right() - paintFailureCount(painter, line, tree.nodes[node].totals, theme) - 4);
        }
        painter.setFont(option.font);
        // Sibling names often share a prefix such as "test_", so the end of a name is retained as well.
        paintLabel(painter, line, label, option.palette.color(QPalette::Active, QPalette::Text), Qt::AlignLeft,
                   Qt::ElideMiddle);
    }

private:
    const TestTreeModel &m_model;
};

} // namespace

TestTreeView::TestTreeView(Workspace &workspace, QWidget *parent) : QTreeView(parent), m_workspace(workspace)
{
    setAccessibleName(tr("Test tree"));
    setModel(&m_model);
    setItemDelegate(new TestTreeDelegate(m_model, this));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIndentation(0); // The delegate indents, so that the selection spans the row.
    viewport()->setBackgroundRole(QPalette::Window);

    connect(&workspace, &Workspace::triageChanged, this, &TestTreeView::onTriageChanged);
    connectSelectionHandler(*this, [this](const QModelIndex &index) { onRowSelected(index); });
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex &index) { recordExpansion(index, true); });
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex &index) { recordExpansion(index, false); });
}

void TestTreeView::setScope(const TestScope &scope)
{
    if (std::exchange(m_scope, scope) == scope)
        return;
    syncSelection();
    scrollTo(currentIndex());
}

void TestTreeView::onTriageChanged()
{
    const TriagePtr &triage = m_workspace.triage();
    if (!triage) {
        m_job.cancel();
        m_model.setTree(nullptr);
        return;
    }
    if (const TestTreePtr &tree = m_model.tree();
        tree && tree->snapshot.get() == &triage->snapshot() && tree->run == triage->run) {
        m_job.cancel();
        return;
    }
    m_job.start([snapshot = triage->analysis->snapshot, run = triage->run](
                    const std::stop_token &stopToken) { return buildTestTree(snapshot, run, stopToken); },
                [this](TestTreePtr tree) { applyTree(std::move(tree)); });
}

void TestTreeView::onRowSelected(const QModelIndex &index)
{
    if (m_isUpdating)
        return;
    const auto [node, record] = m_model.getChild(index);
    m_scope = m_model.tree()->getScope(node == TreeNodeId::None ? TestTreeModel::getParentNode(index) : node);
    emit scopeSelected(m_scope);
    // While a reload is pending, `record` belongs to the previous snapshot.
    if (record != RecordId::None && !isBusy())
        m_workspace.setCurrentRecord(record);
}

void TestTreeView::applyTree(TestTreePtr tree)
{
    const QScopedValueRollback updateGuard(m_isUpdating, true);
    const TestTreePtr &old = m_model.tree();
    const bool isSameRun = old && old->snapshot->runs[old->run].key == tree->snapshot->runs[tree->run].key;
    const int scrollPosition = isSameRun ? verticalScrollBar()->value() : 0;
    if (!isSameRun)
        m_expansionOverrides.clear();
    m_model.setTree(std::move(tree));
    expandBranches();
    syncSelection();
    doItemsLayout();
    verticalScrollBar()->setValue(scrollPosition);
}

/// Expands, breadth first, each branch that contains a failing package or class. The tests of a class are expanded only
/// in a small tree, where they cannot move other failing branches outside the viewport.
void TestTreeView::expandBranches()
{
    constexpr size_t maxRows = 2000;
    constexpr size_t maxRowsWithTests = 16;
    const TestTree &tree = *m_model.tree();
    const auto isFailingPath = [&tree](const TestTree::Child &child) {
        return child.node != TreeNodeId::None && tree.nodes[child.node].kind == TestTree::Node::Kind::Path &&
               tree.nodes[child.node].totals.failed > 0;
    };
    scheduleDelayedItemsLayout(); // While a layout is pending, expand() only stores the index.
    std::vector queue{TreeNodeId::Root};
    size_t rowCount = 0;
    bool isSmallTree = true;
    for (size_t next = 0; next < queue.size(); ++next) {
        const std::vector<TestTree::Child> &children = tree.nodes[queue[next]].children;
        const size_t newRowCount = rowCount + children.size();
        const bool isOnlyBranch = rowCount == next && children.size() <= maxRows && !tree.nodes[queue[next]].isClass;
        isSmallTree = isSmallTree && newRowCount <= maxRowsWithTests;
        if (next > 0 && !isOnlyBranch && !isSmallTree &&
            (newRowCount > maxRows || std::ranges::none_of(children, isFailingPath)))
            continue;
        rowCount = newRowCount;
        expand(m_model.findIndex(queue[next]));
        for (const TestTree::Child &child : std::span(children).first(std::min(children.size(), maxRows))) {
            if (child.node != TreeNodeId::None && (tree.nodes[child.node].totals.failed > 0 || children.size() == 1))
                queue.push_back(child.node);
        }
    }
    for (const auto &[scope, isExpanded] : m_expansionOverrides)
        setExpanded(m_model.findIndex(tree.findNode(scope)), isExpanded);
}

void TestTreeView::recordExpansion(const QModelIndex &index, bool isExpanded)
{
    constexpr size_t maxOverrides = 200;
    if (m_isUpdating || m_model.getChild(index).node == TreeNodeId::None)
        return;
    if (m_expansionOverrides.size() == maxOverrides)
        m_expansionOverrides.erase(m_expansionOverrides.begin());
    m_expansionOverrides.emplace_back(m_model.tree()->getScope(m_model.getChild(index).node), isExpanded);
}

void TestTreeView::syncSelection()
{
    const QScopedValueRollback updateGuard(m_isUpdating, true);
    selectWithoutScrolling(*this,
                           m_model.tree() ? m_model.findIndex(m_model.tree()->findNode(m_scope)) : QModelIndex());
}

bool TestTreeView::isOnChevron(const QPoint &position) const
{
    const QModelIndex index = indexAt(position);
    return index.isValid() && m_model.hasChildren(index) &&
           position.x() < SidebarDelegate::margin + computeTreeIndent(index) + SidebarDelegate::symbolWidth;
}

void TestTreeView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && isOnChevron(event->pos()))
        setExpanded(indexAt(event->pos()), !isExpanded(indexAt(event->pos())));
    else
        QTreeView::mousePressEvent(event);
}

void TestTreeView::mouseDoubleClickEvent(QMouseEvent *event)
{
    // The first click on a chevron already toggled the branch.
    if (!isOnChevron(event->pos()))
        QTreeView::mouseDoubleClickEvent(event);
}

} // namespace assay
