#include "servicerun.h"

#include <QSet>

#include <algorithm>
#include <ranges>

namespace assay::ci {

using namespace Qt::StringLiterals;

namespace {

/// Calls `visit` with a reference to each job and group name in `run`.
void visitNames(ServiceRun &run, const auto &visit)
{
    for (Job &job : run.jobs)
        visit(job.name);
    for (Artifact &artifact : run.artifacts) {
        visit(artifact.group);
        visit(artifact.job);
    }
    for (ReportedTest &test : run.reportedTests) {
        visit(test.group);
        visit(test.job);
    }
}

void qualifySharedNames(std::vector<ServiceRun> &runs)
{
    QHash<QString, QSet<const ServiceRun *>> runsByName;
    QHash<QString, int> workflowCounts;
    for (ServiceRun &run : runs) {
        visitNames(run, [&](const QString &name) { runsByName[name].insert(&run); });
        if (const int count = ++workflowCounts[run.workflowName]; count > 1)
            run.workflowName += u" (%1)"_s.arg(count);
    }
    for (ServiceRun &run : runs) {
        visitNames(run, [&](QString &name) {
            if (!name.isEmpty() && runsByName.value(name).size() > 1)
                name.prepend(run.workflowName + u' ');
        });
    }
}

} // namespace

ServiceRun combineWorkflowRuns(std::vector<ServiceRun> workflowRuns)
{
    if (workflowRuns.size() > 1)
        qualifySharedNames(workflowRuns);
    // A workflow can fail before it starts a job, and the failed tests of another workflow must not explain that.
    for (ServiceRun &run : workflowRuns) {
        if (workflowRuns.size() > 1 && run.isFailed && !std::ranges::contains(run.jobs, JobState::Failed, &Job::state))
            run.jobs.push_back({.name = run.workflowName, .state = JobState::Failed, .webUrl = run.webUrl});
    }
    ServiceRun combined = std::move(workflowRuns.front());
    for (const ServiceRun &run : workflowRuns | std::views::drop(1)) {
        combined.id += u'+' + run.id;
        if (run.started > combined.started) {
            combined.started = run.started;
            combined.commit = run.commit;
        }
        combined.attempt += run.attempt - 1;
        combined.isFinished &= run.isFinished;
        combined.isFailed |= run.isFailed;
        combined.jobs.append_range(run.jobs);
        combined.artifacts.append_range(run.artifacts);
        combined.reportedTests.append_range(run.reportedTests);
        combined.errors.append_range(run.errors);
    }
    return combined;
}

} // namespace assay::ci
