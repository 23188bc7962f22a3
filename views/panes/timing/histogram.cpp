#include "histogram.h"

#include "model/presentation/display.h"
#include "views/widgets/charts/drawing.h"

#include <QPainter>

#include <cmath>

namespace assay {

Histogram::Histogram(QWidget *parent) : Chart(parent)
{
    setAccessibleName(tr("Histogram of test durations"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Histogram::setTiming(TimingPtr timing)
{
    m_timing = std::move(timing);
    resetItems(tr("Left and Right choose a range of durations; Enter lists its tests."), cursorItem());
}

QSize Histogram::sizeHint() const
{
    return {400, fontMetrics().height() * 8};
}

int Histogram::itemCount() const
{
    return m_timing ? int(m_timing->histogram.size()) : 0;
}

QRectF Histogram::plotRect() const
{
    const qreal line = QFontMetricsF(createCaptionFont(font())).height();
    return QRectF(rect()).adjusted(line * 1.6, 2, -line * 2.2, -line - 6);
}

QRectF Histogram::itemRect(int item) const
{
    const QRectF area = plotRect();
    // Limit the bar width when there are only a few buckets.
    constexpr int minColumns = 8;
    const qreal width = area.width() / std::max(itemCount(), minColumns);
    return {area.left() + item * width, area.top(), width, area.height()};
}

int Histogram::findItemAt(const QPointF &position) const
{
    for (int item = 0; item < itemCount(); ++item) {
        if (itemRect(item).contains(position) && !getBucket(item).records.empty())
            return item;
    }
    return noItem;
}

QString Histogram::formatRange(int item) const
{
    const Timing::Bucket &range = getBucket(item);
    if (range.fromMs == 0)
        return tr("Under %1").arg(formatAxisTime(range.toMs));
    if (std::isinf(range.toMs))
        return tr("%1 or more").arg(formatAxisTime(range.fromMs));
    return tr("%1 to %2").arg(formatAxisTime(range.fromMs), formatAxisTime(range.toMs));
}

QString Histogram::describeItem(int item) const
{
    return formatRange(item) + u'\n' + formatOutcomes(getBucket(item).totals);
}

void Histogram::activateItem(int item)
{
    if (!getBucket(item).records.empty())
        emit recordsSelected(getBucket(item).records, formatRange(item));
}

void Histogram::paintChart(QPainter &painter, const Theme &theme)
{
    painter.setFont(createCaptionFont(font()));
    const qreal line = painter.fontMetrics().height();
    int maxCount = 1;
    for (const Timing::Bucket &timingBucket : m_timing->histogram)
        maxCount = std::max(maxCount, timingBucket.totals.testCount());
    const qreal pixelsPerTest = (plotRect().height() - line - 2) / maxCount;
    const bool fitsCounts = painter.fontMetrics().horizontalAdvance(formatCount(maxCount)) < itemRect(0).width();

    for (int item = 0; item < itemCount(); ++item) {
        const Totals &totals = getBucket(item).totals;
        if (totals.testCount() == 0)
            continue;
        const QRectF column = itemRect(item);
        const bool isHighlighted = item == highlightedItem();
        if (isHighlighted)
            painter.fillRect(snapToDevicePixels(painter, column), theme.panel);
        const qreal failed = totals.failed > 0 ? std::max(3.0, totals.failed * pixelsPerTest) : 0;
        const qreal passed = totals.passed > 0 ? std::max(2.0, totals.passed * pixelsPerTest) : 0;
        const qreal top = column.bottom() - failed - passed;
        const QRectF bar(column.left() + 1.5, top, column.width() - 3, passed);
        if (passed > 0)
            painter.fillRect(snapToDevicePixels(painter, bar), applyOpacity(theme.accent, isHighlighted ? 0.8 : 0.55));
        if (failed > 0)
            painter.fillRect(snapToDevicePixels(painter, QRectF(bar.bottomLeft(), QSizeF(bar.width(), failed))),
                             theme.failed);
        const QString count = fitsCounts || totals.testCount() < 1000
                                  ? formatCount(totals.testCount())
                                  : tr("%1k", "thousands").arg(qRound(totals.testCount() / 1000.0));
        paintLabel(painter, QRectF(column.left() - 8, std::max(0.0, top - line), column.width() + 16, line), count,
                   isHighlighted ? palette().color(QPalette::Text) : theme.muted, Qt::AlignHCenter);
    }
    paintAxis(painter, theme);
}

void Histogram::paintAxis(QPainter &painter, const Theme &theme) const
{
    const QRectF area = plotRect();
    paintHairline(painter, area.bottomLeft(), area.bottomRight(), theme.border);
    const qreal step = itemRect(0).width();
    const int labelInterval = int(std::ceil((painter.fontMetrics().horizontalAdvance(formatAxisTime(500)) + 8) / step));
    for (int edge = 0; edge <= itemCount(); ++edge) {
        const QPointF tick(area.left() + edge * step, area.bottom());
        paintHairline(painter, tick, tick + QPointF(0, 4), theme.border);
        const double time = edge < itemCount() ? getBucket(edge).fromMs : getBucket(edge - 1).toMs;
        if (edge % labelInterval == 0 && !std::isinf(time)) {
            paintLabel(painter, QRectF(tick.x() - 60, tick.y() + 4, 120, painter.fontMetrics().height()),
                       formatAxisTime(time), theme.muted, Qt::AlignHCenter);
        }
    }
}

} // namespace assay
