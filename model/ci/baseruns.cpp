#include "baseruns.h"

namespace assay::ci {

DownloadResult<const ServiceRun *> BaseRuns::fetchRun(int index, RunContents contents)
{
    if (!m_references) {
        // A later run of the base branch contains commits that `m_run` lacks, so it is only a fallback.
        auto references = m_service.listBaseRuns(m_run, m_run.started);
        if (references && references->isEmpty() && !m_run.pullRequest.isEmpty() && m_run.started.isValid())
            references = m_service.listBaseRuns(m_run, {});
        m_references = references;
    }
    const DownloadResult<QJsonArray> &references = *m_references;
    if (!references)
        return std::unexpected(references.error());
    if (index >= references->size())
        return std::unexpected(DownloadError{DiagnosticCode::NoCiRuns});
    auto found = m_runs.find({index, contents});
    if (found == m_runs.end())
        found =
            m_runs.emplace(std::pair(index, contents), m_service.fetchBaseRun(references->at(index), contents)).first;
    return found->second.transform([](const ServiceRun &run) { return &run; });
}

DownloadResult<PassingLogSource> BaseRuns::findPassingLog(const Job &failedJob)
{
    constexpr int maxSearchedRunCount = 10;
    for (int index = 0; index < maxSearchedRunCount; ++index) {
        const auto run = fetchRun(index, RunContents::Jobs);
        if (!run && run.error().code == DiagnosticCode::NoCiRuns)
            break;
        if (!run)
            return std::unexpected(run.error());
        for (const Job &job : (*run)->jobs) {
            if (job.state == JobState::Passed && job.name == failedJob.name && job.workflowId == failedJob.workflowId)
                return PassingLogSource{
                    failedJob.logStep.isEmpty() ? job.logUrl : job.stepLogUrls.value(failedJob.logStep, job.logUrl),
                    (*run)->title};
        }
    }
    return {};
}

} // namespace assay::ci
