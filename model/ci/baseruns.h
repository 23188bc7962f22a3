#pragma once

#include "model/ci/common/service.h"

#include <map>

namespace assay::ci {

/// A log of a job in a run in which it passed.
struct PassingLogSource {
    QUrl url;
    QString runTitle;
};

/// The finished runs of a run's base branch, newest first. Fetches each list once, when it is first needed.
class BaseRuns {
public:
    /// `run` is the result of `service.fetchRun()`. Both must outlive this object.
    BaseRuns(Service &service, const ServiceRun &run) : m_service(service), m_run(run) {}

    /// Fails with NoCiRuns if the branch has no run at `index`.
    DownloadResult<const ServiceRun *> fetchRun(int index, RunContents contents);

    /// Searches the newest base runs for the last one in which `failedJob` passed. The result's URL is empty if there
    /// is none.
    DownloadResult<PassingLogSource> findPassingLog(const Job &failedJob);

private:
    Service &m_service;
    const ServiceRun &m_run;
    std::optional<DownloadResult<QJsonArray>> m_references;
    std::map<std::pair<int, RunContents>, DownloadResult<ServiceRun>> m_runs;
};

} // namespace assay::ci
