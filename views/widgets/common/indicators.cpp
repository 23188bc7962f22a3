#include "indicators.h"

#include "model/presentation/display.h"
#include "model/presentation/statustext.h"

#include <QPainter>
#include <QPainterPath>
#include <QWidget>

#include <cmath>

namespace assay {
namespace {

QFont createBadgeFont(const QFont &font)
{
    return createBoldFont(font, 0.78);
}

} // namespace

void paintOutcome(QPainter &painter, const QRectF &rect, Outcome outcome, const Theme &theme)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.center());
    const qreal scale = std::min(rect.width(), rect.height()) / 16;
    painter.scale(scale, scale);

    QColor strokeColor = theme.getOutcomeColor(outcome);
    if (isFailure(outcome)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(strokeColor);
        painter.drawEllipse(QPointF(), 7, 7);
        strokeColor = theme.dark ? QColor(0x1c1f24) : QColor(Qt::white);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(strokeColor, isSkip(outcome) ? 1.4 : 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const auto drawStroke = [&painter](std::initializer_list<QPointF> points) {
        painter.drawPolyline(points.begin(), int(points.size()));
    };
    if (isSkip(outcome))
        painter.drawEllipse(QPointF(), 5.8, 5.8);
    switch (outcome) {
    case Outcome::Passed: drawStroke({{-4.5, 0.5}, {-1.5, 3.5}, {4.5, -3.5}}); break;
    case Outcome::Failed:
        drawStroke({{-2.6, -2.6}, {2.6, 2.6}});
        drawStroke({{-2.6, 2.6}, {2.6, -2.6}});
        break;
    case Outcome::Error:
        drawStroke({{0, -3.6}, {0, 0.6}});
        painter.drawPoint(QPointF(0, 3.6));
        break;
    case Outcome::Timeout: drawStroke({{0, -3.8}, {0, 0.3}, {2.8, 2}}); break;
    case Outcome::Cancelled: drawStroke({{-3.2, 0}, {3.2, 0}}); break;
    case Outcome::Skipped: drawStroke({{-3.8, 3.8}, {3.8, -3.8}}); break;
    case Outcome::Inconclusive: drawStroke({{-2, 0}, {2, 0}}); break;
    }
    painter.restore();
}

void paintTotalsBar(QPainter &painter, const QRectF &rect, const Totals &totals, const Theme &theme, RunStatus status)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    painter.setClipPath(outline, Qt::IntersectClip);
    const QColor passedColor = status == RunStatus::Incomplete ? theme.statusColor(status) : theme.passed;
    painter.fillRect(rect,
                     totals.passed > 0 ? applyOpacity(passedColor, totals.failed > 0 ? 0.45 : 0.9) : theme.border);
    qreal left = rect.left();
    const auto paintSegment = [&](int count, qreal minWidth, const QColor &color) {
        if (count == 0)
            return;
        const qreal width = std::max(minWidth, rect.width() * count / totals.testCount());
        painter.fillRect(QRectF(left, rect.top(), width, rect.height()), color);
        left += width;
    };
    paintSegment(totals.failed, std::min(3 + 4 * std::log10(std::max(1, totals.failed)), rect.width() / 2),
                 theme.failed);
    paintSegment(totals.skipped, 1, theme.skipped);
    painter.restore();
}

int paintFailureCount(QPainter &painter, const QRect &rect, const Totals &totals, const Theme &theme)
{
    int width = 0;
    const auto prependText = [&](const QString &text, const QColor &color) {
        painter.setPen(color);
        QRectF bounds;
        painter.drawText(QRectF(rect.adjusted(0, 0, -width, 0)), Qt::AlignRight | Qt::AlignVCenter, text, &bounds);
        width += qRound(bounds.width());
    };
    prependText((totals.failed > 0 ? QStringLiteral("/") : QString()) + formatCount(totals.testCount()), theme.muted);
    if (totals.failed > 0)
        prependText(formatCount(totals.failed), theme.failed);
    return width;
}

void paintStatus(QPainter &painter, const QRect &rect, RunStatus status, const Theme &theme)
{
    switch (status) {
    case RunStatus::Failed: paintOutcome(painter, rect, Outcome::Failed, theme); break;
    case RunStatus::Incomplete: paintSymbol(painter, rect, QStringLiteral("warning"), theme.statusColor(status)); break;
    case RunStatus::Empty: paintOutcome(painter, rect, Outcome::Inconclusive, theme); break;
    case RunStatus::Passed: paintOutcome(painter, rect, Outcome::Passed, theme); break;
    }
}

int computeBadgeWidth(const QFont &font, const QString &text)
{
    return QFontMetrics(createBadgeFont(font)).horizontalAdvance(text) + 12;
}

int paintBadge(QPainter &painter, const QRect &rect, const QString &text, const QColor &color)
{
    const int width = computeBadgeWidth(painter.font(), text);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(createBadgeFont(painter.font()));
    const qreal height = painter.fontMetrics().height() + 2;
    const QRectF badgeRect(rect.left(), rect.top() + (rect.height() - height) / 2, width, height);
    painter.setPen(Qt::NoPen);
    painter.setBrush(applyOpacity(color, 0.16));
    painter.drawRoundedRect(badgeRect, height / 2, height / 2);
    painter.setPen(color);
    painter.drawText(badgeRect, Qt::AlignCenter, text);
    painter.restore();
    return width;
}

QColor getSelectionColor(const QWidget *view, const Theme &theme)
{
    return view && view->hasFocus() ? applyOpacity(theme.accent, 0.2) : applyOpacity(theme.muted, 0.16);
}

void paintChevron(QPainter &painter, const QRectF &rect, bool isExpanded, const QColor &color)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.center());
    painter.rotate(isExpanded ? 90 : 0);
    painter.setPen(QPen(color, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const std::array<QPointF, 3> points = {{{-1.8, -3.6}, {1.8, 0}, {-1.8, 3.6}}};
    painter.drawPolyline(points.data(), int(points.size()));
    painter.restore();
}

HistoryStrip::HistoryStrip(const Snapshot &snapshot, RecordId record, const QRect &rect)
    : m_snapshot(snapshot), m_rect(rect)
{
    const auto recordRun = size_t(snapshot.getRunId(record));
    const size_t count = std::min(snapshot.runs.size(), size_t(std::max(1, rect.width() / cellWidth)));
    const size_t firstRun = std::min(recordRun, snapshot.runs.size() - count);
    m_current = recordRun - firstRun;
    m_cells.assign(count, RecordId::None);
    RecordId id = snapshot.findRecordInRun(snapshot.records[record].series, RunId(recordRun));
    m_cells[m_current] = id;
    // Limit the iterations, because a series can have any number of duplicate names and this runs during painting.
    int remainingSteps = 5000;
    for (id = snapshot.series[snapshot.records[record].series].last; id != RecordId::None && remainingSteps-- > 0;
         id = snapshot.records[id].previous) {
        const auto run = size_t(snapshot.getRunId(id));
        if (run < firstRun)
            break;
        if (run - firstRun < count && m_cells[run - firstRun] == RecordId::None)
            m_cells[run - firstRun] = id;
    }
}

void HistoryStrip::paint(QPainter &painter, const Theme &theme) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const qreal baselineY = m_rect.center().y() + 7;
    for (size_t cell = 0; cell < m_cells.size(); ++cell) {
        // Height encodes the outcome as well as color: failures are tall, passes short, skips and missing runs flat.
        QColor color = theme.border;
        qreal height = 2;
        if (m_cells[cell] != RecordId::None) {
            const Test &test = m_snapshot.test(m_cells[cell]);
            const bool retried = test.outcome == Outcome::Passed && !test.detail->attempts.empty();
            color = retried ? theme.flaky : theme.getOutcomeColor(test.outcome);
            height = isFailure(test.outcome) ? 14 : retried ? 10 : isSkip(test.outcome) ? 3 : 6;
        }
        const qreal left = m_rect.left() + qreal(cell) * cellWidth;
        painter.setBrush(cell == m_current ? color : applyOpacity(color, 0.72));
        painter.drawRoundedRect(QRectF(left, baselineY - height, cellWidth - 2, height), 1.5, 1.5);
        if (cell == m_current) {
            painter.setBrush(theme.muted);
            painter.drawRect(QRectF(left, baselineY + 2, cellWidth - 2, 1));
        }
    }
    painter.restore();
}

RecordId HistoryStrip::findRecordAt(const QPoint &position) const
{
    const auto cell = size_t(position.x() - m_rect.left()) / cellWidth;
    return m_rect.contains(position) && cell < m_cells.size() ? m_cells[cell] : RecordId::None;
}

QString HistoryStrip::describeRecord(RecordId record) const
{
    return QStringLiteral("%1: %2").arg(m_snapshot.runs[m_snapshot.getRunId(record)].title,
                                        getOutcomeLabel(m_snapshot.test(record).outcome));
}

} // namespace assay
