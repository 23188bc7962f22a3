#pragma once

#include "model/core/latesttaskrunner.h"
#include "model/diagnosis/log/logsearch.h"

#include <QWidget>

#include <optional>

class QLabel;
class QLineEdit;

namespace assay {

class LogView;

/// Searches a LogView incrementally and navigates between matches. While hidden, it applies no highlighting or filter.
class LogFindBar : public QWidget {
    Q_OBJECT

public:
    /// The shortcuts are active while focus is inside `scope`.
    LogFindBar(LogView &view, QWidget &scope);

    void open();
    void dismiss();

    /// Shows all lines again, but retains the highlighting of matches.
    void stopFiltering();

    /// Call before setting another log on the view.
    void clearMatches();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void startSearch(bool goToMatch);
    void showMatches(LogMatchesPtr matches, bool goToMatch);
    void stepToMatch(int direction);
    void updateMatchCount();

    LogView &m_view;
    QLineEdit *m_field;
    QLabel *m_count;
    QAction *m_matchCase;
    QAction *m_regularExpression;
    QAction *m_onlyMatching;
    LogMatchesPtr m_matches;
    std::optional<size_t> m_current;
    LatestTaskRunner m_job;
};

} // namespace assay
