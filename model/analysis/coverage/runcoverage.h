#pragma once

#include "model/core/cancellation.h"
#include "model/core/task.h"
#include "model/results/snapshot.h"

#include <optional>
#include <span>

namespace assay {

/// The covered and total count of lines or branches.
struct CoverageCount {
    qint64 covered = 0;
    qint64 total = 0;

    /// Returns `covered` / `total`, in [0, 1]; 0 if `total` is 0.
    double ratio() const { return total > 0 ? double(covered) / double(total) : 0; }
    CoverageCount &operator+=(const CoverageCount &other);
    bool operator==(const CoverageCount &) const = default;
};

struct CoverageTotals {
    CoverageCount lines;
    CoverageCount branches; ///< 0 of 0 if the reports have no branch data.

    CoverageTotals &operator+=(const CoverageTotals &other);
    bool operator==(const CoverageTotals &) const = default;
};

/// The coverage of one source file, merged from all coverage reports of a run.
struct SourceCoverage {
    std::string path;               ///< Source path with forward slashes; absolute on the CI machine, or relative.
    std::vector<CoveredLine> lines; ///< Sorted by line number, without duplicates.
    std::vector<quint32> functionHashes = {}; ///< See CoveredFile::functionHashes.
    bool hasProjectPrefix = false;            ///< True if `path` starts with a prefix from findProjectPrefixes().
};

/// Merges the coverage reports of `run` by line, sorted by path. Empty if `run` has none.
Cancellable<std::vector<SourceCoverage>> mergeCoverage(const Snapshot &snapshot, RunId run,
                                                       const std::stop_token &stopToken);

CoverageTotals sumLineCoverage(std::span<const CoveredLine> lines);

/// Returns the totals of mergeCoverage(); nullopt if `run` is None or has no coverage, or if a stop is requested on
/// `stopToken`.
std::optional<CoverageTotals> computeCoverageTotals(const Snapshot &snapshot, RunId run,
                                                    const std::stop_token &stopToken);

} // namespace assay
