#pragma once

#include "model/diagnosis/log/ansi.h"
#include "views/widgets/common/theme.h"

#include <QTextCharFormat>

namespace assay {

/// Returns the character format for `style` on `palette`. A low-contrast foreground color is lightened or darkened.
QTextCharFormat createAnsiFormat(const AnsiStyle &style, const QPalette &palette);

/// Returns the WCAG contrast ratio, from 1 for equal colors to 21 for black on white.
double computeContrastRatio(const QColor &first, const QColor &second);

} // namespace assay
