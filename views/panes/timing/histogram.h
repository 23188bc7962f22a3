#pragma once

#include "model/analysis/timing/timing.h"
#include "views/widgets/charts/chart.h"

namespace assay {

/// A histogram of test durations on a logarithmic axis, with failures at the bottom of each bar.
class Histogram : public Chart {
    Q_OBJECT

public:
    explicit Histogram(QWidget *parent = nullptr);

    /// `timing` may be null.
    void setTiming(TimingPtr timing);

    QSize sizeHint() const override;
    int itemCount() const override;
    QRectF itemRect(int item) const override;
    QString describeItem(int item) const override;

signals:
    void recordsSelected(const std::vector<assay::RecordId> &records, const QString &caption);

protected:
    void paintChart(QPainter &painter, const Theme &theme) override;
    int findItemAt(const QPointF &position) const override;
    void activateItem(int item) override;

private:
    const Timing::Bucket &getBucket(int item) const { return m_timing->histogram[size_t(item)]; }
    QString formatRange(int item) const;
    QRectF plotRect() const;
    void paintAxis(QPainter &painter, const Theme &theme) const;

    TimingPtr m_timing;
};

} // namespace assay
