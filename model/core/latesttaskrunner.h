#pragma once

#include "task.h"

#include <QObject>

#include <functional>
#include <memory>

class QThread;

namespace assay {

/// Runs background tasks; use it for all asynchronous work. A new request cancels the running one, discards its result
/// and starts after it returns, so requests never overlap. Results are delivered on the owner's thread. The destructor
/// cancels and joins, so declare the runner after the members that its tasks use.
class LatestTaskRunner : public QObject {
    Q_OBJECT

public:
    explicit LatestTaskRunner(QObject *parent = nullptr);
    ~LatestTaskRunner() override;

    /// Runs `work(Task &)` on a worker thread, then calls `callback` with the result on the owner's thread.
    template <typename Work, typename Callback>
    void start(Work work, Callback callback)
    {
        enqueueRequest([work = std::move(work), deliver = std::move(callback)](Task &task) mutable -> ResultCallback {
            return [result = work(task), deliver = std::move(deliver)]() mutable { deliver(std::move(result)); };
        });
    }

    /// Queues `callback` on the owner's thread; it is skipped if the request is cancelled first. Call only from `work`.
    void postToOwnerThread(std::function<void()> callback);

    void cancel();

    /// Returns true from start() until the result is delivered or cancelled.
    bool isBusy() const { return m_busy; }

    /// Returns the progress from 0 to 1, or a negative value if it is unknown.
    double progress() const;

private:
    using ResultCallback = std::move_only_function<void()>;
    using Request = std::move_only_function<ResultCallback(Task &)>;

    void enqueueRequest(Request request);
    void startPendingRequest();
    void finishRequest(ResultCallback callback);

    Request m_pendingRequest;
    std::unique_ptr<Task> m_runningTask;
    /// Not a std::thread, whose handle MinGW's libgcc reads from freed memory if the thread ends at once.
    std::unique_ptr<QThread> m_thread;
    bool m_busy = false;
};

/// Releases `value` on a worker thread, because freeing a million tests would block the GUI thread.
void releaseInBackground(std::shared_ptr<const void> value);

} // namespace assay
