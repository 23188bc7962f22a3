#pragma once

#include "selectedtest.h"

#include "views/widgets/style/shrinkingtabbar.h"

namespace assay {

class CommitsTab;
class FilesTab;
class LogPane;
class PropertiesTab;
class RowList;
class SpansTab;
class StepsTab;
class TestLogPane;
class Workspace;
struct DetailRow;

/// The lower half of the detail pane. Shows only non-empty tabs, and restores the user's last selected tab whenever it
/// is available.
class DetailTabs : public ShrinkingTabWidget {
    Q_OBJECT

public:
    explicit DetailTabs(Workspace &workspace, QWidget *parent = nullptr);

    void setSelectedTest(const SelectedTest &selectedTest, size_t attemptIndex, bool keepViewState);

    /// Switches to the Log tab and returns its pane, or null if there is no log.
    LogPane *showLog();

    /// Switches to the Commits tab and focuses it. Returns false if the test has none.
    bool focusCommits();

    /// Returns false if Properties is the only tab and the test has no properties of its own.
    bool hasContentTabs() const;

    LogPane &logPane() const;

signals:
    void attemptSelected(size_t attemptIndex);

private:
    DetailRow createAttemptRow(size_t row) const;
    void updateTabs();

    SelectedTest m_selectedTest;
    TestLogPane *m_log;
    RowList *m_attempts;
    StepsTab *m_steps;
    FilesTab *m_files;
    SpansTab *m_spans;
    PropertiesTab *m_properties;
    CommitsTab *m_commits;
    int m_preferredTab = 0;
    bool m_showsEvidence =
        false; ///< A failure with a screenshot opens on the Files tab, until the user selects another.
    bool m_isUpdating = false;
};

} // namespace assay
