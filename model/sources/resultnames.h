#pragma once

#include "model/results/diagnostic.h"

#include <optional>

namespace assay {

/// True if `name` matches a pattern that only result files use.
bool hasResultName(QStringView name);

/// Returns true if `name` is that of an archive of results, such as "test-results.zip".
bool hasResultArchiveName(QStringView name);

/// False for the names of images, videos, binaries and other files that no reader accepts.
bool mayNameResult(QStringView name);

/// Returns the diagnostic for a file that no reader accepts although `name` denotes a result or an archive. Empty if
/// `name` does not, or if `firstBytes` start a valid document of another kind.
std::optional<Diagnostic> describeUnreadableFile(QStringView name, const QByteArray &firstBytes);

} // namespace assay
