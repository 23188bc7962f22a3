#pragma once

#include "model/core/text.h"

namespace assay {

/// The structural role of a line in a job log of GitHub Actions, GitLab CI or Azure Pipelines.
enum class JobLogMarker : quint8 {
    None,
    StepStart,
    StepHeaderStart, ///< Starts a step with a group that echoes its script and environment, up to GroupEnd.
    CleanupStart,    ///< Starts a step that the runner adds after the job's own.
    GroupEnd,
    Metadata,  ///< Any other group or section marker, a task description, or the runner's debug output.
    Command,   ///< A command line that the runner or a shell echoed.
    StepError, ///< An error of the current step.
    JobError,  ///< The job's failure, reported after cleanup. It belongs to the last step before that.
};

struct JobLogLine {
    Text message; ///< The line without the runner's timestamp prefix and leading escape sequences.
    JobLogMarker marker = JobLogMarker::None;
};

/// Parses one `line` without its line feed. A line of any other log is returned with JobLogMarker::None.
JobLogLine parseJobLogLine(Text line);

} // namespace assay
