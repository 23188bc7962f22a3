#pragma once

#include "model/results/groupingoptions.h"
#include "model/results/problem.h"
#include "model/results/revision.h"

#include <QStringList>

namespace assay {

/// Resource limits. A file that exceeds any of them is rejected.
struct LoadLimits {
    qint64 maxFileBytes = qint64(2) << 30;          ///< Per result file, or per nested zip or 7z archive.
    qint64 maxDecompressedBytes = qint64(16) << 30; ///< Per archive, including nested archives.
    int maxArchiveDepth = 5;
    int maxArchiveEntries = 1'000'000;
    int maxCompressionRatio = 200; ///< Decompressed size over compressed size; enforced above ratioThresholdBytes.
    /// The threshold for one entry; the threshold for an entire archive is twice this value.
    qint64 ratioThresholdBytes = qint64(512) << 20;
};

/// The input paths, filters and run grouping settings for a load.
struct LoadOptions {
    QStringList paths; ///< Files, directories, archives, globs, or "-" for standard input.
    QStringList include;
    QStringList exclude;
    RunMode runs = RunMode::Auto;
    QString title;
    QString platform;
    QString configuration;
    RunEdits edits;
    LoadLimits limits;
    int baseRunCount = 0; ///< The number of base branch runs to download for a URL; 0 downloads only the baseline.
    QStringList addedArtifacts; ///< The names of skipped artifacts to download for a URL.
    QStringList baseRunPaths; ///< The elements of `paths` whose runs are only context, like stored runs. Oldest first.
    std::vector<Problem> downloadProblems;
    bool watch = false;
    Revision revision; ///< The revision for runs whose files specify none. The commit applies to the newest run only.
    bool infersBaseRuns = false; ///< With RunMode::Path, the first path may contain several runs.
    QString historyPath;         ///< The history to read earlier runs from; empty for none.
    qint64 storedRunId = 0;      ///< A run of the history to open instead of `paths`.

    bool hasInput() const { return !paths.isEmpty() || storedRunId != 0; }
};

} // namespace assay
