#include "model/ci/common/service.h"
#include "model/results/runmanifest.h"

#include <QJsonObject>
#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace assay::ci {

using namespace Qt::StringLiterals;

namespace {

bool isFailedConclusion(const QJsonValue &conclusion)
{
    static const QStringList failures{u"failure"_s, u"timed_out"_s, u"cancelled"_s, u"startup_failure"_s};
    return failures.contains(conclusion.toString());
}

Credential findGitHubCredential(const QUrl &webUrl, const QUrl &apiUrl, const std::stop_token &stopToken)
{
    const QStringList cloudVariables{u"GH_TOKEN"_s, u"GITHUB_TOKEN"_s};
    const QStringList serverVariables{u"GH_ENTERPRISE_TOKEN"_s, u"GITHUB_ENTERPRISE_TOKEN"_s};
    const bool isCloud = webUrl.host() == u"github.com";
    const bool isOtherServerJob =
        !qEnvironmentVariableIsEmpty("GITHUB_SERVER_URL") && !isHostInEnvironment(webUrl, {u"GITHUB_SERVER_URL"_s});
    QByteArray token;
    if (isCloud)
        token = isOtherServerJob ? QByteArray() : readFirstVariable(cloudVariables);
    else if (isHostInEnvironment(webUrl, {u"GH_HOST"_s}))
        token = readFirstVariable(webUrl.host().endsWith(u".ghe.com") ? cloudVariables : serverVariables);
    if (token.isEmpty() && isHostInEnvironment(webUrl, {u"GITHUB_SERVER_URL"_s}))
        token = readFirstVariable(cloudVariables);
    if (token.isEmpty() && isHostInEnvironment(webUrl, {u"GITEA_HOST"_s}))
        token = readFirstVariable({u"GITEA_TOKEN"_s});
    const auto readProgramHeader = [&] {
        const TokenProgram command{
            u"gh"_s, {u"auth"_s, u"token"_s, u"--hostname"_s, webUrl.authority()}, cloudVariables + serverVariables};
        return formatBearerHeader(runTokenProgram(command, stopToken).value_or(QByteArray()));
    };
    return resolveCredential({apiUrl,
                              {webUrl.toString(), u"Actions: read, Pull requests: read"_s},
                              isCloud ? u"GH_TOKEN"_s : u"GH_HOST, GH_ENTERPRISE_TOKEN (GITEA_HOST, GITEA_TOKEN)"_s},
                             {formatBearerHeader, formatBearerHeader(token), readProgramHeader}, stopToken);
}

/// Returns the name of the job that uploaded `artifact`, or an empty string if it is ambiguous. The API does not state
/// it, so this selects the only job that was running, or the only one of those whose name matches.
QString inferUploadingJob(const QJsonValue &artifact, const QJsonArray &jobs)
{
    const QDateTime created = parseServiceTime(artifact[u"created_at"]);
    const QSet<QString> words =
        splitJobNameWords(artifact[u"name"].toString()) - splitJobNameWords(u"test result report junit"_s);
    QStringList runningJobs;
    QStringList matchingJobs;
    for (const QJsonValue job : jobs) {
        const QDateTime started = parseServiceTime(job[u"started_at"]);
        const QDateTime completed = parseServiceTime(job[u"completed_at"]);
        if (!started.isValid() || created < started || (completed.isValid() && created > completed.addSecs(1)))
            continue;
        runningJobs << job[u"name"].toString();
        if (!words.isEmpty() && splitJobNameWords(runningJobs.last()).contains(words))
            matchingJobs << runningJobs.last();
    }
    runningJobs.removeDuplicates();
    matchingJobs.removeDuplicates();
    return runningJobs.size() == 1 ? runningJobs.first() : matchingJobs.size() == 1 ? matchingJobs.first() : QString();
}

/// GitHub Actions, on github.com and on Enterprise Server, and Gitea's compatible API.
class GitHubService : public Service {
public:
    GitHubService(const HttpClient &client, QString apiRoot, const QRegularExpressionMatch &path)
        : Service(client), m_apiRoot(std::move(apiRoot)), m_repository(path.captured(u"repository")),
          m_runId(path.captured(u"run")), m_attempt(path.captured(u"attempt")), m_jobId(path.captured(u"job")),
          m_pullRequest(path.captured(u"pull"))
    {
    }

    DownloadResult<ServiceRun> fetchRun() override
    {
        auto run = m_runId.isEmpty() ? fetchPullRequestRun() : fetchSingleRun();
        if (run && run->baseBranch.isEmpty())
            run->baseBranch =
                m_client.fetchJson(createUrl({})).value_or(QJsonValue())[u"default_branch"].toString(u"main"_s);
        if (run || run.error().code != DiagnosticCode::UrlNotFound || !m_apiRoot.endsWith(u"/v3"))
            return run;
        m_apiRoot.back() = u'1';
        m_isGitea = true;
        auto giteaRun = fetchRun();
        return giteaRun || giteaRun.error().code != DiagnosticCode::InvalidReply ? giteaRun : run;
    }

    DownloadResult<QJsonArray> listBaseRuns(const ServiceRun &run, const QDateTime &maxTime) override
    {
        QList<QJsonArray> runsByWorkflow;
        for (const QJsonValue workflowRun : std::as_const(m_workflowRuns)) {
            // Gitea has no list per workflow.
            const QString list = m_isGitea
                                     ? u"/actions/runs?limit=50"_s
                                     : u"/actions/workflows/%1/runs?per_page=100"_s.arg(getWorkflowId(workflowRun));
            QUrl url = setQueryParameter(createUrl(list + u"&status=completed"_s), u"branch"_s, run.baseBranch);
            if (!m_isGitea && maxTime.isValid())
                url = setQueryParameter(url, u"created"_s, u"<="_s + maxTime.toUTC().toString(Qt::ISODate));
            const auto page = m_client.fetchJson(url);
            if (!page)
                return std::unexpected(page.error());
            QJsonArray &baseRuns = runsByWorkflow.emplace_back();
            for (const QJsonValue candidate : (*page)[u"workflow_runs"].toArray()) {
                const QString conclusion = candidate[u"conclusion"].toString();
                const QDateTime created = parseServiceTime(candidate[m_isGitea ? u"started_at" : u"created_at"]);
                if (getWorkflowId(candidate) == getWorkflowId(workflowRun) && candidate[u"id"] != workflowRun[u"id"] &&
                    (conclusion == u"success" || conclusion == u"failure") && !isPullRequestEvent(candidate) &&
                    !(maxTime.isValid() && created > maxTime))
                    baseRuns.append(candidate);
            }
        }
        return transposeRunLists(runsByWorkflow);
    }

    DownloadResult<ServiceRun> fetchBaseRun(const QJsonValue &reference, RunContents contents) override
    {
        return describeWorkflowRuns(reference.toArray(), contents);
    }

private:
    QUrl createUrl(const QString &path) const { return QUrl(m_apiRoot + u"/repos/"_s + m_repository + path); }

    static bool isPullRequestEvent(const QJsonValue &workflowRun)
    {
        return workflowRun[u"event"].toString().startsWith(u"pull_request");
    }

    /// Gitea has no workflow id, and appends "@ref" to the workflow's path.
    QString getWorkflowId(const QJsonValue &workflowRun) const
    {
        return m_isGitea ? workflowRun[u"path"].toString().section(u'@', 0, 0) : formatId(workflowRun[u"workflow_id"]);
    }

    /// Gitea sends no next-page link for these lists, and its page size is configurable. Stops after an element for
    /// which `isLast` is true.
    DownloadResult<QJsonArray> fetchList(const QString &path, const QString &key,
                                         const std::function<bool(const QJsonValue &)> &isLast = {})
    {
        if (!m_isGitea)
            return m_client.fetchAllPages(setQueryParameter(createUrl(path), u"per_page"_s, u"100"_s), key);
        constexpr int maxGiteaPageCount = 1000;
        const QUrl url = setQueryParameter(createUrl(path), u"limit"_s, u"50"_s);
        QJsonArray elements;
        for (int number = 1; number <= maxGiteaPageCount; ++number) {
            const auto page = m_client.fetchJson(setQueryParameter(url, u"page"_s, QString::number(number)));
            if (!page)
                return std::unexpected(page.error());
            const QJsonArray pageElements = (*page)[key].toArray();
            for (const QJsonValue element : pageElements) {
                elements.append(element);
                if (isLast && isLast(element))
                    return elements;
            }
            if (pageElements.isEmpty() || elements.size() >= (*page)[u"total_count"].toInteger())
                return elements;
        }
        return std::unexpected(m_client.createError(DiagnosticCode::InvalidReply));
    }

    /// The number in a Gitea URL is the run's index within its repository, which the API does not accept.
    DownloadResult<QJsonValue> fetchGiteaRun()
    {
        const auto hasRequestedUrl = [this](const QJsonValue &run) {
            return run[u"html_url"].toString().endsWith(u"/runs/"_s + m_runId);
        };
        const auto runs = fetchList(u"/actions/runs"_s, u"workflow_runs"_s, hasRequestedUrl);
        if (!runs)
            return std::unexpected(runs.error());
        if (runs->isEmpty() || !hasRequestedUrl(runs->last()))
            return std::unexpected(m_client.createError(DiagnosticCode::UrlNotFound));
        return runs->last();
    }

    /// Returns the attempt that the URL names, directly or through a job, or else the last one.
    DownloadResult<QJsonValue> fetchRequestedAttempt()
    {
        const QString path = u"/actions/runs/"_s + m_runId;
        if (m_attempt.isEmpty()) {
            auto run = m_client.fetchJson(createUrl(path));
            if (!run || m_jobId.isEmpty() || (*run)[u"run_attempt"].toInt() < 2)
                return run;
            const QJsonValue job = m_client.fetchJson(createUrl(u"/actions/jobs/"_s + m_jobId)).value_or(*run);
            if (!job[u"run_attempt"].isDouble() || job[u"run_attempt"] == (*run)[u"run_attempt"])
                return run;
            m_attempt = formatId(job[u"run_attempt"]);
        }
        return m_client.fetchJson(createUrl(path + u"/attempts/"_s + m_attempt));
    }

    DownloadResult<ServiceRun> fetchSingleRun()
    {
        const auto json = m_isGitea ? fetchGiteaRun() : fetchRequestedAttempt();
        if (!json)
            return std::unexpected(json.error());
        if (!(*json)[u"id"].isDouble())
            return std::unexpected(m_client.createError(DiagnosticCode::InvalidReply));
        m_workflowRuns = {*json};
        ServiceRun run = describeWorkflowRuns(m_workflowRuns, RunContents::JobsAndResults);
        if (!isPullRequestEvent(*json))
            return run;
        static const QRegularExpression giteaRef(u"@refs/pull/(\\d+)/"_s);
        QJsonValue pull = (*json)[u"pull_requests"][0];
        if (const QString number = giteaRef.match((*json)[u"path"].toString()).captured(1);
            m_isGitea && !number.isEmpty())
            pull = run.unwrapOptional(m_client.fetchJson(createUrl(u"/pulls/"_s + number)));
        const QString headRepository = (*json)[u"head_repository"][u"full_name"].toString(m_repository);
        if (pull.isObject())
            applyPullRequest(run, pull, formatId(std::as_const(pull)[u"number"]));
        else if (headRepository.compare(m_repository, Qt::CaseInsensitive) != 0) // A fork may have a branch "main" too.
            run.branch.prepend(headRepository.section(u'/', 0, 0) + u':');
        return run;
    }

    static void applyPullRequest(ServiceRun &run, const QJsonValue &pull, const QString &number)
    {
        run.pullRequest = number;
        run.branch = pull[u"head"][u"ref"].toString(run.branch);
        run.baseBranch = pull[u"base"][u"ref"].toString();
        if (run.title.startsWith(u" #")) // Gitea states no branch for a pull request's run.
            run.title.prepend(run.branch);
    }

    DownloadResult<ServiceRun> fetchPullRequestRun()
    {
        const auto pull = m_client.fetchJson(createUrl(u"/pulls/"_s + m_pullRequest));
        if (!pull)
            return std::unexpected(pull.error());
        const QByteArray commit = QUrl::toPercentEncoding((*pull)[u"head"][u"sha"].toString());
        if (commit.isEmpty())
            return std::unexpected(m_client.createError(DiagnosticCode::InvalidReply));
        const auto runs = fetchList(u"/actions/runs?head_sha="_s + QString::fromLatin1(commit), u"workflow_runs"_s);
        if (!runs)
            return std::unexpected(runs.error());
        QMap<QString, QJsonValue> newestByWorkflow;
        for (const QJsonValue run : *runs) {
            if (run[u"conclusion"].toString() == u"skipped")
                continue;
            if (QJsonValue &newest = newestByWorkflow[getWorkflowId(run)];
                std::as_const(newest)[u"id"].toInteger() < run[u"id"].toInteger())
                newest = run;
        }
        m_workflowRuns = {};
        for (const QJsonValue &run : std::as_const(newestByWorkflow))
            m_workflowRuns.append(run);
        if (m_workflowRuns.isEmpty())
            return std::unexpected(m_client.createError(DiagnosticCode::NoCiRuns));
        ServiceRun run = describeWorkflowRuns(m_workflowRuns, RunContents::JobsAndResults);
        applyPullRequest(run, *pull, m_pullRequest);
        run.title = u"PR #"_s + m_pullRequest;
        if (m_workflowRuns.size() > 1)
            run.webUrl = (*pull)[u"html_url"].toString(run.webUrl);
        return run;
    }

    ServiceRun describeWorkflowRuns(const QJsonArray &workflowRuns, RunContents contents)
    {
        std::vector<ServiceRun> runs;
        for (const QJsonValue json : workflowRuns) {
            const QString branch = json[u"head_branch"].toString();
            const QString id = formatId(json[u"id"]);
            ServiceRun &run = runs.emplace_back(ServiceRun{
                .id = id,
                .title = branch + u" #"_s + (json[u"run_number"].isDouble() ? formatId(json[u"run_number"]) : id),
                .workflowName = json[u"name"].toString(getWorkflowId(json)),
                .repository = m_repository,
                .commit = json[u"head_sha"].toString(),
                .branch = branch,
                .webUrl = json[u"html_url"].toString(),
                .started = parseServiceTime(json[m_isGitea ? u"started_at" : u"run_started_at"]),
                .attempt = std::max(json[u"run_attempt"].toInt(), 1),
                .isAttemptPinned = !m_isGitea && !m_attempt.isEmpty() && id == m_runId,
                .isFinished = json[u"status"].toString() == u"completed",
                .isFailed = isFailedConclusion(json[u"conclusion"])});
            const QString attemptPath = run.isAttemptPinned ? u"/attempts/"_s + m_attempt : QString();
            const QJsonArray jobs =
                run.unwrapOrRecordError(fetchList(u"/actions/runs/%1%2/jobs"_s.arg(id, attemptPath), u"jobs"_s));
            for (const QJsonValue job : jobs) {
                run.jobs.push_back(describeJob(job, getWorkflowId(json)));
                // A partial re-run lists the other jobs too, with their earlier times.
                if (const QDateTime started = parseServiceTime(job[u"started_at"]);
                    started.isValid() && run.started.isValid() && started >= run.started)
                    run.jobs.back().attempt = run.attempt;
            }
            if (contents == RunContents::Jobs)
                continue;
            const QString allJobsPath = u"/actions/runs/%1/jobs?filter=all"_s.arg(id);
            addArtifacts(run, json, run.attempt > 1 ? fetchList(allJobsPath, u"jobs"_s).value_or(jobs) : jobs);
        }
        return combineWorkflowRuns(std::move(runs));
    }

    Job describeJob(const QJsonValue &json, const QString &workflowId) const
    {
        const QString conclusion = json[u"conclusion"].toString();
        Job job{.name = json[u"name"].toString(),
                .workflowId = workflowId,
                .state = isFailedConclusion(json[u"conclusion"]) ? JobState::Failed
                         : conclusion == u"success"              ? JobState::Passed
                                                                 : JobState::Other,
                .reason = conclusion,
                .webUrl = json[u"html_url"].toString()};
        const QJsonArray steps = json[u"steps"].toArray();
        if (conclusion != u"cancelled" || !steps.isEmpty()) // A job that was cancelled in the queue has no log.
            job.logUrl = createUrl(u"/actions/jobs/%1/logs"_s.arg(formatId(json[u"id"])));
        if (m_isGitea && !job.logUrl.isEmpty()) // A re-run retains the job's id. The fragment changes its cache key.
            job.logUrl.setFragment(json[u"completed_at"].toString());
        for (const QJsonValue step : steps) {
            if (isFailedConclusion(step[u"conclusion"])) {
                job.reason.prepend(step[u"name"].toString() + u": "_s);
                break;
            }
        }
        return job;
    }

    void addArtifacts(ServiceRun &run, const QJsonValue &workflowRun, const QJsonArray &jobs)
    {
        std::vector<QJsonValue> artifacts;
        for (const QJsonValue artifact :
             run.unwrapOrRecordError(fetchList(u"/actions/runs/%1/artifacts"_s.arg(run.id), u"artifacts"_s)))
            artifacts.push_back(artifact);
        // An artifact does not name its attempt, and a higher id can be the older upload.
        const auto getCreationTime = [](const QJsonValue &artifact) {
            return parseServiceTime(artifact[u"created_at"]);
        };
        std::ranges::stable_sort(artifacts, std::less(), getCreationTime);
        const QDateTime attemptEnd =
            run.isAttemptPinned && run.isFinished ? parseServiceTime(workflowRun[u"updated_at"]) : QDateTime();
        static const QRegularExpression attemptSuffix(u"[-_ .]attempt[-_ ]?\\d+"_s,
                                                      QRegularExpression::CaseInsensitiveOption);
        QHash<QString, int> attemptByGroup;
        for (const QJsonValue &artifact : artifacts) {
            const QDateTime created = getCreationTime(artifact);
            if (attemptEnd.isValid() && created > attemptEnd)
                continue;
            const QString name = artifact[u"name"].toString();
            const QString group = QString(name).remove(attemptSuffix);
            int &attempt = attemptByGroup[group];
            attempt = std::max(attempt + 1, created.isValid() && created >= run.started ? run.attempt : 1);
            const QString digest = artifact[u"digest"].toString();
            run.artifacts.push_back(
                {.name = name,
                 .group = group,
                 .job = inferUploadingJob(artifact, jobs),
                 .attempt = attempt,
                 .fileName = group + u".zip"_s,
                 .url = createUrl(u"/actions/artifacts/%1/zip"_s.arg(formatId(artifact[u"id"]))),
                 .size = artifact[u"size_in_bytes"].toInteger(),
                 .sha256 = digest.startsWith(u"sha256:") ? digest.section(u':', 1).toLatin1() : QByteArray(),
                 .isExpired = artifact[u"expired"].toBool()});
            // A re-run on Gitea overwrites an artifact and retains its id.
            if (Artifact &added = run.artifacts.back(); m_isGitea) {
                added.identity = added.url;
                added.identity.setFragment(artifact[u"updated_at"].toString() + QString::number(added.size));
            }
        }
    }

    QString m_apiRoot;
    QString m_repository;
    QString m_runId;
    QString m_attempt;
    QString m_jobId;
    QString m_pullRequest;
    bool m_isGitea = false;
    QJsonArray m_workflowRuns;
};

} // namespace

std::unique_ptr<Service> createGitHubService(const QUrl &url, const RequestOptions &options)
{
    static const QRegularExpression pattern(
        uR"(^/(?<repository>[\w.-]+/[\w.-]+)/(?:pulls?/(?<pull>\d+)|actions/runs/(?<run>\d+))"
        uR"((?:/attempts/(?<attempt>\d+)|/job/(?<job>\d+))?)(?:/|$))"_s);
    const QString prefix = findServerPrefix(url, {u"GITEA_HOST"_s, u"GITHUB_SERVER_URL"_s});
    const QRegularExpressionMatch path = pattern.match(url.path().sliced(prefix.size()));
    if (!path.hasMatch())
        return nullptr;
    const bool isCloud = url.host() == u"github.com" || url.host() == u"www.github.com";
    const QUrl origin(isCloud ? u"https://github.com"_s : formatOrigin(url));
    const bool hasApiHost = isCloud || url.host().endsWith(u".ghe.com");
    const QString apiRoot = hasApiHost ? u"https://api."_s + origin.host() : origin.toString() + prefix + u"/api/v3"_s;
    const HttpClient client(findGitHubCredential(origin, QUrl(apiRoot), options.stopToken),
                            {{"Accept", "application/vnd.github+json"}, {"X-GitHub-Api-Version", "2022-11-28"}},
                            options);
    return std::make_unique<GitHubService>(client, apiRoot, path);
}

} // namespace assay::ci
