#include "sourcelink.h"

#include <QUrl>

namespace assay {

bool isHttpUrl(const QString &url)
{
    const QUrl parsed(url);
    return parsed.isValid() && !parsed.host().isEmpty() && (parsed.scheme() == u"https" || parsed.scheme() == u"http");
}

QString buildSourceUrl(const Snapshot &snapshot, RecordId record, LinkServer linkServer)
{
    const Execution &execution = snapshot.getFile(record).execution;
    const TestDetail &detail = snapshot.detail(record);
    const QString path = toQString(detail.file).replace(u'\\', u'/');
    if (execution.commit.empty() || detail.line <= 0 || path.isEmpty() || path.startsWith(u'/') || path.contains(u':'))
        return {};

    const auto percentEncode = [](const QString &part) {
        return QString::fromLatin1(QUrl::toPercentEncoding(part, "/"));
    };
    const QString gitHubPath =
        QStringLiteral("/%1/blob/%2/{path}#L{line}")
            .arg(percentEncode(toQString(execution.repository)), percentEncode(toQString(execution.commit)));
    // The file's own template is needed only for hosts with a different URL layout, such as GitLab.
    QString url = toQString(execution.lineUrlTemplate);
    if (!execution.repository.empty() &&
        (url.isEmpty() || (linkServer == LinkServer::FromEnvironment && url.endsWith(gitHubPath)))) {
        const QString server = qEnvironmentVariable("GITHUB_SERVER_URL");
        url =
            (server.isEmpty() ? QStringLiteral("https://github.com") : server.chopped(server.endsWith(u'/') ? 1 : 0)) +
            gitHubPath;
    }
    return url.replace(QLatin1String("{line}"), QString::number(detail.line))
        .replace(QLatin1String("{path}"), percentEncode(path));
}

} // namespace assay
