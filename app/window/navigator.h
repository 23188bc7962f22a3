#pragma once

#include "centerpane.h"
#include "resultscontroller.h"

namespace assay {

/// Navigates to a view, run, test or cause, and maintains the back and forward history.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(Workspace &workspace, ResultsController &results, CenterPane &centerPane, QObject *parent = nullptr);

    void showView(View view);
    void showRun(RunId run, const TestScope &scope);
    void setBaseline(RunId baseline);
    void showRecord(RecordId record);
    void showRecords(const std::vector<RecordId> &records, const QString &caption);
    void showCause(CauseId cause);
    void stepToRun(int direction);
    void stepToFailure(int direction);

    bool canGoBack() const { return !m_backHistory.isEmpty(); }
    bool canGoForward() const { return !m_forwardHistory.isEmpty(); }
    void goBack() { navigateHistory(m_backHistory, m_forwardHistory); }
    void goForward() { navigateHistory(m_forwardHistory, m_backHistory); }

    /// Resets to the Tests view and clears the filter and the history. Called when other results are opened.
    void resetState();

signals:
    void historyChanged();

private:
    struct HistoryEntry {
        Focus focus;
        View view = View::Tests;
        ListFilter filter;
    };

    HistoryEntry captureHistoryEntry() const { return {m_results.focus(), m_centerPane.view(), m_centerPane.filter()}; }
    void pushHistoryEntry();

    /// Releases the subsets in history entries that refer to an old snapshot, since each keeps that snapshot in memory.
    void releaseStaleSubsets();

    /// Switches to the Coverage view for a run that has only coverage, and back to the Tests view once tests are
    /// loaded.
    void updateCoverageOnlyView();
    void navigateHistory(QList<HistoryEntry> &from, QList<HistoryEntry> &to);

    /// Calls `reveal` on the list of `view`. If it returns false, clears the filter and retries.
    void revealInView(View view, const std::function<bool(ListPane &)> &reveal);

    Workspace &m_workspace;
    ResultsController &m_results;
    CenterPane &m_centerPane;
    QList<HistoryEntry> m_backHistory;
    QList<HistoryEntry> m_forwardHistory;
    bool m_hadOnlyCoverage = false;
};

} // namespace assay
