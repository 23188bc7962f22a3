#pragma once

#include "resultscontroller.h"
#include "settings.h"

class QAction;
class QMenu;

namespace assay {

class SampleProject;

/// The File menu: actions to open, add, watch and close results, and to import and export notes.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Workspace &workspace, ResultsController &results, Settings &settings, QWidget *window);

    QMenu *menu() const { return m_menu; }
    QMenu *openMenu() const { return m_openMenu; }
    QAction *watchAction() const { return m_watchAction; }
    QAction *exportAction() const { return m_exportAction; }

    /// Replaces the open results with those in `options`.
    void open(LoadOptions options);
    void openPaths(const QStringList &paths);
    void openSample();
    void openStoredRun(qint64 id);
    void addPaths(const QStringList &paths);

    /// Sets the history path for all results that are opened later, except the sample.
    void setHistoryPath(const QString &path) { m_historyPath = path; }

    void promptForDirectory(bool shouldAdd);
    void promptForFiles(bool shouldAdd);

    /// Returns false if no results, or only the sample, are open.
    bool canAddPaths() const;

    /// Returns true while the sample is being extracted.
    bool isBusy() const { return m_sampleJob.isBusy(); }

signals:
    /// Emitted when the open results are replaced.
    void resultsReplaced();
    void historyRequested();

private:
    bool isSample(const LoadOptions &options) const;
    void populateRecentMenu();
    void updateActions();
    void importOrExportNotes(bool isImport);
    QString getInitialDirectory();

    Workspace &m_workspace;
    ResultsController &m_results;
    Settings &m_settings;
    QWidget *m_window;
    QMenu *m_menu;
    QMenu *m_openMenu;
    QMenu *m_recentMenu;
    QAction *m_watchAction;
    QAction *m_exportAction;
    QList<QAction *> m_actionsRequiringPaths;
    QString m_historyPath;
    std::shared_ptr<const SampleProject> m_sample;
    LatestTaskRunner m_sampleJob;
};

} // namespace assay
