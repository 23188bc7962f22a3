#include "rundirectory.h"

#include "manifest.h"
#include "model/core/directories.h"
#include "model/results/runmanifest.h"
#include "transfers.h"

#include <QElapsedTimer>
#include <QMap>
#include <QRegularExpression>
#include <QSet>
#include <QThreadPool>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <utility>

namespace assay::ci {

using namespace Qt::StringLiterals;

namespace {

constexpr size_t connectionCount = 4;
constexpr qint64 largeArtifactBytes = qint64(50) << 20;
constexpr qint64 requestProgressBytes = qint64(256) << 10; ///< The progress that a request adds to its known size.
constexpr std::chrono::milliseconds minPartialRunInterval(150);

/// Makes an untrusted name safe as one path segment on any system.
QString sanitizeSegment(const QString &name)
{
    static const QRegularExpression unsafe(uR"([\x00-\x1f/\\:*?"<>|]|^[. ]|[. ]$)"_s);
    const QString sanitized = QString(name).replace(unsafe, u"_"_s);
    // The hash distinguishes names that differ only in replaced or truncated characters.
    const bool isUnchanged = sanitized == name && !name.isEmpty() && name.toUtf8().size() <= 200;
    return isUnchanged ? name : computeSha256(name.toUtf8()).first(6) + u'_' + sanitized.right(60);
}

QString sanitizePath(const QString &path)
{
    QStringList segments = path.split(u'/');
    std::ranges::transform(segments, segments.begin(), sanitizeSegment);
    return segments.join(u'/');
}

QString formatArtifactPath(const Artifact &artifact)
{
    return sanitizeSegment(artifact.group) + u'/' + toQString(attemptDirectoryPrefix) +
           QString::number(artifact.attempt) + u'/' + sanitizePath(artifact.fileName);
}

bool isSkipped(const Artifact &artifact, const DownloadOptions &options)
{
    static const QRegularExpression resultWords(
        u"(?<!la)test|result|report|junit|[nx]unit|trx|allure|ctrf|coverage|e2e|(?<!in)spec(?!i)|surefire|cypress"_s,
        QRegularExpression::CaseInsensitiveOption);
    if (options.includesAllArtifacts || options.addedArtifacts.contains(artifact.name))
        return false;
    return artifact.isSkippedByDefault || (artifact.size > largeArtifactBytes && !artifact.name.contains(resultWords));
}

class RunDirectoryWriter {
public:
    RunDirectoryWriter(const ServiceRun &run, const QString &directory, const RunDirectoryContext &context)
        : m_run(run), m_directory(QDir(directory).absolutePath()), m_context(context), m_manifest(createManifest(run)),
          m_previous(readManifest(directory))
    {
    }

    DownloadResult<Download> writeFiles()
    {
        if (m_previous[u"_assayRun"].toInt() > runManifestVersion)
            return std::unexpected(DownloadError{DiagnosticCode::NewerStoreFile, m_directory});
        if (!m_previous.isEmpty() && m_previous[u"id"] != m_manifest.value(u"id"))
            return std::unexpected(DownloadError{DiagnosticCode::OtherRunInDirectory, m_directory});
        retainReportedTests();
        planArtifacts();
        planJobLogs();
        runTransfers();
        planPassingLogs();
        runTransfers();

        if (const auto result = saveManifest(); !result)
            return std::unexpected(result.error());
        if (m_context.task.isCancelled())
            return std::unexpected(DownloadError{DiagnosticCode::DownloadCancelled});
        m_warnings.append_range(m_run.errors);
        return Download{.run = summarizeManifest(m_directory, m_manifest), .warnings = m_warnings};
    }

private:
    using Transfer = std::function<void(HttpClient &)>;

    QString getAbsolutePath(const QString &relativePath) const { return m_directory + u'/' + relativePath; }

    /// A service deletes its parsed report with the artifacts, and a request for it can fail.
    void retainReportedTests()
    {
        if (m_run.reportedTests.empty() && m_previous[u"attempt"].toInt() == m_run.attempt)
            m_manifest.insert(u"tests", m_previous[u"tests"].toArray());
    }

    void planArtifacts()
    {
        QMap<QString, QJsonObject> previousBySource;
        QSet<QString> usedPaths;
        for (const QJsonValue entry : m_previous[u"artifacts"].toArray()) {
            const QString path = entry[u"path"].toString();
            const QString status = entry[u"status"].toString();
            if (path == sanitizePath(path) &&
                (status == u"unsupported" || (status == u"downloaded" && QFile::exists(getAbsolutePath(path))))) {
                previousBySource.insert(entry[u"source"].toString(), entry.toObject());
                usedPaths << path << path + u".zip"_s;
            }
        }
        for (Artifact artifact : m_run.artifacts) {
            const QString source = hashSourceUrl(artifact.getIdentity());
            QJsonObject &entry = m_artifacts.emplace_back(previousBySource.take(source));
            const bool isCached = !entry.isEmpty();
            entry[u"name"] = artifact.name;
            entry[u"job"] = artifact.job;
            entry[u"source"] = source;
            if (isCached)
                continue;
            // An upload that replaced a downloaded one is a later attempt.
            while (usedPaths.contains(formatArtifactPath(artifact)))
                ++artifact.attempt;
            entry[u"path"] = *usedPaths.insert(formatArtifactPath(artifact));
            if (isSkipped(artifact, m_context.options)) {
                entry[u"status"] = u"skipped"_s;
                entry[u"size"] = artifact.size;
                continue;
            }
            entry[u"status"] = u"pending"_s;
            m_context.task.addTotal(artifact.size);
            m_transfers.emplace_back([this, artifact, index = m_artifacts.size() - 1](HttpClient &client) {
                downloadArtifact(client, artifact, index);
            });
        }
        // An artifact that is no longer listed has expired, or belongs to another attempt.
        for (const QJsonObject &entry : std::as_const(previousBySource)) {
            if (m_run.attempt < m_previous[u"attempt"].toInt() && m_run.isAttemptPinned)
                QFile::remove(getAbsolutePath(entry[u"path"].toString()));
            else
                m_artifacts.push_back(entry);
        }
    }

    void downloadArtifact(HttpClient &client, const Artifact &artifact, size_t index)
    {
        QString path = formatArtifactPath(artifact);
        const QString absolutePath = getAbsolutePath(path);
        qint64 reportedBytes = 0;
        const auto reportProgress = [&](qint64 receivedBytes) {
            const qint64 bytes = std::clamp(receivedBytes, reportedBytes, std::max(artifact.size, reportedBytes));
            m_context.task.addProgress(bytes - std::exchange(reportedBytes, bytes));
        };
        createParentDirectories(absolutePath);
        DownloadResult<void> result;
        if (!m_context.cache.restoreArtifact(artifact.getIdentity(), absolutePath)) {
            result = artifact.isExpired ? std::unexpected(DownloadError{DiagnosticCode::ArtifactExpired})
                                        : saveArtifact(client, artifact, absolutePath, reportProgress);
        }
        reportProgress(artifact.size);
        if (result) {
            m_context.cache.shareArtifact(artifact.getIdentity(), absolutePath);
            // A file that was uploaded without an archive has its extension in the artifact's name.
            if (QFile file(absolutePath);
                path.endsWith(u".zip") && file.open(QIODevice::ReadOnly) && file.read(2) != "PK") {
                path.chop(4);
                QFile::remove(getAbsolutePath(path));
                file.rename(getAbsolutePath(path));
            }
        }
        const DiagnosticCode code = result.error_or(DownloadError()).code;
        const bool isUnsupported = artifact.isOptionalGzip && !result && !result.error().isTransient() &&
                                   code != DiagnosticCode::DownloadCancelled && code != DiagnosticCode::WriteError;
        const QString status = result                                    ? u"downloaded"_s
                               : isUnsupported                           ? u"unsupported"_s
                               : code == DiagnosticCode::ArtifactExpired ? u"expired"_s
                                                                         : u"failed"_s;
        const std::scoped_lock lock(m_mutex);
        m_artifacts[index][u"path"] = path;
        m_artifacts[index][u"status"] = status;
        m_hasNewResults |= result.has_value();
        if (status == u"failed")
            m_warnings.push_back(result.error());
    }

    void planJobLogs()
    {
        QHash<QString, QJsonObject> previousBySource;
        for (const QJsonValue entry : m_previous[u"failedJobs"].toArray()) {
            if (entry[u"status"].toString() == u"downloaded")
                previousBySource.insert(entry[u"source"].toString(), entry.toObject());
        }
        for (const Job &job : m_run.jobs) {
            if (job.state != JobState::Failed)
                continue;
            const QString source = hashSourceUrl(job.logUrl);
            m_failedJobs.push_back(&job);
            QJsonObject &entry = m_failedJobEntries.emplace_back(previousBySource.value(source));
            const bool needsLog = entry.isEmpty() && !job.logUrl.isEmpty();
            entry[u"name"] = job.name;
            entry[u"directory"] = sanitizeSegment(job.name);
            entry[u"reason"] = job.reason;
            entry[u"url"] = job.webUrl;
            entry[u"source"] = source;
            if (!needsLog)
                continue;
            m_transfers.emplace_back([this, &job, index = m_failedJobEntries.size() - 1](HttpClient &client) {
                const auto log = fetchJobLog(client, job.logUrl);
                const std::scoped_lock lock(m_mutex);
                m_failedJobEntries[index][u"status"] = log ? u"downloaded"_s : u"failed"_s;
                m_failedJobEntries[index][u"log"] = log.value_or(QString());
                if (!log && log.error().code == DiagnosticCode::ArtifactExpired)
                    m_warnings.push_back({DiagnosticCode::JobLogExpired, job.name});
                else if (!log)
                    m_warnings.push_back(log.error());
            });
        }
    }

    /// A passing log is optional: if its download fails, the failed job's log is shown without a comparison.
    void planPassingLogs()
    {
        for (size_t index = 0; index < m_failedJobs.size() && m_context.baseRuns; ++index) {
            QJsonObject &entry = m_failedJobEntries[index];
            if (entry.value(u"log").toString().isEmpty() || entry.contains(u"passingRun"))
                continue;
            const auto source = m_context.baseRuns->findPassingLog(*m_failedJobs[index]);
            if (!source)
                return;
            if (source->url.isEmpty()) {
                entry[u"passingRun"] = QString();
                continue;
            }
            m_transfers.emplace_back([this, index, passing = *source](HttpClient &client) {
                if (const auto log = fetchJobLog(client, passing.url)) {
                    const std::scoped_lock lock(m_mutex);
                    m_failedJobEntries[index][u"passingRun"] = passing.runTitle;
                    m_failedJobEntries[index][u"passingLog"] = *log;
                }
            });
        }
    }

    /// Runs and removes `m_transfers`, and meanwhile publishes the results that have arrived.
    void runTransfers()
    {
        const std::vector<Transfer> transfers = std::exchange(m_transfers, {});
        m_context.task.addTotal(std::ssize(transfers) * requestProgressBytes);
        std::atomic<size_t> nextIndex = 0;
        size_t finishedCount = 0;
        std::condition_variable transferFinished;
        QThreadPool connections;
        connections.setMaxThreadCount(int(connectionCount));
        // Uses dedicated threads, because downloads are network-bound.
        for (size_t count = 0; count < std::min(connectionCount, transfers.size()); ++count) {
            connections.start([&] {
                HttpClient client(m_context.client);
                for (size_t index = nextIndex++; index < transfers.size(); index = nextIndex++) {
                    transfers[index](client);
                    m_context.task.addProgress(requestProgressBytes);
                    const std::scoped_lock lock(m_mutex);
                    ++finishedCount;
                    transferFinished.notify_one();
                }
            });
        }
        std::chrono::milliseconds interval = minPartialRunInterval;
        std::unique_lock lock(m_mutex);
        while (!transferFinished.wait_for(lock, interval, [&] { return finishedCount == transfers.size(); })) {
            if (!std::exchange(m_hasNewResults, false) || !m_context.options.onPartialRun || !m_context.baseRuns)
                continue;
            lock.unlock();
            QElapsedTimer timer;
            timer.start();
            if (saveManifest())
                m_context.options.onPartialRun(m_directory);
            interval = std::max(minPartialRunInterval, std::chrono::milliseconds(3 * timer.elapsed()));
            lock.lock();
        }
    }

    DownloadResult<void> saveManifest()
    {
        for (const auto &[key, entries] :
             {std::pair(u"artifacts"_s, &m_artifacts), std::pair(u"failedJobs"_s, &m_failedJobEntries)}) {
            const std::scoped_lock lock(m_mutex);
            QJsonArray array;
            for (const QJsonObject &entry : *entries)
                array.append(entry);
            m_manifest.insert(key, array);
        }
        return writeManifest(m_directory, m_manifest);
    }

    const ServiceRun &m_run;
    const QString m_directory;
    const RunDirectoryContext &m_context;
    QJsonObject m_manifest;
    const QJsonObject m_previous;
    std::vector<Transfer> m_transfers;
    std::vector<const Job *> m_failedJobs;

    std::mutex m_mutex; ///< Guards the following members while transfers run.
    std::vector<QJsonObject> m_artifacts;
    std::vector<QJsonObject> m_failedJobEntries; ///< Parallel to `m_failedJobs`.
    std::vector<DownloadError> m_warnings;
    bool m_hasNewResults = !m_run.reportedTests.empty();
};

} // namespace

DownloadResult<Download> writeRunDirectory(const ServiceRun &run, const QString &directory,
                                           const RunDirectoryContext &context)
{
    return RunDirectoryWriter(run, directory, context).writeFiles();
}

} // namespace assay::ci
