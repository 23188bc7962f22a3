#include "coveragetree.h"

#include "sourcepaths.h"

#include <QHash>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace assay {
namespace {

/// Deeper path components remain part of the file node's name, which bounds the recursion depth of views.
constexpr int maxDirectoryDepth = 64;

/// `sources` is sorted by path, so the common prefix of the first and last element is common to all.
Text findCommonDirectory(const std::vector<SourceCoverage> &sources)
{
    const Text first = sources.front().path;
    const auto shared = size_t(std::ranges::mismatch(first, sources.back().path).in1 - first.begin());
    return first.substr(0, first.substr(0, shared).rfind('/') + 1);
}

/// Returns each ancestor directory of `relativePath` with a trailing slash, followed by the path itself.
QStringList listPathPrefixes(Text relativePath)
{
    const QString path = toQString(relativePath);
    QStringList prefixes;
    for (qsizetype slash = path.indexOf(u'/', 1); slash > 0 && prefixes.size() < maxDirectoryDepth;
         slash = path.indexOf(u'/', slash + 1))
        prefixes << path.left(slash + 1);
    return prefixes << path;
}

/// Creates a node for every directory and file.
class CoverageTreeBuilder {
public:
    explicit CoverageTreeBuilder(Text root) : m_root(root) {}

    void addSource(SourceCoverage &source)
    {
        const CoverageTotals totals = sumLineCoverage(source.lines);
        size_t node = 0;
        m_nodes[node].totals += totals;
        for (const QString &prefix : listPathPrefixes(Text(source.path).substr(m_root.size()))) {
            size_t &child = m_byPath[prefix];
            if (child == 0) {
                child = m_nodes.size();
                m_children[node].push_back(child);
                m_children.emplace_back();
                m_nodes.push_back({.path = prefix});
            }
            node = child;
            m_nodes[node].totals += totals;
        }
        m_nodes[node].lines = std::move(source.lines);
    }

    /// A deleted file still contributes to the baseline of its ancestor directories.
    void addBaseline(const SourceCoverage &source)
    {
        const CoverageCount lines = sumLineCoverage(source.lines).lines;
        m_nodes.front().baseline += lines;
        if (!source.path.starts_with(m_root))
            return;
        for (const QString &prefix : listPathPrefixes(Text(source.path).substr(m_root.size()))) {
            if (const size_t node = m_byPath.value(prefix); node != 0)
                m_nodes[node].baseline += lines;
        }
    }

    /// Returns the nodes in breadth-first order, collapsing each chain of single-child directories into one node.
    std::vector<CoverageTree::Node> buildNodes()
    {
        std::vector<CoverageTree::Node> nodes;
        nodes.push_back(std::move(m_nodes.front()));
        std::vector<size_t> origins{0};
        for (size_t parent = 0; parent < nodes.size(); ++parent) {
            std::vector<size_t> &children = m_children[origins[parent]];
            std::ranges::stable_sort(children, [this](size_t left, size_t right) {
                return m_nodes[left].path.compare(m_nodes[right].path, Qt::CaseInsensitive) < 0;
            });
            nodes[parent].firstChild = int(nodes.size());
            nodes[parent].childCount = int(children.size());
            for (size_t child : children) {
                while (m_children[child].size() == 1 && !m_nodes[m_children[child].front()].isFile())
                    child = m_children[child].front();
                CoverageTree::Node &node = m_nodes[child];
                node.name = node.path.mid(nodes[parent].path.size()).chopped(node.isFile() ? 0 : 1);
                node.parent = int(parent);
                nodes.push_back(std::move(node));
                origins.push_back(child);
            }
        }
        return nodes;
    }

private:
    Text m_root;
    std::vector<CoverageTree::Node> m_nodes{1};
    std::vector<std::vector<size_t>> m_children{1}; ///< Child indexes, indexed by node.
    QHash<QString, size_t> m_byPath;
};

} // namespace

std::optional<double> CoverageTree::Node::coverageDelta() const
{
    return baseline.total > 0 ? std::optional((totals.lines.ratio() - baseline.ratio()) * 100) : std::nullopt;
}

CoverageTreePtr buildCoverageTree(const Snapshot &snapshot, RunId run, RunId baseline, const std::stop_token &stopToken)
{
    auto tree = std::make_shared<CoverageTree>();
    auto current = mergeCoverage(snapshot, run, stopToken);
    auto previous = mergeCoverage(snapshot, current && !current->empty() ? baseline : RunId::None, stopToken);
    if (!current || !previous)
        return nullptr;
    std::vector<SourceCoverage> &sources = *current;
    std::vector<SourceCoverage> &baselineSources = *previous;
    if (sources.empty())
        return tree;
    if (!baselineSources.empty()) {
        SourceIndex(sources).alignPaths(baselineSources);
        tree->baselineTitle = snapshot.runs[baseline].title;
    }
    const Text root = findCommonDirectory(sources);
    CoverageTreeBuilder builder(root);
    for (SourceCoverage &source : sources)
        builder.addSource(source);
    for (const SourceCoverage &source : baselineSources)
        builder.addBaseline(source);
    tree->nodes = builder.buildNodes();
    tree->rootPath = toQString(root);
    tree->fileCount = int(sources.size());
    return tree;
}

QString formatCoverageChange(double points)
{
    if (std::abs(points) < minVisibleCoverageChange)
        return QLocale().toString(0);
    return (points > 0 ? u'+' : u'−') + QLocale().toString(std::abs(points), 'f', 1);
}

QString formatMissedLines(std::span<const CoveredLine> lines, int maxRanges)
{
    const auto isMissed = [](const CoveredLine &line) { return line.hits == 0; };
    QStringList ranges;
    for (auto first = std::ranges::find_if(lines, isMissed); first != lines.end();) {
        if (ranges.size() == maxRanges) {
            ranges << QStringLiteral("…");
            break;
        }
        const auto end = std::find_if_not(first, lines.end(), isMissed);
        ranges << (end - first == 1 ? QString::number(first->number)
                                    : QStringLiteral("%1–%2").arg(first->number).arg(std::prev(end)->number));
        first = std::find_if(end, lines.end(), isMissed);
    }
    return ranges.join(QStringLiteral(", "));
}

} // namespace assay
