#include "historyservice.h"

#include <QFileInfo>

#include <utility>

namespace assay {

HistoryService::HistoryService(QString path, DiagnosticFormatter formatDiagnostic, QObject *parent)
    : QObject(parent), m_path(std::move(path)), m_formatDiagnostic(formatDiagnostic)
{
    m_worker.setMaxThreadCount(1);
    m_recordingTimer.setSingleShot(true);
    m_recordingTimer.callOnTimeout(this, &HistoryService::flushRecording);
}

HistoryService::~HistoryService()
{
    flushRecording();
    m_worker.waitForDone();
}

void HistoryService::setPath(const QString &path)
{
    flushRecording();
    m_path = path;
    refreshListing();
}

void HistoryService::recordRuns(SnapshotPtr snapshot, qint64 sizeLimit, std::chrono::milliseconds delay,
                                bool includesBaseRuns)
{
    m_pendingRuns = findRecordableRuns(*snapshot, includesBaseRuns);
    m_pendingSnapshot = std::move(snapshot);
    m_sizeLimit = sizeLimit;
    m_recordingTimer.start(delay);
}

void HistoryService::flushRecording()
{
    m_recordingTimer.stop();
    if (!m_pendingSnapshot)
        return;
    enqueueRequest([snapshot = std::exchange(m_pendingSnapshot, nullptr), runs = m_pendingRuns,
                    format = m_formatDiagnostic, sizeLimit = m_sizeLimit](const QString &path) -> HistoryResult<void> {
        for (const RunId run : runs) {
            if (const auto result = recordRun(path, *snapshot, run, format, sizeLimit); !result)
                return std::unexpected(result.error());
        }
        return {};
    });
}

void HistoryService::editHistory(std::function<void(HistoryDatabase &)> edit)
{
    enqueueRequest([edit = std::move(edit)](const QString &path) {
        return QFileInfo::exists(path) ? HistoryDatabase::write(path, edit) : HistoryResult<void>();
    });
}

void HistoryService::refreshListing()
{
    enqueueRequest([](const QString &) { return HistoryResult<void>(); });
}

void HistoryService::enqueueRequest(std::function<HistoryResult<void>(const QString &)> request)
{
    if (m_path.isEmpty())
        return;
    ++m_requestCount;
    m_worker.start([this, path = m_path, request = std::move(request)] {
        const HistoryResult<void> result = request(path);
        auto listing = HistoryDatabase::read(
            path, [](HistoryDatabase &history) { return HistoryListing{history.listProjects(), history.listRuns()}; });
        QMetaObject::invokeMethod(this, [this, result, listing = std::move(listing)]() mutable {
            --m_requestCount;
            if (!result || !listing)
                emit errorOccurred(result ? listing.error() : result.error());
            m_listing = std::move(listing).value_or(HistoryListing());
            emit listingChanged();
        });
    });
}

} // namespace assay
