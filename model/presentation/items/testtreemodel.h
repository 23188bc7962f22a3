#pragma once

#include "model/analysis/tree/testtree.h"

#include <QAbstractItemModel>

namespace assay {

/// An item model of a TestTree. It stores nothing per row.
class TestTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// QTreeView lays out every child of an expanded node, so one overflow row replaces the children beyond this limit.
    static constexpr int maxChildRows = 5000;

    using QAbstractItemModel::QAbstractItemModel;

    /// May be null.
    const TestTreePtr &tree() const { return m_tree; }
    void setTree(TestTreePtr tree);

    /// Both members of the result are None for an overflow row.
    TestTree::Child getChild(const QModelIndex &index) const;
    static TreeNodeId getParentNode(const QModelIndex &index) { return TreeNodeId(index.internalId()); }

    /// Returns an invalid index for None, the root and a node that has no row.
    QModelIndex findIndex(TreeNodeId node) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &index) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    TreeNodeId getNode(const QModelIndex &index) const;

    TestTreePtr m_tree;
};

} // namespace assay
