#include "model/ci/common/service.h"

#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>
#include <tuple>

namespace assay::ci {

using namespace Qt::StringLiterals;

namespace {

/// Returns the name of the job at `jobUrl`. A multibranch job is named after its branch, which is encoded twice.
QString decodeJobName(const QString &jobUrl)
{
    return QUrl::fromPercentEncoding(QByteArray::fromPercentEncoding(jobUrl.section(u'/', -1).toUtf8()));
}

QString encodeBranchName(const QString &branch)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(QString(branch).replace(u'/', u"%2F"_s)));
}

/// Removes the pairs "/view/NAME", which only filter a list of jobs, from `path`.
QString removeViewSegments(const QString &path)
{
    const QStringList segments = path.split(u'/');
    QStringList retained;
    for (qsizetype index = 0; index < segments.size(); ++index) {
        if (segments[index] == u"view")
            ++index;
        else if (retained << segments[index]; segments[index] == u"job" && index + 1 < segments.size())
            retained << segments[++index];
    }
    return retained.join(u'/');
}

void addJenkinsSuites(ServiceRun &run, const QJsonValue &report, const QString &childName)
{
    for (const QJsonValue child : report[u"childReports"].toArray())
        addJenkinsSuites(run, child[u"result"],
                         child[u"child"][u"url"].toString().section(u'/', -2, -2, QString::SectionSkipEmpty));
    for (const QJsonValue suite : report[u"suites"].toArray()) {
        const QString stages = suite[u"enclosingBlockNames"].toVariant().toStringList().join(u' ');
        const QString group = (childName + u' ' + stages).trimmed();
        for (const QJsonValue test : suite[u"cases"].toArray()) {
            const QString status = test[u"status"].toString();
            const bool isPassed = status == u"PASSED" || status == u"FIXED";
            run.reportedTests.push_back({.group = group.isEmpty() ? suite[u"name"].toString() : group,
                                         .job = run.jobs.front().name,
                                         .className = test[u"className"].toString(),
                                         .name = test[u"name"].toString(),
                                         .outcome = isPassed               ? u"passed"_s
                                                    : status == u"SKIPPED" ? u"skipped"_s
                                                                           : u"failed"_s,
                                         .durationMs = test[u"duration"].toDouble(-1) * 1000,
                                         .message = test[u"errorDetails"].toString(test[u"skippedMessage"].toString()),
                                         .stackTrace = test[u"errorStackTrace"].toString(),
                                         .output = test[u"stdout"].toString() + test[u"stderr"].toString()});
            for (const QJsonValue failure : test[u"flakyFailures"].toArray())
                run.reportedTests.back().earlierAttempts.push_back(
                    {failure[u"message"].toString(), failure[u"stackTrace"].toString()});
        }
    }
}

class JenkinsService : public Service {
public:
    JenkinsService(const HttpClient &client, QString jobUrl, QString build)
        : Service(client), m_jobUrl(std::move(jobUrl)), m_baseJobUrl(m_jobUrl), m_build(std::move(build))
    {
        static const QRegularExpression changeRequest(u"/job/[^/]+/job/[PM]R-(\\d+)(?:-head|-merge)?$"_s);
        m_pullRequest = changeRequest.match(m_jobUrl).captured(1);
    }

    DownloadResult<ServiceRun> fetchRun() override
    {
        auto run = fetchBuild(m_jobUrl, m_build, RunContents::JobsAndResults);
        if (run && !m_pullRequest.isEmpty()) {
            run->pullRequest = m_pullRequest;
            run->baseBranch = findTargetBranch(*run);
            m_baseJobUrl = getSiblingJobUrl(run->baseBranch);
        }
        return run;
    }

    DownloadResult<QJsonArray> listBaseRuns(const ServiceRun &run, const QDateTime &maxTime) override
    {
        const auto job = m_client.fetchJson(
            QUrl(m_baseJobUrl + u"/api/json?tree=builds[number,result,building,timestamp]{0,100}"_s));
        if (!job && job.error().code != DiagnosticCode::UrlNotFound)
            return std::unexpected(job.error());
        QJsonArray numbers;
        for (const QJsonValue build : job.value_or(QJsonValue())[u"builds"].toArray()) {
            const QString result = build[u"result"].toString();
            const bool isEarlier =
                m_pullRequest.isEmpty()
                    ? build[u"number"].toInteger() < run.id.section(u'/', -1).toLongLong()
                    : !maxTime.isValid() || build[u"timestamp"].toInteger() <= maxTime.toMSecsSinceEpoch();
            if (isEarlier && !build[u"building"].toBool() &&
                (result == u"SUCCESS" || result == u"UNSTABLE" || result == u"FAILURE"))
                numbers.append(build[u"number"]);
        }
        return numbers;
    }

    DownloadResult<ServiceRun> fetchBaseRun(const QJsonValue &reference, RunContents contents) override
    {
        return fetchBuild(m_baseJobUrl, formatId(reference), contents);
    }

private:
    QString getProjectUrl() const { return m_jobUrl.section(u'/', 0, -3); }
    QString getSiblingJobUrl(const QString &branch) const
    {
        return getProjectUrl() + u"/job/"_s + encodeBranchName(branch);
    }

    /// The API does not state the target of a pull request, but the checkout at the start of its log does. The fallback
    /// is the project's primary branch.
    QString findTargetBranch(const ServiceRun &run)
    {
        constexpr qsizetype maxHeadBytes = 64 << 10;
        QByteArray head;
        // A sink that stops the transfer causes an error, which is expected here.
        std::ignore = m_client.fetchBody(run.jobs.front().logUrl, [&](qint64 offset, const QByteArray &chunk) {
            head.truncate(offset);
            return head.append(chunk).size() < maxHeadBytes;
        });
        static const QRegularExpression checkout(uR"(Merging (?:remotes/[^/ ]+/)?(\S+) commit \w+ into PR head|)"
                                                 uR"(:refs/remotes/\S+/[PM]R-\d\S* \+refs/heads/([^\s:*]+):)"_s);
        if (const QRegularExpressionMatch match = checkout.match(QString::fromUtf8(head)); match.hasMatch())
            return match.captured(match.lastCapturedIndex());

        const auto project = m_client.fetchJson(QUrl(getProjectUrl() + u"/api/json?tree=jobs[name,actions[_class]]"_s));
        QStringList branches;
        for (const QJsonValue job : project.value_or(QJsonValue())[u"jobs"].toArray()) {
            branches << QUrl::fromPercentEncoding(job[u"name"].toString().toUtf8());
            for (const QJsonValue action : job[u"actions"].toArray()) {
                if (action[u"_class"].toString().endsWith(u".PrimaryInstanceMetadataAction"))
                    return branches.last();
            }
        }
        for (const QString &branch : {u"main"_s, u"master"_s, u"develop"_s, u"trunk"_s}) {
            if (branches.isEmpty()
                    ? m_client.fetchJson(QUrl(getSiblingJobUrl(branch) + u"/api/json?tree=name"_s)).has_value()
                    : branches.contains(branch))
                return branch;
        }
        return u"main"_s;
    }

    DownloadResult<ServiceRun> fetchBuild(const QString &jobUrl, const QString &buildName, RunContents contents)
    {
        const auto json = m_client.fetchJson(QUrl(jobUrl + u'/' + buildName +
                                                  u"/api/json?tree=number,result,building,timestamp,"
                                                  "artifacts[relativePath],actions[lastBuiltRevision[SHA1]]"_s));
        if (!json)
            return std::unexpected(json.error());
        const QJsonValue &build = *json;
        if (!build[u"number"].isDouble())
            return std::unexpected(m_client.createError(DiagnosticCode::InvalidReply));
        const QString buildUrl = jobUrl + u'/' + formatId(build[u"number"]);
        const QString result = build[u"result"].toString();
        ServiceRun run{.id = QUrl(buildUrl).path(),
                       .title = decodeJobName(jobUrl) + u" #"_s + formatId(build[u"number"]),
                       .branch = decodeJobName(jobUrl),
                       .webUrl = buildUrl + u'/',
                       .started = QDateTime::fromMSecsSinceEpoch(build[u"timestamp"].toInteger(), Qt::UTC),
                       .isFinished = !build[u"building"].toBool(),
                       .isFailed = result == u"FAILURE" || result == u"ABORTED" || result == u"UNSTABLE"};
        for (const QJsonValue action : build[u"actions"].toArray())
            run.commit = action[u"lastBuiltRevision"][u"SHA1"].toString(run.commit);
        // The job has the project's name in a pull request and in its base branch, so that their records match.
        run.jobs.push_back({.name = decodeJobName(m_pullRequest.isEmpty() ? m_jobUrl : getProjectUrl()),
                            .state = !run.isFinished        ? JobState::Other
                                     : run.isFailed         ? JobState::Failed
                                     : result == u"SUCCESS" ? JobState::Passed
                                                            : JobState::Other,
                            .reason = result,
                            .webUrl = buildUrl + u"/console"_s,
                            .logUrl = QUrl(buildUrl + u"/consoleText"_s)});
        if (contents == RunContents::JobsAndResults)
            addResults(run, build);
        return run;
    }

    void addResults(ServiceRun &run, const QJsonValue &build)
    {
        // Jenkins lists no sizes, so the extension decides which files are downloaded.
        static const QRegularExpression resultName(
            u"\\.(xml|trx|json|jsonl|ndjson|tap|info)(\\.gz)?$|(test|result|report)[^/]*\\.(zip|tar|tgz|tar\\.gz)$"_s,
            QRegularExpression::CaseInsensitiveOption);
        for (const QJsonValue artifact : build[u"artifacts"].toArray()) {
            const QString path = artifact[u"relativePath"].toString();
            run.artifacts.push_back(
                {.name = path,
                 .group = u"artifacts"_s,
                 .job = run.jobs.front().name,
                 .fileName = path,
                 .url = QUrl(run.webUrl + u"artifact/"_s + QString::fromLatin1(QUrl::toPercentEncoding(path, "/"))),
                 .isSkippedByDefault = !path.contains(resultName)});
        }
        const QString suites = u"suites[name,enclosingBlockNames,cases[className,name,status,duration,errorDetails,"
                               "errorStackTrace,skippedMessage,stdout,stderr,flakyFailures[message,stackTrace]]]"_s;
        const QUrl url(run.webUrl + u"testReport/api/json?tree=%1,childReports[child[url],result[%1]]"_s.arg(suites));
        addJenkinsSuites(run, run.unwrapOptional(m_client.fetchJson(url)), {});
    }

    QString m_jobUrl;
    QString m_baseJobUrl;
    QString m_build;
    QString m_pullRequest;
};

} // namespace

std::unique_ptr<Service> createJenkinsService(const QUrl &url, const RequestOptions &options)
{
    static const QRegularExpression classic(
        uR"(^(.*?(?:/job/[^/]+)+(?:/[^/]+(?:=|%3D)[^/]+)?)(?:/(\d+|last\w*Build)(?:/.*)?|/?|/display/redirect)$)"_s);
    static const QRegularExpression blueOcean(uR"(^(.*)/blue/organizations/[^/]+/([^/]+)/detail/([^/]+)/(\d+))"_s);
    QString path = url.path(QUrl::FullyEncoded);
    if (const QRegularExpressionMatch blue = blueOcean.match(path); blue.hasMatch()) {
        QStringList jobs = blue.captured(2).split(u"%2F"_s);
        if (jobs.last() != blue.captured(3))
            jobs << blue.captured(3).replace(u'%', u"%25"_s);
        path = blue.captured(1) + u"/job/"_s + jobs.join(u"/job/") + u'/' + blue.captured(4);
    }
    const QRegularExpressionMatch match = classic.match(removeViewSegments(path));
    if (!match.hasMatch())
        return nullptr;
    const QUrl origin(formatOrigin(url));
    const QByteArray token =
        isHostInEnvironment(origin, {u"JENKINS_URL"_s}) ? readFirstVariable({u"JENKINS_API_TOKEN"_s}) : QByteArray();
    const QByteArray userAndToken = token.isEmpty() ? token : readFirstVariable({u"JENKINS_USER_ID"_s}) + ':' + token;
    const Credential credential = resolveCredential(
        {origin, {origin.toString(), u"Job/Read"_s, true}, u"JENKINS_URL, JENKINS_USER_ID, JENKINS_API_TOKEN"_s},
        {formatBasicHeader, formatBasicHeader(userAndToken)}, options.stopToken);
    return std::make_unique<JenkinsService>(HttpClient(credential, {}, options), origin.toString() + match.captured(1),
                                            match.captured(2).isEmpty() ? u"lastBuild"_s : match.captured(2));
}

} // namespace assay::ci
