#pragma once

#include "model/analysis/triage.h"
#include "model/core/cancellation.h"

#include <array>

namespace assay {

enum class TimingLevel { Package, Class, Test };

/// The durations of the tests that passed in both a run and its baseline. Immutable.
struct TimingComparison {
    static constexpr size_t maxEntryCount = 500;

    /// A package, a class or a test.
    struct Entry {
        RecordId record = RecordId::None; ///< The entry's first record in the run.
        int testCount = 0;
        double baseMs = 0;
        double newMs = 0;
    };

    Entry total;
    /// Indexed by TimingLevel: the entries that changed most, in descending order of their increase.
    std::array<std::vector<Entry>, 3> entries;
};

Cancellable<TimingComparison> compareTiming(const Triage &triage, const std::stop_token &stopToken);

/// Returns the name of the package or class of `record`. Without one, it is the name of the suite in its file.
Text getTimingGroupName(const Snapshot &snapshot, RecordId record, TimingLevel level);

/// Returns the ascending records of the run that share the package or class of `record`.
std::vector<RecordId> collectTimingGroup(const Snapshot &snapshot, RecordId record, TimingLevel level);

} // namespace assay
