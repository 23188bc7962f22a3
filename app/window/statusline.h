#pragma once

#include "resultscontroller.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace assay {

/// The status bar: counts of the open results, load progress with a Cancel button, and the problem count.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(Workspace &workspace, ResultsController &results, QWidget *parent);

    /// Sets the problem button's text. An empty `summary` hides the button.
    void setProblemSummary(const QString &summary);

signals:
    void problemsRequested();

private:
    void onResultsChanged();
    void updateProgress();

    ResultsController &m_results;
    QLabel *m_statusLabel;
    QProgressBar *m_progress;
    QToolButton *m_cancel;
    QToolButton *m_problems;
    QTimer m_progressTimer;
};

} // namespace assay
