#pragma once

#include "model/core/text.h"

namespace assay {

enum class Outcome : quint8 { Passed, Failed, Error, Timeout, Cancelled, Skipped, Inconclusive };

constexpr bool isFailure(Outcome outcome)
{
    return outcome >= Outcome::Failed && outcome <= Outcome::Cancelled;
}

constexpr bool isSkip(Outcome outcome)
{
    return outcome >= Outcome::Skipped;
}

/// Returns the untranslated name of `outcome` used in JSON and queries, such as "timeout".
Text getOutcomeKey(Outcome outcome);

/// Test counts by outcome category: passed, failed and skipped.
struct Totals {
    int passed = 0;
    int failed = 0;
    int skipped = 0;

    int testCount() const { return passed + failed + skipped; }
    void add(Outcome outcome) { ++(isFailure(outcome) ? failed : isSkip(outcome) ? skipped : passed); }
    Totals &operator+=(const Totals &other)
    {
        passed += other.passed;
        failed += other.failed;
        skipped += other.skipped;
        return *this;
    }
    bool operator==(const Totals &) const = default;
};

} // namespace assay
