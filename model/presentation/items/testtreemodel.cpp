#include "testtreemodel.h"

#include "model/core/latesttaskrunner.h"
#include "model/presentation/display.h"
#include "model/presentation/statustext.h"

#include <algorithm>
#include <utility>

namespace assay {

void TestTreeModel::setTree(TestTreePtr tree)
{
    beginResetModel();
    releaseInBackground(std::exchange(m_tree, std::move(tree)));
    endResetModel();
}

TestTree::Child TestTreeModel::getChild(const QModelIndex &index) const
{
    return index.row() < maxChildRows ? m_tree->nodes[getParentNode(index)].children[size_t(index.row())]
                                      : TestTree::Child();
}

TreeNodeId TestTreeModel::getNode(const QModelIndex &index) const
{
    return !m_tree ? TreeNodeId::None : index.isValid() ? getChild(index).node : TreeNodeId::Root;
}

QModelIndex TestTreeModel::findIndex(TreeNodeId node) const
{
    if (node == TreeNodeId::None || node == TreeNodeId::Root)
        return {};
    for (TreeNodeId ancestor = node; ancestor != TreeNodeId::None; ancestor = m_tree->nodes[ancestor].parent) {
        if (m_tree->nodes[ancestor].row >= maxChildRows)
            return {};
    }
    return createIndex(m_tree->nodes[node].row, 0, quintptr(m_tree->nodes[node].parent));
}

QModelIndex TestTreeModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(getNode(parent))) : QModelIndex();
}

QModelIndex TestTreeModel::parent(const QModelIndex &index) const
{
    return index.isValid() ? findIndex(getParentNode(index)) : QModelIndex();
}

int TestTreeModel::rowCount(const QModelIndex &parent) const
{
    const TreeNodeId node = getNode(parent);
    return node == TreeNodeId::None ? 0 : int(std::min<size_t>(m_tree->nodes[node].children.size(), maxChildRows + 1));
}

int TestTreeModel::columnCount(const QModelIndex & /*parent*/) const
{
    return 1;
}

QVariant TestTreeModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleDescriptionRole))
        return {};
    const auto [node, record] = getChild(index);
    const TreeNodeId parentNode = getParentNode(index);
    if (node == TreeNodeId::None && record == RecordId::None)
        return tr("%Ln more, in the list", nullptr, int(m_tree->nodes[parentNode].children.size()) - maxChildRows);
    if (role == Qt::DisplayRole)
        return node == TreeNodeId::None ? m_tree->formatLabel(parentNode, record) : m_tree->formatLabel(node);
    QStringList lines;
    if (node == TreeNodeId::None) {
        const Test &test = m_tree->snapshot->test(record);
        lines << toSingleLine(test.name) << getOutcomeLabel(test.outcome) << formatDuration(test.durationMs);
    } else {
        const TestTree::Node &branch = m_tree->nodes[node];
        lines << (branch.kind == TestTree::Node::Kind::Suite ? m_tree->snapshot->suites[branch.suite].description
                                                             : formatScope(m_tree->getScope(node)))
              << formatOutcomes(branch.totals) << formatDuration(branch.durationMs);
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace assay
