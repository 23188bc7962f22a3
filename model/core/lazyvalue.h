#pragma once

#include <memory>
#include <mutex>

namespace assay {

/// A thread-safe cache of a value that is derived from the immutable object that contains it. A copy starts empty,
/// because the copy of that object may be modified.
template <typename T>
class LazyValue {
public:
    LazyValue() = default;
    LazyValue(const LazyValue &) {}
    ~LazyValue() = default;

    LazyValue &operator=(const LazyValue &other)
    {
        if (this != &other)
            m_value.reset();
        return *this;
    }

    /// Returns the result of `compute`, which only the first call invokes.
    const T &getOrCompute(const auto &compute) const
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_value)
            m_value = std::make_shared<const T>(compute());
        return *m_value;
    }

private:
    mutable std::mutex m_mutex;
    mutable std::shared_ptr<const T> m_value;
};

} // namespace assay
