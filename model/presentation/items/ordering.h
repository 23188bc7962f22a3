#pragma once

#include "column.h"
#include "model/analysis/triage.h"

#include <map>

namespace assay {

struct SortOrder {
    /// Column::Outcome sorts new failures first, then other failures, flaky tests and skips.
    Column column = Column::Outcome;
    bool descending = false;

    auto operator<=>(const SortOrder &) const = default;
};

/// Sorts the records of a triage's run and caches each order, so that filtering does not sort again. Not thread-safe.
class SortCache {
public:
    /// Ties retain the file order, and records without a value are last. The result is invalid if `stopToken` was
    /// cancelled.
    const std::vector<RecordId> &getSortedRecords(const TriagePtr &triage, SortOrder order,
                                                  const std::stop_token &stopToken);

private:
    std::weak_ptr<const Triage> m_triage;
    std::map<SortOrder, std::vector<RecordId>> m_orders;
    std::vector<RecordId> m_cancelled;
};

} // namespace assay
