#pragma once

#include "model/presentation/items/problemmodel.h"

#include <QWidget>

class QLabel;
class QTreeView;

namespace assay {

/// Lists the files that could not be loaded completely. Opens automatically on a new problem, which could hide a
/// failure.
class ProblemPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemPanel(QWidget *parent = nullptr);

    void setProblems(const std::vector<Problem> &problems);

    /// Returns text such as "2 problems", or an empty string if there are none.
    QString summary() const;

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    ProblemModel m_model;
    QLabel *m_title;
    QTreeView *m_table;
};

} // namespace assay
