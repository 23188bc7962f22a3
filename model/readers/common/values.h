#pragma once

#include "model/results/test.h"

#include <initializer_list>
#include <optional>

namespace assay {

/// Parses a number in any locale ("4.5e-05", "1,234.56", "0,797") and multiplies it by 10^`powerOfTen`. A single comma
/// is a decimal separator.
std::optional<double> parseNumber(Text text, int powerOfTen = 0);

/// Parses a count or line number, treating all separators as digit grouping. Returns 0 if `text` has no digits.
int parseCount(Text text);

/// Converts seconds ("1.5") or a time span ("1.02:03:04.5") to milliseconds. Returns unknownDuration for other input.
double parseDuration(Text text);

/// Returns `milliseconds` if it is non-negative and below 100 years, otherwise unknownDuration.
double validateDuration(std::optional<double> milliseconds);

double computeDuration(Timestamp start, Timestamp end);

/// Parses ISO 8601, "Sat, 03 Dec 2022 23:10:07 GMT" or a Unix timestamp. Returns an invalid Timestamp for invalid dates
/// and placeholders.
Timestamp parseTimestamp(Text text);

Timestamp fromEpochMilliseconds(std::optional<double> milliseconds);

/// True if `text` equals one of `candidates`, ignoring ASCII case and surrounding whitespace.
bool isOneOf(Text text, std::initializer_list<Text> candidates);

inline Text selectNonEmpty(Text preferred, Text fallback)
{
    return preferred.empty() ? fallback : preferred;
}

/// True if the extension of `name` is in `extensions`. The entry "" matches a name without an extension.
bool hasAnyExtension(const QString &name, std::initializer_list<Text> extensions);

/// Returns the 1-based line number of byte `offset` in `text`.
int computeLineNumber(Text text, size_t offset);

} // namespace assay
