#pragma once

#include "model/results/diagnostic.h"

#include <QJsonObject>

#include <expected>

namespace assay {

/// Reads the JSON object at `path`. A `version` field above `maxVersion` is the error NewerStoreFile.
std::expected<QJsonObject, Diagnostic> readJsonFile(const QString &path, int maxVersion);

/// Atomically replaces `path` with `root`, unless the file would be too large for readJsonFile().
std::expected<void, Diagnostic> writeJsonFile(const QString &path, const QJsonObject &root);

} // namespace assay
