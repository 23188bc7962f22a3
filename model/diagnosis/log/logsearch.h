#pragma once

#include "logindex.h"

#include <span>

namespace assay {

struct LogPattern {
    QString text;
    bool isRegularExpression = false;
    bool matchesCase = false;

    /// The syntax error of the regular expression; empty if it is valid.
    QString error() const;
};

/// A match within one row. A match that continues into the next segment of a long line is clipped to its first row.
struct LogMatch {
    quint32 row = 0;
    quint16 start = 0; ///< The byte offset in the row's plain text; `length` is also in bytes.
    quint16 length = 0;
};

struct LogMatches {
    static constexpr size_t maxCount = 5'000'000;

    std::vector<LogMatch> all; ///< Ascending.
    std::vector<quint32> rows; ///< The rows that contain a match, ascending.
    bool complete = true;      ///< False if the search stopped after exceeding `maxCount` matches.
    /// True if the regular expression exceeded its backtracking limit; `all` is then empty.
    bool isTooComplex = false;

    /// Returns the index of the first match at or after the start of `row`.
    size_t findFirstIndexFromRow(size_t row) const;
    std::span<const LogMatch> getRowMatches(size_t row) const;
};

using LogMatchesPtr = std::shared_ptr<const LogMatches>;

/// Searches the rendered text in parallel, so an escape sequence inside a word does not prevent a match.
LogMatchesPtr searchLog(const LogIndex &index, const LogPattern &pattern, const std::stop_token &stopToken);

} // namespace assay
