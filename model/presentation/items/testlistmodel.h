#pragma once

#include "rowtext.h"

#include <QAbstractTableModel>

namespace assay {

/// A flat table model of a Listing, with a header row for each group. A tree view would not scale to a million rows.
class TestListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// May be null.
    const ListingPtr &listing() const { return m_listing; }

    /// Preserves the state of groups that the user expanded or collapsed.
    void setListing(ListingPtr listing);

    /// Returns the innermost group that contains `row`, including its header; null if the list is ungrouped.
    const ListGroup *findGroup(int row) const;
    bool isHeader(int row) const;

    /// Returns the group of which `group` is a subgroup; null for a top-level group.
    const ListGroup *findParent(const ListGroup &group) const { return m_nodes[getGroupIndex(group)].parent; }

    /// Returns the header row of `group`, or that of its parent if the parent is collapsed.
    int headerRow(const ListGroup &group) const { return m_nodes[getGroupIndex(group)].headerRow; }
    bool isExpanded(const ListGroup &group) const { return m_nodes[getGroupIndex(group)].isExpanded; }
    void setExpanded(const ListGroup &group, bool expanded);
    void setAllExpanded(bool expanded);

    /// Expands the groups that contain `position`.
    void expandToPosition(size_t position);

    /// Returns the index of `row` in Listing::records. A header row maps to the group's first record.
    size_t mapRowToPosition(int row) const;
    RecordId getRecord(int row) const { return m_listing->records[mapRowToPosition(row)]; }

    /// Returns the row that displays `position`, or its group's header row if the group is collapsed.
    int mapPositionToRow(size_t position) const;

    /// Returns the first index of `record` in Listing::records.
    std::optional<size_t> findPosition(RecordId record) const;

    RowText makeRowText(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct GroupNode {
        const ListGroup *group = nullptr;
        const ListGroup *parent = nullptr;
        int headerRow = 0;
        bool isExpanded = false;
    };

    size_t getGroupIndex(const ListGroup &group) const;
    const GroupNode &findInnermostNode(size_t position) const;

    /// Returns the number of rows below the header of `group` while it is expanded.
    int countChildRows(const ListGroup &group) const;
    QString formatCell(RecordId record, Column column) const;
    void updateRowLayout();

    ListingPtr m_listing;
    QHash<QString, bool> m_expansionOverrides; ///< Keyed by ListGroup::key.
    std::optional<bool> m_allExpanded;
    std::vector<GroupNode> m_nodes;                ///< Each group, followed by its subgroups.
    std::vector<int> m_headerRows;                 ///< Row indexes of the visible headers, ascending.
    std::vector<const ListGroup *> m_headerGroups; ///< The header groups, parallel to m_headerRows.
    int m_rowCount = 0;
};

} // namespace assay
