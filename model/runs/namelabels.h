#pragma once

#include "testset.h"

#include <QHash>
#include <QLoggingCategory>

#include <optional>

namespace assay {

Q_DECLARE_LOGGING_CATEGORY(lcRunInference)

/// The discriminators that distinguish a file from the files of other runs with the same tests.
struct NameLabel {
    std::vector<Discriminator> discriminators; ///< Outermost name first. Empty if names do not distinguish the file.
    int siblingGroup = -1;                     ///< Identifies the outermost group of names that were compared.
    QHash<int, QStringList> explicitNames;     ///< The dates and run names in `discriminators`, by sibling group.

    bool isEmpty() const { return discriminators.empty(); }
    QStringList texts() const;
    Discriminator::Kind strongestKind() const { return findStrongestKind(discriminators); }

    /// True if the labels have different explicit names in some sibling group.
    bool conflictsWith(const NameLabel &other) const;

    /// Returns the discriminators that only one of the two labels has at their position.
    std::vector<Discriminator> findDifference(const NameLabel &other) const;

    /// Returns the value of the first discriminator that is a date with a time, read as UTC.
    std::optional<double> findTimeMs() const;
};

bool containsOnlyCoverage(const std::vector<ResultFilePtr> &files);

/// Returns one label per file. A sibling group is the entries of one directory whose names have the same words. If they
/// repeat each other's tests, each is assigned the minimal set of discriminators that separates the repetitions.
std::vector<NameLabel> labelByNames(const std::vector<ResultFilePtr> &files, const PathTree &tree,
                                    const std::vector<TestSet> &testSets);

} // namespace assay
