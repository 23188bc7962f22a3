#pragma once

#include "sourcetree.h"

#include <QDeadlineTimer>

namespace assay {

/// Debounces partially written files in watch mode, to prevent flicker and spurious problems.
class WriteDebouncer {
public:
    /// A malformed file is reported as a problem after it is unchanged for this duration.
    static constexpr qint64 gracePeriodMs = 3000;

    /// Returns the Source to publish for each source in `tree`. During a malformed file's grace period, this is its
    /// last valid version if that had at least as many tests, otherwise its complete records.
    std::vector<SourcePtr> debounceSources(const SourceTree &tree);

    /// Returns the deadline for a rescan without any change notification; Forever if no file is pending.
    QDeadlineTimer nextScanDeadline() const { return m_nextScanDeadline; }

private:
    struct State {
        SourcePtr published;
        FileStat fileStat;
        QDeadlineTimer deadline;
        bool pending = false;
    };

    QHash<QString, State> m_states; ///< Keyed by path; contains the files that have results or problems.
    QDeadlineTimer m_nextScanDeadline = QDeadlineTimer::Forever;
};

} // namespace assay
