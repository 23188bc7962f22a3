#pragma once

#include "runcoverage.h"

namespace assay {

/// The coverage of a run and its baseline by directory and file. Immutable.
struct CoverageTree {
    struct Node {
        QString name; ///< A directory whose only child is a directory shares its node: "com/example".
        QString path; ///< Relative to the root; identifies the node across reloads.
        int parent = 0;
        int firstChild = 0; ///< A directory's children are consecutive nodes, sorted by name.
        int childCount = 0;
        std::vector<CoveredLine> lines; ///< Empty for a directory.
        CoverageTotals totals;
        CoverageCount baseline; ///< The baseline's line coverage; 0 of 0 for a new node.

        bool isFile() const { return !lines.empty(); }
        qint64 missedLines() const { return totals.lines.total - totals.lines.covered; }

        /// The change in line coverage relative to the baseline, in percentage points.
        std::optional<double> coverageDelta() const;
    };

    std::vector<Node> nodes; ///< The first node is the root. Empty if the run has no coverage.
    QString rootPath;        ///< The common directory of all sources: empty, or with a trailing slash.
    QString baselineTitle;   ///< The baseline's title; empty unless the baseline has coverage.
    int fileCount = 0;
};

using CoverageTreePtr = std::shared_ptr<const CoverageTree>;

/// Returns null if a stop is requested on `stopToken`.
CoverageTreePtr buildCoverageTree(const Snapshot &snapshot, RunId run, RunId baseline,
                                  const std::stop_token &stopToken);

/// The minimum change, in percentage points, that is displayed as nonzero.
constexpr double minVisibleCoverageChange = 0.05;

/// Formats `points` as "+1.2" or "−0.4" in the user's locale; "0" below `minVisibleCoverageChange`.
QString formatCoverageChange(double points);

/// Formats the uncovered `lines` as ranges delimited by covered lines, e.g. "3–7, 12". Appends … after `maxRanges`
/// ranges.
QString formatMissedLines(std::span<const CoveredLine> lines, int maxRanges);

} // namespace assay
