#pragma once

#include <QWidget>

class QLabel;
class QToolButton;
class QVBoxLayout;

namespace assay {

struct RecentProject {
    QString label;
    qint64 newestRun = 0; ///< The history id of the newest run.
};

/// The page shown when no results are open: a drop prompt, buttons to open results or the sample, and the recent paths.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(QWidget *parent = nullptr);

    void setRecentPaths(const QStringList &paths);
    void setRecentProjects(const QList<RecentProject> &projects);

    /// Replaces the drop prompt with the plain-text `title` and `hint`. An empty `title` restores the prompt.
    void setMessage(const QString &title, const QString &hint = {});

signals:
    void directoryRequested();
    void filesRequested();
    void sampleRequested();
    void pathRequested(const QString &path);
    void storedRunRequested(qint64 id);
    void historyRequested();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void resetSection(QVBoxLayout &section, const QString &title);
    QToolButton *addEntry(QVBoxLayout &section, const QString &text, Qt::TextElideMode elideMode);

    QWidget *m_card;
    QLabel *m_title;
    QLabel *m_hint;
    QVBoxLayout *m_projects;
    QVBoxLayout *m_recent;
};

} // namespace assay
