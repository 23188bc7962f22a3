#pragma once

#include "recording.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace assay {

/// The projects and runs of a history.
struct HistoryListing {
    std::vector<StoredProject> projects; ///< Projects, most recently recorded first.
    std::vector<StoredRunInfo> runs;     ///< Oldest first.
};

/// A window's access to its history. Requests run in order on one worker thread, and the destructor completes them.
class HistoryService : public QObject {
    Q_OBJECT

public:
    /// With an empty `path`, every request does nothing.
    HistoryService(QString path, DiagnosticFormatter formatDiagnostic, QObject *parent = nullptr);
    ~HistoryService() override;

    const QString &path() const { return m_path; }
    void setPath(const QString &path);

    /// Records the opened runs of `snapshot` after `delay`, unless another call comes first. See
    /// findRecordableRuns() for `includesBaseRuns`.
    void recordRuns(SnapshotPtr snapshot, qint64 sizeLimit, std::chrono::milliseconds delay,
                    bool includesBaseRuns = false);

    /// Starts a delayed recordRuns() immediately.
    void flushRecording();

    /// Applies `edit` in one transaction, if the history exists.
    void editHistory(std::function<void(HistoryDatabase &)> edit);

    void refreshListing();
    const HistoryListing &listing() const { return m_listing; }
    bool isBusy() const { return m_requestCount > 0 || m_recordingTimer.isActive(); }

signals:
    void listingChanged();
    void errorOccurred(const assay::HistoryError &error);

private:
    /// Runs `request` with the path, and then refreshes the listing.
    void enqueueRequest(std::function<HistoryResult<void>(const QString &)> request);

    QString m_path;
    DiagnosticFormatter m_formatDiagnostic;
    HistoryListing m_listing;
    SnapshotPtr m_pendingSnapshot;
    std::vector<RunId> m_pendingRuns;
    qint64 m_sizeLimit = 0;
    int m_requestCount = 0;
    QTimer m_recordingTimer;
    QThreadPool m_worker;
};

} // namespace assay
