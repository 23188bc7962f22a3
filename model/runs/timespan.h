#pragma once

#include "model/results/test.h"

namespace assay {

/// The time interval of an execution, as stated by its files.
struct TimeSpan {
    Timestamp start; ///< `start` and `end` are both valid or both invalid.
    Timestamp end;
    double maxDurationMs = unknownDuration; ///< The maximum duration of the added spans.

    static TimeSpan from(Timestamp start, double durationMs);

    bool isKnown() const { return start.isValid(); }
    void add(const TimeSpan &other);

    /// Wall-clock time: the added spans may be concurrent, so it is never their sum.
    double durationMs() const;

    /// Returns the minimum possible gap to `other`; zero if they overlap or either is unknown.
    double gapMinutes(const TimeSpan &other) const;

    /// True if the two ran concurrently, beyond the resolution of their timestamps.
    bool overlaps(const TimeSpan &other) const;

    /// Unknown times sort last.
    bool startsBefore(const TimeSpan &other) const
    {
        return isKnown() && (!other.isKnown() || start.microseconds() < other.start.microseconds());
    }
};

} // namespace assay
