#pragma once

#include "model/core/text.h"

#include <array>

namespace assay {

/// The properties of a result format that code outside its reader depends on. Part of each format's descriptor.
struct FormatTraits {
    /// If one execution was written in two formats, the file with the higher priority is retained. It is fixed per
    /// format so that every run has the same test names. The default suits a runner's native format; JUnit has 20.
    int priority = 50;
    /// The file name extensions, longest first. XML formats default to ".xml", and JSON formats to ".json".
    std::array<Text, 3> extensions{};
    Text runner{};               ///< The value of FileSuite::framework that the format implies, if any.
    bool lacksDurations = false; ///< True if a failure without a duration is a finished test, even in a truncated file.
    bool classIsDirectory = false; ///< True if the runner's other formats have no equivalent of Test::className.
    bool omitsParentTests = false; ///< True if the runner's JUnit file also lists the parents of "parent/subtest".
    /// True if the runner repeats its results in subdirectories of the file's directory.
    bool writesJUnitCopies = false;
    /// True if one execution is a directory with a file per test, and a test's duration excludes its fixtures.
    bool isResultsDirectory = false;
    /// True if Test::name starts with its groups, separated by spaces, and other formats may omit the class, which is a
    /// file.
    bool nameIncludesGroups = false;
};

} // namespace assay
