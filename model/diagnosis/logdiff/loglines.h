#pragma once

#include "joblogline.h"
#include "model/core/task.h"

#include <optional>
#include <vector>

namespace assay {

/// The result of comparing one line with a reference log. Its size is two bytes, since a log may have millions of
/// lines.
struct LineTraits {
    JobLogMarker marker = JobLogMarker::None;
    bool isBlank : 1 = false;
    bool hasWords : 1 = false;
    bool isIndented : 1 = false;
    bool isNew : 1 = false; ///< True if the line has words and no reference line has the same pattern.
    /// True if the pattern has constant values in the reference and other values in this line.
    bool hasChangedValue : 1 = false;
    bool indicatesFailure : 1 = false;  ///< This flag is set only for a new line or an error marker.
    bool reportsExitStatus : 1 = false; ///< This flag is set only with `indicatesFailure`.
};

/// Returns the traits of each line of `log`, split at LF, or nullopt if a stop is requested on `stopToken`. The order
/// of the lines in `reference` is irrelevant. Takes linear time, on all cores.
std::optional<std::vector<LineTraits>> classifyLogLines(Text log, Text reference, const std::stop_token &stopToken);

} // namespace assay
