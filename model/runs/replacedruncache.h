#pragma once

#include "rungroup.h"

#include <QDeadlineTimer>
#include <QHash>

#include <deque>

namespace assay {

/// The state that persists between loads: the run keys, and the results that a re-run replaced.
class ReplacedRunCache {
public:
    static constexpr size_t maxReplacedRuns = 10;
    /// The last replaced run is stored even if it exceeds this limit.
    static constexpr size_t maxReplacedTests = 1'000'000;

    /// Assigns each run the key that its files had before, even if some were added or removed.
    void restoreKeys(std::vector<RunGroup> &runs) const;

    /// Records the current `runs` and, with `retainsReplaced`, the results that they replaced.
    void update(const std::vector<RunGroup> &runs, bool retainsReplaced);

    /// Inserts each replaced run before its successor. %1 in `titleTemplate` is the time of the replacement.
    void addReplacedRuns(std::vector<RunGroup> &runs, const QString &titleTemplate) const;

private:
    struct FileState {
        ResultFilePtr file;
        QString runKey;
        int generation = 0;        ///< The number of replaced runs when the file was written.
        bool removed = false;      ///< True if the file was deleted, but a re-run may write its tests again.
        bool afterRemoval = false; ///< True if the file was written after a removal, and so is part of the re-run.
    };

    struct Replaced {
        RunGroup run;
        QString successorKey;
    };

    void recordRemovals(const QHash<QString, FileState> &present);
    void storeReplacedRun(const QString &runKey, const QString &successorKey);

    QHash<QString, FileState> m_fileStates; ///< File states, keyed by path.
    std::deque<Replaced> m_replaced;
    int m_generation = 0;
    QDeadlineTimer m_rerunEnd; ///< Files that are replaced before this deadline belong to the same re-run.
};

} // namespace assay
