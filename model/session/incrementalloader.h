#pragma once

#include "assembly.h"
#include "model/sources/writedebouncer.h"

namespace assay {

/// Reloads results incrementally, reading only modified files. Each load operates on a copy, so cancellation has no
/// side effects.
class IncrementalLoader {
public:
    using SnapshotCallback = std::function<void(SnapshotPtr)>;

    /// Scans `options.paths`. Returns true if any result or problem changed since the previous scan. During a long
    /// scan, `onPartialSnapshot` (optional) is called a few times, from any thread, with the files read so far.
    bool scanSources(const LoadOptions &options, const SnapshotCallback &onPartialSnapshot, Task &task);

    /// Builds a snapshot from the results of the last scan.
    SnapshotPtr createSnapshot(const LoadOptions &options, const Task &task);

    const std::shared_ptr<const SourceTree> &tree() const { return m_tree; }

    /// Returns the deadline at which the grace period of a partially written file expires.
    QDeadlineTimer nextScanDeadline() const { return m_debouncer.nextScanDeadline(); }

private:
    LoadOptions m_options;
    std::shared_ptr<const SourceTree> m_tree;
    std::optional<LoadedFiles> m_loadedFiles;
    WriteDebouncer m_debouncer;
    RunCaches m_runCaches;
};

} // namespace assay
