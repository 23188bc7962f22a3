#pragma once

#include "model/presentation/items/runstatistics.h"

#include <QLabel>

#include <array>

class QToolButton;

namespace assay {

/// Shows the run's overall result in a large font. Any failure makes it red, and any load problem prevents green.
class VerdictBar : public QLabel {
    Q_OBJECT

public:
    explicit VerdictBar(QWidget *parent = nullptr);

    void updateVerdict(const Triage &triage, const RunStatistics &statistics, bool isLoading);

    /// Checks the count whose search is `query`.
    void setActiveQuery(const QString &query);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

signals:
    /// Emitted when the user clicks a count. `query` is empty if that count was checked.
    void queryRequested(const QString &query);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QRect computeDetailsRect() const;
    void updateCountButtons(const Triage &triage, bool isLoading);

    std::array<QToolButton *, 3> m_countButtons{}; ///< The count buttons, indexed by Classification.
    QString m_activeQuery;
    RunStatus m_status = RunStatus::Empty;
    QString m_summary;
    QStringList m_runDetails; ///< In descending order of importance.
};

} // namespace assay
