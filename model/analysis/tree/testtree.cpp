#include "testtree.h"

#include "model/core/textscan.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace assay {
namespace {

using Child = TestTree::Child;
using Node = TestTree::Node;

/// True if the suite name is redundant with `classPath`: one is a prefix of the other, or the suite name is the
/// unqualified class name. All separators compare equal.
bool impliesSuite(Text classPath, Text suiteName)
{
    const auto isEquivalent = [](char left, char right) {
        return left == right || (!scan::isWordCharacter(left) && !scan::isWordCharacter(right));
    };
    const auto [inClass, inSuite] = std::ranges::mismatch(classPath, suiteName, isEquivalent);
    return inClass == classPath.end() || inSuite == suiteName.end() || classPath.ends_with(suiteName);
}

class TreeBuilder {
public:
    TreeBuilder(TestTree &tree, const std::stop_token &stopToken)
        : m_nodes(tree.nodes), m_snapshot(*tree.snapshot), m_run(m_snapshot.runs[tree.run]), m_stopToken(stopToken)
    {
    }

    void build()
    {
        m_nodes.emplace_back();
        addRecords(createSuiteNodes());
        for (const TreeNodeId node : m_nodes.ids()) {
            if (!m_stopToken.stop_requested())
                groupByMethod(node);
        }
        finalizeNode(TreeNodeId::Root);
    }

private:
    TreeNodeId addNode(TreeNodeId parent, Node::Kind kind, Text name)
    {
        const TreeNodeId node = m_nodes.nextId();
        m_nodes.push_back({.kind = kind, .name = name});
        m_nodes[parent].children.push_back({.node = node});
        return node;
    }

    /// Returns the node below which each suite's classes are inserted. A suite has a node of its own if it is unrelated
    /// to one of its classes, or if it is one variant of several classes.
    IdVector<SuiteId, TreeNodeId> createSuiteNodes()
    {
        IdVector<SuiteId, TreeNodeId> suiteNodes(m_snapshot.suites.size(), TreeNodeId::Root);
        if (m_run.suites.size() < 2)
            return suiteNodes;
        IdVector<SuiteId, Text> previousPaths(m_snapshot.suites.size());
        for (const RecordId record : m_run.records) {
            const SuiteId suite = m_snapshot.records[record].suite;
            if (suiteNodes[suite] != TreeNodeId::Root)
                continue;
            const Text path = getClassPath(m_snapshot, record);
            const Text previousPath = std::exchange(previousPaths[suite], path);
            if (path == previousPath)
                continue;
            const bool isVariant = !m_snapshot.variants[m_snapshot.suites[suite].variant].label.isEmpty();
            if (!impliesSuite(path, m_snapshot.getFileSuite(record).name) ||
                (isVariant && !previousPath.empty() && !impliesSuite(path, previousPath)))
                suiteNodes[suite] = addNode(TreeNodeId::Root, Node::Kind::Suite, {});
        }
        return suiteNodes;
    }

    void addRecords(const IdVector<SuiteId, TreeNodeId> &suiteNodes)
    {
        std::unordered_map<TreeNodeId, std::unordered_map<Text, TreeNodeId>> nodesByPath;
        std::pair<TreeNodeId, Text> previousKey(TreeNodeId::None, {});
        TreeNodeId node = TreeNodeId::Root;
        for (const RecordId record : m_run.records) {
            const std::pair key(suiteNodes[m_snapshot.records[record].suite], getClassPath(m_snapshot, record));
            if (std::exchange(previousKey, key) != key) {
                if (m_stopToken.stop_requested())
                    return;
                node = findOrAddClass(key.first, key.second, nodesByPath[key.first]);
            }
            m_nodes[node].children.push_back({.record = record});
        }
    }

    TreeNodeId findOrAddClass(TreeNodeId node, Text classPath, std::unordered_map<Text, TreeNodeId> &nodesByPath)
    {
        if (const auto found = nodesByPath.find(classPath); found != nodesByPath.end()) {
            node = found->second;
        } else {
            for (const Text prefix : splitClassPath(classPath)) {
                const auto [entry, isNew] = nodesByPath.try_emplace(prefix);
                if (isNew)
                    entry->second = addNode(node, Node::Kind::Path, prefix);
                node = entry->second;
            }
        }
        m_nodes[node].isClass = true;
        return node;
    }

    /// Moves the tests of `classNode` that share a method name below a node for that method.
    void groupByMethod(TreeNodeId classNode)
    {
        struct Method {
            int testCount = 0;
            TreeNodeId node = TreeNodeId::None;
        };
        std::unordered_map<Text, Method> methods;
        const auto getName = [this](const Child &child) {
            return child.record == RecordId::None ? Text() : getUnqualifiedName(m_snapshot.test(child.record));
        };
        for (const Child &child : m_nodes[classNode].children) {
            const Text name = getName(child);
            const Text method = getMethodName(name);
            if (method.size() < name.size() || (m_snapshot.variants.size() > 1 && !name.empty()))
                methods.try_emplace(method);
        }
        if (methods.empty())
            return;
        std::vector<std::pair<const Text, Method> *> entries;
        const std::vector<Child> children = std::exchange(m_nodes[classNode].children, {});
        for (const Child &child : children) {
            const auto entry = methods.find(getMethodName(getName(child)));
            entries.push_back(entry == methods.end() ? nullptr : &*entry);
            if (entries.back())
                ++entry->second.testCount;
        }
        for (size_t index = 0; index < children.size(); ++index) {
            TreeNodeId parent = classNode;
            if (auto *entry = entries[index]; entry && entry->second.testCount > 1) {
                if (entry->second.node == TreeNodeId::None)
                    entry->second.node = addNode(classNode, Node::Kind::Method, entry->first);
                parent = entry->second.node;
            }
            m_nodes[parent].children.push_back(children[index]);
        }
    }

    /// Returns the first node, from `node` downward, that is not a package with a single package or class in it.
    TreeNodeId skipSingleChildLevels(TreeNodeId node)
    {
        while (m_nodes[node].kind == Node::Kind::Path && !m_nodes[node].isClass && m_nodes[node].children.size() == 1)
            node = std::exchange(m_nodes[node].children, {}).front().node;
        return node;
    }

    /// Joins single-child levels, sums the counts and sorts the children, for `id` and its descendants.
    void finalizeNode(TreeNodeId id)
    {
        Node &node = m_nodes[id];
        const auto addChildValues = [&node](SuiteId suite, double durationMs) {
            node.suite = node.totals.testCount() == 0 || node.suite == suite ? suite : SuiteId::None;
            if (durationMs >= 0)
                node.durationMs = std::max(node.durationMs, 0.0) + durationMs;
        };
        for (Child &child : node.children) {
            if (child.node == TreeNodeId::None) {
                const Test &test = m_snapshot.test(child.record);
                addChildValues(m_snapshot.records[child.record].suite, test.durationMs);
                node.totals.add(test.outcome);
            } else if (!m_stopToken.stop_requested()) {
                child.node = skipSingleChildLevels(child.node);
                finalizeNode(child.node);
                addChildValues(m_nodes[child.node].suite, m_nodes[child.node].durationMs);
                node.totals += m_nodes[child.node].totals;
            }
        }
        if (m_stopToken.stop_requested())
            return;
        sortChildren(node.children);
        for (size_t row = 0; row < node.children.size(); ++row) {
            if (const TreeNodeId child = node.children[row].node; child != TreeNodeId::None) {
                m_nodes[child].parent = id;
                m_nodes[child].row = int(row);
            }
        }
    }

    void sortChildren(std::vector<Child> &children) const
    {
        const auto isNode = [](const Child &child) { return child.node != TreeNodeId::None; };
        const auto countFailures = [&](const Child &child) {
            return isNode(child) ? m_nodes[child.node].totals.failed
                                 : int(isFailure(m_snapshot.records[child.record].outcome));
        };
        const auto tests = std::ranges::stable_partition(children, isNode);
        std::ranges::stable_sort(children.begin(), tests.begin(), {},
                                 [this](const Child &child) { return m_nodes[child.node].name; });
        const auto passing =
            std::ranges::stable_partition(children, [&](const Child &child) { return countFailures(child) > 0; });
        std::ranges::stable_sort(children.begin(), passing.begin(), std::greater(), countFailures);
    }

    IdVector<TreeNodeId, Node> &m_nodes;
    const Snapshot &m_snapshot;
    const Run &m_run;
    std::stop_token m_stopToken;
};

} // namespace

QString TestTree::formatLabel(TreeNodeId node) const
{
    if (nodes[node].kind == Node::Kind::Suite)
        return snapshot->suites[nodes[node].suite].label;
    Text name = nodes[node].name;
    if (nodes[node].kind == Node::Kind::Path && !nodes[nodes[node].parent].name.empty()) {
        name.remove_prefix(nodes[nodes[node].parent].name.size());
        name.remove_prefix(name.starts_with("::") ? 2 : 1);
    }
    return toSingleLine(name);
}

QString TestTree::formatLabel(TreeNodeId parent, RecordId record) const
{
    const Text name = getUnqualifiedName(snapshot->test(record));
    Text parameters = name.substr(nodes[parent].kind == Node::Kind::Method ? nodes[parent].name.size() : name.size());
    scan::skipPrefix(parameters, "/");
    QString label = toSingleLine(parameters.empty() ? name : parameters);
    if (nodes[parent].suite != SuiteId::None)
        return label;
    const QString &variant = snapshot->variants[snapshot->getSuite(record).variant].label;
    if (variant.isEmpty())
        return label;
    return nodes[parent].name == name ? variant : QStringLiteral("%1 (%2)").arg(label, variant);
}

TestScope TestTree::getScope(TreeNodeId node) const
{
    TestScope scope;
    for (; node != TreeNodeId::None; node = nodes[node].parent) {
        if (nodes[node].kind == Node::Kind::Suite)
            scope.suite = snapshot->suites[nodes[node].suite].label;
        else if (nodes[node].kind == Node::Kind::Method)
            scope.method = nodes[node].name;
        else if (scope.path.empty())
            scope.path = nodes[node].name;
    }
    return scope;
}

TreeNodeId TestTree::findNode(const TestScope &scope) const
{
    const auto findChild = [this](TreeNodeId parent, Node::Kind kind, const auto &predicate) {
        for (const Child &child : nodes[parent].children) {
            if (child.node != TreeNodeId::None && nodes[child.node].kind == kind && predicate(nodes[child.node]))
                return child.node;
        }
        return TreeNodeId::None;
    };
    TreeNodeId node = TreeNodeId::Root;
    if (scope.suite)
        node = findChild(node, Node::Kind::Suite,
                         [&](const Node &child) { return snapshot->suites[child.suite].label == *scope.suite; });
    const std::vector<Text> prefixes = splitClassPath(scope.path);
    while (node != TreeNodeId::None && nodes[node].name.size() < scope.path.size()) {
        node = findChild(node, Node::Kind::Path, [&](const Node &child) {
            return std::ranges::contains(prefixes, child.name) ||
                   (child.name.starts_with(scope.path) &&
                    std::ranges::contains(splitClassPath(child.name), scope.path));
        });
    }
    if (node != TreeNodeId::None && !scope.method.empty())
        node = findChild(node, Node::Kind::Method, [&](const Node &child) { return child.name == scope.method; });
    return node;
}

std::vector<RecordId> TestTree::collectRecords(TreeNodeId node) const
{
    std::vector<RecordId> records;
    for (std::vector pending{node}; !pending.empty();) {
        const Node &parent = nodes[pending.back()];
        pending.pop_back();
        for (const Child &child : parent.children) {
            if (child.node == TreeNodeId::None)
                records.push_back(child.record);
            else
                pending.push_back(child.node);
        }
    }
    std::ranges::sort(records);
    return records;
}

TestTreePtr buildTestTree(SnapshotPtr snapshot, RunId run, const std::stop_token &stopToken)
{
    auto tree = std::make_shared<TestTree>(TestTree{.snapshot = std::move(snapshot), .run = run});
    TreeBuilder(*tree, stopToken).build();
    return stopToken.stop_requested() ? nullptr : tree;
}

} // namespace assay
