#include "pathtree.h"

#include "model/core/pathutils.h"
#include "model/core/task.h"

#include <QHash>

#include <algorithm>
#include <mutex>
#include <set>

namespace assay {

namespace {

/// Memoizes parseName(), because each load and reload builds several trees over the same paths.
std::shared_ptr<const NameTraits> parseNodeName(const PathTree::Node &node, NameContext context)
{
    constexpr qsizetype maxCachedNames = 50'000;
    static std::mutex mutex;
    static QHash<std::pair<QString, size_t>, std::shared_ptr<const NameTraits>> cache;
    context.extensions = node.extensions;
    size_t contextHash = qHashMulti(0, context.numbersAreWords, context.datesAreRuns, context.platformsHaveCounter);
    for (const Text extension : context.extensions)
        contextHash = qHashMulti(contextHash, std::hash<Text>()(extension));
    std::unique_lock lock(mutex);
    if (const auto cached = cache.value({node.name, contextHash}))
        return cached;
    lock.unlock();
    const auto traits = std::make_shared<const NameTraits>(parseName(node.name, context));
    lock.lock();
    if (cache.size() >= maxCachedNames)
        cache.clear();
    return cache[{node.name, contextHash}] = traits;
}

} // namespace

PathTree::PathTree(const std::vector<ResultFilePtr> &files, const std::optional<QString> &ancestorPath) : m_nodes(1)
{
    QStringList paths;
    for (const ResultFilePtr &file : files)
        paths.append(file->location.path());
    QStringView root = paths.isEmpty() ? QStringView() : getParentPath(paths.constFirst());
    for (const QString &path : std::as_const(paths))
        root = findCommonPrefixPath(root, getParentPath(path));
    if (ancestorPath)
        root = findCommonPrefixPath(root, *ancestorPath);

    QHash<std::pair<size_t, QStringView>, size_t> directories;
    for (const QString &path : std::as_const(paths)) {
        size_t parent = 0;
        for (const QStringView name : qTokenize(getParentPath(path).sliced(root.size()), u'/', Qt::SkipEmptyParts)) {
            size_t &directory = directories[{parent, name}];
            if (directory == 0)
                directory = addNode(parent, name.toString());
            parent = directory;
        }
        m_leafNodes.push_back(addNode(parent, getLastPathSegment(path).toString()));
        m_nodes.back().extensions = files[m_leafNodes.size() - 1]->traits.extensions;
    }
    parseNames(root.toString());
}

size_t PathTree::addNode(size_t parent, const QString &name)
{
    m_nodes[parent].children.push_back(m_nodes.size());
    m_nodes.push_back({name, parent});
    return m_nodes.size() - 1;
}

void PathTree::parseNames(const QString &rootPath)
{
    m_nodes[0].name = getLastPathSegment(rootPath).toString();
    m_nodes[0].traits = std::make_shared<NameTraits>();
    std::vector<bool> inBazelLogs(m_nodes.size());
    for (size_t index = 0; index < m_nodes.size(); ++index) {
        const Node &node = m_nodes[index];
        inBazelLogs[index] = index == 0 ? rootPath.contains(u"testlogs/") || rootPath.endsWith(u"testlogs")
                                        : inBazelLogs[node.parent] || node.name.endsWith(u"testlogs");
        NameContext context{inBazelLogs[index], node.name == u"Testing"};
        const auto parseChildren = [&] {
            parallelForInBatches(node.children.size(), {}, [&](size_t position) {
                Node &child = m_nodes[node.children[position]];
                child.traits = parseNodeName(child, context);
            });
        };
        parseChildren();
        bool hasCounter = false;
        std::set<int> versions;
        for (const size_t child : node.children) {
            const NameTraits &traits = *m_nodes[child].traits;
            hasCounter |= traits.hasPlatformCounter;
            versions.insert(traits.assumedVersions.begin(), traits.assumedVersions.end());
        }
        // Counters are consecutive, whereas the versions of a matrix have gaps.
        const bool areConsecutive =
            versions.size() > 1 && size_t(*versions.rbegin() - *versions.begin()) == versions.size() - 1;
        context.platformsHaveCounter = hasCounter || areConsecutive;
        if (context.platformsHaveCounter)
            parseChildren();
    }
}

std::vector<size_t> PathTree::pathNodes(size_t fileIndex) const
{
    std::vector<size_t> path;
    for (size_t node = m_leafNodes[fileIndex]; node != 0; node = m_nodes[node].parent)
        path.push_back(node);
    std::ranges::reverse(path);
    return path;
}

NameTraits PathTree::pathTraits(size_t fileIndex) const
{
    NameTraits combined;
    for (const size_t node : pathNodes(fileIndex)) {
        const NameTraits &traits = *m_nodes[node].traits;
        combined.words += traits.words;
        combined.systems += traits.systems;
        combined.runtimes += traits.runtimes;
        combined.variantTokens += traits.variantTokens;
        combined.discriminators.append_range(traits.discriminators);
    }
    for (QStringList *list : {&combined.words, &combined.systems, &combined.runtimes, &combined.variantTokens}) {
        if (list->size() > 1)
            list->removeDuplicates();
    }
    return combined;
}

} // namespace assay
