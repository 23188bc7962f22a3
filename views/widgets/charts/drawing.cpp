#include "drawing.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>
#include <QTextLayout>

#include <cmath>
#include <limits>

namespace assay {

QFont createCaptionFont(QFont font)
{
    font.setPointSizeF(font.pointSizeF() * 0.88);
    return font;
}

QRectF snapToDevicePixels(const QPainter &painter, const QRectF &rect)
{
    const qreal ratio = painter.device()->devicePixelRatio();
    const auto snapCoordinate = [ratio](qreal value) { return std::round(value * ratio) / ratio; };
    const QPointF corner(snapCoordinate(rect.left()), snapCoordinate(rect.top()));
    return {corner, QSizeF(std::max(1 / ratio, snapCoordinate(rect.right()) - corner.x()),
                           std::max(1 / ratio, snapCoordinate(rect.bottom()) - corner.y()))};
}

void paintHairline(QPainter &painter, const QPointF &from, const QPointF &to, const QColor &color)
{
    painter.fillRect(snapToDevicePixels(painter, QRectF(from, to)), color);
}

qreal paintLabel(QPainter &painter, const QRectF &rect, const QString &text, const QColor &color,
                 Qt::Alignment alignment, Qt::TextElideMode elide)
{
    // Shaping dominates the time of painting a list, so one layout serves both to measure and to draw.
    QTextLayout layout(QString(), painter.font(), painter.device());
    layout.setCacheEnabled(true);
    const auto shapeText = [&layout](QString label) {
        layout.setText(label.replace(u'\n', u' '));
        layout.beginLayout();
        layout.createLine().setNumColumns(std::numeric_limits<int>::max());
        layout.endLayout();
        return layout.lineAt(0).horizontalAdvance();
    };
    const QFontMetricsF metrics(painter.font(), painter.device());
    const qreal maxWidth = rect.width() + 1;
    const bool isLikelyTooWide = qreal(text.size()) * metrics.averageCharWidth() > maxWidth;
    if (isLikelyTooWide || shapeText(text) > maxWidth)
        shapeText(metrics.elidedText(text, elide, maxWidth));

    const QTextLine line = layout.lineAt(0);
    const qreal margin = rect.width() - line.horizontalAdvance();
    const qreal indent = alignment & Qt::AlignRight ? margin : alignment & Qt::AlignHCenter ? margin / 2 : 0;
    painter.setPen(color);
    line.draw(&painter, {rect.left() + indent, rect.top() + (rect.height() - line.height()) / 2});
    return line.horizontalAdvance();
}

void paintMeter(QPainter &painter, const QRectF &rect, double fraction, const QColor &fill, const QColor &track)
{
    const QRectF trackRect = snapToDevicePixels(painter, rect);
    const qreal radius = trackRect.height() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(track);
    painter.drawRoundedRect(trackRect, radius, radius);
    if (fraction > 0) {
        painter.setBrush(fill);
        const qreal width = std::max(trackRect.height(), trackRect.width() * std::min(fraction, 1.0));
        painter.drawRoundedRect(QRectF(trackRect.topLeft(), QSizeF(width, trackRect.height())), radius, radius);
    }
    painter.restore();
}

QString formatAxisTime(double milliseconds)
{
    const auto formatNumber = [](double value) {
        return QLocale().toString(std::round(value * 1e4) / 1e4, 'f', QLocale::FloatingPointShortest);
    };
    if (milliseconds <= 0)
        return formatNumber(0);
    if (milliseconds < 1000)
        return QCoreApplication::translate("Axis", "%1 ms").arg(formatNumber(milliseconds));
    const double hours = std::floor(milliseconds / 3'600'000);
    const double minutes = std::floor(std::fmod(milliseconds, 3'600'000) / 60'000);
    const double seconds = std::fmod(milliseconds, 60'000) / 1000;
    QStringList parts;
    if (hours > 0)
        parts << QCoreApplication::translate("Axis", "%1 h").arg(formatNumber(hours));
    if (minutes > 0)
        parts << QCoreApplication::translate("Axis", "%1 min").arg(formatNumber(minutes));
    if (seconds > 0)
        parts << QCoreApplication::translate("Axis", "%1 s").arg(formatNumber(seconds));
    return parts.join(u' ');
}

} // namespace assay
