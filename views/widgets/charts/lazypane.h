#pragma once

#include "views/widgets/common/workspace.h"

#include <QWidget>

namespace assay {

/// A pane that updates from the workspace's results only while it is visible.
class LazyPane : public QWidget {
    Q_OBJECT

public:
    LazyPane(Workspace &workspace, QWidget *parent);

protected:
    /// Starts rebuilding from `triage`. The old content may stay visible until that finishes, to avoid flicker.
    virtual void rebuildContent(const TriagePtr &triage) = 0;

    /// Releases the results but preserves the view state, such as the selection and the scroll position.
    virtual void releaseResults() = 0;

    /// Clears the view state. Called when the new results are unrelated to the previous ones.
    virtual void resetState() = 0;

    /// Selects the workspace's current test.
    virtual void syncSelection() {}

    Workspace &workspace() const { return m_workspace; }

    /// Returns false if `triage` is stale, in which case its IDs are invalid in the other panes.
    bool isCurrent(const TriagePtr &triage) const { return triage && triage == m_workspace.triage(); }

    void showEvent(QShowEvent *event) override;

private:
    void onTriageChanged();

    Workspace &m_workspace;
    QString m_runKey;
    bool m_stale = true;
};

} // namespace assay
