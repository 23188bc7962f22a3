#pragma once

#include "model/core/text.h"

#include <optional>
#include <vector>

namespace assay {

struct MarkedText {
    struct Range {
        qsizetype start = 0;
        qsizetype length = 0;
    };

    QString text;
    std::vector<Range> differences; ///< The ranges of `text` that differ from the other side, ascending.
};

struct AssertionDiff {
    MarkedText expected;
    MarkedText actual;
};

/// Extracts and diffs the expected and actual values in `message` or `stackTrace`, if present. Runs in bounded time.
std::optional<AssertionDiff> findAssertionDiff(Text message, Text stackTrace);

} // namespace assay
