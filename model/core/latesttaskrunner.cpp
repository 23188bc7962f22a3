#include "latesttaskrunner.h"

#include "platform.h"

#include <QThread>
#include <QThreadPool>

#include <utility>

namespace assay {

LatestTaskRunner::LatestTaskRunner(QObject *parent) : QObject(parent) {}

LatestTaskRunner::~LatestTaskRunner()
{
    if (m_runningTask) {
        m_runningTask->cancel();
        m_thread->wait();
    }
}

void LatestTaskRunner::postToOwnerThread(std::function<void()> callback)
{
    // Queued before finishRequest(), so `m_runningTask` still belongs to this request.
    const auto invokeUnlessCancelled = [this, deliver = std::move(callback)] {
        if (!m_runningTask->isCancelled())
            deliver();
    };
    QMetaObject::invokeMethod(this, invokeUnlessCancelled, Qt::QueuedConnection);
}

void LatestTaskRunner::cancel()
{
    m_pendingRequest = nullptr;
    if (m_runningTask)
        m_runningTask->cancel();
    m_busy = false;
}

double LatestTaskRunner::progress() const
{
    if (!m_runningTask || m_runningTask->isCancelled() || m_runningTask->total() <= 0)
        return -1;
    return std::min(1.0, double(m_runningTask->completed()) / double(m_runningTask->total()));
}

void LatestTaskRunner::enqueueRequest(Request request)
{
    m_pendingRequest = std::move(request);
    if (m_runningTask)
        m_runningTask->cancel();
    else
        startPendingRequest();
    m_busy = true;
}

void LatestTaskRunner::startPendingRequest()
{
    m_runningTask = std::make_unique<Task>();
    m_thread.reset(QThread::create(
        [this, task = m_runningTask.get(), request = std::exchange(m_pendingRequest, nullptr)]() mutable {
            // Work that occupies every core would otherwise delay the GUI thread.
            platform::lowerThreadPriority();
            ResultCallback callback = request(*task);
            request = nullptr;
            if (task->isCancelled())
                callback = nullptr; // Frees a large result on the worker thread instead of the owner's thread.
            QMetaObject::invokeMethod(
                this, [this, deliver = std::move(callback)]() mutable { finishRequest(std::move(deliver)); },
                Qt::QueuedConnection);
        }));
    m_thread->start();
}

void LatestTaskRunner::finishRequest(ResultCallback callback)
{
    m_thread->wait();
    const bool shouldDeliver = !std::exchange(m_runningTask, nullptr)->isCancelled();
    if (m_pendingRequest)
        startPendingRequest();
    if (!shouldDeliver)
        return;
    m_busy = false;
    callback();
}

void releaseInBackground(std::shared_ptr<const void> value)
{
    if (value)
        QThreadPool::globalInstance()->start([value = std::move(value)]() mutable { value.reset(); });
}

} // namespace assay
