#pragma once

#include "views/widgets/common/theme.h"

class QPainter;

namespace assay {

/// Returns `font` scaled down for axes, legends and secondary lines.
QFont createCaptionFont(QFont font);

/// Returns `rect` aligned to device pixels and at least one pixel wide and high, so that its edges are sharp at any
/// scale factor.
QRectF snapToDevicePixels(const QPainter &painter, const QRectF &rect);

/// Paints a line one device pixel thick.
void paintHairline(QPainter &painter, const QPointF &from, const QPointF &to, const QColor &color);

/// Paints `text` on one line, elided to fit `rect` and centered vertically. Returns the painted width.
qreal paintLabel(QPainter &painter, const QRectF &rect, const QString &text, const QColor &color,
                 Qt::Alignment alignment = Qt::AlignLeft, Qt::TextElideMode elide = Qt::ElideRight);

/// Paints a rounded track, filled from the left to `fraction` of its width.
void paintMeter(QPainter &painter, const QRectF &rect, double fraction, const QColor &fill, const QColor &track);

/// Formats `milliseconds` as an axis label, omitting zero components: "20 ms", "1.5 s", "2 min", "1 h 30 min".
QString formatAxisTime(double milliseconds);

} // namespace assay
