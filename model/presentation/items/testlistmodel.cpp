#include "testlistmodel.h"

#include "model/core/latesttaskrunner.h"
#include "model/presentation/display.h"
#include "model/presentation/statustext.h"

#include <algorithm>
#include <utility>

namespace assay {
namespace {

Qt::Alignment getCellAlignment(Column column)
{
    return (column > Column::History ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
}

} // namespace

void TestListModel::setListing(ListingPtr listing)
{
    beginResetModel();
    if (!listing || (m_listing && m_listing->request.groupBy != listing->request.groupBy)) {
        m_expansionOverrides.clear();
        m_allExpanded.reset();
    }
    releaseInBackground(std::exchange(m_listing, std::move(listing)));
    m_nodes.clear();
    const auto addNode = [this](const ListGroup &group, const ListGroup *parent) {
        const bool isExpanded =
            m_expansionOverrides.value(group.key, m_allExpanded.value_or(group.isInitiallyExpanded));
        m_nodes.push_back({.group = &group, .parent = parent, .isExpanded = isExpanded});
    };
    if (m_listing) {
        for (const ListGroup &group : m_listing->groups) {
            addNode(group, nullptr);
            for (const ListGroup &subgroup : group.subgroups)
                addNode(subgroup, &group);
        }
    }
    updateRowLayout();
    endResetModel();
}

void TestListModel::updateRowLayout()
{
    m_headerRows.clear();
    m_headerGroups.clear();
    m_rowCount = m_listing && m_nodes.empty() ? int(m_listing->records.size()) : 0;
    bool isParentExpanded = false;
    for (GroupNode &node : m_nodes) {
        if (!node.parent) {
            isParentExpanded = node.isExpanded;
        } else if (!isParentExpanded) {
            node.headerRow = m_headerRows.back();
            continue;
        }
        node.headerRow = m_rowCount;
        m_headerRows.push_back(m_rowCount);
        m_headerGroups.push_back(node.group);
        m_rowCount += 1 + (node.isExpanded && node.group->subgroups.empty() ? node.group->size() : 0);
    }
}

size_t TestListModel::getGroupIndex(const ListGroup &group) const
{
    // A group and its first subgroup start at the same position.
    const auto node =
        std::ranges::lower_bound(m_nodes, group.first, {}, [](const GroupNode &each) { return each.group->first; });
    return size_t(node - m_nodes.begin()) + (node->group == &group ? 0 : 1);
}

const TestListModel::GroupNode &TestListModel::findInnermostNode(size_t position) const
{
    return *std::prev(
        std::ranges::upper_bound(m_nodes, int(position), {}, [](const GroupNode &each) { return each.group->first; }));
}

int TestListModel::countChildRows(const ListGroup &group) const
{
    int count = group.subgroups.empty() ? group.size() : 0;
    for (const ListGroup &subgroup : group.subgroups)
        count += 1 + (isExpanded(subgroup) ? subgroup.size() : 0);
    return count;
}

const ListGroup *TestListModel::findGroup(int row) const
{
    if (m_headerRows.empty() || row < 0)
        return nullptr;
    return m_headerGroups[size_t(std::ranges::upper_bound(m_headerRows, row) - m_headerRows.begin()) - 1];
}

bool TestListModel::isHeader(int row) const
{
    return std::ranges::binary_search(m_headerRows, row);
}

void TestListModel::setExpanded(const ListGroup &group, bool expanded)
{
    if (isExpanded(group) == expanded)
        return;
    if (const ListGroup *parent = findParent(group))
        setExpanded(*parent, true);
    const int header = headerRow(group);
    if (expanded)
        beginInsertRows({}, header + 1, header + countChildRows(group));
    else
        beginRemoveRows({}, header + 1, header + countChildRows(group));
    m_nodes[getGroupIndex(group)].isExpanded = m_expansionOverrides[group.key] = expanded;
    updateRowLayout();
    if (expanded)
        endInsertRows();
    else
        endRemoveRows();
    emit dataChanged(index(header, 0), index(header, listColumnCount - 1));
}

void TestListModel::setAllExpanded(bool expanded)
{
    m_expansionOverrides.clear();
    m_allExpanded = expanded;
    setListing(m_listing);
}

void TestListModel::expandToPosition(size_t position)
{
    if (m_nodes.empty())
        return;
    const GroupNode &node = findInnermostNode(position);
    if (node.parent)
        setExpanded(*node.parent, true);
    setExpanded(*node.group, true);
}

size_t TestListModel::mapRowToPosition(int row) const
{
    const ListGroup *group = findGroup(row);
    return size_t(group ? group->first + std::max(0, row - headerRow(*group) - 1) : row);
}

int TestListModel::mapPositionToRow(size_t position) const
{
    if (m_headerRows.empty())
        return int(position);
    const GroupNode &node = findInnermostNode(position);
    const bool isVisible = node.isExpanded && (!node.parent || isExpanded(*node.parent));
    return node.headerRow + (isVisible ? 1 + int(position) - node.group->first : 0);
}

std::optional<size_t> TestListModel::findPosition(RecordId record) const
{
    if (!m_listing)
        return {};
    const auto found = std::ranges::find(m_listing->records, record);
    return found == m_listing->records.end() ? std::nullopt : std::optional(size_t(found - m_listing->records.begin()));
}

RowText TestListModel::makeRowText(int row) const
{
    return isHeader(row) ? describeRow(*m_listing, *findGroup(row))
                         : describeRow(*m_listing, m_listing->query, getRecord(row));
}

int TestListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

int TestListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : listColumnCount;
}

QString TestListModel::formatCell(RecordId record, Column column) const
{
    const Snapshot &snapshot = m_listing->snapshot();
    const Test &test = snapshot.test(record);
    const auto entry = m_listing->flaky.find(record);
    const FlakyTest *flaky = entry == m_listing->flaky.end() ? nullptr : entry->second;
    switch (column) {
    case Column::Outcome: return getOutcomeLabel(test.outcome);
    case Column::Suite: return snapshot.getSuite(record).label;
    case Column::Started: return test.started.toDisplayString();
    case Column::Duration: return formatDuration(test.durationMs);
    case Column::FailureRate: return flaky ? tr("%1%").arg(formatCount(qRound(flaky->failureRate * 100))) : QString();
    case Column::TimeLost: return flaky && flaky->lostMs > 0 ? formatDuration(flaky->lostMs) : QString();
    case Column::Tags: {
        QStringList tags;
        for (const Text tag : test.detail->tags.first(std::min<size_t>(test.detail->tags.size(), 50)))
            tags << toSingleLine(tag);
        return tags.join(u", ");
    }
    default: return toSingleLine(getColumnField(m_listing->triage(), record, column));
    }
}

QVariant TestListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const auto column = Column(index.column());
    const int row = index.row();
    if (role == Qt::TextAlignmentRole)
        return int(getCellAlignment(column));
    if (role == Qt::AccessibleTextRole && column == Column::Name) {
        const QString state = !isHeader(row)                ? formatCell(getRecord(row), Column::Outcome)
                              : isExpanded(*findGroup(row)) ? tr("Expanded group")
                                                            : tr("Collapsed group");
        return QString(state + QStringLiteral(", ") + makeRowText(row).joinParts(u", "));
    }
    if (role != Qt::DisplayRole)
        return {};
    if (isHeader(row))
        return column == Column::Name ? findGroup(row)->title : QString();
    return formatCell(getRecord(row), column);
}

QVariant TestListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= listColumnCount)
        return {};
    const auto column = Column(section);
    switch (role) {
    case Qt::DisplayRole: return column == Column::Outcome ? QString() : getColumnTitle(column);
    case Qt::AccessibleTextRole:
    case Qt::ToolTipRole: return getColumnTitle(column);
    case Qt::TextAlignmentRole: return int(getCellAlignment(column));
    case Qt::InitialSortOrderRole: return int(column == Column::Duration ? Qt::DescendingOrder : Qt::AscendingOrder);
    default: return {};
    }
}

} // namespace assay
