#include "credential.h"

#include "tokenstore.h"

#include <QHostAddress>
#include <QProcess>
#include <QStandardPaths>

#include <algorithm>

namespace assay::ci {

using namespace Qt::StringLiterals;

namespace {

int getEffectivePort(const QUrl &url)
{
    return url.port(url.scheme() == u"https" ? 443 : 80);
}

} // namespace

bool Credential::appliesTo(const QUrl &url) const
{
    const bool usesTls = url.scheme() == u"https";
    if (usesTls && !extraHostSuffix.isEmpty() && url.host().endsWith(extraHostSuffix))
        return true;
    return hasSameOrigin(url, origin) &&
           (usesTls || url.host() == u"localhost" || QHostAddress(url.host()).isLoopback());
}

Credential resolveCredential(Credential credential, const CredentialSources &sources, const std::stop_token &stopToken)
{
    if (!credential.appliesTo(credential.origin))
        return credential;
    const QString &account = credential.tokenRequest.account;
    QByteArray &header = credential.authorization;
    header = sources.formatHeader(findEnteredToken(account));
    if (header.isEmpty())
        header = sources.environmentHeader;
    if (header.isEmpty())
        header = sources.formatHeader(readKeychainToken(account, stopToken));
    if (header.isEmpty() && sources.readProgramHeader)
        header = sources.readProgramHeader();
    return credential;
}

bool hasSameOrigin(const QUrl &left, const QUrl &right)
{
    return left.scheme() == right.scheme() && left.host() == right.host() &&
           getEffectivePort(left) == getEffectivePort(right);
}

bool isHostInEnvironment(const QUrl &url, const QStringList &variables)
{
    return std::ranges::any_of(variables, [&](const QString &variable) {
        const QString value = qEnvironmentVariable(qPrintable(variable)).trimmed();
        return !value.isEmpty() &&
               hasSameOrigin(url, QUrl(value.contains(u"://") ? value : url.scheme() + u"://"_s + value));
    });
}

QByteArray readFirstVariable(const QStringList &variables)
{
    for (const QString &variable : variables) {
        if (QByteArray value = qgetenv(qPrintable(variable)).trimmed(); !value.isEmpty())
            return value;
    }
    return {};
}

std::optional<QByteArray> runTokenProgram(const TokenProgram &command, const std::stop_token &stopToken)
{
    const QString path = QStandardPaths::findExecutable(command.program);
    if (path.isEmpty())
        return std::nullopt;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &variable : command.hiddenVariables)
        environment.remove(variable);
    environment.insert(u"GH_NO_UPDATE_NOTIFIER"_s, u"1"_s);
    environment.insert(u"GLAB_CHECK_UPDATE"_s, u"false"_s);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(path, command.arguments);
    process.write(command.input);
    process.closeWriteChannel();
    // There is no timeout: killing `gh` while it rotates its token can invalidate the user's credential, and a keychain
    // may be waiting for its password.
    while (process.state() != QProcess::NotRunning && !stopToken.stop_requested())
        process.waitForFinished(100);
    if (process.state() != QProcess::NotRunning && !process.waitForFinished(2000))
        return std::nullopt;
    const QByteArray output = process.readAllStandardOutput().trimmed();
    const bool isSuccess = process.error() != QProcess::FailedToStart && process.exitStatus() == QProcess::NormalExit &&
                           process.exitCode() == 0;
    return isSuccess && !output.contains('\n') ? std::optional(output) : std::nullopt;
}

QByteArray formatBearerHeader(const QByteArray &token)
{
    // simplified() replaces the line breaks that would start another header.
    return token.isEmpty() ? token : "Bearer " + token.simplified();
}

QByteArray formatBasicHeader(const QByteArray &userAndToken)
{
    return userAndToken.isEmpty() ? userAndToken : "Basic " + userAndToken.toBase64();
}

} // namespace assay::ci
