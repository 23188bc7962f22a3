#pragma once

#include "model/runs/rungroup.h"
#include "model/sources/loadoptions.h"
#include "storedruns.h"

#include <QSet>

namespace assay {

/// Adds data that the files of the opened runs lack: the revision from the options, and their history.
class RunContext {
public:
    /// `inferredRuns` are the opened runs before the user's edits, so that a closed run does not return as a stored
    /// one.
    RunContext(const LoadOptions &options, const std::vector<RunGroup> &inferredRuns);

    /// Inserts the stored runs into the three parallel lists. Returns their files.
    std::vector<ResultFilePtr> insertStoredRuns(std::vector<RunGroup> &runs, std::vector<RunDataPtr> &runData,
                                                std::vector<std::vector<Problem>> &problemsByRun);

    /// Completes `snapshot`, which was built from the result of insertStoredRuns().
    void annotateSnapshot(Snapshot &snapshot) const;

private:
    struct RunAnnotation {
        StoredRunInfo info; ///< For an opened run, only `id`, `revision` and `isLocal` apply.
        RunSource source = RunSource::Opened;
    };

    Revision getRevisionOption(const std::vector<RunGroup> &runs, size_t index) const;
    void readHistory(const std::vector<RunDataPtr> &runData);
    void addOlderResults(Snapshot &snapshot) const;

    const LoadOptions &m_options;
    QSet<QString> m_editedRunKeys;
    HistoryExcerpt m_excerpt;
    std::optional<HistoryError> m_error;
    std::vector<RunAnnotation> m_annotations; ///< One annotation per run.
};

/// With LoadOptions::infersBaseRuns, returns the Run::key of the last of `paths`.
QString makeComparedRunKey(const QStringList &paths);

} // namespace assay
