#pragma once

#include <QByteArrayView>
#include <QString>

#include <expected>
#include <functional>

class QIODevice;

namespace assay {

/// Writes all of `bytes` to `device`. Returns false on error; see `device.errorString()`.
bool writeAll(QIODevice &device, QByteArrayView bytes);

/// Atomically replaces `path` with the output of `write`, creating missing directories. If `write` returns false or the
/// disk is full, the existing file is unchanged. The error is the reason that the system reports.
std::expected<void, QString> writeAtomically(const QString &path, const std::function<bool(QIODevice &)> &write);

} // namespace assay
