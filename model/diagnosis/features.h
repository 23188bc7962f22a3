#pragma once

#include "diagnosis.h"
#include "termsketch.h"

#include <functional>
#include <string>
#include <vector>

namespace assay::grouping {

enum class FeatureKind : quint8 {
    Word,           ///< A word or number in the message.
    Opening,        ///< The exception type with the first words of the message.
    Phrase,         ///< Four consecutive words: the first four of an exception's message, or any of an assertion's.
    ThrownType,     ///< The type of an exception that is not an assertion.
    MentionedType,  ///< ThrownType, or an exception type that an assertion quotes.
    Signature,      ///< MentionedType with the first words of its message: "KeyError(0)".
    Origin,         ///< The innermost frame in production code.
    OriginFile,     ///< The file of an exception's Origin.
    ProjectFrame,   ///< One of the innermost project frames, including assertion helpers.
    Target,         ///< See findFailureTarget().
    DifferenceType, ///< The type of difference between the values: whitespace, case or order.
    AddedToken,     ///< One of ValueDifference::addedTokens.
    RemovedToken,
    BooleanValue, ///< Present if an assertion only reports that a condition was true or false.
    TestKey,
    TestFile,
    NameTerm,  ///< A word in the test's name.
    ClassTerm, ///< A word in the test's class name.
};
constexpr size_t featureKindCount = size_t(FeatureKind::ClassTerm) + 1;

/// The kind in the top 8 bits and a hash in the others, so that sorting by id sorts by kind.
using FeatureId = quint64;

constexpr FeatureKind getFeatureKind(FeatureId id)
{
    return FeatureKind(id >> 56);
}

/// The properties of one failure that can relate it to others. Depends on that failure only.
struct FeatureSet {
    struct Feature {
        FeatureId id = 0;
        quint32 labelOffset = 0; ///< Offset into `labels`.
        quint32 labelSize = 0;
    };

    /// Returns the source text of feature `id`; empty if the set does not contain it.
    Text findLabel(FeatureId id) const;

    std::vector<Feature> features; ///< Sorted by id, without duplicates.
    std::string labels;
    TermSketch terms; ///< The words of the test's name, the message, the failed statement and the production frames.
};

/// `origin`, which may be null, and `target` are the results of findFailureOrigin() and findFailureTarget().
FeatureSet extractFeatures(const Test &test, const Diagnosis &diagnosis, const Frame *origin, Text target);

/// Calls `visit` with each NameTerm and ClassTerm of `test`, which need not have failed. A term may repeat.
void forEachTestTerm(const Test &test, const std::function<void(FeatureId id, Text term)> &visit);

/// Returns the name of `test` without the parameters of a data-driven row.
Text getTestFunctionName(const Test &test);

} // namespace assay::grouping
