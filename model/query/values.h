#pragma once

#include "term.h"

#include <algorithm>

namespace assay::search {

/// True if any value of `field` in `record` satisfies `predicate`. Supports only the fields stored in the record.
template <typename Predicate>
bool matchesAnyValue(const Snapshot &snapshot, RecordId record, Field field, const Predicate &predicate)
{
    const Test &test = snapshot.test(record);
    const TestDetail &detail = *test.detail;
    const auto matches = [&](Text text) { return !text.empty() && predicate(text); };
    const auto matchesAnyException = [&](Text own, Text Exception::*inner, Text Attempt::*earlier) {
        return matches(own) || std::ranges::any_of(detail.innerExceptions, matches, inner) ||
               std::ranges::any_of(detail.attempts, matches, earlier);
    };
    switch (field) {
    case Field::Name: return matches(test.name);
    case Field::Class: return matches(test.className);
    case Field::Tag: return std::ranges::any_of(detail.tags, matches);
    case Field::Priority: return matches(detail.priority);
    case Field::Agent: return matches(snapshot.getAgent(record));
    case Field::File: return matches(detail.file);
    case Field::Type: return matchesAnyException(detail.type, &Exception::type, &Attempt::type);
    case Field::Trace: return matchesAnyException(detail.stackTrace, &Exception::stackTrace, &Attempt::stackTrace);
    case Field::Message:
        return matchesAnyException(detail.message, &Exception::message, &Attempt::message) ||
               std::ranges::any_of(detail.steps, matches, &Step::message);
    case Field::Log:
        return matches(detail.standardOutput) || matches(detail.standardError) ||
               std::ranges::any_of(detail.attempts, matches, &Attempt::standardOutput) ||
               std::ranges::any_of(detail.attempts, matches, &Attempt::standardError);
    case Field::Property:
        return std::ranges::any_of(detail.properties, [&](const Property &property) {
            return predicate(std::string(property.name).append("=").append(property.value));
        });
    default: return false;
    }
}

/// Also supports Field::Owner, which may come from the checkout.
template <typename Predicate>
bool matchesAnyValue(const Triage &triage, RecordId record, Field field, const Predicate &predicate)
{
    if (field != Field::Owner)
        return matchesAnyValue(triage.snapshot(), record, field, predicate);
    const Text owner = triage.getOwner(record);
    return !owner.empty() && predicate(owner);
}

} // namespace assay::search
