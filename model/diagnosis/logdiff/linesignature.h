#pragma once

#include "model/core/text.h"

namespace assay {

/// Identifies a log line across runs.
struct LineSignature {
    /// A hash of the line's words, without punctuation, escape sequences and the tokens that vary between runs: words
    /// with a digit, hexadecimal ids, temporary names, units and calendar names. Zero if no word remains.
    quint64 pattern = 0;
    /// A hash of the integers of up to three digits that are separate tokens without a unit, such as a count or a
    /// status.
    quint16 values = 0;
};

LineSignature computeLineSignature(Text message);

/// True if `message` has an error keyword, an exception type, a failure symbol or a compiler's "file:line:" location.
bool hasFailureIndicator(Text message);

/// True if `message` reports the exit status of a process.
bool reportsExitStatus(Text message);

} // namespace assay
