#pragma once

#include "fingerprints.h"

namespace assay::grouping {

/// The classification of a message template relative to all other templates.
struct Message {
    Hash core = 0;
    size_t component = 0; ///< Equal for equivalent templates; less than the template count.
    /// True if a wrapper rethrew the message as text, so the trace shows the wrapper's location.
    bool isWrapped = false;
};

/// Returns one Message per template. The result is independent of the order of the failures.
std::vector<Message> clusterTemplates(const Fingerprints &fingerprints);

} // namespace assay::grouping
