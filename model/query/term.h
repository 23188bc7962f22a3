#pragma once

#include "model/analysis/triage.h"
#include "pattern.h"

#include <span>

namespace assay::search {

/// Declared in evaluation order, cheapest first.
enum class Field : quint8 {
    Is,
    Has,
    Time,
    Suite,
    Variant,
    Cause,
    Class,
    Tag,
    Owner,
    Priority,
    Agent,
    File,
    Type,
    Property,
    Name,
    Anywhere, ///< A term without a field: matches the full name, then the message, trace and log.
    Message,
    Trace,
    Log,
};

struct FieldName {
    Field field;
    QStringView name;
};

std::span<const FieldName> getFieldNames();

/// A value of "is:" or "has:".
struct Condition {
    Field field;
    QStringView name;
    bool (*matches)(const Triage &triage, RecordId record);
};

std::span<const Condition> getConditions();

/// One term of a query. A record must match all terms.
struct Term {
    Field field = Field::Anywhere;
    bool isNegated = false;
    Pattern pattern;
    std::vector<const Condition *> conditions; ///< The term matches if any of these matches.
    double minDurationMs = 0;
    double maxDurationMs = 0;
};

struct ParsedQuery {
    std::vector<Term> terms; ///< Excludes incomplete and invalid terms.
    std::optional<Diagnostic> error;
};

ParsedQuery parseQuery(QStringView text);

/// Returns `value` in query syntax, quoted if necessary.
QString quoteValue(const QString &value);

} // namespace assay::search
