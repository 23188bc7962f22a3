#pragma once

#include "model/results/snapshot.h"
#include "theme.h"

class QPainter;
class QWidget;

namespace assay {

/// Paints the icon for `outcome` centered in `rect`. Outcomes differ in shape as well as color.
void paintOutcome(QPainter &painter, const QRectF &rect, Outcome outcome, const Theme &theme);

/// Paints the failed, skipped and passed counts as one bar. The failed part is at least a few pixels wide, and that
/// minimum grows with the logarithm of the failure count, so that 1 and 100 failures in a large run are
/// distinguishable. If `status` is Incomplete, the passed part has that status's color.
void paintTotalsBar(QPainter &painter, const QRectF &rect, const Totals &totals, const Theme &theme,
                    RunStatus status = RunStatus::Passed);

/// Paints "3/120" at the right of `rect`, with only the failure count in red; only the test count if no test failed.
/// Returns the painted width.
int paintFailureCount(QPainter &painter, const QRect &rect, const Totals &totals, const Theme &theme);

/// Paints the symbol of `status` so that it fills `rect`.
void paintStatus(QPainter &painter, const QRect &rect, RunStatus status, const Theme &theme);

/// Paints a rounded badge, such as NEW, at the left of `rect`. Returns its width.
int paintBadge(QPainter &painter, const QRect &rect, const QString &text, const QColor &color);
int computeBadgeWidth(const QFont &font, const QString &text);

/// Returns the background color of a selected row in `view`, which is stronger while `view` has focus.
QColor getSelectionColor(const QWidget *view, const Theme &theme);

/// Paints an expand/collapse indicator centered in `rect`.
void paintChevron(QPainter &painter, const QRectF &rect, bool isExpanded, const QColor &color);

/// Paints the outcomes of a series in as many recent runs as fit, oldest on the left.
class HistoryStrip {
public:
    static constexpr int cellWidth = 8;

    /// The strip is left-aligned in `rect` and always includes the run of `record`.
    HistoryStrip(const Snapshot &snapshot, RecordId record, const QRect &rect);

    void paint(QPainter &painter, const Theme &theme) const;

    /// Returns RecordId::None if `position` is outside the strip or on a run without this test.
    RecordId findRecordAt(const QPoint &position) const;

    /// Returns plain text such as "run 411: Failed".
    QString describeRecord(RecordId record) const;

private:
    const Snapshot &m_snapshot;
    QRect m_rect;
    std::vector<RecordId> m_cells;
    size_t m_current = 0;
};

} // namespace assay
