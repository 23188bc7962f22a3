#include "coveragemodel.h"

#include "display.h"
#include "model/core/latesttaskrunner.h"
#include "statustext.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace assay {
namespace {

std::optional<double> getCoverageMetric(const CoverageTree::Node &node, int column)
{
    switch (column) {
    case CoverageModel::Lines: return node.totals.lines.ratio();
    case CoverageModel::Missed: return double(node.missedLines());
    case CoverageModel::Branches:
        return node.totals.branches.total > 0 ? std::optional(node.totals.branches.ratio()) : std::nullopt;
    case CoverageModel::Change: return node.coverageDelta();
    default: return std::nullopt;
    }
}

} // namespace

void CoverageModel::setTree(CoverageTreePtr tree)
{
    beginResetModel();
    releaseInBackground(std::exchange(m_tree, std::move(tree)));
    sortNodes();
    endResetModel();
}

const CoverageTree::Node &CoverageModel::getNode(const QModelIndex &index) const
{
    return m_tree->nodes[index.isValid() ? index.internalId() : 0];
}

QModelIndex CoverageModel::getModelIndex(const CoverageTree::Node &node) const
{
    const auto nodeIndex = size_t(&node - m_tree->nodes.data());
    return nodeIndex == 0 ? QModelIndex() : createIndex(m_rows[nodeIndex], Name, nodeIndex);
}

void CoverageModel::sort(int column, Qt::SortOrder order)
{
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    m_sortColumn = column;
    m_sortOrder = order;
    sortNodes();
    for (const QModelIndex &old : persistentIndexList())
        changePersistentIndex(old, createIndex(m_rows[old.internalId()], old.column(), old.internalId()));
    emit layoutChanged({}, VerticalSortHint);
}

void CoverageModel::sortNodes()
{
    m_sorted.resize(m_tree ? m_tree->nodes.size() : 0);
    m_rows.resize(m_sorted.size());
    if (m_sorted.empty())
        return;
    // Node indexes are in name order, so no string comparison is needed.
    std::ranges::iota(m_sorted, 0);
    const double direction = m_sortOrder == Qt::AscendingOrder ? 1 : -1;
    const auto getSortKey = [&](int nodeIndex) {
        const CoverageTree::Node &node = m_tree->nodes[size_t(nodeIndex)];
        if (m_sortColumn == Name)
            return std::pair(node.isFile(), direction * nodeIndex);
        const std::optional<double> metric = getCoverageMetric(node, m_sortColumn);
        return std::pair(!metric, direction * metric.value_or(0));
    };
    for (const CoverageTree::Node &directory : m_tree->nodes) {
        if (directory.isFile())
            continue;
        const std::span children(m_sorted.data() + directory.firstChild, size_t(directory.childCount));
        std::ranges::stable_sort(children, {}, getSortKey);
        for (size_t row = 0; row < children.size(); ++row)
            m_rows[size_t(children[row])] = int(row);
    }
}

QModelIndex CoverageModel::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, quintptr(m_sorted[size_t(getNode(parent).firstChild) + size_t(row)]));
}

QModelIndex CoverageModel::parent(const QModelIndex &child) const
{
    return child.isValid() ? getModelIndex(m_tree->nodes[size_t(getNode(child).parent)]) : QModelIndex();
}

int CoverageModel::rowCount(const QModelIndex &parent) const
{
    return m_sorted.empty() || parent.column() > Name ? 0 : getNode(parent).childCount;
}

int CoverageModel::columnCount(const QModelIndex & /*parent*/) const
{
    return ColumnCount;
}

QVariant CoverageModel::data(const QModelIndex &index, int role) const
{
    if (index.isValid() && role == Qt::DisplayRole)
        return formatCell(getNode(index), index.column());
    if (index.isValid() && role == Qt::AccessibleDescriptionRole)
        return describeCell(getNode(index), index.column());
    return {};
}

QVariant CoverageModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Name"), tr("Lines"), tr("Missed"), tr("Branches"), tr("Change")}.value(section);
    if (role == Qt::TextAlignmentRole)
        return int((section == Name ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    if (role == Qt::InitialSortOrderRole)
        return section == Missed ? Qt::DescendingOrder : Qt::AscendingOrder;
    return {};
}

QString CoverageModel::formatCell(const CoverageTree::Node &node, int column) const
{
    const std::optional<double> change = node.coverageDelta();
    switch (column) {
    case Name: return toSingleLine(node.name.toStdString());
    case Lines: return formatCoveragePercent(node.totals.lines);
    case Missed: return formatCount(node.missedLines());
    case Branches: return node.totals.branches.total > 0 ? formatCoveragePercent(node.totals.branches) : QString();
    default: return change ? formatCoverageChange(*change) : m_tree->baselineTitle.isEmpty() ? QString() : tr("new");
    }
}

QString CoverageModel::describeCell(const CoverageTree::Node &node, int column) const
{
    const auto &[lines, branches] = node.totals;
    switch (column) {
    case Name: return m_tree->rootPath + node.path;
    case Lines: return tr("%1 of %Ln line(s) covered", nullptr, int(lines.total)).arg(formatCount(lines.covered));
    case Missed: return tr("%Ln line(s) never ran", nullptr, int(node.missedLines()));
    case Branches:
        if (branches.total == 0)
            return tr("No branches");
        return tr("%1 of %Ln branch(es) taken", nullptr, int(branches.total)).arg(formatCount(branches.covered));
    default:
        if (!node.coverageDelta())
            return tr("Not in the baseline");
        return tr("Line coverage was %1 in %2").arg(formatCoveragePercent(node.baseline), m_tree->baselineTitle);
    }
}

} // namespace assay
