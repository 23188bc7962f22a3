#include "console.h"

#include "model/core/atomicfile.h"
#include "model/core/platform.h"
#include "model/export/common/escaping.h"

#include <QCoreApplication>

namespace assay {

namespace {

using platform::OutputStream;

bool supportsEscapeSequences(OutputStream stream)
{
    return platform::enableEscapeSequences(stream) && qgetenv("TERM") != "dumb";
}

void printError(const std::string &text)
{
    if (const auto stream = platform::openOutputStream(OutputStream::StandardError); stream->isOpen())
        writeAll(*stream, text);
}

} // namespace

void printNotice(const QString &message)
{
    constexpr size_t maxBytes = 8192;
    printError(escapeLogCommands("assay: " + toSingleLine(message.toStdString(), maxBytes).toStdString() + '\n'));
}

TerminalStyle detectStandardOutputStyle()
{
    const int requestedWidth = qEnvironmentVariableIntValue("COLUMNS");
    return {.width = requestedWidth > 0 ? requestedWidth : platform::getTerminalWidth(),
            .useColor =
                supportsEscapeSequences(OutputStream::StandardOutput) && qEnvironmentVariableIsEmpty("NO_COLOR")};
}

ProgressLine::ProgressLine(const Task &task, const QString &label)
{
    if (supportsEscapeSequences(OutputStream::StandardError))
        m_thread = std::thread([this, &task, label] { runDisplayLoop(task, label); });
}

ProgressLine::~ProgressLine()
{
    if (!m_thread.joinable())
        return;
    {
        const std::lock_guard lock(m_mutex);
        m_finished = true;
    }
    m_finishedCondition.notify_one();
    m_thread.join();
}

void ProgressLine::runDisplayLoop(const Task &task, const QString &label)
{
    using std::chrono::milliseconds;
    const auto isFinished = [this] { return m_finished; };
    const std::string eraseLine = "\r\x1b[K";
    std::unique_lock lock(m_mutex);
    if (m_finishedCondition.wait_for(lock, milliseconds(400), isFinished))
        return;
    do {
        const qint64 total = task.total();
        const QString line = total <= 0
                                 ? label
                                 : QCoreApplication::translate("ProgressLine", "%1 %2%")
                                       .arg(label, QString::number(std::min(task.completed(), total) * 100 / total));
        printError(eraseLine + line.toStdString());
    } while (!m_finishedCondition.wait_for(lock, milliseconds(100), isFinished));
    printError(eraseLine);
}

} // namespace assay
