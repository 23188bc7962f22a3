#pragma once

#include <expected>
#include <stop_token>
#include <utility>

namespace assay {

/// The error of an operation for which a stop was requested.
struct Cancelled {};

/// The complete result of an operation, or Cancelled. A function that returns a pointer returns null instead.
template <typename Value>
using Cancellable = std::expected<Value, Cancelled>;

/// Returns `value` unless a stop is requested on `stopToken`, in which case `value` may be incomplete.
template <typename Value>
Cancellable<Value> discardIfCancelled(Value value, const std::stop_token &stopToken)
{
    if (stopToken.stop_requested())
        return std::unexpected(Cancelled());
    return value;
}

} // namespace assay
