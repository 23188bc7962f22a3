#include "manifest.h"

#include "model/core/atomicfile.h"
#include "model/results/runmanifest.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace assay::ci {

using namespace Qt::StringLiterals;

namespace {

QString getManifestPath(const QString &directory)
{
    return directory + u'/' + toQString(runManifestName);
}

QByteArray readManifestBytes(const QString &directory)
{
    QFile file(getManifestPath(directory));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QJsonObject serializeReportedTest(const ReportedTest &test)
{
    QJsonObject json{{u"outcome"_s, test.outcome}, {u"durationMs"_s, test.durationMs}};
    const std::pair<QStringView, const QString *> fields[] = {
        {u"group", &test.group},  {u"job", &test.job},         {u"className", &test.className},
        {u"name", &test.name},    {u"message", &test.message}, {u"stackTrace", &test.stackTrace},
        {u"output", &test.output}};
    for (const auto &[key, value] : fields) {
        if (!value->isEmpty())
            json.insert(key, *value);
    }
    QJsonArray attempts;
    for (const ReportedFailure &failure : test.earlierAttempts)
        attempts.append(QJsonObject{{u"message"_s, failure.message}, {u"stackTrace"_s, failure.stackTrace}});
    if (!attempts.isEmpty())
        json.insert(u"attempts", attempts);
    return json;
}

} // namespace

QJsonObject readManifest(const QString &directory)
{
    return QJsonDocument::fromJson(readManifestBytes(directory)).object();
}

DownloadResult<void> writeManifest(const QString &directory, const QJsonObject &manifest)
{
    const QByteArray bytes = QJsonDocument(manifest).toJson();
    if (bytes == readManifestBytes(directory))
        return {};
    const QString path = getManifestPath(directory);
    return writeAtomically(path, [&](QIODevice &device) { return writeAll(device, bytes); })
        .transform_error(
            [&](const QString &reason) { return DownloadError{DiagnosticCode::WriteError, path, reason}; });
}

QJsonObject createManifest(const ServiceRun &run)
{
    QJsonArray jobs;
    for (const Job &job : run.jobs) {
        jobs.append(QJsonObject{{u"name"_s, job.name},
                                {u"url"_s, job.webUrl},
                                {u"attempt"_s, job.attempt},
                                {u"failed"_s, job.state == JobState::Failed}});
    }
    QJsonArray tests;
    for (const ReportedTest &test : run.reportedTests)
        tests.append(serializeReportedTest(test));
    // QJsonObject sorts its keys. The leading underscore sorts the marker first, where format detection reads it.
    return {{u"_assayRun"_s, runManifestVersion},
            {u"id"_s, QString(QUrl(run.webUrl).host() + u'/' + run.repository + u'/' + run.id)},
            {u"attempt"_s, run.attempt},
            {u"title"_s, run.title},
            {u"repository"_s, run.repository},
            {u"commit"_s, run.commit},
            {u"branch"_s, run.branch},
            {u"baseBranch"_s, run.baseBranch},
            {u"pullRequest"_s, run.pullRequest},
            {u"url"_s, run.webUrl},
            {u"started"_s, run.started.toUTC().toString(Qt::ISODateWithMs)},
            {u"finished"_s, run.isFinished},
            {u"failed"_s, run.isFailed},
            {u"hasMissingLists"_s, !run.errors.empty()},
            {u"jobs"_s, jobs},
            {u"tests"_s, tests}};
}

RunDirectory summarizeManifest(const QString &directory, const QJsonObject &manifest)
{
    RunDirectory run{directory, manifest[u"title"].toString(), manifest[u"url"].toString(),
                     manifest[u"finished"].toBool()};
    for (const QJsonValue job : manifest[u"jobs"].toArray())
        run.jobs.push_back({job[u"name"].toString(), job[u"url"].toString(), job[u"failed"].toBool()});
    for (const QJsonValue artifact : manifest[u"artifacts"].toArray()) {
        if (artifact[u"status"].toString() == u"skipped")
            run.skippedArtifacts.push_back({artifact[u"name"].toString(), artifact[u"size"].toInteger()});
        else if (artifact[u"status"].toString() == u"expired")
            run.expiredArtifacts << artifact[u"name"].toString();
    }
    return run;
}

QString computeSha256(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

QString hashSourceUrl(const QUrl &url)
{
    return computeSha256(url.toEncoded());
}

} // namespace assay::ci
