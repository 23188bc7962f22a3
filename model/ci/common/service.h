#pragma once

#include "httpclient.h"
#include "servicerun.h"

namespace assay::ci {

enum class RunContents { Jobs, JobsAndResults };

/// The API of one CI service, bound to the URL of a run, a job or a pull request.
class Service {
public:
    explicit Service(const HttpClient &client) : m_client(client) {}
    virtual ~Service() = default;

    /// Call this first. The result names its base branch.
    virtual DownloadResult<ServiceRun> fetchRun() = 0;

    /// Returns references to the finished runs of the base branch of `run`, newest first, from one page. Omits `run`,
    /// cancelled runs, and the runs after `maxTime` if it is valid.
    virtual DownloadResult<QJsonArray> listBaseRuns(const ServiceRun &run, const QDateTime &maxTime) = 0;

    /// `reference` is an element of the result of listBaseRuns().
    virtual DownloadResult<ServiceRun> fetchBaseRun(const QJsonValue &reference, RunContents contents) = 0;

    const HttpClient &client() const { return m_client; }

protected:
    HttpClient m_client;
};

/// Each factory function returns null if `url` is not one of the service's URLs. None of them sends a request.
std::unique_ptr<Service> createGitHubService(const QUrl &url, const RequestOptions &options);
std::unique_ptr<Service> createGitLabService(const QUrl &url, const RequestOptions &options);
std::unique_ptr<Service> createAzureService(const QUrl &url, const RequestOptions &options);
std::unique_ptr<Service> createJenkinsService(const QUrl &url, const RequestOptions &options);

/// Returns the scheme, host and port of `url` as text.
QString formatOrigin(const QUrl &url);

/// Returns the server's path prefix, such as "/gitlab", if one of the environment `variables` states it for `url`.
QString findServerPrefix(const QUrl &url, const QStringList &variables);

/// Converts one list of runs per workflow to references: the newest run of each workflow, then the second, and so on.
QJsonArray transposeRunLists(const QList<QJsonArray> &runsByWorkflow);

QString formatId(const QJsonValue &id);
QDateTime parseServiceTime(const QJsonValue &time);

} // namespace assay::ci
