#pragma once

#include "logindex.h"

#include <optional>

namespace assay {

enum class LogLevel : quint8 { None, Debug, Info, Warning, Error };

/// The level of a log line and the position of its keyword.
struct LevelMatch {
    LogLevel level = LogLevel::None;
    size_t start = 0; ///< The byte offset in the line; `length` is also in bytes.
    size_t length = 0;
};

/// Returns the first level keyword near the start of `plainLine`: "ERROR", "warn:", "[Info]", "level=debug",
/// "IOException:". The word "error" in prose does not match.
LevelMatch findLevel(Text plainLine);

/// Returns the first error row at or after `from`, wrapping around at the end.
std::optional<size_t> findErrorRow(const LogIndex &index, size_t from, const std::stop_token &stopToken);

} // namespace assay
