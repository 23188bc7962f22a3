#pragma once

#include "listing.h"

namespace assay {

/// Groups the records of `listing` by `groupBy`, preserving their order within each group. Groups are sorted by failure
/// count, descending.
void groupRecords(Listing &listing, GroupBy groupBy, const std::stop_token &stopToken);

/// Orders the records of each cause group by symptom, the most informative first, and adds its subgroups.
void groupBySymptom(Listing &listing, const std::stop_token &stopToken);

/// Returns the subtitle of `group`. For a cause: its suites, the run of its first occurrence, and the values that vary.
QString summarizeGroup(const Listing &listing, const ListGroup &group);

} // namespace assay
