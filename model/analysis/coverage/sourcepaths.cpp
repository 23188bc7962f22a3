#include "sourcepaths.h"

#include "model/core/pathutils.h"
#include "projects.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

std::string reversePath(Text path)
{
    return {path.rbegin(), path.rend()};
}

size_t measureCommonSuffix(Text left, Text right)
{
    const auto [inLeft, inRight] = std::ranges::mismatch(left | std::views::reverse, right | std::views::reverse);
    const auto length = size_t(inLeft - left.rbegin());
    if ((inLeft == left.rend() || *inLeft == '/') && (inRight == right.rend() || *inRight == '/'))
        return length;
    const size_t slash = left.find('/', left.size() - length);
    return slash == Text::npos ? 0 : left.size() - slash - 1;
}

/// True if at least 75% of the coverable lines are shared, as they are for one source file built on different machines.
bool haveSimilarLines(const SourceCoverage &left, const SourceCoverage &right)
{
    const auto shared = size_t(std::ranges::count_if(left.lines, [&right](const CoveredLine &line) {
        return std::ranges::binary_search(right.lines, line.number, {}, &CoveredLine::number);
    }));
    return shared * 4 >= std::max(left.lines.size(), right.lines.size()) * 3;
}

/// The differing prefixes of two paths with a common suffix.
struct RootPair {
    std::string indexed;
    std::string reported;

    auto operator<=>(const RootPair &) const = default;

    /// True for two directories of the same tree, such as /repo/client/ and /repo/server/.
    bool areSiblings() const
    {
        if (indexed.empty() || reported.empty() ||
            isAbsoluteOnAnyPlatform(indexed) != isAbsoluteOnAnyPlatform(reported))
            return false;
        const auto getTopDirectory = [](Text root) { return root.substr(0, root.find('/', 1)); };
        const auto stripDigits = [](std::string root) {
            std::erase_if(root, [](char c) { return c >= '0' && c <= '9'; });
            return root;
        };
        // CI agents use numbered work directories.
        if (isAbsoluteOnAnyPlatform(indexed) && stripDigits(indexed) == stripDigits(reported))
            return false;
        return !isAbsoluteOnAnyPlatform(indexed) || getTopDirectory(indexed) == getTopDirectory(reported);
    }
};

/// The evidence that two roots refer to the same directory.
struct RootEvidence {
    std::vector<SourceCoverage *> suffixMatches;
    size_t similarCount = 0;
};

bool areSameDirectory(const RootPair &roots, const RootEvidence &evidence, size_t reportSize)
{
    if (roots.areSiblings())
        return evidence.similarCount * 2 > reportSize;
    return evidence.similarCount * 2 > evidence.suffixMatches.size() || evidence.suffixMatches.size() == reportSize;
}

} // namespace

std::vector<SourceCoverage> collectReportSources(const ResultFile &report, const std::string &projectPrefix)
{
    std::vector<SourceCoverage> sources;
    // "packages/" for "packages/cart/": a path that starts with it is relative to the monorepo already.
    const std::string parent = projectPrefix.substr(0, projectPrefix.find('/') + 1);
    const bool isPackage = parent.size() < projectPrefix.size();
    for (const CoveredFile &file : report.coverage) {
        const bool needsPrefix = !projectPrefix.empty() && !isAbsoluteOnAnyPlatform(file.path) &&
                                 !(isPackage && file.path.starts_with(parent));
        sources.push_back({(needsPrefix ? projectPrefix : std::string()) + std::string(file.path), file.lines,
                           file.functionHashes, needsPrefix});
    }
    return sources;
}

SourceIndex::SourceIndex(const std::vector<SourceCoverage> &sources) : m_sources(sources)
{
    indexNewSources();
}

void SourceIndex::indexNewSources()
{
    for (; m_indexed < m_sources.size(); ++m_indexed)
        m_byReversedPath.emplace(reversePath(m_sources[m_indexed].path), m_indexed);
}

std::optional<size_t> SourceIndex::findSource(Text path) const
{
    const auto found = m_byReversedPath.find(reversePath(path));
    return found == m_byReversedPath.end() ? std::nullopt : std::optional(found->second);
}

SourceIndex::SuffixMatch SourceIndex::findBestSuffixMatch(Text path) const
{
    SuffixMatch best;
    const auto updateBestMatch = [&](auto entry) {
        if (entry == m_byReversedPath.end())
            return;
        const SourceCoverage &source = m_sources[entry->second];
        const size_t shared = measureCommonSuffix(source.path, path);
        if (shared > best.suffixLength)
            best = {&source, shared};
    };
    const std::string reversed = reversePath(path);
    const auto next = m_byReversedPath.lower_bound(reversed);
    updateBestMatch(next);
    if (next != m_byReversedPath.begin())
        updateBestMatch(std::prev(next));
    // A name such as "my-index.ts" sorts between "index.ts" and "src/index.ts", so these require separate lookups.
    updateBestMatch(m_byReversedPath.lower_bound(reversed + '/'));
    for (size_t slash = reversed.find('/'); slash != Text::npos; slash = reversed.find('/', slash + 1))
        updateBestMatch(m_byReversedPath.find(reversed.substr(0, slash)));
    return best;
}

void SourceIndex::alignPaths(std::vector<SourceCoverage> &report) const
{
    std::map<RootPair, RootEvidence> candidates;
    std::vector<SourceCoverage *> unmatched;
    size_t exact = 0;
    for (SourceCoverage &source : report) {
        if (findSource(source.path)) {
            ++exact;
            continue;
        }
        const auto [known, shared] = findBestSuffixMatch(source.path);
        if (!known || (known->hasProjectPrefix && source.hasProjectPrefix) ||
            haveDifferentFunctions(known->functionHashes, source.functionHashes)) {
            unmatched.push_back(&source);
            continue;
        }
        const auto getRoot = [length = shared](const std::string &path) {
            return path.substr(0, path.size() - length);
        };
        RootEvidence &evidence = candidates[{getRoot(known->path), getRoot(source.path)}];
        evidence.suffixMatches.push_back(&source);
        evidence.similarCount += haveSimilarLines(*known, source) ? 1 : 0;
    }

    const auto rebasePaths = [](const std::vector<SourceCoverage *> &sources, const RootPair &roots) {
        for (SourceCoverage *source : sources) {
            if (roots.reported.empty() ? !isAbsoluteOnAnyPlatform(source->path)
                                       : source->path.starts_with(roots.reported))
                source->path.replace(0, roots.reported.size(), roots.indexed);
        }
    };
    const RootPair *mainRoots = nullptr;
    size_t maxMatchCount = exact;
    for (const auto &[roots, evidence] : candidates) {
        if (!areSameDirectory(roots, evidence, report.size())) {
            unmatched.append_range(evidence.suffixMatches);
            continue;
        }
        rebasePaths(evidence.suffixMatches, roots);
        if (evidence.suffixMatches.size() > maxMatchCount) {
            maxMatchCount = evidence.suffixMatches.size();
            mainRoots = &roots;
        }
    }
    // Files that occur only in this report are rebased onto the root with the most matches.
    if (mainRoots)
        rebasePaths(unmatched, *mainRoots);
}

} // namespace assay
