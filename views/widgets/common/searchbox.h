#pragma once

#include "model/core/latesttaskrunner.h"
#include "workspace.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

namespace assay {

/// The search box. Completes the term at the cursor, and shows a warning icon for an invalid query.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchBox(Workspace &workspace, QWidget *parent = nullptr);

signals:
    /// Emitted on Enter or Down, to move focus to the list.
    void finished();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    qsizetype findTermStart() const;
    void showCompletions(bool isUserRequested);
    void insertCompletion(const QString &term);

    Workspace &m_workspace;
    QStringListModel m_completions;
    QCompleter m_completer;
    LatestTaskRunner m_job;
};

} // namespace assay
