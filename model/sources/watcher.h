#pragma once

#include <QObject>
#include <QThread>

#include <memory>

namespace assay {

class SourceTree;

/// Signals possible file system changes, which a rescan must confirm. Runs on a worker thread, because adding thousands
/// of watches would block the GUI thread.
class Watcher : public QObject {
    Q_OBJECT

public:
    Watcher();
    ~Watcher() override;

    /// Watches the paths in `tree`. `scanDurationMs` is the duration of a scan without changes; it scales the polling
    /// interval that compensates for lost notifications.
    void watchTree(std::shared_ptr<const SourceTree> tree, qint64 scanDurationMs);

signals:
    /// Emitted once per burst of changes, and periodically while changes continue.
    void changeDetected();

private:
    class Worker;

    QThread m_thread;
    Worker *m_worker;
};

} // namespace assay
