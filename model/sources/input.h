#pragma once

#include "model/core/task.h"

#include <QIODevice>

#include <memory>

namespace assay {

/// Returns a seekable device for the regular file `path` or, for "-", for standard input, which is read once and
/// cached. The device is closed on failure. Reading standard input stops once it exceeds `maxBytes`.
std::unique_ptr<QIODevice> openInput(const QString &path, qint64 maxBytes, const std::stop_token &stopToken);

} // namespace assay
