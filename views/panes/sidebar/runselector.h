#pragma once

#include "model/presentation/runtitles.h"
#include "views/widgets/common/workspace.h"

#include <QWidget>

class QComboBox;

namespace assay {

/// Combo boxes that select the current run and its baseline, as in "Run 412 against 411". Hidden unless there are at
/// least two runs.
class RunSelector : public QWidget {
    Q_OBJECT

public:
    explicit RunSelector(Workspace &workspace, QWidget *parent = nullptr);

signals:
    /// `run` is RunId::None for no baseline.
    void baselineRequested(assay::RunId run);

private:
    void onTriageChanged();

    Workspace &m_workspace;
    RunTitleElider m_titleElider;
    QComboBox *m_run;
    QComboBox *m_baseline;
};

} // namespace assay
