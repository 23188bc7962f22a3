#pragma once

#include "chart.h"
#include "views/widgets/common/workspace.h"

namespace assay {

/// Charts the passes, failures and duration of every open run, oldest on the left. Each series has its own scale, so
/// that one failure among a million tests is visible. Activating a run emits Workspace::runRequested().
class TrendChart : public Chart {
    Q_OBJECT

public:
    explicit TrendChart(Workspace &workspace, QWidget *parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

    int itemCount() const override;
    QRectF itemRect(int item) const override;
    QString describeItem(int item) const override;

protected:
    void paintChart(QPainter &painter, const Theme &theme) override;
    int findItemAt(const QPointF &position) const override;
    void activateItem(int item) override;

private:
    /// The chart's horizontal bands, from top to bottom.
    struct Bands {
        QRectF passed;
        QRectF failed;
        QRectF duration; ///< Has zero height if no run has a duration.
        QRectF markers;
        QRectF titles; ///< Has zero height unless every column is wide enough for a title.
        QRectF legend;
    };

    void onTriageChanged();
    const Run &getRun(int item) const;
    RunStatus statusAt(int item) const { return m_workspace.triage()->verdicts[RunId(item)].status; }
    Bands computeBands() const;
    QRectF computeColumnRect(const QRectF &band, int item) const;
    void paintOutcomes(QPainter &painter, const Bands &bands, const Theme &theme) const;
    void paintDurations(QPainter &painter, const QRectF &band, const Theme &theme) const;
    void paintValues(QPainter &painter, const Bands &bands, const Theme &theme) const;
    void paintRunMarkers(QPainter &painter, const Bands &bands, const Theme &theme) const;

    Workspace &m_workspace;
    int m_maxNonFailedCount = 0;
    int m_maxFailedCount = 0;
    double m_maxDurationMs = 0;
};

} // namespace assay
