#pragma once

#include "logrows.h"

#include <algorithm>
#include <optional>

class QKeyEvent;

namespace assay {

class LogScroller;

/// The selected range of a log, from `anchor` to `cursor`.
struct LogSelection {
    LogPosition anchor;
    LogPosition cursor;

    bool isEmpty() const { return anchor == cursor; }
    LogPosition start() const { return std::min(anchor, cursor); }
    LogPosition end() const { return std::max(anchor, cursor); }

    /// Returns the word at `position`, or nothing at the end of a row.
    static std::optional<LogSelection> findWord(const LogRows &rows, LogPosition position);

    /// Returns the position to which `event` moves the cursor, or nothing for other keys. Requires a non-empty log.
    std::optional<LogPosition> findKeyTarget(const QKeyEvent &event, const LogRows &rows,
                                             const LogScroller &scroller) const;

    /// Removes the folds from `rows`, and returns this selection in the result. A selected fold selects its lines.
    LogSelection expandFolds(FilteredRows &rows) const;
};

} // namespace assay
