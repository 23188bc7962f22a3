#include "destination.h"

#include "console.h"
#include "model/core/atomicfile.h"
#include "model/core/platform.h"
#include "model/export/export.h"
#include "model/presentation/diagnostictext.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

#include <csignal>

namespace assay {

namespace {

std::atomic<Task *> taskToInterrupt = nullptr;
std::atomic<int> receivedSignal = 0;

void cancelOnSignal(int signalNumber)
{
    receivedSignal = signalNumber;
    if (Task *task = taskToInterrupt)
        task->cancel();
}

/// `stream` is unbuffered.
QString writeStream(QIODevice &stream, const QString &name, const DeviceWriter &write)
{
    Task task;
    if (stream.isOpen() && write(stream, task))
        return {};
    return QCoreApplication::translate("Files", "Could not write %1: %2").arg(name, stream.errorString());
}

} // namespace

bool isStandardOutput(const QString &path)
{
    return path.isEmpty() || path == u"-" || path == u"/dev/stdout";
}

QString writeToStandardOutput(const DeviceWriter &write)
{
    const auto stream = platform::openOutputStream(platform::OutputStream::StandardOutput);
    return writeStream(*stream, QCoreApplication::translate("Files", "standard output"), write);
}

QString printText(Text text)
{
    return writeToStandardOutput([text](QIODevice &device, Task &) { return writeAll(device, text); });
}

QString writeToDestination(const QString &path, const Snapshot &snapshot, const DeviceWriter &write)
{
    if (isStandardOutput(path))
        return writeToStandardOutput(write);
    if (QString overwriteError = checkOutputPath(snapshot, path); !overwriteError.isEmpty())
        return overwriteError;
    if (platform::isStreamPath(path)) {
        // QFile opens a Windows device only by its absolute path, such as "//./NUL".
        QFile stream(platform::isWindows ? platform::makeAbsolutePath(path) : path);
        // Append, because the descriptor may refer to a log file opened by the shell, which must not be truncated.
        const auto mode = QFileInfo(path).isFile() ? QIODevice::Append : QIODevice::WriteOnly;
        std::ignore = stream.open(mode | QIODevice::Unbuffered);
        return writeStream(stream, QDir::toNativeSeparators(path), write);
    }
    return runInterruptibly([&](Task &task) {
        const ProgressLine progress(task, QCoreApplication::translate("ProgressLine", "Writing…"));
        return formatWriteError(path, writeAtomically(path, [&](QIODevice &device) { return write(device, task); }));
    });
}

QString runInterruptibly(const std::function<QString(Task &)> &work)
{
    Task task;
    taskToInterrupt = &task;
    const auto previousInterruptHandler = std::signal(SIGINT, cancelOnSignal);
    const auto previousTerminateHandler = std::signal(SIGTERM, cancelOnSignal);
    // Shells start background jobs with SIGINT ignored; preserve that disposition.
    if (previousInterruptHandler == SIG_IGN)
        std::signal(SIGINT, SIG_IGN);
    QString error = work(task);
    std::signal(SIGINT, previousInterruptHandler);
    std::signal(SIGTERM, previousTerminateHandler);
    taskToInterrupt = nullptr;
    if (receivedSignal != 0)
        std::raise(receivedSignal);
    return error;
}

} // namespace assay
