#include "trendchart.h"

#include "drawing.h"
#include "model/presentation/display.h"
#include "model/presentation/statustext.h"
#include "views/widgets/common/indicators.h"

#include <QPainter>

#include <cmath>

namespace assay {
namespace {

constexpr qreal trendMargin = 8;

/// Paints an upward triangle below a run: filled for the current run, outlined for the baseline.
void paintRunPointer(QPainter &painter, const QPointF &center, bool isCurrent, const Theme &theme)
{
    const QColor color = isCurrent ? theme.accent : theme.muted;
    painter.setPen(QPen(color, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(isCurrent ? QBrush(color) : QBrush());
    painter.drawPolygon(QPolygonF({center + QPointF(0, -3), center + QPointF(3.6, 3), center + QPointF(-3.6, 3)}));
}

} // namespace

TrendChart::TrendChart(Workspace &workspace, QWidget *parent) : Chart(parent), m_workspace(workspace)
{
    setAccessibleName(tr("Trend of outcomes and duration by run"));
    connect(&workspace, &Workspace::triageChanged, this, &TrendChart::onTriageChanged);
    onTriageChanged();
}

QSize TrendChart::sizeHint() const
{
    return {240, std::max(130, fontMetrics().height() * 8)};
}

QSize TrendChart::minimumSizeHint() const
{
    return {140, fontMetrics().height() * 8};
}

void TrendChart::onTriageChanged()
{
    m_maxNonFailedCount = m_maxFailedCount = 0;
    m_maxDurationMs = 0;
    int failedRunCount = 0;
    for (int item = 0; item < itemCount(); ++item) {
        const Run &run = getRun(item);
        m_maxNonFailedCount = std::max(m_maxNonFailedCount, run.totals.passed + run.totals.skipped);
        m_maxFailedCount = std::max(m_maxFailedCount, run.totals.failed);
        m_maxDurationMs = std::max(m_maxDurationMs, run.durationMs);
        failedRunCount += run.totals.failed > 0 ? 1 : 0;
    }
    resetItems(tr("%1 of %Ln run(s) had failures.", nullptr, itemCount()).arg(formatCount(failedRunCount)),
               m_workspace.triage() ? int(m_workspace.triage()->run) : 0);
}

int TrendChart::itemCount() const
{
    return m_workspace.triage() ? int(m_workspace.triage()->snapshot().runs.size()) : 0;
}

const Run &TrendChart::getRun(int item) const
{
    return m_workspace.triage()->snapshot().runs[RunId(item)];
}

QString TrendChart::describeItem(int item) const
{
    const Run &run = getRun(item);
    const Triage &triage = *m_workspace.triage();
    QStringList lines{RunId(item) == triage.run        ? tr("%1 (current run)").arg(run.title)
                      : RunId(item) == triage.baseline ? tr("%1 (baseline)").arg(run.title)
                                                       : run.title,
                      formatOutcomes(run.totals)};
    lines << describeIncompleteness(triage.verdicts[RunId(item)]);
    if (run.durationMs >= 0)
        lines << tr("Took %1").arg(formatDuration(run.durationMs));
    if (run.started.isValid())
        lines << run.started.toDisplayString();
    return lines.join(u'\n');
}

TrendChart::Bands TrendChart::computeBands() const
{
    const QFontMetricsF labelMetrics(createCaptionFont(font()));
    const QFontMetricsF valueMetrics(createBoldFont(createCaptionFont(font())));
    qreal gutter = 0;
    for (const QString &label : {tr("passed"), tr("failed"), tr("duration")})
        gutter = std::max(gutter, labelMetrics.horizontalAdvance(label));
    for (const QString &value :
         {formatCount(std::max(m_maxNonFailedCount, m_maxFailedCount)), formatDuration(m_maxDurationMs)})
        gutter = std::max(gutter, valueMetrics.horizontalAdvance(value));
    const qreal left = trendMargin + gutter + 8;
    const qreal plotWidth = std::max(1.0, width() - left - trendMargin);

    const qreal line = labelMetrics.height();
    const qreal titles = plotWidth / std::max(1, itemCount()) >= line * 4 && height() >= line * 9 ? line : 0;
    const qreal markers = 10;
    const qreal bandHeight = (height() - 8 - markers - titles - line) / (m_maxDurationMs > 0 ? 3 : 2);
    qreal top = 4;
    const auto allocateBand = [&](qreal height) {
        return QRectF(left, std::exchange(top, top + height), plotWidth, height);
    };
    return {allocateBand(bandHeight), allocateBand(bandHeight), allocateBand(m_maxDurationMs > 0 ? bandHeight : 0),
            allocateBand(markers),    allocateBand(titles),     allocateBand(line)};
}

QRectF TrendChart::computeColumnRect(const QRectF &band, int item) const
{
    const qreal width = band.width() / itemCount();
    return {band.left() + width * item, band.top(), width, band.height()};
}

QRectF TrendChart::itemRect(int item) const
{
    const Bands chartBands = computeBands();
    const QRectF column = computeColumnRect(QRectF(chartBands.passed.topLeft(), chartBands.titles.bottomRight()), item);
    const qreal widening = std::max(0.0, 3 - column.width()) / 2;
    return column.adjusted(-widening, -2, widening, 0);
}

int TrendChart::findItemAt(const QPointF &position) const
{
    const Bands chartBands = computeBands();
    if (itemCount() == 0 || !QRectF(chartBands.passed.topLeft(), chartBands.titles.bottomRight()).contains(position))
        return noItem;
    const auto findItemAtX = [&](qreal x) {
        return std::clamp(int((x - chartBands.passed.left()) / chartBands.passed.width() * itemCount()), 0,
                          itemCount() - 1);
    };
    int item = findItemAtX(position.x());
    // If several runs share a pixel, prefer the one with the most failures.
    if (computeColumnRect(chartBands.passed, 0).width() < 2) {
        for (int other = findItemAtX(position.x() - 1); other <= findItemAtX(position.x() + 1); ++other)
            item = getRun(other).totals.failed > getRun(item).totals.failed ? other : item;
    }
    return item;
}

void TrendChart::activateItem(int item)
{
    emit m_workspace.runRequested(RunId(item));
}

void TrendChart::paintChart(QPainter &painter, const Theme &theme)
{
    const Bands chartBands = computeBands();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(applyOpacity(theme.accent, theme.dark ? 0.16 : 0.1));
    painter.drawRoundedRect(itemRect(int(m_workspace.triage()->run)), 3, 3);
    if (highlightedItem() != noItem) {
        painter.setBrush(applyOpacity(theme.muted));
        painter.drawRoundedRect(itemRect(highlightedItem()), 3, 3);
    }
    painter.setFont(createCaptionFont(font()));
    paintOutcomes(painter, chartBands, theme);
    if (m_maxDurationMs > 0)
        paintDurations(painter, chartBands.duration, theme);
    paintRunMarkers(painter, chartBands, theme);
    paintValues(painter, chartBands, theme);
}

void TrendChart::paintOutcomes(QPainter &painter, const Bands &bands, const Theme &theme) const
{
    const qreal axis = bands.failed.top();
    const qreal columnWidth = computeColumnRect(bands.passed, 0).width();
    const qreal barWidth =
        columnWidth < 3 ? columnWidth : std::min(36.0, columnWidth - std::max(1.0, columnWidth * 0.28));
    const qreal line = painter.fontMetrics().height();
    const bool hasLabels = bands.failed.height() >= line * 2.4 &&
                           columnWidth >= painter.fontMetrics().horizontalAdvance(formatCount(m_maxFailedCount)) + 8;
    const qreal perTest = (bands.passed.height() - 3) / std::max(1, m_maxNonFailedCount);
    // A minimum scale prevents a single failure from filling the band.
    constexpr int minFailureScale = 5;
    const qreal perFailure =
        (bands.failed.height() - (hasLabels ? line + 2 : 4)) / std::max(minFailureScale, m_maxFailedCount);
    // Use opaque colors, because runs that share a pixel overlap.
    const QColor green = blendColors(palette().color(QPalette::Base), theme.passed, 0.6F);
    const QColor amber = blendColors(palette().color(QPalette::Base), theme.statusColor(RunStatus::Incomplete), 0.6F);
    const QColor gray = blendColors(palette().color(QPalette::Base), theme.skipped, 0.6F);
    paintHairline(painter, bands.failed.topLeft() - QPointF(0, 1), bands.failed.topRight() - QPointF(0, 1),
                  theme.border);

    for (int item = 0; item < itemCount(); ++item) {
        const Totals &totals = getRun(item).totals;
        const qreal center = computeColumnRect(bands.passed, item).center().x();
        const auto paintBar = [&](qreal top, qreal height, qreal width, const QColor &color) {
            painter.fillRect(snapToDevicePixels(painter, QRectF(center - width / 2, top, width, height)), color);
        };
        const qreal passed = totals.passed * perTest;
        const bool isIncomplete = statusAt(item) == RunStatus::Incomplete;
        if (totals.passed > 0)
            paintBar(axis - 1 - passed, passed, barWidth, isIncomplete ? amber : green);
        if (totals.skipped > 0)
            paintBar(axis - 1 - passed - totals.skipped * perTest, totals.skipped * perTest, barWidth, gray);
        if (isIncomplete && columnWidth >= 12)
            paintStatus(painter, QRect(qRound(center) - 6, qRound(axis) + 2, 12, 12), RunStatus::Incomplete, theme);
        else if (isIncomplete)
            paintBar(axis, 3, std::max(barWidth, 2.0), theme.statusColor(RunStatus::Incomplete));
        if (totals.failed == 0)
            continue;
        const qreal failed = std::max(6.0, totals.failed * perFailure);
        paintBar(axis, failed, std::max(barWidth, 2.0), theme.failed);
        if (hasLabels) {
            paintLabel(painter, QRectF(center - columnWidth / 2, axis + 1 + failed, columnWidth, line),
                       formatCount(totals.failed), theme.failed, Qt::AlignHCenter);
        }
    }
}

void TrendChart::paintDurations(QPainter &painter, const QRectF &band, const Theme &theme) const
{
    QPolygonF points;
    for (int item = 0; item < itemCount(); ++item) {
        if (const double duration = getRun(item).durationMs; duration >= 0)
            points << QPointF(computeColumnRect(band, item).center().x(),
                              band.bottom() - (band.height() - 6) * duration / m_maxDurationMs);
    }
    QPolygonF area = points;
    area << QPointF(points.last().x(), band.bottom()) << QPointF(points.first().x(), band.bottom());
    painter.setPen(Qt::NoPen);
    painter.setBrush(applyOpacity(theme.accent, 0.13));
    painter.drawPolygon(area);
    paintHairline(painter, band.bottomLeft(), band.bottomRight(), theme.border);

    const bool hasWideColumns = computeColumnRect(band, 0).width() >= 10;
    painter.setPen(QPen(theme.accent, hasWideColumns ? 1.5 : 1, Qt::SolidLine, Qt::RoundCap));
    // Stroking one long polyline is much slower than stroking its segments.
    for (qsizetype point = 1; point < points.size(); ++point)
        painter.drawLine(points[point - 1], points[point]);
    if (hasWideColumns || points.size() == 1) {
        painter.setBrush(theme.accent);
        for (const QPointF &point : std::as_const(points))
            painter.drawEllipse(point, 1.6, 1.6);
    }
}

/// Paints the values of the highlighted run, or else the current run. They also serve as the legend.
void TrendChart::paintValues(QPainter &painter, const Bands &bands, const Theme &theme) const
{
    const int item = highlightedItem() == noItem ? int(m_workspace.triage()->run) : highlightedItem();
    const Run &run = getRun(item);
    const auto paintValue = [&](const QRectF &band, const QString &value, const QString &label, const QColor &color) {
        const qreal line = std::min(QFontMetricsF(createCaptionFont(font())).height() - 1, band.height() / 2);
        const QRectF upper(0, band.center().y() - line, band.left() - 8, line);
        painter.setFont(createBoldFont(createCaptionFont(font())));
        paintLabel(painter, upper, value, color, Qt::AlignRight);
        painter.setFont(createCaptionFont(font()));
        paintLabel(painter, upper.translated(0, line), label, theme.muted, Qt::AlignRight);
    };
    paintValue(bands.passed, formatCount(run.totals.passed), tr("passed"),
               statusAt(item) == RunStatus::Failed ? theme.muted : theme.statusColor(statusAt(item)));
    paintValue(bands.failed, formatCount(run.totals.failed), tr("failed"),
               run.totals.failed > 0 ? theme.failed : theme.muted);
    if (m_maxDurationMs > 0) {
        paintValue(bands.duration, run.durationMs >= 0 ? formatDuration(run.durationMs) : QStringLiteral("–"),
                   tr("duration"), theme.accent);
    }
}

void TrendChart::paintRunMarkers(QPainter &painter, const Bands &bands, const Theme &theme) const
{
    const Triage &triage = *m_workspace.triage();
    for (int item = 0; bands.titles.height() > 0 && item < itemCount(); ++item) {
        paintLabel(painter, computeColumnRect(bands.titles, item).adjusted(3, 0, -3, 0), getRun(item).title,
                   RunId(item) == triage.run ? palette().color(QPalette::Text) : theme.muted, Qt::AlignHCenter,
                   Qt::ElideMiddle);
    }
    QRectF legend = bands.legend;
    legend.setLeft(trendMargin);
    const auto paintMarker = [&](RunId run, const QString &label) {
        QPointF center = computeColumnRect(bands.markers, int(run)).center() + QPointF(0, 1);
        // With hundreds of runs, the markers of adjacent runs would overlap.
        const qreal gap = center.x() - computeColumnRect(bands.markers, int(triage.run)).center().x();
        if (run != triage.run && std::abs(gap) < 8)
            center.rx() += std::copysign(8.0, gap) - gap;
        paintRunPointer(painter, center, run == triage.run, theme);
        if (highlightedItem() != noItem)
            return;
        legend.setRight(legend.right() - paintLabel(painter, legend, label, theme.muted, Qt::AlignRight) - 8);
        paintRunPointer(painter, QPointF(legend.right(), legend.center().y()), run == triage.run, theme);
        legend.setRight(legend.right() - 16);
    };
    paintMarker(triage.run, tr("current"));
    if (triage.baseline != RunId::None && triage.baseline != triage.run)
        paintMarker(triage.baseline, tr("baseline"));
    if (highlightedItem() != noItem) {
        paintLabel(painter, legend, getRun(highlightedItem()).title, palette().color(QPalette::Text), Qt::AlignRight,
                   Qt::ElideMiddle);
    }
}

} // namespace assay
