#include "runcoverage.h"

#include "model/results/coverage.h"
#include "projects.h"
#include "sourcepaths.h"

#include <algorithm>
#include <limits>

namespace assay {

CoverageCount &CoverageCount::operator+=(const CoverageCount &other)
{
    covered += other.covered;
    total += other.total;
    return *this;
}

CoverageTotals &CoverageTotals::operator+=(const CoverageTotals &other)
{
    lines += other.lines;
    branches += other.branches;
    return *this;
}

Cancellable<std::vector<SourceCoverage>> mergeCoverage(const Snapshot &snapshot, RunId run,
                                                       const std::stop_token &stopToken)
{
    std::vector<SourceCoverage> merged;
    if (run == RunId::None)
        return merged;
    SourceIndex index(merged);
    std::vector<const ResultFile *> reports;
    for (const quint32 file : snapshot.runs[run].files) {
        if (!snapshot.files[file]->coverage.empty())
            reports.push_back(snapshot.files[file].get());
    }
    const std::vector<std::string> prefixes = findProjectPrefixes(reports);
    for (size_t reportIndex = 0; reportIndex < reports.size(); ++reportIndex) {
        if (stopToken.stop_requested())
            return std::unexpected(Cancelled());
        std::vector<SourceCoverage> report = collectReportSources(*reports[reportIndex], prefixes[reportIndex]);
        index.alignPaths(report);
        for (SourceCoverage &source : report) {
            if (const std::optional<size_t> existingIndex = index.findSource(source.path)) {
                std::vector<CoveredLine> &lines = merged[*existingIndex].lines;
                lines.append_range(source.lines);
                mergeCoveredLines(lines);
            } else {
                merged.push_back(std::move(source));
                index.indexNewSources();
            }
        }
    }
    std::ranges::sort(merged, {}, &SourceCoverage::path);
    return discardIfCancelled(std::move(merged), stopToken);
}

CoverageTotals sumLineCoverage(std::span<const CoveredLine> lines)
{
    CoverageTotals totals;
    for (const CoveredLine &line : lines)
        totals += {.lines = {line.hits > 0 ? 1 : 0, 1}, .branches = {line.branchesCovered, line.branchesTotal}};
    return totals;
}

std::optional<CoverageTotals> computeCoverageTotals(const Snapshot &snapshot, RunId run,
                                                    const std::stop_token &stopToken)
{
    const auto sources = mergeCoverage(snapshot, run, stopToken);
    if (!sources || sources->empty())
        return std::nullopt;
    CoverageTotals totals;
    for (const SourceCoverage &source : *sources)
        totals += sumLineCoverage(source.lines);
    return totals;
}

} // namespace assay
