#pragma once

#include "model/analysis/tree/testscope.h"
#include "model/query/query.h"
#include "model/store/notes.h"

namespace assay {

/// The categories that the outcome buttons above the test list select.
enum class OutcomeFilter { Failed = 1, New = 2, Flaky = 4, Skipped = 8, Passed = 16 };
using OutcomeFilters = QFlags<OutcomeFilter>;

/// Tests selected in a chart.
struct Subset {
    SnapshotPtr snapshot; ///< The snapshot that `records` belong to; a reload may have replaced it since.
    std::vector<RecordId> records;
    QString caption;
};

/// The filter criteria of a list. A record must match every criterion that is set.
struct ListFilter {
    QString query;
    OutcomeFilters outcomes; ///< A record must match at least one flag.
    TestScope scope;         ///< The branch selected in the test tree.
    std::shared_ptr<const Subset> subset;
    bool hideKnown = false;

    bool operator==(const ListFilter &) const = default;
};

/// Returns a human-readable description of `filter`; empty if no criterion is set.
QString describeFilter(const ListFilter &filter);

/// Returns the `records` that match `filter`, preserving their order. `query` is the parsed `filter.query`.
std::vector<RecordId> applyFilter(const Triage &triage, std::span<const RecordId> records, const ListFilter &filter,
                                  const Query &query, const Notes &notes, Query::Depth depth,
                                  const std::stop_token &stopToken);

} // namespace assay
