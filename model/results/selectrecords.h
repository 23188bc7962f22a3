#pragma once

#include "ids.h"
#include "model/core/task.h"

#include <algorithm>

namespace assay {

/// Splits `range` into chunks and calls `processChunk(chunk, found)` for each in parallel. Returns the concatenated
/// results in order.
template <typename ChunkFunction>
std::vector<RecordId> collectRecords(IdRange<RecordId> range, size_t chunkSize, const std::stop_token &stopToken,
                                     const ChunkFunction &processChunk)
{
    std::vector<std::vector<RecordId>> chunks((range.size() + chunkSize - 1) / chunkSize);
    parallelFor(chunks.size(), stopToken, [&](size_t index) {
        const size_t first = index * chunkSize;
        std::vector<RecordId> found;
        processChunk(IdRange<RecordId>{range.at(first), range.at(std::min(range.size(), first + chunkSize))}, found);
        chunks[index] = std::move(found);
    });
    size_t count = 0;
    for (const std::vector<RecordId> &chunk : chunks)
        count += chunk.size();
    std::vector<RecordId> all;
    all.reserve(count);
    for (const std::vector<RecordId> &chunk : chunks)
        all.append_range(chunk);
    return all;
}

/// Returns the records in `range` that satisfy `predicate`, ascending. `predicate` should be cheap.
template <typename Predicate>
std::vector<RecordId> selectRecords(IdRange<RecordId> range, const std::stop_token &stopToken,
                                    const Predicate &predicate)
{
    return collectRecords(range, 32768, stopToken, [&](IdRange<RecordId> chunk, std::vector<RecordId> &found) {
        for (const RecordId record : chunk) {
            if (predicate(record))
                found.push_back(record);
        }
    });
}

} // namespace assay
