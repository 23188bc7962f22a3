#include "model/ci/common/service.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QRegularExpression>
#include <QUrlQuery>

#include <algorithm>
#include <map>
#include <ranges>

namespace assay::ci {

using namespace Qt::StringLiterals;

namespace {

constexpr int resultsPerPage = 1000;
constexpr int maxResultCount = 2'000'000;

bool isAzureCloudHost(const QUrl &url)
{
    return url.host() == u"dev.azure.com" || url.host().endsWith(u".visualstudio.com");
}

QByteArray formatAzureTokenHeader(const QByteArray &token)
{
    return formatBasicHeader(token.isEmpty() ? token : ':' + token);
}

Credential findAzureCredential(const QUrl &url, const std::stop_token &stopToken)
{
    const QUrl origin(formatOrigin(url));
    const QStringList serverVariables{u"SYSTEM_COLLECTIONURI"_s, u"AZURE_DEVOPS_ORG_URL"_s};
    const QUrl server(QString::fromUtf8(readFirstVariable(serverVariables)));
    const bool isCloud = isAzureCloudHost(origin);
    QByteArray header;
    if ((isCloud && (server.isEmpty() || isAzureCloudHost(server))) || isHostInEnvironment(origin, serverVariables))
        header = formatAzureTokenHeader(readFirstVariable({u"AZURE_DEVOPS_EXT_PAT"_s}));
    if (header.isEmpty() && isHostInEnvironment(origin, serverVariables.first(1)))
        header = formatBearerHeader(readFirstVariable({u"SYSTEM_ACCESSTOKEN"_s}));
    const auto readProgramHeader = [&] {
        const QString arguments = u"account get-access-token --resource 499b84ac-1321-427f-aa17-267ca6975798 "
                                  "--query accessToken --output tsv"_s;
        const auto token = isCloud ? runTokenProgram({u"az"_s, arguments.split(u' ')}, stopToken) : std::nullopt;
        return formatBearerHeader(token.value_or(QByteArray()));
    };
    // A personal access token belongs to one organization.
    const QString organization = origin.host() == u"dev.azure.com" ? url.path().section(u'/', 0, 1) : QString();
    return resolveCredential({origin,
                              {origin.toString() + organization, u"Build: Read, Code: Read, Test Management: Read"_s},
                              isCloud ? u"AZURE_DEVOPS_EXT_PAT"_s : u"SYSTEM_COLLECTIONURI, AZURE_DEVOPS_EXT_PAT"_s,
                              isCloud ? u".artifacts.visualstudio.com"_s : QString()},
                             {formatAzureTokenHeader, header, readProgramHeader}, stopToken);
}

bool isFailedAzureResult(const QJsonValue &result)
{
    return result.toString() == u"failed" || result.toString() == u"canceled" || result.toString() == u"abandoned";
}

QString convertAzureOutcome(const QString &outcome)
{
    if (outcome == u"Passed" || outcome == u"Warning")
        return u"passed"_s;
    if (outcome == u"Failed")
        return u"failed"_s;
    return outcome == u"Error" || outcome == u"Aborted" || outcome == u"Timeout" ? u"error"_s : u"skipped"_s;
}

bool isFailedOutcome(const QString &outcome)
{
    return outcome == u"failed" || outcome == u"error";
}

QString stripBranchPrefix(const QString &ref)
{
    return ref.startsWith(u"refs/heads/") ? ref.section(u'/', 2) : ref;
}

/// Returns the tests of the last of `testsByAttempt`, with the failures of the others as their earlier attempts.
std::vector<ReportedTest> mergeReportedAttempts(std::map<int, std::vector<ReportedTest>> &testsByAttempt)
{
    std::vector<ReportedTest> tests = std::move(testsByAttempt.rbegin()->second);
    QHash<std::pair<QString, QString>, ReportedTest *> testsByName;
    for (ReportedTest &test : tests)
        testsByName.insert({test.className, test.name}, &test);
    for (const auto &earlierTests : testsByAttempt | std::views::values | std::views::reverse | std::views::drop(1)) {
        for (const ReportedTest &earlier : earlierTests) {
            ReportedTest *test = testsByName.value({earlier.className, earlier.name});
            if (test && isFailedOutcome(earlier.outcome))
                test->earlierAttempts.insert(test->earlierAttempts.begin(), {earlier.message, earlier.stackTrace});
        }
    }
    return tests;
}

class AzureService : public Service {
public:
    AzureService(const HttpClient &client, QString projectRoot, QString buildId, const QRegularExpressionMatch &path)
        : Service(client), m_projectRoot(std::move(projectRoot)), m_buildId(std::move(buildId)),
          m_repository(path.captured(2)), m_pullRequest(path.captured(3))
    {
    }

    DownloadResult<ServiceRun> fetchRun() override
    {
        if (const auto result = fetchRequestedBuilds(); !result)
            return std::unexpected(result.error());
        const QJsonValue build = m_builds.at(0);
        ServiceRun run = describeBuilds(m_builds, RunContents::JobsAndResults);
        if (run.branch.startsWith(u"refs/pull/")) {
            run.pullRequest = run.branch.section(u'/', 2, 2);
            run.title = u"PR "_s + run.pullRequest;
            // A pull request's build variables are a JSON document inside a string.
            const QJsonDocument variables = QJsonDocument::fromJson(build[u"parameters"].toString().toUtf8());
            run.baseBranch = stripBranchPrefix(variables[u"system.pullRequest.targetBranch"].toString());
            run.branch = stripBranchPrefix(variables[u"system.pullRequest.sourceBranch"].toString(run.branch));
        }
        if (run.baseBranch.isEmpty() && !run.pullRequest.isEmpty()) {
            const QString repository = m_repository.isEmpty() ? build[u"repository"][u"id"].toString() : m_repository;
            const QJsonValue pull =
                fetchOptionalJson(u"/git/repositories/%1/pullrequests/%2"_s.arg(repository, run.pullRequest));
            run.baseBranch = stripBranchPrefix(pull[u"targetRefName"].toString());
            run.branch = stripBranchPrefix(pull[u"sourceRefName"].toString(run.branch));
        }
        if (run.baseBranch.isEmpty()) {
            const QJsonValue definition = fetchOptionalJson(u"/build/definitions/"_s + getDefinitionId(build));
            run.baseBranch = stripBranchPrefix(definition[u"repository"][u"defaultBranch"].toString(u"main"_s));
        }
        if (m_builds.size() > 1)
            run.webUrl = m_projectRoot + u"/_git/%1/pullrequest/%2"_s.arg(m_repository, m_pullRequest);
        return run;
    }

    DownloadResult<QJsonArray> listBaseRuns(const ServiceRun &run, const QDateTime &maxTime) override
    {
        QList<QJsonArray> runsByDefinition;
        for (const QJsonValue build : std::as_const(m_builds)) {
            QUrl url = createUrl(
                u"/build/builds?statusFilter=completed&queryOrder=finishTimeDescending&$top=100&definitions="_s +
                getDefinitionId(build));
            url = setQueryParameter(url, u"branchName"_s, u"refs/heads/"_s + run.baseBranch);
            if (maxTime.isValid())
                url = setQueryParameter(url, u"maxTime"_s, maxTime.toUTC().toString(Qt::ISODate));
            const auto page = m_client.fetchJson(url);
            if (!page)
                return std::unexpected(page.error());
            QJsonArray &baseBuilds = runsByDefinition.emplace_back();
            for (const QJsonValue candidate : (*page)[u"value"].toArray()) {
                if (candidate[u"result"].toString() != u"canceled" && candidate[u"id"] != build[u"id"])
                    baseBuilds.append(candidate);
            }
        }
        return transposeRunLists(runsByDefinition);
    }

    DownloadResult<ServiceRun> fetchBaseRun(const QJsonValue &reference, RunContents contents) override
    {
        return describeBuilds(reference.toArray(), contents);
    }

private:
    QUrl createUrl(const QString &path) const
    {
        return setQueryParameter(QUrl(m_projectRoot + u"/_apis"_s + path), u"api-version"_s, m_apiVersions.first());
    }

    QJsonValue fetchOptionalJson(const QString &path)
    {
        return m_client.fetchJson(createUrl(path)).value_or(QJsonValue());
    }

    static QString getDefinitionId(const QJsonValue &build) { return formatId(build[u"definition"][u"id"]); }

    /// Selects the URL's build, or the newest build of each pipeline of the URL's pull request.
    DownloadResult<void> fetchRequestedBuilds()
    {
        const auto json = m_client.fetchJson(createUrl(
            m_buildId.isEmpty()
                ? u"/build/builds?branchName=refs/pull/%1/merge&queryOrder=queueTimeDescending"_s.arg(m_pullRequest)
                : u"/build/builds/"_s + m_buildId));
        // An older server rejects a newer API version with status 400.
        if (!json && json.error().code == DiagnosticCode::HttpStatus && json.error().detail == u"400" &&
            m_apiVersions.size() > 1) {
            m_apiVersions.removeFirst();
            return fetchRequestedBuilds();
        }
        if (!json)
            return std::unexpected(json.error());
        QMap<QString, QJsonValue> newestByDefinition;
        for (const QJsonValue build : m_buildId.isEmpty() ? (*json)[u"value"].toArray() : QJsonArray{*json}) {
            // The pull requests of a repository on GitHub have the same refs, and their own numbers.
            const bool isOtherRepository =
                m_buildId.isEmpty() && build[u"repository"][u"type"].toString(u"TfsGit"_s) != u"TfsGit";
            if (build[u"id"].isDouble() && !isOtherRepository && !newestByDefinition.contains(getDefinitionId(build)))
                newestByDefinition.insert(getDefinitionId(build), build);
        }
        for (const QJsonValue &build : std::as_const(newestByDefinition))
            m_builds.append(build);
        if (m_builds.isEmpty())
            return std::unexpected(m_client.createError(DiagnosticCode::NoCiRuns));
        return {};
    }

    ServiceRun describeBuilds(const QJsonArray &builds, RunContents contents)
    {
        std::vector<ServiceRun> runs;
        for (const QJsonValue build : builds) {
            const QString id = formatId(build[u"id"]);
            const QString branch = stripBranchPrefix(build[u"sourceBranch"].toString());
            ServiceRun &run = runs.emplace_back(
                ServiceRun{.id = id,
                           .title = branch + u" #"_s + build[u"buildNumber"].toString(id),
                           .workflowName = build[u"definition"][u"name"].toString(getDefinitionId(build)),
                           .repository = build[u"repository"][u"name"].toString(QUrl(m_projectRoot).path().sliced(1)),
                           .commit = build[u"sourceVersion"].toString(),
                           .branch = branch,
                           .webUrl = m_projectRoot + u"/_build/results?buildId="_s + id,
                           .started = parseServiceTime(build[u"startTime"]),
                           .isFinished = build[u"status"].toString() == u"completed",
                           .isFailed = isFailedAzureResult(build[u"result"])});
            const QHash<QString, QString> jobNames = addJobs(run, getDefinitionId(build));
            if (contents == RunContents::JobsAndResults)
                addResults(run, build[u"uri"].toString(u"vstfs:///Build/Build/"_s + id), jobNames);
        }
        return combineWorkflowRuns(std::move(runs));
    }

    /// Returns the jobs' names by their record ids and by their lowercase "stage.phase.job" identifiers.
    QHash<QString, QString> addJobs(ServiceRun &run, const QString &definitionId)
    {
        const QString buildPath = u"/build/builds/"_s + run.id;
        const auto timeline = m_client.fetchJson(createUrl(buildPath + u"/timeline"_s));
        if (!timeline && !run.isFinished) // A queued build has no timeline.
            return {};
        const QJsonValue json = run.unwrapOptional(timeline);
        std::vector<QJsonValue> records;
        for (const QJsonValue record : json[u"records"].toArray())
            records.push_back(record);
        std::ranges::stable_sort(records, {}, [](const QJsonValue &record) { return record[u"order"].toInt(); });
        QHash<QString, QList<QJsonValue>> tasksByJob;
        QHash<QString, int> nameCounts;
        for (const QJsonValue &record : records) {
            if (record[u"type"].toString() == u"Task")
                tasksByJob[record[u"parentId"].toString()].append(record);
            nameCounts[record[u"name"].toString()] += record[u"type"].toString() == u"Job";
        }
        QHash<QString, QString> jobNames;
        for (const QJsonValue &record : records) {
            if (record[u"type"].toString() != u"Job")
                continue;
            Job job = describeJob(record, tasksByJob.value(record[u"id"].toString()), buildPath);
            const QString identifier = record[u"identifier"].toString();
            if (nameCounts.value(job.name) > 1)
                job.name += u" (%1)"_s.arg(identifier);
            job.workflowId = definitionId;
            job.webUrl = run.webUrl + u"&view=logs&j="_s + record[u"id"].toString();
            jobNames.insert(record[u"id"].toString(), job.name);
            jobNames.insert(identifier.toLower(), job.name);
            run.attempt += std::max(record[u"attempt"].toInt(), 1) - 1;
            run.jobs.push_back(std::move(job));
        }
        jobNames.remove({});
        return jobNames;
    }

    Job describeJob(const QJsonValue &record, const QList<QJsonValue> &tasks, const QString &buildPath) const
    {
        const auto getLogUrl = [&](const QJsonValue &owner) {
            const QJsonValue logId = owner[u"log"][u"id"];
            return logId.isDouble() ? createUrl(buildPath + u"/logs/"_s + formatId(logId)) : QUrl();
        };
        const auto failedTask =
            std::ranges::find_if(tasks, [](const QJsonValue &task) { return isFailedAzureResult(task[u"result"]); });
        const bool hasFailedTask = failedTask != tasks.end();
        const QJsonValue &source = hasFailedTask ? *failedTask : record;
        Job job{.name = record[u"name"].toString(),
                .state = isFailedAzureResult(record[u"result"])                  ? JobState::Failed
                         : record[u"result"].toString().startsWith(u"succeeded") ? JobState::Passed
                                                                                 : JobState::Other,
                .reason = source[u"name"].toString() + u": "_s + source[u"result"].toString(),
                .logUrl = getLogUrl(record)};
        for (const QJsonValue issue : source[u"issues"].toArray()) {
            if (issue[u"type"].toString() == u"error") {
                job.reason = issue[u"message"].toString(job.reason);
                break;
            }
        }
        if (hasFailedTask && !getLogUrl(source).isEmpty()) {
            job.logUrl = getLogUrl(source);
            job.logStep = source[u"name"].toString();
        }
        for (const QJsonValue &task : tasks) {
            if (const QUrl url = getLogUrl(task); !url.isEmpty())
                job.stepLogUrls.insert(task[u"name"].toString(), url);
        }
        return job;
    }

    /// Prefers the original files, which the agent attaches by default, because parsed messages are truncated.
    void addResults(ServiceRun &run, const QString &buildUri, const QHash<QString, QString> &jobNames)
    {
        const QUrl url = setQueryParameter(createUrl(u"/test/runs?includeRunDetails=true"_s), u"buildUri"_s, buildUri);
        const QJsonArray testRuns = run.unwrapOrRecordError(m_client.fetchAllPages(url, u"value"_s));
        std::map<QString, std::map<int, std::vector<ReportedTest>>> testsByGroup;
        for (const QJsonValue testRun : testRuns) {
            const QJsonValue reference = testRun[u"pipelineReference"];
            const QStringList identifier{reference[u"stageReference"][u"stageName"].toString(),
                                         reference[u"phaseReference"][u"phaseName"].toString(),
                                         reference[u"jobReference"][u"jobName"].toString()};
            const QString id = formatId(testRun[u"id"]);
            const QString job = jobNames.value(identifier.join(u'.').toLower(),
                                               jobNames.value(identifier.sliced(1).join(u'.').toLower()));
            const QString suffix = !job.isEmpty()                ? job
                                   : identifier.last().isEmpty() ? u'#' + id
                                                                 : identifier.join(u'.');
            const Artifact origin{.group = testRun[u"name"].toString() + u' ' + suffix,
                                  .job = job,
                                  .attempt = std::max({reference[u"stageReference"][u"attempt"].toInt(),
                                                       reference[u"phaseReference"][u"attempt"].toInt(),
                                                       reference[u"jobReference"][u"attempt"].toInt(), 1})};
            if (!addAttachments(run, u"/test/runs/"_s + id, origin))
                testsByGroup[origin.group][origin.attempt].append_range(fetchTests(run, u"/test/runs/"_s + id, origin));
        }
        for (auto &[group, testsByAttempt] : testsByGroup)
            run.reportedTests.append_range(mergeReportedAttempts(testsByAttempt));
        if (testRuns.isEmpty() || !testsByGroup.empty())
            addArtifacts(run, jobNames);
    }

    /// Returns true if the test run at `path` has a result file. `artifact` has the group, the job and the attempt.
    bool addAttachments(ServiceRun &run, const QString &path, Artifact artifact)
    {
        // The agent archives the files of a test run that has many.
        static const QRegularExpression resultName(
            u"^(?!.*(coverage|cobertura)).*\\.(xml|trx)$|^TestResults.*\\.zip$"_s,
            QRegularExpression::CaseInsensitiveOption);
        bool hasResultFile = false;
        for (const QJsonValue attachment :
             m_client.fetchAllPages(createUrl(path + u"/attachments"_s), u"value"_s).value_or(QJsonArray())) {
            artifact.name = attachment[u"fileName"].toString();
            const bool isResultFile = artifact.name.contains(resultName);
            if (!isResultFile && !artifact.name.endsWith(u".xml") && !artifact.name.endsWith(u".json"))
                continue;
            hasResultFile |= isResultFile;
            artifact.fileName = formatId(attachment[u"id"]) + u'/' + artifact.name;
            artifact.url = createUrl(path + u"/attachments/"_s + formatId(attachment[u"id"]));
            run.artifacts.push_back(artifact);
        }
        return hasResultFile;
    }

    std::vector<ReportedTest> fetchTests(ServiceRun &run, const QString &path, const Artifact &origin)
    {
        std::vector<ReportedTest> tests;
        for (int skipCount = 0; skipCount < maxResultCount && std::ssize(tests) == skipCount;
             skipCount += resultsPerPage) {
            const QJsonValue page = run.unwrapOrRecordError(m_client.fetchJson(
                createUrl(path + u"/results?$top=%1&$skip=%2"_s.arg(resultsPerPage).arg(skipCount))));
            for (const QJsonValue result : page[u"value"].toArray()) {
                tests.push_back({.group = origin.group,
                                 .job = origin.job,
                                 .className = result[u"automatedTestStorage"].toString(),
                                 .name = result[u"automatedTestName"].toString(result[u"testCaseTitle"].toString()),
                                 .outcome = convertAzureOutcome(result[u"outcome"].toString()),
                                 .durationMs = result[u"durationInMs"].toDouble(-1),
                                 .message = result[u"errorMessage"].toString(),
                                 .stackTrace = result[u"stackTrace"].toString()});
                if (result[u"resultGroupType"].toString() == u"rerun")
                    addReruns(tests.back(), path + u"/results/"_s + formatId(result[u"id"]));
            }
        }
        return tests;
    }

    void addReruns(ReportedTest &test, const QString &path)
    {
        const QJsonValue result = fetchOptionalJson(path + u"?detailsToInclude=SubResults"_s);
        for (const QJsonValue attempt : result[u"subResults"].toArray()) {
            if (isFailedOutcome(convertAzureOutcome(attempt[u"outcome"].toString())))
                test.earlierAttempts.push_back(
                    {attempt[u"errorMessage"].toString(), attempt[u"stackTrace"].toString()});
        }
        if (isFailedOutcome(test.outcome) && !test.earlierAttempts.empty())
            test.earlierAttempts.pop_back();
    }

    void addArtifacts(ServiceRun &run, const QHash<QString, QString> &jobNames)
    {
        for (const QJsonValue artifact : run.unwrapOptional(
                 m_client.fetchAllPages(createUrl(u"/build/builds/%1/artifacts"_s.arg(run.id)), u"value"_s))) {
            const QString name = artifact[u"name"].toString();
            const QJsonValue resource = artifact[u"resource"];
            if (resource[u"type"].toString() != u"FilePath") // A FilePath artifact is on a file share.
                run.artifacts.push_back({.name = name,
                                         .group = name,
                                         .job = jobNames.value(artifact[u"source"].toString()),
                                         .fileName = name + u".zip"_s,
                                         .url = QUrl(resource[u"downloadUrl"].toString()),
                                         .size = resource[u"properties"][u"artifactsize"].toString().toLongLong(),
                                         .identity = setQueryParameter(QUrl(run.webUrl), u"artifact"_s, name)});
        }
    }

    QString m_projectRoot;
    QString m_buildId;
    QString m_repository;
    QString m_pullRequest;
    QStringList m_apiVersions{u"7.1"_s, u"7.0"_s, u"6.0"_s, u"5.0"_s};
    QJsonArray m_builds;
};

} // namespace

std::unique_ptr<Service> createAzureService(const QUrl &url, const RequestOptions &options)
{
    static const QRegularExpression pattern(uR"(^(/.+|)/(?:_build(?:/results)?/?$|_git/([^/]+)/pullrequest/(\d+)))"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch path = pattern.match(url.path(QUrl::FullyEncoded));
    const qint64 buildId = QUrlQuery(url).queryItemValue(u"buildId"_s).toLongLong();
    if (!path.hasMatch() || (buildId <= 0 && path.captured(3).isEmpty()))
        return nullptr;
    // The URL of a repository omits the project if both have the same name.
    QString projectPath = path.captured(1);
    if (projectPath.count(u'/') == (url.host() == u"dev.azure.com" ? 1 : 0))
        projectPath += u'/' + path.captured(2);
    // The header makes Azure respond to an invalid token with status 401 instead of a sign-in page.
    const HttpClient client(findAzureCredential(url, options.stopToken), {{"X-TFS-FedAuthRedirect", "Suppress"}},
                            options);
    return std::make_unique<AzureService>(client, formatOrigin(url) + projectPath,
                                          buildId > 0 ? QString::number(buildId) : QString(), path);
}

} // namespace assay::ci
