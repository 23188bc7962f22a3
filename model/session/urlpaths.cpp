#include "urlpaths.h"

#include "model/results/runmanifest.h"

#include <algorithm>
#include <ranges>

namespace assay {

namespace {

void addDownloadProblem(ResolvedPaths &resolved, const QString &url, const ci::DownloadError &error)
{
    std::vector<Problem> &problems = resolved.options.downloadProblems;
    const Problem problem{ci::removeUrlCredentials(url), 0, error.toDiagnostic()};
    const auto isSameProblem = [&](const Problem &other) {
        return other.path == problem.path && other.diagnostic == problem.diagnostic;
    };
    if (std::ranges::none_of(problems, isSameProblem))
        problems.push_back(problem);
    if (!resolved.urls.tokenRequest)
        resolved.urls.tokenRequest = error.tokenRequest;
    resolved.urls.mayChange |= error.isTransient() || error.code == DiagnosticCode::NoCiRuns;
}

} // namespace

ResolvedPaths resolveUrlPaths(const LoadOptions &options, Task &task, ci::DownloadOptions downloadOptions)
{
    const bool includesBaseRuns = options.runs == RunMode::Auto && options.paths.size() == 1;
    downloadOptions.baseRunCount = includesBaseRuns ? std::max(options.baseRunCount, 1) : 0;
    downloadOptions.addedArtifacts = options.addedArtifacts;
    ResolvedPaths resolved{options, {}};
    QStringList &localPaths = resolved.options.paths;
    localPaths.clear();
    for (const QString &path : options.paths) {
        if (!ci::isWebUrl(path)) {
            localPaths << path;
            continue;
        }
        const auto download = ci::downloadToCache(path, downloadOptions, task);
        for (const ci::DownloadError &error : download ? download->warnings : std::vector{download.error()})
            addDownloadProblem(resolved, path, error);
        if (!download)
            continue;
        for (const ci::RunDirectory &baseRun : download->baseRuns | std::views::reverse)
            resolved.options.baseRunPaths << baseRun.path;
        localPaths << resolved.options.baseRunPaths << download->run.path;
        resolved.urls.mayChange |= !download->run.isFinished;
        resolved.urls.downloads.push_back(*download);
    }
    // The manifest has the run's failed jobs, so no file filter may hide it.
    if (!resolved.urls.downloads.empty() && !options.include.isEmpty())
        resolved.options.include << toQString(runManifestName);
    if (!resolved.urls.downloads.empty() && !options.exclude.isEmpty())
        resolved.options.exclude << u'!' + toQString(runManifestName);
    return resolved;
}

} // namespace assay
