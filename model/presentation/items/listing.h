#pragma once

#include "listfilter.h"
#include "ordering.h"

#include <unordered_map>

namespace assay {

enum class ListKind { Tests, Causes, Flaky, Changes };
enum class GroupBy { None, Cause, Suite, Class, File, Owner, Tag, Outcome };

/// The parameters from which a Listing is built.
struct ListRequest {
    TriagePtr triage;
    ListKind kind = ListKind::Tests;
    GroupBy groupBy = GroupBy::None; ///< Applies only to ListKind::Tests, as does `order`.
    SortOrder order;
    ListFilter filter;
    Notes notes;
};

/// A group header and its range of Listing::records.
struct ListGroup {
    QString key; ///< Stable across reloads, so that the expansion state is preserved.
    QString title;
    QString summary; ///< Empty if summarizeGroup() computes it on demand.
    CauseId cause = CauseId::None;
    Totals totals;
    int first = 0;
    bool isInitiallyExpanded = true;
    SymptomId symptom = SymptomId::None; ///< The symptom id; set only in a subgroup.
    std::vector<ListGroup> subgroups;    ///< The symptoms of a cause that has several; they partition its range.

    int size() const { return totals.testCount(); }
};

/// The rows of a list, built on a worker thread. Immutable. A record may appear in multiple groups.
struct Listing {
    ListRequest request;
    Query query; ///< The parsed query of `request`; reports whether its search was aborted.
    std::vector<RecordId> records;
    std::vector<ListGroup> groups;
    size_t matchedCount = 0;                               ///< The number of distinct listed records.
    size_t unfilteredCount = 0;                            ///< The number of records before filtering.
    std::unordered_map<RecordId, const FlakyTest *> flaky; ///< Flakiness data per record; set only for ListKind::Flaky.

    const Triage &triage() const { return *request.triage; }
    const Snapshot &snapshot() const { return triage().snapshot(); }
    std::span<const RecordId> getGroupRecords(const ListGroup &group) const
    {
        return std::span(records).subspan(size_t(group.first), size_t(group.size()));
    }
};

using ListingPtr = std::shared_ptr<const Listing>;

/// Returns the distinct records of `listing`, ascending.
std::vector<RecordId> collectUniqueRecords(const Listing &listing);

/// Returns a human-readable description of the selection criteria of `listing`; empty if it is unfiltered or has no
/// records.
QString describeListing(const Listing &listing);

/// Returns null if a stop is requested on `stopToken`.
ListingPtr makeListing(const ListRequest &request, Query::Depth depth, SortCache &orderings,
                       const std::stop_token &stopToken);

} // namespace assay
