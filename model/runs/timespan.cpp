#include "timespan.h"

#include <algorithm>

namespace assay {

TimeSpan TimeSpan::from(Timestamp start, double durationMs)
{
    // Runners write the Unix epoch, in any zone, for an unknown time.
    constexpr double twoDaysMs = 48 * 3600e3;
    if (!start.isValid() || start.milliseconds() < twoDaysMs)
        return {{}, {}, durationMs};
    const Timestamp end = durationMs > 0 ? start.addMilliseconds(durationMs) : start;
    return {start, end.isValid() ? end : start, durationMs};
}

void TimeSpan::add(const TimeSpan &other)
{
    maxDurationMs = std::max(maxDurationMs, other.maxDurationMs);
    // Times with and without a zone may differ by hours, so they are never combined.
    if (!other.isKnown() || (isKnown() && start.hasTimeZone() && !other.start.hasTimeZone()))
        return;
    const bool replace = !isKnown() || start.hasTimeZone() != other.start.hasTimeZone();
    if (replace || other.start.microseconds() < start.microseconds())
        start = other.start;
    if (replace || other.end.microseconds() > end.microseconds())
        end = other.end;
}

double TimeSpan::durationMs() const
{
    const double elapsed = double(end.microseconds() - start.microseconds()) / 1000;
    return elapsed > 0 ? std::max(elapsed, maxDurationMs) : maxDurationMs;
}

double TimeSpan::gapMinutes(const TimeSpan &other) const
{
    if (!isKnown() || !other.isKnown())
        return 0;
    const double gapMs =
        std::max(start.milliseconds() - other.end.milliseconds(), other.start.milliseconds() - end.milliseconds());
    const double zoneUncertaintyMinutes = start.hasTimeZone() == other.start.hasTimeZone() ? 0 : 14 * 60;
    return std::max(0.0, gapMs / 60e3 - zoneUncertaintyMinutes);
}

bool TimeSpan::overlaps(const TimeSpan &other) const
{
    if (!isKnown() || !other.isKnown() || start.hasTimeZone() != other.start.hasTimeZone())
        return false;
    constexpr qint64 microsecondsPerSecond = 1'000'000;
    const bool wholeSeconds =
        start.microseconds() % microsecondsPerSecond == 0 && other.start.microseconds() % microsecondsPerSecond == 0;
    const qint64 overlap = std::min(end.microseconds(), other.end.microseconds()) -
                           std::max(start.microseconds(), other.start.microseconds());
    return overlap > (wholeSeconds ? microsecondsPerSecond : 0);
}

} // namespace assay
