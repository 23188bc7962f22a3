#pragma once

#include "task.h"

namespace assay {

/// Calls `first` and `second` in parallel, with the cancellation and the exception handling of parallelFor().
void parallelInvoke(const std::stop_token &stopToken, const auto &first, const auto &second)
{
    parallelFor(2, stopToken, [&](size_t index) { index == 0 ? void(first()) : void(second()); });
}

} // namespace assay
