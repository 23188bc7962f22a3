#include "task.h"

#include <QSemaphore>
#include <QThread>
#include <QThreadPool>

#include <algorithm>
#include <exception>
#include <memory>
#include <mutex>
#include <vector>

namespace assay {
namespace {

/// Returns a pool separate from Qt's global pool, so that a loop never waits for releaseInBackground().
QThreadPool &getLoopThreadPool()
{
    static QThreadPool pool;
    return pool;
}

} // namespace

void parallelFor(size_t count, const std::stop_token &stopToken, const std::function<void(size_t)> &work)
{
    static const auto coreCount = size_t(QThread::idealThreadCount());
    std::atomic<size_t> nextIndex = 0;
    std::exception_ptr exception;
    std::once_flag hasThrown;
    const auto processIndexes = [&] {
        try {
            for (size_t index = nextIndex++; index < count && !stopToken.stop_requested(); index = nextIndex++)
                work(index);
        } catch (...) {
            nextIndex = count;
            std::call_once(hasThrown, [&] { exception = std::current_exception(); });
        }
    };

    QSemaphore finishedWorkers;
    std::vector<std::unique_ptr<QRunnable>> workers;
    while (workers.size() + 1 < std::min(count, coreCount)) {
        QRunnable *worker = workers
                                .emplace_back(QRunnable::create([&] {
                                    processIndexes();
                                    finishedWorkers.release();
                                }))
                                .get();
        worker->setAutoDelete(false);
        getLoopThreadPool().start(worker);
    }
    // The caller also iterates, and dequeues the workers that never started, so nested loops cannot deadlock.
    processIndexes();
    const auto hasStarted = [](const auto &worker) { return !getLoopThreadPool().tryTake(worker.get()); };
    finishedWorkers.acquire(int(std::ranges::count_if(workers, hasStarted)));
    if (exception)
        std::rethrow_exception(exception);
}

void parallelForInBatches(size_t count, const std::stop_token &stopToken, const std::function<void(size_t)> &work)
{
    const size_t batchSize = std::clamp<size_t>(count / 16, 32, 256);
    parallelFor((count + batchSize - 1) / batchSize, stopToken, [&](size_t batch) {
        for (size_t index = batch * batchSize; index < std::min(count, (batch + 1) * batchSize); ++index)
            work(index);
    });
}

} // namespace assay
