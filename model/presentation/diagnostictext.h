#pragma once

#include "model/results/diagnostic.h"

#include <expected>
#include <optional>

namespace assay {

/// Returns the message in the user's language, or in English inside an EnglishTextScope.
QString formatDiagnostic(const Diagnostic &diagnostic);

/// Returns an empty string for nullopt.
QString formatOptionalDiagnostic(const std::optional<Diagnostic> &diagnostic);

/// Returns an empty string on success.
QString formatErrorMessage(const std::expected<void, Diagnostic> &result);

/// Formats the `result` of writeAtomically() for `path`. Returns an empty string on success.
QString formatWriteError(const QString &path, const std::expected<void, QString> &result);

} // namespace assay
