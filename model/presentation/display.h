#pragma once

#include <QLocale>
#include <QString>

namespace assay {

struct Totals;

/// Formats `milliseconds` as a translated "< 1 ms", "640 ms", "4.9 s", "1 min 11 s" or "2 h 5 min". Returns an empty
/// string for a negative (unknown) duration.
QString formatDuration(double milliseconds);

/// Formats `count` with the locale's digit grouping.
inline QString formatCount(qint64 count)
{
    return QLocale().toString(count);
}

/// Formats `totals` as "3 failed, 120 passed, 1 skipped", omitting zero counts.
QString formatOutcomes(const Totals &totals);

} // namespace assay
