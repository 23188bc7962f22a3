#pragma once

#include "model/core/task.h"
#include "model/results/snapshot.h"

class QIODevice;

namespace assay {

/// Writes to a device. Returns false on a device error or cancellation.
using DeviceWriter = std::function<bool(QIODevice &, Task &)>;

/// Returns true if `path` is empty, "-" or "/dev/stdout".
bool isStandardOutput(const QString &path);

// The following functions return an error message, or an empty string on success.

QString writeToStandardOutput(const DeviceWriter &write);
QString printText(Text text);

/// Writes to standard output if isStandardOutput(`path`), directly to a pipe or device, and atomically otherwise. Never
/// overwrites an input file of `snapshot`.
QString writeToDestination(const QString &path, const Snapshot &snapshot, const DeviceWriter &write);

/// Runs `work`. SIGINT or SIGTERM cancels its task, so that it can remove temporary files, and is re-raised afterwards.
QString runInterruptibly(const std::function<QString(Task &)> &work);

} // namespace assay
