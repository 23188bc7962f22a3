#include "durationindicator.h"

#include "model/presentation/display.h"
#include "views/widgets/charts/drawing.h"

#include <QPainter>

#include <algorithm>

namespace assay {
namespace {

constexpr int sparklineWidth = 64;

} // namespace

DurationIndicator::DurationIndicator(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Duration history"));
    setFont(createCaptionFont(font()));
    hide();
}

void DurationIndicator::setSelectedTest(const SelectedTest &selectedTest)
{
    constexpr size_t maxRunCount = 20;
    constexpr double minPlottedMs = 5; // Runners round to milliseconds, so a plot of shorter durations is noise.
    m_samples.clear();
    QStringList lines{accessibleName()};
    const size_t runCount = selectedTest ? selectedTest.snapshot().runs.size() : 0;
    const size_t firstRun = std::min(runCount - std::min(runCount, maxRunCount), size_t(selectedTest.run()));
    for (size_t run = firstRun; run < std::min(runCount, firstRun + maxRunCount); ++run) {
        const Snapshot &snapshot = selectedTest.snapshot();
        const bool isCurrent = RunId(run) == selectedTest.run();
        const RecordId record =
            isCurrent ? selectedTest.record
                      : snapshot.findRecordInRun(snapshot.records[selectedTest.record].series, RunId(run));
        if (record == RecordId::None || snapshot.test(record).durationMs < 0 || isSkip(snapshot.test(record).outcome))
            continue;
        m_samples.push_back({snapshot.test(record).durationMs, snapshot.test(record).outcome, isCurrent});
        lines << QStringLiteral("%1: %2").arg(toSingleLine(snapshot.runs[RunId(run)].title.toStdString(), 60),
                                              formatDuration(m_samples.back().durationMs));
    }
    const auto [fastest, slowest] = std::ranges::minmax_element(m_samples, {}, &Sample::durationMs);
    const bool hasHistory = m_samples.size() > 1 && slowest->durationMs >= minPlottedMs;
    setVisible(hasHistory);
    if (!hasHistory)
        return;
    m_maxMs = slowest->durationMs;
    m_rangeText = QStringLiteral("%1 – %2").arg(formatDuration(fastest->durationMs), formatDuration(m_maxMs));
    setAccessibleDescription(lines.join(u'\n'));
    setToolTip(formatPlainToolTip(lines.join(u'\n')));
    setFixedSize(sparklineWidth + fontMetrics().horizontalAdvance(m_rangeText) + 4, 24);
    update();
}

void DurationIndicator::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme theme = Theme::fromPalette(palette());
    const QRectF plot(4, 5, sparklineWidth - 12, height() - 10);
    QPolygonF points;
    for (const Sample &sample : m_samples) {
        points << QPointF(plot.left() + plot.width() * qreal(points.size()) / qreal(m_samples.size() - 1),
                          plot.bottom() - plot.height() * sample.durationMs / m_maxMs);
    }
    painter.setPen(QPen(theme.accent, 1.2));
    painter.drawPolyline(points);
    painter.setPen(Qt::NoPen);
    for (size_t index = 0; index < m_samples.size(); ++index) {
        const qreal radius = m_samples[index].isCurrent ? 3 : 1.6;
        painter.setBrush(isFailure(m_samples[index].outcome) ? theme.failed : theme.accent);
        painter.drawEllipse(points[qsizetype(index)], radius, radius);
    }
    paintLabel(painter, rect().adjusted(sparklineWidth, 0, 0, 0), m_rangeText, theme.muted);
}

} // namespace assay
