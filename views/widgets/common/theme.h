#pragma once

#include "model/analysis/runstatus.h"
#include "model/results/outcome.h"

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QPalette>

namespace assay {

/// The semantic colors, each readable as text on the palette's base color.
struct Theme {
    bool dark = false;
    QColor failed;
    QColor passed;
    QColor skipped;
    QColor flaky; ///< The color of flaky tests and of warnings.
    QColor accent;
    QColor muted;  ///< Secondary text.
    QColor border; ///< The color of thin separator lines and chart grids.
    QColor panel;  ///< A low-contrast background for headers, cards and code.

    /// Call on every paint instead of caching the result, because the system palette can change.
    static Theme fromPalette(const QPalette &palette);

    QColor getOutcomeColor(Outcome outcome) const
    {
        return isFailure(outcome) ? failed : isSkip(outcome) ? skipped : passed;
    }
    QColor statusColor(RunStatus status) const;
};

/// Returns `color` with its alpha set to `opacity`, for use as a background behind text in that color.
QColor applyOpacity(QColor color, qreal opacity = 0.14);

/// Returns the opaque linear interpolation between `from` and `to` at `fraction`.
QColor blendColors(const QColor &from, const QColor &to, float fraction);

QFont createCodeFont();
QFont createBoldFont(QFont font, qreal scale = 1);

/// Returns the monochrome icon resources/icons/`name`.svg, rendered in the palette's text color at any size.
QIcon createSymbolIcon(const QString &name);

/// Paints the icon `name` in `color`.
void paintSymbol(QPainter &painter, const QRect &rect, const QString &name, const QColor &color);

/// Returns a tooltip that shows `text` literally. Qt would otherwise interpret markup in it as rich text.
QString formatPlainToolTip(const QString &text);

} // namespace assay
