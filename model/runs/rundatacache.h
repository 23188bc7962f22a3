#pragma once

#include "model/results/rundata.h"
#include "rungroup.h"
#include "testindex.h"

namespace assay {

/// Builds the RunData of each run, and reuses it in later calls while the run's files are the same objects.
class RunDataCache {
public:
    /// Returns one RunData for each of `runs`, or an empty list if cancelled. Replaces the files of each run with
    /// those of its RunData and adds them to `index`. Evicts the data of all other runs.
    std::vector<RunDataPtr> buildRunData(std::vector<RunGroup> &runs, const QStringList &openedPaths, TestIndex &index,
                                         const std::stop_token &stopToken);

private:
    /// The inputs from which a RunData is derived.
    struct Inputs {
        std::vector<ResultFilePtr> files;
        QHash<QString, QStringList> matrixValuesByPath;
        QString basePath;
        bool operator==(const Inputs &) const = default;
    };

    struct Entry {
        Inputs inputs;
        RunDataPtr data;
    };

    RunDataPtr findData(const Inputs &inputs) const;

    std::unordered_multimap<const ResultFile *, Entry> m_entriesByFirstFile;
};

} // namespace assay
