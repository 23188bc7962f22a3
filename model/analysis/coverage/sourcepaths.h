#pragma once

#include "runcoverage.h"

#include <map>

namespace assay {

/// Returns the sources of `report`. Relative paths in a monorepo package are prefixed with the package directory,
/// because every package has its own src/index.ts.
std::vector<SourceCoverage> collectReportSources(const ResultFile &report, const std::string &projectPrefix);

/// Looks up sources by path, and matches them with reports from a machine with a different checkout directory.
class SourceIndex {
public:
    /// `sources` must outlive the index.
    explicit SourceIndex(const std::vector<SourceCoverage> &sources);

    /// Indexes the sources appended since the previous call.
    void indexNewSources();

    std::optional<size_t> findSource(Text path) const;

    /// Rewrites the paths in `report` to the indexed paths where the files indicate that only the root directory
    /// differs.
    void alignPaths(std::vector<SourceCoverage> &report) const;

private:
    struct SuffixMatch {
        const SourceCoverage *source = nullptr;
        size_t suffixLength = 0; ///< The length of the common suffix, counting only complete path components.
    };

    SuffixMatch findBestSuffixMatch(Text path) const;

    const std::vector<SourceCoverage> &m_sources;
    /// Keyed by reversed path, so that paths with a common suffix are adjacent.
    std::map<std::string, size_t> m_byReversedPath;
    size_t m_indexed = 0;
};

} // namespace assay
