#pragma once

#include "model/analysis/timing/timing.h"
#include "timewindow.h"
#include "views/widgets/charts/chart.h"

#include <optional>

class QScrollBar;

namespace assay {

/// A zoomable, pannable chart of when each test ran, in lanes by agent or worker. An item is a Timeline bar, clustered
/// with its neighbors if they are too narrow to distinguish.
class TimelineChart : public Chart {
    Q_OBJECT

public:
    explicit TimelineChart(QWidget *parent = nullptr);

    /// `timing` may be null. Preserves the zoom and scroll position.
    void setTiming(TimingPtr timing);

    /// Outlines the bar of `record`.
    void setSelectedRecord(RecordId record);

    const TimeWindow &timeWindow() const { return m_window; }
    void zoomIn();
    void zoomOut();
    void zoomToFit();

    int itemCount() const override;
    QRectF itemRect(int item) const override;
    QString describeItem(int item) const override;

signals:
    void recordSelected(assay::RecordId record);
    void recordsSelected(const std::vector<assay::RecordId> &records, const QString &caption);

protected:
    void paintChart(QPainter &painter, const Theme &theme) override;
    int findItemAt(const QPointF &position) const override;
    void activateItem(int item) override;
    int findItemForKey(int key) const override;
    void scrollToItem(int item) override;

    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    const Timeline &timeline() const { return m_timing->timeline; }
    const Snapshot &snapshot() const { return m_timing->triage->snapshot(); }

    void layOutRows();
    QRectF plotRect() const;
    double msPerPixel() const { return m_window.span() / plotRect().width(); }
    double mapXToTime(qreal x) const { return m_window.from() + (x - plotRect().left()) * msPerPixel(); }
    qreal computeRowTop(size_t row) const;
    size_t findRowAt(qreal y) const;
    QRectF computeBarRect(size_t row, double start, double end) const;

    Timeline::Cluster findCluster(int item) const;
    QString getBarName(const Timeline::Bar &bar) const;
    QString formatCaption(const Timeline::Cluster &cluster) const;

    void zoomAtCursor(double factor);
    void pan(const QPointF &pixels);
    void onViewChanged();

    void paintAxis(QPainter &painter, const Theme &theme) const;
    void paintLaneTitle(QPainter &painter, const Timeline::Lane &lane, const Theme &theme) const;
    void paintRow(QPainter &painter, size_t row, const Theme &theme) const;

    TimingPtr m_timing;
    TimeWindow m_window;
    QScrollBar *m_scrollBar;
    int m_lineHeight = 0; ///< The height of the axis and of each lane title.
    int m_rowHeight = 0;
    int m_selectedItem = noItem;
    std::optional<QPointF> m_dragPoint;
    bool m_dragging = false;
};

} // namespace assay
