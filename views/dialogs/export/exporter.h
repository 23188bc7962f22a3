#pragma once

#include "model/analysis/triage.h"
#include "model/core/latesttaskrunner.h"

#include <QPointer>
#include <QTimer>

class QWidget;

namespace assay {

class ExportDialog;
class Workspace;

/// Runs an export: shows the ExportDialog, writes the file in the background, and offers to open it.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Workspace &workspace, QWidget *window);
    ~Exporter() override;

    /// Shows the dialog for the current results. `filteredRecords` contains the tests that match the current filter, in
    /// any order; `filterDescription` is empty if no filter is active.
    void start(std::vector<RecordId> filteredRecords, const QString &filterDescription);

    /// Returns true while a file is being written.
    bool isBusy() const { return m_job.isBusy(); }

private:
    void checkDestination();
    void confirmOverwrite();
    void writeFile();
    void finishExport();

    Workspace &m_workspace;
    QWidget *m_window;
    QPointer<ExportDialog> m_dialog;
    /// Captured in start(), because watch mode may replace the workspace's triage during the export.
    TriagePtr m_triage;
    std::shared_ptr<const std::vector<RecordId>> m_filteredRecords;
    QString m_filterDescription;
    QString m_lastDirectory; ///< The directory of the last export.
    QTimer m_progressTimer;
    LatestTaskRunner m_job;
};

} // namespace assay
