#pragma once

#include <QStringList>

#include <optional>

namespace assay {

/// Removes the bracketed group at the start of `pattern`, such as `{a,b}` or `(a|b)`, and returns its alternatives. If
/// the group is unterminated, returns an empty list and leaves `pattern` unchanged.
QList<QStringView> takeAlternatives(QStringView &pattern, QChar separator, QChar closingBracket);

/// Performs shell brace expansion of `{a,b}`, `{1..9}` and `{a..z..2}`. Returns nullopt if the result exceeds `limit`
/// patterns.
std::optional<QStringList> expandBraces(const QString &pattern, qsizetype limit);

} // namespace assay
