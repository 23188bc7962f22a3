#pragma once

#include "model/results/snapshot.h"

#include <optional>
#include <string>

namespace assay {

/// Identifies a branch of the test tree by names, so that it remains valid across reloads and runs. The default value
/// contains every test.
struct TestScope {
    std::optional<QString> suite; ///< A suite label.
    std::string path;             ///< A prefix of a class path that ends at a component boundary.
    std::string method;           ///< A result of getMethodName(). If it is set, `path` is a complete class path.

    bool operator==(const TestScope &) const = default;
};

/// Returns the class name of `record`, or its suite's name if the class name is empty or only repeats the test name.
Text getClassPath(const Snapshot &snapshot, RecordId record);

/// Returns the prefixes of `classPath` that end at a package, directory or nested class, shortest first and including
/// `classPath` itself. File names and prose are not split.
std::vector<Text> splitClassPath(Text classPath);

/// Returns the name of `test` without a leading class name.
Text getUnqualifiedName(const Test &test);

/// Returns the test name `name` without its parameters: "adds" for "adds[1-2]", "adds(1, 2)" and "adds/small".
Text getMethodName(Text name);

/// Removes the `records` outside `scope`, preserving the order of the others.
void retainRecordsInScope(std::vector<RecordId> &records, const Snapshot &snapshot, const TestScope &scope);

/// Joins the names in `scope`; empty for the default scope.
QString formatScope(const TestScope &scope);

} // namespace assay
