#pragma once

#include "latesttaskrunner.h"

namespace assay {

/// Like LatestTaskRunner::start(), but runs `work` on the calling thread if `synchronous` is true, so that the result
/// of a short task appears in the next frame.
template <typename Work, typename Callback>
void runTask(LatestTaskRunner &runner, bool synchronous, Work work, Callback callback)
{
    if (synchronous) {
        runner.cancel();
        Task task;
        callback(work(task));
    } else {
        runner.start(std::move(work), std::move(callback));
    }
}

} // namespace assay
