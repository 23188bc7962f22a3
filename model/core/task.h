#pragma once

#include <QtGlobal>

#include <atomic>
#include <functional>
#include <stop_token>

namespace assay {

/// The stop source and progress of a background operation. Thread-safe. Functions that report no progress take only
/// its std::stop_token.
class Task {
public:
    void cancel() { m_stopSource.request_stop(); }
    bool isCancelled() const { return m_stopToken.stop_requested(); }
    operator const std::stop_token &() const { return m_stopToken; }

    /// `amount` may be in any unit. A total of 0 means that the total is not known yet.
    void addTotal(qint64 amount) { m_total.fetch_add(amount, std::memory_order_relaxed); }
    void addProgress(qint64 amount) { m_completed.fetch_add(amount, std::memory_order_relaxed); }
    qint64 total() const { return m_total.load(std::memory_order_relaxed); }
    qint64 completed() const { return m_completed.load(std::memory_order_relaxed); }

private:
    std::stop_source m_stopSource;
    std::stop_token m_stopToken = m_stopSource.get_token();
    std::atomic<qint64> m_total = 0;
    std::atomic<qint64> m_completed = 0;
};

/// Calls `work` in parallel for each index in [0, `count`) and blocks until done. Remaining indexes are skipped if
/// a stop is requested on `stopToken` or `work` throws; the first exception is rethrown.
void parallelFor(size_t count, const std::stop_token &stopToken, const std::function<void(size_t)> &work);

/// Like parallelFor(), for work of about a microsecond per index. Each thread takes a batch of consecutive indexes, so
/// that threads neither contend for the next index nor write to the same cache lines.
void parallelForInBatches(size_t count, const std::stop_token &stopToken, const std::function<void(size_t)> &work);

} // namespace assay
