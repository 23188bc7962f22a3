#pragma once

#include "model/core/latesttaskrunner.h"
#include "model/presentation/items/runstatistics.h"
#include "model/presentation/items/selection.h"
#include "model/session/session.h"
#include "views/widgets/common/workspace.h"

#include <QTimer>

namespace assay {

/// Propagates a session's results to the workspace, preserving the user's selected run, baseline and test.
class ResultsController : public QObject {
    Q_OBJECT

public:
    explicit ResultsController(Workspace &workspace, QObject *parent = nullptr);

    Session &session() { return m_session; }
    const LoadOptions &options() const { return m_session.options(); }

    /// Loads the paths in `options` and selects their newest run.
    void open(const LoadOptions &options);
    void editRuns(const std::function<void(RunEdits &)> &edit);

    /// Sets whether exports include the private notes.
    void setSharesNotes(bool sharesNotes);

    Focus focus() const;

    /// Applies `focus` to the workspace and then calls `onApplied`, unless another focus was requested in the meantime.
    void setFocus(const Focus &focus, std::function<void()> onApplied = {});

    /// Returns the current focus with its run replaced by `run`, an ID in the workspace's snapshot.
    Focus createFocusForRun(RunId run) const;

    /// Marks the current test as selected automatically, so that a reload may replace it.
    void clearUserSelection() { m_selection.setUserSelected(false); }
    bool isUserSelected() const { return m_selection.isUserSelected(); }

    /// Returns true until the workspace has all the requested results.
    bool isLoading() const { return m_session.isLoading() || m_isPartial; }
    bool isBusy() const { return isLoading() || m_job.isBusy(); }

    /// The analysis shown in the workspace. Unlike Workspace::triage(), it is non-null when there are problems but no
    /// runs.
    const AnalysisPtr &analysis() const { return m_analysis; }
    const RunStatistics &statistics() const { return m_statistics; }

signals:
    void changed();

private:
    void startTriage();
    void buildNameIndex();
    void applyTriage(const TriagePtr &triage, const RunStatistics &statistics, bool isPartial);

    Workspace &m_workspace;
    Session m_session;
    Selection m_selection;
    std::function<void()> m_onApplied;
    AnalysisPtr m_analysis;
    RunStatistics m_statistics;
    bool m_isPartial = false;
    bool m_sharesNotes = false;
    QTimer m_indexTimer;
    LatestTaskRunner m_job;
    LatestTaskRunner m_indexJob;
};

} // namespace assay
