#pragma once

#include "model/analysis/tree/testscope.h"
#include "model/presentation/items/runlistmodel.h"
#include "model/sources/loadoptions.h"
#include "views/widgets/common/workspace.h"

#include <QWidget>

class QLabel;
class QListView;
class QMenu;

namespace assay {

class TestTreeView;

/// Shows the runs, the current run's test tree and the trend chart.
class Sidebar : public QWidget {
    Q_OBJECT

public:
    explicit Sidebar(Workspace &workspace, QWidget *parent = nullptr);

    /// Selects the branch of the test tree by which the lists are filtered.
    void setScope(const TestScope &scope);

    /// Returns true while the test tree is being built.
    bool isBusy() const;

    void setTrendVisible(bool visible);

    /// The menu to rename, split, merge and close the selected runs.
    QMenu *runMenu() const { return m_runMenu; }

signals:
    void runSelected(assay::RunId run, const assay::TestScope &scope);
    void baselineRequested(assay::RunId run);
    void editRequested(const std::function<void(assay::RunEdits &)> &edit);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void onTriageChanged();
    void syncSelection(bool scroll);
    void populateRunMenu();
    void showGroupingReason(const Run &run);
    void promptForTitle(const Run &run);

    Workspace &m_workspace;
    RunListModel m_model;
    QListView *m_runList;
    TestTreeView *m_testTree;
    QWidget *m_trend;
    QLabel *m_treeLegend;
    QMenu *m_runMenu;
    bool m_isTrendVisible = true;
    bool m_isSyncingSelection = false;
};

} // namespace assay
