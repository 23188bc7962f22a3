#pragma once

#include "model/core/text.h"
#include "timestamp.h"

#include <string>

namespace assay {

/// The confidence that a token of a test name changes by itself between runs.
enum class Volatility : quint8 {
    None,
    Possible, ///< The token may also be a constant: a UUID, a browser version, the date of the run.
    Certain,  ///< An address, an identity hash, a temporary directory, the time of the run.
};

/// A fast prefilter: false if maskVolatileTokens() would find nothing in `name`.
bool mayHaveVolatileToken(Text name);

/// Writes `name` to `masked` with a placeholder for each token of at least `minVolatility`. Returns false, leaving
/// `masked` unspecified, if there is no such token. `runTime` may be invalid. A change to the result for existing
/// names requires a new testKeyVersion.
bool maskVolatileTokens(Text name, Timestamp runTime, Volatility minVolatility, std::string &masked);

} // namespace assay
