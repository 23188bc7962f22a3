#pragma once

#include "testscope.h"

#include <stop_token>

namespace assay {

enum class TreeNodeId : quint32 { Root = 0, None = ~0U };

/// The tests of one run by suite, package, class and parameterized method. A suite is a level only if the class names
/// do not imply it, and a level with a single child is joined with that child. Immutable.
struct TestTree {
    /// A child of a node. Exactly one of the members is not None.
    struct Child {
        TreeNodeId node = TreeNodeId::None;
        RecordId record = RecordId::None;
    };

    struct Node {
        enum class Kind : quint8 { Suite, Path, Method };

        Kind kind = Kind::Path;
        bool isClass = false; ///< True if `name` is the complete class path of a test.
        Text name;            ///< A class path prefix or a method name; empty for a suite.
        TreeNodeId parent = TreeNodeId::None;
        int row = 0;                   ///< The index in the parent's `children`.
        SuiteId suite = SuiteId::None; ///< None if the node's tests are in several suites.
        Totals totals;
        double durationMs = unknownDuration; ///< The sum of the durations of the node's tests.
        std::vector<Child> children; ///< Child nodes by descending failure count and then by name, followed by tests.
    };

    SnapshotPtr snapshot;
    RunId run = RunId::None;
    IdVector<TreeNodeId, Node> nodes; ///< A node that was joined with its child has no parent and no children.

    /// Returns the name of `node` without the prefix that its parent has.
    QString formatLabel(TreeNodeId node) const;

    /// Returns the name of `record` below `parent`, which is only the parameters if `parent` is a method.
    QString formatLabel(TreeNodeId parent, RecordId record) const;

    TestScope getScope(TreeNodeId node) const;

    /// Returns the node that has the same tests as `scope`, or None.
    TreeNodeId findNode(const TestScope &scope) const;

    /// Returns the records below `node`, ascending.
    std::vector<RecordId> collectRecords(TreeNodeId node) const;
};

using TestTreePtr = std::shared_ptr<const TestTree>;

/// Returns null if a stop is requested on `stopToken`.
TestTreePtr buildTestTree(SnapshotPtr snapshot, RunId run, const std::stop_token &stopToken);

} // namespace assay
