#include "timelinechart.h"

#include "model/presentation/display.h"
#include "model/presentation/statustext.h"
#include "views/widgets/charts/drawing.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <cmath>

namespace assay {

/// Bars within this many pixels are clustered into one item.
constexpr double minItemPixels = 3;

TimelineChart::TimelineChart(QWidget *parent) : Chart(parent), m_scrollBar(new QScrollBar(Qt::Vertical, this))
{
    setAccessibleName(tr("Timeline of tests"));
    setMinimumHeight(100);
    m_scrollBar->setAccessibleName(tr("Lanes"));
    m_scrollBar->setCursor(Qt::ArrowCursor);
    m_scrollBar->setSingleStep(20);
    m_scrollBar->hide();
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &TimelineChart::onViewChanged);
}

void TimelineChart::setTiming(TimingPtr timing)
{
    m_timing = std::move(timing);
    m_selectedItem = noItem;
    if (itemCount() > 0)
        m_window.setLength(timeline().length);
    layOutRows();
    resetItems(tr("The arrow keys go from test to test, plus and minus zoom, and Enter shows the test."), cursorItem());
}

void TimelineChart::setSelectedRecord(RecordId record)
{
    if (itemCount() == 0)
        return;
    const quint32 bar = timeline().findBar(record);
    m_selectedItem = bar < timeline().barCount ? int(bar) : noItem;
    update();
}

int TimelineChart::itemCount() const
{
    return m_timing ? int(timeline().barCount) : 0;
}

void TimelineChart::layOutRows()
{
    if (itemCount() == 0)
        return;
    m_lineHeight = QFontMetrics(createCaptionFont(font())).height() + 8;
    const int availableHeight = height() - m_lineHeight - 6;
    const int titles = int(timeline().lanes.size()) * m_lineHeight;
    const int rows = int(timeline().rows.size());
    m_rowHeight = std::clamp((availableHeight - titles) / rows, 6, m_lineHeight);
    m_scrollBar->setRange(0, std::max(0, titles + rows * m_rowHeight - availableHeight));
    m_scrollBar->setPageStep(availableHeight);
    m_scrollBar->setVisible(m_scrollBar->maximum() > 0);
    const int barWidth = m_scrollBar->sizeHint().width();
    m_scrollBar->setGeometry(width() - barWidth, m_lineHeight, barWidth, height() - m_lineHeight);
}

QRectF TimelineChart::plotRect() const
{
    const int right = m_scrollBar->maximum() > 0 ? m_scrollBar->width() + 6 : 14;
    return {14, qreal(m_lineHeight), qreal(std::max(1, width() - 14 - right)), qreal(height() - m_lineHeight)};
}

qreal TimelineChart::computeRowTop(size_t row) const
{
    const qreal axisAndTitles = (timeline().rows[row].lane + 2.0) * m_lineHeight;
    return axisAndTitles + qreal(row) * m_rowHeight - m_scrollBar->value();
}

/// Returns the first row whose bottom is below `y`, or the row count if there is none.
size_t TimelineChart::findRowAt(qreal y) const
{
    const std::vector<Timeline::Row> &rows = timeline().rows;
    const auto isAboveY = [&](const Timeline::Row &row) {
        return computeRowTop(size_t(&row - rows.data())) + m_rowHeight <= y;
    };
    return size_t(std::ranges::partition_point(rows, isAboveY) - rows.begin());
}

QRectF TimelineChart::computeBarRect(size_t row, double start, double end) const
{
    // Clamp, because coordinates far outside the view would overflow QPainter's range.
    const QRectF area = plotRect();
    const auto mapTimeToX = [&](double time) {
        return area.left() + std::clamp((time - m_window.from()) / m_window.span(), -1.0, 2.0) * area.width();
    };
    return {mapTimeToX(start), computeRowTop(row), std::max(1.5, mapTimeToX(end) - mapTimeToX(start)),
            m_rowHeight - (m_rowHeight > 10 ? 2.0 : 1.0)};
}

Timeline::Cluster TimelineChart::findCluster(int item) const
{
    const Timeline::Range row = timeline().rows[timeline().findRow(quint32(item))].all;
    return timeline().makeCluster(row, quint32(item), minItemPixels * msPerPixel());
}

QRectF TimelineChart::itemRect(int item) const
{
    const Timeline::Cluster cluster = findCluster(item);
    return computeBarRect(timeline().findRow(quint32(item)), cluster.start, cluster.end);
}

int TimelineChart::findItemAt(const QPointF &position) const
{
    if (itemCount() == 0 || !plotRect().adjusted(-2, 0, 2, 0).contains(position))
        return noItem;
    const size_t row = findRowAt(position.y());
    if (row == timeline().rows.size() || position.y() < computeRowTop(row))
        return noItem;
    // For narrow bars, search slightly to the left first, so that the cluster is centered on the pointer.
    for (const qreal offset : {-minItemPixels / 2, 0.0}) {
        const auto item = int(timeline().findNearestBar(timeline().rows[row].all, mapXToTime(position.x() + offset)));
        const qreal tolerance = offset < 0 ? 0 : minItemPixels;
        if (itemRect(item).adjusted(-tolerance, 0, tolerance, 2).contains(position))
            return item;
    }
    return noItem;
}

QString TimelineChart::getBarName(const Timeline::Bar &bar) const
{
    return toSingleLine(bar.isSuite ? snapshot().getFileSuite(bar.record).name : snapshot().test(bar.record).name);
}

QString TimelineChart::formatCaption(const Timeline::Cluster &cluster) const
{
    if (cluster.bars.size() == 1)
        return getBarName(timeline().bars[cluster.bars.first]);
    return tr("Running at %1").arg(formatAxisTime(std::round(cluster.start)));
}

QString TimelineChart::describeItem(int item) const
{
    const Timeline::Cluster cluster = findCluster(item);
    const Timeline::Bar &bar = timeline().bars[size_t(item)];
    QStringList lines{formatCaption(cluster)};
    if (cluster.bars.size() == 1 && !bar.isSuite)
        lines << toSingleLine(snapshot().test(bar.record).className)
              << getOutcomeLabel(snapshot().test(bar.record).outcome);
    else
        lines << formatOutcomes(timeline().sumTotals(cluster.bars));
    if (cluster.bars.size() == 1)
        lines << tr("Started at %1 and took %2")
                     .arg(formatAxisTime(std::round(bar.start)), formatDuration(bar.end - bar.start));
    lines << timeline().lanes[timeline().rows[timeline().findRow(quint32(item))].lane].name;
    lines.removeAll(QString());
    return lines.join(u'\n');
}

void TimelineChart::activateItem(int item)
{
    const Timeline::Cluster cluster = findCluster(item);
    const std::vector<RecordId> records = timeline().collectBarRecords(snapshot(), cluster.bars);
    if (records.size() == 1)
        emit recordSelected(records.front());
    else
        emit recordsSelected(records, formatCaption(cluster));
}

int TimelineChart::findItemForKey(int key) const
{
    const auto item = quint32(cursorItem());
    const size_t row = timeline().findRow(item);
    const Timeline::Range bars = timeline().rows[row].all;
    const double start = timeline().bars[item].start;
    const auto findNearestBar = [&](size_t other) {
        const double middle = std::clamp((start + timeline().bars[item].end) / 2, m_window.from(), m_window.to());
        return int(timeline().findNearestBar(timeline().rows[other].all, middle));
    };
    switch (key) {
    case Qt::Key_Left:
        if (item == bars.first)
            return int(item);
        return int(std::min(item - 1, timeline().findNearestBar(bars, start - minItemPixels * msPerPixel())));
    case Qt::Key_Right: return int(std::min(findCluster(int(item)).bars.last, bars.last - 1));
    case Qt::Key_Home: return int(bars.first);
    case Qt::Key_End: return int(bars.last - 1);
    case Qt::Key_Up: return row > 0 ? findNearestBar(row - 1) : int(item);
    case Qt::Key_Down: return row + 1 < timeline().rows.size() ? findNearestBar(row + 1) : int(item);
    default: return noItem;
    }
}

void TimelineChart::scrollToItem(int item)
{
    const Timeline::Bar &bar = timeline().bars[size_t(item)];
    if (bar.end <= m_window.from() || bar.start >= m_window.to())
        m_window.pan(bar.start - m_window.from() - m_window.span() / 2);
    const qreal top = computeRowTop(timeline().findRow(quint32(item)));
    const qreal clampedTop =
        std::max(std::min(top, plotRect().bottom() - m_rowHeight - 6), plotRect().top() + m_lineHeight);
    m_scrollBar->setValue(m_scrollBar->value() + int(top - clampedTop));
    onViewChanged();
}

void TimelineChart::zoomIn()
{
    zoomAtCursor(2);
}

void TimelineChart::zoomOut()
{
    zoomAtCursor(0.5);
}

void TimelineChart::zoomToFit()
{
    m_window.resetToFullRange();
    onViewChanged();
}

void TimelineChart::zoomAtCursor(double factor)
{
    const double start = cursorItem() == noItem ? -1 : timeline().bars[size_t(cursorItem())].start;
    const bool inView = start >= m_window.from() && start <= m_window.to();
    m_window.zoom(factor, inView ? start : m_window.from() + m_window.span() / 2);
    onViewChanged();
}

void TimelineChart::pan(const QPointF &pixels)
{
    m_window.pan(-pixels.x() * msPerPixel());
    m_scrollBar->setValue(m_scrollBar->value() - qRound(pixels.y()));
    onViewChanged();
}

void TimelineChart::onViewChanged()
{
    clearHover();
    update();
}

void TimelineChart::resizeEvent(QResizeEvent * /*event*/)
{
    layOutRows();
}

void TimelineChart::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (event->modifiers().testFlag(Qt::ShiftModifier) && (key == Qt::Key_Left || key == Qt::Key_Right))
        pan({plotRect().width() / (key == Qt::Key_Left ? 4 : -4), 0});
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal)
        zoomIn();
    else if (key == Qt::Key_Minus)
        zoomOut();
    else if (key == Qt::Key_0)
        zoomToFit();
    else
        Chart::keyPressEvent(event);
}

void TimelineChart::wheelEvent(QWheelEvent *event)
{
    const QPointF delta = event->angleDelta();
    const bool scrolls = m_scrollBar->maximum() > 0 && !event->modifiers().testFlag(Qt::ControlModifier);
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        pan({(delta.x() + delta.y()) / 2, 0});
    } else if (scrolls || std::abs(delta.x()) > std::abs(delta.y())) {
        pan(delta / 2);
    } else {
        m_window.zoom(std::pow(1.4, delta.y() / int(QWheelEvent::DefaultDeltasPerStep)),
                      mapXToTime(event->position().x()));
        onViewChanged();
    }
}

void TimelineChart::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_dragPoint = event->position();
    Chart::mousePressEvent(event);
}

void TimelineChart::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF moved = event->position() - m_dragPoint.value_or(event->position());
    m_dragging = m_dragging || moved.manhattanLength() >= QApplication::startDragDistance();
    if (!m_dragging) {
        Chart::mouseMoveEvent(event);
        return;
    }
    m_dragPoint = event->position();
    pan(moved);
    setCursor(Qt::ClosedHandCursor);
}

void TimelineChart::mouseReleaseEvent(QMouseEvent *event)
{
    m_dragPoint.reset();
    if (std::exchange(m_dragging, false))
        unsetCursor();
    else
        Chart::mouseReleaseEvent(event);
}

void TimelineChart::paintChart(QPainter &painter, const Theme &theme)
{
    painter.setFont(createCaptionFont(font()));
    paintAxis(painter, theme);
    painter.setClipRect(plotRect().adjusted(-1, 0, 2, 0));
    for (size_t row = findRowAt(plotRect().top()); row < timeline().rows.size(); ++row) {
        if (computeRowTop(row) - m_lineHeight > height())
            break;
        const Timeline::Lane &lane = timeline().lanes[timeline().rows[row].lane];
        if (row == lane.rows.first)
            paintLaneTitle(painter, lane, theme);
        paintRow(painter, row, theme);
    }

    const QColor textColor = palette().color(QPalette::Text);
    if (highlightedItem() != noItem)
        painter.fillRect(snapToDevicePixels(painter, itemRect(highlightedItem())), applyOpacity(textColor, 0.2));
    if (m_selectedItem != noItem) {
        const Timeline::Bar &bar = timeline().bars[size_t(m_selectedItem)];
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(textColor, 1.5));
        painter.drawRoundedRect(computeBarRect(timeline().findRow(quint32(m_selectedItem)), bar.start, bar.end), 2, 2);
    }
}

void TimelineChart::paintAxis(QPainter &painter, const Theme &theme) const
{
    const QRectF area = plotRect();
    const auto measureLabelWidth = [&painter](double time) {
        return painter.fontMetrics().horizontalAdvance(formatAxisTime(time));
    };
    double step = TimeWindow::computeTickStep(60 * msPerPixel());
    // Smaller steps produce longer labels, such as "1 h 12 min 5.25 s".
    const double last = std::floor(m_window.to() / step) * step;
    step = std::max(step, TimeWindow::computeTickStep(
                              (std::max(measureLabelWidth(last), measureLabelWidth(last - step)) + 16) * msPerPixel()));
    for (auto tick = qint64(std::ceil(m_window.from() / step)); double(tick) * step <= m_window.to(); ++tick) {
        const double time = double(tick) * step;
        const qreal x = area.left() + (time - m_window.from()) / msPerPixel();
        paintHairline(painter, {x, 6}, {x, area.bottom()}, applyOpacity(theme.border, 0.7));
        if (x + 4 + measureLabelWidth(time) <= width())
            paintLabel(painter, QRectF(x + 4, 0, width(), m_lineHeight), formatAxisTime(time), theme.muted);
    }
    paintHairline(painter, area.topLeft(), area.topRight(), theme.border);

    if (!m_window.isFullRange()) {
        const qreal scale = area.width() / timeline().length;
        const qreal thumb = std::max(8.0, m_window.span() * scale);
        const qreal left = std::min(area.left() + m_window.from() * scale, area.right() - thumb);
        paintMeter(painter, QRectF(left, area.top() - 2, thumb, 4), 1, theme.accent, theme.accent);
    }
}

void TimelineChart::paintLaneTitle(QPainter &painter, const Timeline::Lane &lane, const Theme &theme) const
{
    QRectF line(plotRect().left() + 4, computeRowTop(lane.rows.first) - m_lineHeight + 4, plotRect().width() - 4,
                m_lineHeight - 5);
    const QString name = lane.name.isEmpty() ? tr("Unnamed agent") : lane.name;
    const QString count = tr("%Ln test(s)", nullptr, lane.tests);
    const qreal countWidth = painter.fontMetrics().horizontalAdvance(count);
    painter.setFont(createBoldFont(createCaptionFont(font())));
    const qreal nameWidth =
        std::min<qreal>(painter.fontMetrics().horizontalAdvance(name), line.width() - countWidth - 10);
    painter.fillRect(QRectF(line.topLeft(), QSizeF(nameWidth + countWidth + 12, line.height())), palette().base());
    paintLabel(painter, QRectF(line.topLeft(), QSizeF(nameWidth, line.height())), name, palette().color(QPalette::Text),
               Qt::AlignLeft, Qt::ElideMiddle);
    painter.setFont(createCaptionFont(font()));
    paintLabel(painter, line.adjusted(nameWidth + 8, 0, 0, 0), count, theme.muted);
}

void TimelineChart::paintRow(QPainter &painter, size_t row, const Theme &theme) const
{
    const QColor base = palette().color(QPalette::Base);
    const bool fitsNames = m_rowHeight >= painter.fontMetrics().ascent() + 2;
    const QRectF area = plotRect();
    const auto paintBars = [&](Timeline::Range bars, const QColor &fill, const QColor &textColor, bool skipFailed) {
        for (const Timeline::Cluster &cluster :
             timeline().computeClusters(bars, m_window.from(), m_window.to(), msPerPixel())) {
            const Timeline::Bar &first = timeline().bars[cluster.bars.first];
            const bool single = cluster.bars.size() == 1;
            if (single && first.totals.failed > 0 && skipFailed)
                continue;
            QRectF rect = computeBarRect(row, cluster.start, cluster.end);
            if (rect.width() >= 3)
                rect.setWidth(rect.width() - 1);
            painter.fillRect(snapToDevicePixels(painter, rect), fill);
            const QRectF label = (rect & area).adjusted(4, 0, -3, 0);
            if (single && fitsNames && label.width() >= 36)
                paintLabel(painter, label, getBarName(first), textColor);
        }
    };
    paintBars(timeline().rows[row].all, blendColors(base, theme.accent, 0.4F), palette().color(QPalette::Text), true);
    paintBars(timeline().rows[row].failed, theme.failed, base, false);
}

} // namespace assay
