#include "outcome.h"

#include <array>

namespace assay {

Text getOutcomeKey(Outcome outcome)
{
    static constexpr std::array<Text, 7> keys{"passed",    "failed",  "error",       "timeout",
                                              "cancelled", "skipped", "inconclusive"};
    return keys[size_t(outcome)];
}

} // namespace assay
