#pragma once

#include "model/presentation/items/listing.h"

namespace assay {

/// The title and hint shown in place of an empty view.
struct EmptyStateMessage {
    QString title;
    QString hint;
};

/// Returns the message that explains why `listing` has no rows. `isFinal` is false while messages and logs are still
/// being searched.
EmptyStateMessage getEmptyListMessage(const Listing &listing, bool isFinal);

} // namespace assay
