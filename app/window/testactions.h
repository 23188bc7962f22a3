#pragma once

#include "centerpane.h"
#include "model/core/latesttaskrunner.h"

class QMenu;

namespace assay {

/// The actions on the selected tests, shown in the Test menu and the lists' context menu.
class TestActions : public QObject {
    Q_OBJECT

public:
    TestActions(Workspace &workspace, CenterPane &centerPane, QAction *openInEditor, QWidget *window);

    QMenu *menu() const { return m_menu; }

private:
    using Writer = std::function<QString(const Triage &, std::span<const RecordId>, const std::stop_token &)>;

    void updateActions();
    void populateRunnerMenu();
    void copyToClipboard(const Writer &write, const QString &successMessage);
    std::vector<RecordId> collectSelectedRecords() const;
    void editNote(std::vector<RecordId> records);

    Workspace &m_workspace;
    CenterPane &m_centerPane;
    QMenu *m_menu;
    QMenu *m_runnerMenu;
    QList<QAction *> m_failureActions;
    LatestTaskRunner m_job;
};

} // namespace assay
