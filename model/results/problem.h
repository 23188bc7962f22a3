#pragma once

#include "diagnostic.h"
#include "model/core/text.h"

namespace assay {

/// A load diagnostic that may indicate missing results: a truncated, unreadable or inconsistent file.
struct Problem {
    QString path;
    int line = 0; ///< 1-based; 0 if no line applies.
    Diagnostic diagnostic;
    bool truncated = false; ///< True if the file ends prematurely, for example because it is still being written.
};

/// Name of the empty suite whose <system-err> lists one problem per line in a JUnit export, so that problems survive a
/// round trip.
constexpr Text junitProblemsSuite = "assay.problems";

} // namespace assay
