#pragma once

#include "model/analysis/coverage/coveragetree.h"

#include <QAbstractItemModel>

namespace assay {

/// An item model for a CoverageTree. All strings are plain text.
class CoverageModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Lines, Missed, Branches, Change, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    /// May be null.
    const CoverageTreePtr &tree() const { return m_tree; }
    void setTree(CoverageTreePtr tree);

    /// Returns the root node if `index` is invalid.
    const CoverageTree::Node &getNode(const QModelIndex &index) const;
    QModelIndex getModelIndex(const CoverageTree::Node &node) const;

    /// Sorting by name puts directories first. Sorting by a metric puts nodes without a value last.
    void sort(int column, Qt::SortOrder order) override;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void sortNodes();
    QString formatCell(const CoverageTree::Node &node, int column) const;
    QString describeCell(const CoverageTree::Node &node, int column) const;

    CoverageTreePtr m_tree;
    std::vector<int> m_sorted; ///< Node indexes, with each node's consecutive range of children in display order.
    std::vector<int> m_rows;   ///< The row of each node, by node index.
    int m_sortColumn = Name;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace assay
