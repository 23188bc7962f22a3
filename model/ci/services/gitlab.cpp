#include "model/ci/common/service.h"

#include <QJsonObject>
#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace assay::ci {

using namespace Qt::StringLiterals;

namespace {

QStringList getGitLabHostVariables()
{
    return {u"GITLAB_HOST"_s, u"GITLAB_URI"_s, u"GL_HOST"_s, u"CI_SERVER_URL"_s};
}

Credential findGitLabCredential(const QUrl &origin, const std::stop_token &stopToken)
{
    const QStringList tokenVariables{u"GITLAB_TOKEN"_s, u"GITLAB_ACCESS_TOKEN"_s, u"OAUTH_TOKEN"_s};
    const bool isDefaultHost = origin.host() == u"gitlab.com" && readFirstVariable(getGitLabHostVariables()).isEmpty();
    const bool isConfiguredHost = isDefaultHost || isHostInEnvironment(origin, getGitLabHostVariables());
    const auto readProgramToken = [&](const QString &host) {
        return runTokenProgram({u"glab"_s, {u"config"_s, u"get"_s, u"token"_s, u"--host"_s, host}, tokenVariables},
                               stopToken)
            .value_or(QByteArray());
    };
    const auto readProgramHeader = [&] {
        // For a host that it does not know, `glab` prints its global token, which belongs to another host.
        const QByteArray token = readProgramToken(origin.authority());
        const bool isGlobal = !isConfiguredHost && !token.isEmpty() && token == readProgramToken(u"unknown.invalid"_s);
        return formatBearerHeader(isGlobal ? QByteArray() : token);
    };
    // OAUTH_TOKEN is not read, because other tools use that name too.
    const QByteArray token = isConfiguredHost ? readFirstVariable(tokenVariables.first(2)) : QByteArray();
    return resolveCredential({origin,
                              {origin.toString(), u"read_api"_s},
                              isDefaultHost ? u"GITLAB_TOKEN"_s : u"GITLAB_HOST, GITLAB_TOKEN"_s},
                             {formatBearerHeader, formatBearerHeader(token), readProgramHeader}, stopToken);
}

bool isFailedGitLabStatus(const QJsonValue &status)
{
    return status.toString() == u"failed" || status.toString() == u"canceled";
}

JobState getGitLabJobState(const QJsonValue &job)
{
    if (isFailedGitLabStatus(job[u"status"]) && !job[u"allow_failure"].toBool())
        return JobState::Failed;
    return job[u"status"].toString() == u"success" ? JobState::Passed : JobState::Other;
}

class GitLabService : public Service {
public:
    GitLabService(const HttpClient &client, const QString &serverRoot, const QRegularExpressionMatch &path)
        : Service(client), m_projectsRoot(serverRoot + u"/api/v4/projects/"_s), m_project(path.captured(1)),
          m_kind(path.captured(2)), m_id(path.captured(3))
    {
    }

    DownloadResult<ServiceRun> fetchRun() override
    {
        auto run = fetchRequestedPipeline();
        if (!run)
            return run;
        static const QRegularExpression mergeRequestRef(u"^refs/merge-requests/(\\d+)/"_s);
        run->pullRequest = m_kind == u"merge_requests" ? m_id : mergeRequestRef.match(run->branch).captured(1);
        if (!run->pullRequest.isEmpty()) {
            const QJsonValue request = run->unwrapOrRecordError(
                m_client.fetchJson(createUrl(m_project, u"/merge_requests/"_s + run->pullRequest)));
            run->title = u"MR !"_s + run->pullRequest;
            run->branch = request[u"source_branch"].toString(run->branch);
            run->baseBranch = request[u"target_branch"].toString();
        }
        if (run->baseBranch.isEmpty()) {
            const QJsonValue project = m_client.fetchJson(createUrl(m_project, {})).value_or(QJsonValue());
            run->baseBranch = project[u"default_branch"].toString(u"main"_s);
        }
        return run;
    }

    DownloadResult<QJsonArray> listBaseRuns(const ServiceRun &run, const QDateTime &maxTime) override
    {
        QUrl url = createUrl(m_project, u"/pipelines?scope=finished&per_page=100"_s);
        url = setQueryParameter(url, u"ref"_s, run.baseBranch);
        if (maxTime.isValid())
            url = setQueryParameter(url, u"created_before"_s, maxTime.toUTC().toString(Qt::ISODate));
        return m_client.fetchJson(url).transform([&](const QJsonValue &pipelines) {
            QJsonArray ids;
            for (const QJsonValue pipeline : pipelines.toArray()) {
                const QString status = pipeline[u"status"].toString();
                if ((status == u"success" || status == u"failed") && formatId(pipeline[u"id"]) != run.id)
                    ids.append(pipeline[u"id"]);
            }
            return ids;
        });
    }

    DownloadResult<ServiceRun> fetchBaseRun(const QJsonValue &reference, RunContents contents) override
    {
        return fetchPipeline(m_project, formatId(reference), contents);
    }

private:
    /// A pipeline whose jobs belong to the run.
    struct Pipeline {
        QString project;
        QString id;
        QString jobPrefix; ///< The names of the trigger jobs that lead to this pipeline.
        int depth = 0;
    };

    QUrl createUrl(const QString &project, const QString &path) const
    {
        return QUrl(m_projectsRoot + QString::fromLatin1(QUrl::toPercentEncoding(project)) + path);
    }

    DownloadResult<ServiceRun> fetchRequestedPipeline()
    {
        if (m_kind == u"pipelines")
            return fetchPipeline(m_project, m_id, RunContents::JobsAndResults);
        const bool isJob = m_kind == u"jobs";
        const auto json =
            m_client.fetchJson(createUrl(m_project, u"/%1/%2"_s.arg(m_kind, isJob ? m_id : m_id + u"/pipelines"_s)));
        if (!json)
            return std::unexpected(json.error());
        const QJsonValue pipeline = isJob ? (*json)[u"pipeline"] : (*json)[0];
        if (!pipeline.isObject())
            return std::unexpected(m_client.createError(DiagnosticCode::NoCiRuns));
        const QString id = formatId(pipeline[u"id"]);
        auto run = fetchPipeline(m_project, id, RunContents::JobsAndResults);
        // The pipeline of a merge request from a fork belongs to the fork.
        if (!run && run.error().code == DiagnosticCode::UrlNotFound && pipeline[u"project_id"].isDouble())
            return fetchPipeline(formatId(pipeline[u"project_id"]), id, RunContents::JobsAndResults);
        return run;
    }

    DownloadResult<ServiceRun> fetchPipeline(const QString &project, const QString &id, RunContents contents)
    {
        const auto json = m_client.fetchJson(createUrl(project, u"/pipelines/"_s + id));
        if (!json)
            return std::unexpected(json.error());
        if (!(*json)[u"status"].isString())
            return std::unexpected(m_client.createError(DiagnosticCode::InvalidReply));
        static const QStringList finalStatuses{u"success"_s, u"failed"_s, u"canceled"_s, u"skipped"_s, u"manual"_s};
        ServiceRun run{.id = id,
                       .title = (*json)[u"ref"].toString() + u" #"_s + id,
                       .repository = m_project,
                       .commit = (*json)[u"sha"].toString(),
                       .branch = (*json)[u"ref"].toString(),
                       .webUrl = (*json)[u"web_url"].toString(),
                       .started = parseServiceTime((*json)[u"created_at"]),
                       .isFinished = finalStatuses.contains((*json)[u"status"].toString()),
                       .isFailed = isFailedGitLabStatus((*json)[u"status"])};
        addJobs(run, {project, id});
        if (contents == RunContents::JobsAndResults)
            addTestReport(run, project);
        return run;
    }

    void addJobs(ServiceRun &run, const Pipeline &pipeline)
    {
        const QString path = u"/pipelines/"_s + pipeline.id;
        QMap<qint64, QJsonValue> jobsById;
        QHash<QString, int> attemptCounts;
        for (const QJsonValue job : run.unwrapOrRecordError(m_client.fetchAllPages(
                 createUrl(pipeline.project, path + u"/jobs?include_retried=true&per_page=100"_s)))) {
            attemptCounts[job[u"name"].toString()] += !jobsById.contains(job[u"id"].toInteger());
            jobsById.insert(job[u"id"].toInteger(), job);
        }
        // A retry is a new job with the same name and a higher id.
        QHash<QString, int> attempts;
        for (const QJsonValue &json : std::as_const(jobsById)) {
            const QString name = json[u"name"].toString();
            const QString jobUrl = createUrl(pipeline.project, u"/jobs/"_s + formatId(json[u"id"])).toString();
            const Job job{.name = pipeline.jobPrefix + name,
                          .state = getGitLabJobState(json),
                          .attempt = ++attempts[name],
                          .reason = json[u"failure_reason"].toString(json[u"status"].toString()),
                          .webUrl = json[u"web_url"].toString(),
                          .logUrl = QUrl(jobUrl + u"/trace"_s)};
            if (job.attempt == attemptCounts[name]) {
                run.jobs.push_back(job);
                run.attempt += job.attempt - 1;
            }
            addJobArtifact(run, job, json, jobUrl);
        }
        constexpr int maxChildPipelineDepth = 2;
        if (pipeline.depth == maxChildPipelineDepth)
            return;
        for (const QJsonValue bridge : run.unwrapOptional(
                 m_client.fetchAllPages(createUrl(pipeline.project, path + u"/bridges?per_page=100"_s)))) {
            const QJsonValue downstream = bridge[u"downstream_pipeline"];
            const QString name = pipeline.jobPrefix + bridge[u"name"].toString();
            if (downstream.isObject())
                addJobs(run,
                        {downstream[u"project_id"].isDouble() ? formatId(downstream[u"project_id"]) : pipeline.project,
                         formatId(downstream[u"id"]), name + u" > "_s, pipeline.depth + 1});
            else if (getGitLabJobState(bridge) == JobState::Failed)
                run.jobs.push_back({.name = name, .state = JobState::Failed, .webUrl = bridge[u"web_url"].toString()});
        }
    }

    static void addJobArtifact(ServiceRun &run, const Job &job, const QJsonValue &json, const QString &jobUrl)
    {
        QHash<QString, QJsonValue> filesByType;
        for (const QJsonValue file : json[u"artifacts"].toArray())
            filesByType.insert(file[u"file_type"].toString(), file);
        Artifact artifact{.name = job.name,
                          .group = job.name,
                          .job = job.name,
                          .attempt = job.attempt,
                          .fileName = u"artifacts.zip"_s,
                          .url = QUrl(jobUrl + u"/artifacts"_s)};
        const QDateTime expiry = parseServiceTime(json[u"artifacts_expire_at"]);
        if (const QJsonValue archive = filesByType.value(u"archive"_s); archive.isObject()) {
            artifact.fileName = archive[u"filename"].toString(artifact.fileName);
            artifact.size = archive[u"size"].toInteger();
        } else if (filesByType.contains(u"junit"_s)) {
            artifact.fileName = u"junit.xml.gz"_s;
            artifact.url = setQueryParameter(artifact.url, u"file_type"_s, u"junit"_s);
            artifact.isOptionalGzip = true;
        } else if (expiry.isValid() && expiry < QDateTime::currentDateTimeUtc()) {
            artifact.isExpired = true; // GitLab removes expired files from the list.
        } else {
            return;
        }
        run.artifacts.push_back(artifact);
    }

    /// Most servers do not serve files that a job lists only under `reports:junit`, but this report has their tests.
    void addTestReport(ServiceRun &run, const QString &project)
    {
        const QJsonValue json =
            run.unwrapOptional(m_client.fetchJson(createUrl(project, u"/pipelines/%1/test_report"_s.arg(run.id))));
        for (const QJsonValue suite : json[u"test_suites"].toArray()) {
            // The parallel instances of a job share one suite, which then has the name of no job.
            const QString group = suite[u"name"].toString();
            const QString job = std::ranges::contains(run.jobs, group, &Job::name) ? group : QString();
            if (const QString error = suite[u"suite_error"].toString(); !error.isEmpty())
                run.reportedTests.push_back({.group = group, .name = group, .outcome = u"error"_s, .message = error});
            for (const QJsonValue test : suite[u"test_cases"].toArray()) {
                const QString status = test[u"status"].toString();
                const QString output = test[u"system_output"].toString();
                const bool isPassed = status == u"success";
                run.reportedTests.push_back({.group = group,
                                             .job = job,
                                             .className = test[u"classname"].toString(),
                                             .name = test[u"name"].toString(),
                                             .outcome = isPassed ? u"passed"_s : status,
                                             .durationMs = test[u"execution_time"].toDouble(-1) * 1000,
                                             .stackTrace = isPassed ? QString() : output,
                                             .output = isPassed ? output : QString()});
            }
        }
    }

    QString m_projectsRoot;
    QString m_project;
    QString m_kind;
    QString m_id;
};

} // namespace

std::unique_ptr<Service> createGitLabService(const QUrl &url, const RequestOptions &options)
{
    static const QRegularExpression pattern(uR"(^/(.+)/-/(pipelines|jobs|merge_requests)/(\d+)(?:/|$))"_s);
    const QString prefix = findServerPrefix(url, getGitLabHostVariables());
    const QRegularExpressionMatch path = pattern.match(url.path().sliced(prefix.size()));
    if (!path.hasMatch())
        return nullptr;
    const QString origin = formatOrigin(url);
    return std::make_unique<GitLabService>(
        HttpClient(findGitLabCredential(QUrl(origin), options.stopToken), {}, options), origin + prefix, path);
}

} // namespace assay::ci
