#pragma once

#include <cstddef>
#include <vector>

namespace assay {

namespace platform {
/// Asks the system to back the untouched memory at `address` with huge pages. Only Linux does.
void adviseHugePages(void *address, size_t byteCount);
} // namespace platform

/// Like std::vector::reserve(), for a table that will be filled. Its page faults would cost more than filling it, so it
/// uses huge pages if it is large enough.
template <typename T>
void reserveLargeVector(std::vector<T> &vector, size_t count)
{
    vector.reserve(count);
    platform::adviseHugePages(vector.data(), count * sizeof(T));
}

} // namespace assay
