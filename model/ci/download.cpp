#include "download.h"

#include "model/ci/common/tokenstore.h"
#include "rundirectory.h"

#include <QLockFile>
#include <QUrlQuery>

#include <algorithm>

namespace assay::ci {

using namespace Qt::StringLiterals;
using enum DiagnosticCode;

namespace {

/// Downloads the runs of one URL.
class UrlDownloader {
public:
    UrlDownloader(const QString &url, const DownloadOptions &options, Task &task)
        : m_url(url), m_options(options), m_task(task), m_cache(options)
    {
    }

    DownloadResult<Download> saveToDirectory(const QString &directory)
    {
        const auto run = fetchRun();
        if (!run)
            return std::unexpected(run.error());
        BaseRuns baseRuns(*m_service, *run);
        auto download = writeRunDirectory(*run, directory, createContext(&baseRuns));
        if (download)
            saveAcceptedToken(*download);
        return download;
    }

    DownloadResult<Download> saveToCache()
    {
        const auto run = fetchRun();
        if (!run)
            return findCachedCopy(run.error());
        BaseRuns baseRuns(*m_service, *run);
        auto download = cacheRun(*run, &baseRuns);
        if (!download)
            return download;
        if (const auto last = m_options.reusesBaseRuns ? m_cache.findLastDownload(m_url) : std::nullopt)
            download->baseRuns = last->baseRuns;
        if (download->baseRuns.empty() && m_options.baseRunCount > 0) {
            if (m_options.onPartialRun)
                m_options.onPartialRun(download->run.path);
            addBaseRuns(*download, baseRuns);
        }
        if (m_task.isCancelled())
            return std::unexpected(DownloadError{DownloadCancelled});
        saveAcceptedToken(*download);
        m_cache.commitDownload(m_url, *download);
        return download;
    }

private:
    RunDirectoryContext createContext(BaseRuns *baseRuns) const
    {
        return {m_service->client(), m_cache, m_options, m_task, baseRuns};
    }

    DownloadResult<ServiceRun> fetchRun()
    {
        // GitLab comes first, because only its URLs have an unambiguous marker.
        for (const auto create : {createGitLabService, createGitHubService, createAzureService, createJenkinsService}) {
            m_service = isWebUrl(m_url) ? create(QUrl(m_url), {m_task, m_options.timeout}) : nullptr;
            if (m_service)
                return m_service->fetchRun();
        }
        return std::unexpected(DownloadError{UnsupportedUrl, QUrl(m_url).host()});
    }

    DownloadResult<Download> findCachedCopy(const DownloadError &error) const
    {
        const bool hasNoCurrentCopy = error.code == DownloadCancelled || error.code == NoCiRuns;
        std::optional<Download> copy = hasNoCurrentCopy ? std::nullopt : m_cache.findLastDownload(m_url);
        if (!copy)
            return std::unexpected(error);
        copy->baseRuns.resize(std::min(copy->baseRuns.size(), size_t(m_options.baseRunCount)));
        copy->notices.emplace_back(OfflineCopy);
        if (error.code != NetworkError && error.code != ProxyError && error.code != RequestTimeout)
            copy->warnings.push_back(error);
        return *copy;
    }

    DownloadResult<Download> cacheRun(const ServiceRun &run, BaseRuns *baseRuns) const
    {
        const QString directory =
            m_cache.getRunPath(formatOrigin(QUrl(m_url)) + u' ' + run.repository + u' ' + run.id +
                               (run.isAttemptPinned ? u" attempt %1"_s.arg(run.attempt) : QString()));
        const std::unique_ptr<QLockFile> lock = DownloadCache::lockRun(directory, m_task);
        if (!lock)
            return std::unexpected(DownloadError{DownloadCancelled});
        return writeRunDirectory(run, directory, createContext(baseRuns));
    }

    void addBaseRuns(Download &download, BaseRuns &baseRuns) const
    {
        for (int index = 0; index < m_options.baseRunCount; ++index) {
            const auto baseRun =
                baseRuns.fetchRun(index, RunContents::JobsAndResults).and_then([this](const ServiceRun *run) {
                    return cacheRun(*run, nullptr);
                });
            if (!baseRun) {
                if (baseRun.error().code != NoCiRuns)
                    download.warnings.push_back(baseRun.error());
                return;
            }
            download.baseRuns.push_back(baseRun->run);
            for (const DownloadError &warning : baseRun->warnings) {
                if (warning.code != JobLogExpired && warning.code != UrlNotFound)
                    download.warnings.push_back(warning);
            }
        }
    }

    /// An entered token is stored only after the service accepted it.
    void saveAcceptedToken(Download &download) const
    {
        const Credential &credential = m_service->client().credential();
        const auto requestsToken = [](const DownloadError &warning) { return warning.tokenRequest.has_value(); };
        if (std::ranges::none_of(download.warnings, requestsToken) &&
            !saveEnteredToken(credential.tokenRequest.account, m_task))
            download.notices.emplace_back(KeychainUnavailable, credential.tokenRequest.account, credential.hint);
    }

    const QString &m_url;
    const DownloadOptions &m_options;
    Task &m_task;
    const DownloadCache m_cache;
    std::unique_ptr<Service> m_service;
};

} // namespace

bool isWebUrl(const QString &path)
{
    return path.startsWith(u"https://", Qt::CaseInsensitive) || path.startsWith(u"http://", Qt::CaseInsensitive);
}

QString removeUrlCredentials(const QString &path)
{
    if (!isWebUrl(path))
        return path;
    const QUrl url(path);
    if (!url.isValid())
        return path.section(u'/', 0, 1) + u'/';
    const QString buildId = QUrlQuery(url).queryItemValue(u"buildId"_s, QUrl::FullyEncoded);
    return url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::FullyEncoded) +
           (buildId.isEmpty() ? QString() : u"?buildId="_s + buildId);
}

DownloadResult<Download> downloadToDirectory(const QString &url, const QString &outputDirectory,
                                             const DownloadOptions &options, Task &task)
{
    return UrlDownloader(url, options, task).saveToDirectory(outputDirectory);
}

DownloadResult<Download> downloadToCache(const QString &url, const DownloadOptions &options, Task &task)
{
    return UrlDownloader(url, options, task).saveToCache();
}

} // namespace assay::ci
