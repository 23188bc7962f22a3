#pragma once

#include "navigator.h"
#include "settings.h"

#include <QMainWindow>

class QSplitter;
class QStackedWidget;

namespace assay {

class DetailPane;
class DropZone;
class Exporter;
class FileActions;
class HistoryActions;
class MainMenuBar;
class ProblemPanel;
class SearchBox;
class Sidebar;
class StatusLine;
class WelcomePage;

/// The main window. Creates the panes and connects their signals.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const QString &settingsPath, const QString &notesPath);
    ~MainWindow() override;

    /// The window neither reads nor records a history until this is called.
    void setHistoryPath(const QString &path);

    void open(const LoadOptions &options, const QString &query = {});

    Workspace &workspace() { return m_workspace; }
    CenterPane &centerPane() { return *m_centerPane; }

    /// Returns true while results are loading or the current list is updating.
    bool isBusy() const;

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void createPanes();
    void createBars();
    void connectFilter();
    void onResultsChanged();
    void startExport();
    void focusSearch();

    Settings m_settings;
    Workspace m_workspace;
    ResultsController m_results;
    QStackedWidget *m_pages;
    WelcomePage *m_welcome;
    QSplitter *m_panes;
    Sidebar *m_sidebar;
    CenterPane *m_centerPane;
    DetailPane *m_detail;
    ProblemPanel *m_problems;
    SearchBox *m_search;
    StatusLine *m_status;
    DropZone *m_dropZone;
    FileActions *m_files;
    HistoryActions *m_history;
    Navigator *m_navigator;
    Exporter *m_exporter;
    MainMenuBar *m_menuBar;
};

} // namespace assay
