#pragma once

#include "selectedtest.h"

#include <QWidget>

class QSplitter;

namespace assay {

class DetailHeader;
class DetailTabs;
class EmptyState;
class FailureView;
class LogPane;
class Workspace;

/// Shows the outcome, failure and logs of the workspace's current test, or the run's attachments if no test is
/// selected.
class DetailPane : public QWidget {
    Q_OBJECT

public:
    explicit DetailPane(Workspace &workspace, QWidget *parent = nullptr);

    /// The action that opens the failure's source location in the editor.
    QAction *editorAction() const;

    /// Serializes the split position and the log wrapping option.
    QByteArray saveState() const;
    void restoreState(const QByteArray &state);

public slots:
    void focusLog();
    void focusCommits();
    void findInLog();
    void toggleLogComparison();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void onCurrentChanged();
    void showAttempt(size_t attemptIndex, bool keepViewState);
    void updateSplit();
    LogPane *showLog();

    Workspace &m_workspace;
    SelectedTest m_selectedTest;
    size_t m_attemptIndex = 0;
    QWidget *m_content;
    DetailHeader *m_header;
    QSplitter *m_splitter;
    FailureView *m_failure;
    DetailTabs *m_tabs;
    EmptyState *m_empty;

    /// The fraction of the height allocated to a long failure. The user sets it by dragging.
    double m_failureShare = 0.6;
    /// Never decreases for one test and size, so that a scroll bar cannot cause oscillation.
    int m_minFailureHeight = 0;
    bool m_isSplitDragged = false;   ///< True if the user has dragged the splitter for the current test.
    bool m_areTabsRequested = false; ///< True if the user has clicked a tab for the current test.
};

} // namespace assay
