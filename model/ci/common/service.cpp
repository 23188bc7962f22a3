#include "service.h"

namespace assay::ci {

QString formatOrigin(const QUrl &url)
{
    return url.toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

QString findServerPrefix(const QUrl &url, const QStringList &variables)
{
    for (const QString &variable : variables) {
        const QUrl server = QUrl::fromUserInput(qEnvironmentVariable(qPrintable(variable)));
        const QString prefix = server.adjusted(QUrl::StripTrailingSlash).path();
        if (isHostInEnvironment(url, {variable}) && url.path().startsWith(prefix + u'/'))
            return prefix;
    }
    return {};
}

QJsonArray transposeRunLists(const QList<QJsonArray> &runsByWorkflow)
{
    QJsonArray references;
    for (qsizetype index = 0;; ++index) {
        QJsonArray workflowRuns;
        for (const QJsonArray &runs : runsByWorkflow) {
            if (index < runs.size())
                workflowRuns.append(runs[index]);
        }
        if (workflowRuns.isEmpty())
            return references;
        references.append(workflowRuns);
    }
}

QString formatId(const QJsonValue &id)
{
    return QString::number(id.toInteger());
}

QDateTime parseServiceTime(const QJsonValue &time)
{
    return QDateTime::fromString(time.toString(), Qt::ISODateWithMs);
}

} // namespace assay::ci
