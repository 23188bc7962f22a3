#pragma once

#include "model/core/task.h"
#include "model/export/terminalstyle.h"

#include <QString>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace assay {

/// Prints `message` as one line on standard error. It may contain untrusted file names or test text.
void printNotice(const QString &message);

/// Detects the width and color support of standard output.
TerminalStyle detectStandardOutputStyle();

/// Shows the progress of a task on standard error until destroyed, if that is a terminal and the task takes over 400
/// ms.
class ProgressLine {
public:
    ProgressLine(const Task &task, const QString &label);
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

private:
    void runDisplayLoop(const Task &task, const QString &label);

    std::mutex m_mutex;
    std::condition_variable m_finishedCondition;
    bool m_finished = false;
    std::thread m_thread;
};

} // namespace assay
