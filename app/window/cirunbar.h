#pragma once

#include <QSet>
#include <QToolBar>

class QLabel;
class QMenu;

namespace assay {

class ResultsController;

/// The bar for results that were opened by URL: links to the service's pages, the skipped artifacts, earlier runs, the
/// state of the run, and the request for a token. Hidden for local results.
class CiRunBar : public QToolBar {
    Q_OBJECT

public:
    /// `watchAction` toggles watch mode.
    CiRunBar(ResultsController &results, QAction &watchAction, QWidget *window);

private:
    QAction *addMenuButton(const QString &text, void (CiRunBar::*populateMenu)(QMenu &));
    void updateActions();
    void populateJobMenu(QMenu &menu);
    void populateSkippedMenu(QMenu &menu);
    void addArtifacts(const QStringList &names);
    void promptForBaseRunCount();
    void promptForToken();

    ResultsController &m_results;
    QAction *m_runLink;
    QAction *m_baselineLink;
    QAction *m_jobs;
    QAction *m_skippedArtifacts;
    QAction *m_baseRuns;
    QAction *m_token;
    QAction *m_watch;
    QLabel *m_status;
    QSet<QString> m_declinedAccounts; ///< The accounts for which the token dialog no longer opens by itself.
};

} // namespace assay
