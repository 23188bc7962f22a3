#pragma once

#include "model/results/diagnostic.h"

#include <expected>
#include <optional>

namespace assay::ci {

/// Describes the token to ask the user for.
struct TokenRequest {
    QString account;     ///< The URL of the server or organization that the token belongs to.
    QString permissions; ///< The service's names of the permissions that the token needs.
    bool requiresUserName = false;
};

/// The error of a failed request or download. Contains no credential and no signed URL.
struct DownloadError {
    DiagnosticCode code = DiagnosticCode::InvalidReply;
    QString subject; ///< The host, or the path that could not be written.
    QString detail;
    std::optional<TokenRequest> tokenRequest; ///< Set if another token may resolve the error.

    Diagnostic toDiagnostic() const { return {code, subject, detail}; }

    /// True if the same request may succeed later.
    bool isTransient() const
    {
        using enum DiagnosticCode;
        return code == NetworkError || code == ProxyError || code == RequestTimeout || code == RateLimited ||
               (code == HttpStatus && detail.startsWith(u'5'));
    }
};

template <typename T>
using DownloadResult = std::expected<T, DownloadError>;

} // namespace assay::ci
