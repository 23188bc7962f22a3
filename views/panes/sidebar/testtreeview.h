#pragma once

#include "model/core/latesttaskrunner.h"
#include "model/presentation/items/testtreemodel.h"
#include "views/widgets/common/workspace.h"

#include <QTreeView>

namespace assay {

/// Shows the current run's tests as a tree, with its failing branches expanded. Selecting a branch filters the lists.
class TestTreeView : public QTreeView {
    Q_OBJECT

public:
    explicit TestTreeView(Workspace &workspace, QWidget *parent = nullptr);

    /// Selects the branch by which the lists are filtered.
    void setScope(const TestScope &scope);

    /// Returns true while the tree of the workspace's run is being built.
    bool isBusy() const { return m_job.isBusy(); }

signals:
    void scopeSelected(const assay::TestScope &scope);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    void onTriageChanged();
    void onRowSelected(const QModelIndex &index);
    void applyTree(TestTreePtr tree);
    void expandBranches();
    void recordExpansion(const QModelIndex &index, bool isExpanded);
    void syncSelection();
    bool isOnChevron(const QPoint &position) const;

    Workspace &m_workspace;
    TestTreeModel m_model;
    TestScope m_scope;
    /// The branches that the user expanded or collapsed, oldest first.
    std::vector<std::pair<TestScope, bool>> m_expansionOverrides;
    bool m_isUpdating = false;
    LatestTaskRunner m_job;
};

} // namespace assay
