#pragma once

#include "volatiletokens.h"

namespace assay {

/// A match at the start of a string.
struct VolatileToken {
    size_t length = 0; ///< Match length; 0 if there is no match.
    Volatility volatility = Volatility::None;
};

/// Matches a date, time or Unix time at the start of `text` that is close enough to `runTime` to have been read from
/// the clock. A date that is not is matched with Volatility::None.
VolatileToken matchClockTime(Text text, Timestamp runTime);

} // namespace assay
