#pragma once

#include "downloaderror.h"

#include <QStringList>
#include <QUrl>

#include <functional>
#include <stop_token>

namespace assay::ci {

/// An Authorization header and the origin that it belongs to.
struct Credential {
    QUrl origin;
    TokenRequest tokenRequest;
    QString hint;             ///< The environment variables that supply the credential, for error messages.
    QString extraHostSuffix;  ///< Suffix of other hosts of the service that require the credential, over TLS only.
    QByteArray authorization; ///< The Authorization header value; empty for anonymous access.

    /// True if `url` has the credential's origin, and the connection uses TLS or the loopback interface.
    bool appliesTo(const QUrl &url) const;
};

/// The sources of a service's Authorization header. An empty header means that the source has no token.
struct CredentialSources {
    /// Converts a token that the user entered, now or earlier, to a header.
    QByteArray (*formatHeader)(const QByteArray &token) = nullptr;
    QByteArray environmentHeader;
    std::function<QByteArray()> readProgramHeader; ///< Optional.
};

/// Returns `credential` with the header of the first source that has a token: the user's entry in this process, the
/// environment, the keychain, or the service's command line program. Blocks.
Credential resolveCredential(Credential credential, const CredentialSources &sources, const std::stop_token &stopToken);

bool hasSameOrigin(const QUrl &left, const QUrl &right);

/// True if one of the environment `variables` contains the host and port of `url`, as "host:port" or as a URL.
bool isHostInEnvironment(const QUrl &url, const QStringList &variables);

/// Returns the first non-empty value among the environment `variables`.
QByteArray readFirstVariable(const QStringList &variables);

struct TokenProgram {
    QString program;
    QStringList arguments;
    /// Removed from the program's environment, because the services' programs return their values for any host.
    QStringList hiddenVariables;
    QByteArray input;
};

/// Returns the single line that `command` prints, or nothing if it is not installed, fails or prints several lines.
std::optional<QByteArray> runTokenProgram(const TokenProgram &command, const std::stop_token &stopToken);

/// Both return an empty array if their argument is empty. `userAndToken` is "USER:TOKEN".
QByteArray formatBearerHeader(const QByteArray &token);
QByteArray formatBasicHeader(const QByteArray &userAndToken);

} // namespace assay::ci
