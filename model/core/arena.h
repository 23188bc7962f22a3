#pragma once

#include "text.h"

#include <forward_list>
#include <memory>
#include <memory_resource>
#include <span>
#include <string>
#include <type_traits>

namespace assay {

/// Arena allocator for the strings and small values of one result file. Allocations have a stable address until the
/// arena is destroyed.
class Arena {
public:
    Text copy(Text text)
    {
        const auto stored = copy(std::span<const char>(text));
        return {stored.data(), stored.size()};
    }

    /// Like copy(), but takes ownership of the buffer if `text` is at least 256 KiB. Clears `text`.
    Text adopt(std::string &text)
    {
        constexpr size_t minAdoptedBytes = 256 * 1024;
        const Text stored =
            text.size() < minAdoptedBytes ? copy(Text(text)) : Text(m_adopted.emplace_front(std::move(text)));
        text.clear();
        return stored;
    }

    template <typename T>
    std::span<const T> copy(std::span<const T> values)
    {
        static_assert(std::is_trivially_destructible_v<T>);
        if (values.empty())
            return {};
        auto *stored = static_cast<T *>(m_memory.allocate(values.size_bytes(), alignof(T)));
        std::uninitialized_copy(values.begin(), values.end(), stored);
        return {stored, values.size()};
    }

    template <typename T>
    const T *create(const T &value)
    {
        return copy(std::span<const T>(&value, 1)).data();
    }

private:
    std::pmr::monotonic_buffer_resource m_memory;
    std::forward_list<std::string> m_adopted;
};

} // namespace assay
