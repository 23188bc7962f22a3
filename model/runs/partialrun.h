#pragma once

#include "namelabels.h"

#include <set>

namespace assay {

/// Files that are known to belong to one run, with their combined evidence.
struct PartialRun {
    std::vector<size_t> fileIndexes; ///< Empty after a merge into another partial run.
    size_t firstFile = 0;            ///< The minimum of `fileIndexes`.
    TestSet tests;
    TimeSpan time;
    QString runId; ///< The CI run id; empty unless some test occurs with two run ids; likewise `commit`.
    QString commit;
    NameLabel label;

    /// Moves the files and evidence of `other` into this.
    void merge(PartialRun &other);
};

/// The input and the intermediate result of the merge rules.
struct InferenceState {
    /// Collects the evidence, and creates one partial run per file. `files` must outlive the state.
    InferenceState(const std::vector<ResultFilePtr> &files, const TestIndex &index);

    const std::vector<ResultFilePtr> &files;
    PathTree tree;
    std::vector<NameLabel> fileLabels;
    std::vector<PartialRun> runs;
    std::set<Discriminator> matrixValues; ///< The discriminators that were found to name variants.
    bool hasDistantRepeat = false;        ///< True if some test ran twice, more than maxRunGapMinutes apart.
    const char *currentRule = "";         ///< The rule name for the log.
};

/// Orders by label, and then by path. Partial runs without a label, such as "latest", are last.
bool precedesByName(const PartialRun &left, const PartialRun &right);

} // namespace assay
