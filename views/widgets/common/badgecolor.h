#pragma once

#include "model/presentation/items/rowtext.h"
#include "theme.h"

namespace assay {

/// The color of a badge, in every pane.
inline QColor getBadgeColor(Badge::Kind kind, const Theme &theme)
{
    switch (kind) {
    case Badge::Kind::New: return theme.failed;
    case Badge::Kind::Flaky: return theme.flaky;
    case Badge::Kind::Known: return theme.accent;
    default: return theme.muted;
    }
}

} // namespace assay
