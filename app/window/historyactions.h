#pragma once

#include "model/session/history/historyservice.h"

class QWidget;

namespace assay {

class FileActions;
class ResultsController;
class Settings;
class WelcomePage;
class Workspace;

/// Connects a window to its history: records the loaded runs, opens the History view and reports errors.
class HistoryActions : public QObject {
    Q_OBJECT

public:
    HistoryActions(Workspace &workspace, ResultsController &results, FileActions &files, const Settings &settings,
                   WelcomePage &welcome, QWidget *window);

    /// An empty `path` disables the history.
    void setPath(const QString &path);
    void applyPreferences();
    bool isBusy() const { return m_service.isBusy(); }

private:
    void recordLoadedRuns();
    void showDialog();
    void updateRecentProjects();
    void reportError(const HistoryError &error);
    qint64 getSizeLimit() const;

    Workspace &m_workspace;
    ResultsController &m_results;
    FileActions &m_files;
    const Settings &m_settings;
    WelcomePage &m_welcome;
    QWidget *m_window;
    std::weak_ptr<const Snapshot> m_recordedSnapshot;
    HistoryService m_service;
};

} // namespace assay
