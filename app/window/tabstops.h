#pragma once

#include <QList>

class QWidget;

namespace assay {

/// Returns the tab stops under `root` in layout order: row by row, depth first. Qt's default is creation order, which
/// forms cycles where panes use a focus proxy.
QList<QWidget *> collectTabStops(const QWidget &root);

/// Focuses the tab stop of `window` after its focus widget, or before it if `next` is false. Returns false if there is
/// none.
bool focusAdjacentTabStop(const QWidget &window, bool next);

/// Focuses the visible one of `panes` that is `direction` steps from the one that contains `focusWidget`.
void focusAdjacentPane(QList<QWidget *> panes, const QWidget *focusWidget, int direction);

} // namespace assay
