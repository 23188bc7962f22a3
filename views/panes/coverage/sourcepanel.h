#pragma once

#include "model/core/latesttaskrunner.h"
#include "model/results/coverage.h"
#include "sourcemodel.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace assay {

class ScrollPositionRestorer;
class SourceTable;
class Workspace;

/// Shows one covered file: its source from the checkout or, if unavailable, its missed line numbers and a button to
/// choose a checkout.
class SourcePanel : public QWidget {
    Q_OBJECT

public:
    explicit SourcePanel(Workspace &workspace, QWidget *parent = nullptr);

    /// `path` is the path from the coverage report. Showing the same `path` again preserves the scroll position.
    void showFile(const QString &path, std::vector<CoveredLine> lines);

    /// While source is visible, makes N and P in `widget` navigate between coverage gaps instead of failures.
    void installGapKeyFilter(QWidget &widget) { widget.installEventFilter(this); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void loadSource();
    void setSource(CoveredSourcePtr source);
    void showNotice(const QString &notice);
    void updateMaximumHeight();

    Workspace &m_workspace;
    QString m_path;
    std::vector<CoveredLine> m_lines;
    SourceModel *m_model;
    QLabel *m_title;
    QWidget *m_gapButtons;
    QLabel *m_notice;
    QPushButton *m_chooseCheckout;
    SourceTable *m_table;
    ScrollPositionRestorer *m_scrollRestorer;
    bool m_stale = false;
    LatestTaskRunner m_job;
};

} // namespace assay
