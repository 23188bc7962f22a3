#pragma once

#include "model/export/common/jsonwriter.h"

#include <map>
#include <mutex>
#include <vector>

namespace assay {

/// Stores the report data as named blocks that the page decompresses on demand. Adding blocks is thread-safe. See
/// resources/report/script/format.js for the block formats.
class BlockStore {
public:
    enum class Priority { High, Normal };

    /// Reserves the output position of block `id`; call before the parallel work starts. Shared blocks follow, sorted
    /// by id, so that the output is deterministic.
    void reserveBlock(const std::string &id, Priority priority);

    /// Compresses the JSON produced by `write` and stores it as block `id`.
    void addJson(const std::string &id, const std::function<void(JsonWriter &)> &write);

    /// Returns the block id for `content`, which must outlive the store. Equal content is deduplicated, so `add` is
    /// called only for the first occurrence.
    std::string addSharedBlock(Text content, const std::function<void(const std::string &id)> &add);

    /// Stores already compressed `bytes` as block `id`.
    void addBytes(const std::string &id, Text bytes);

    void writeTo(BufferedWriter &out) const;

private:
    std::mutex m_mutex;
    std::multimap<Priority, std::string> m_reservedBlocks;
    std::map<std::string, QByteArray> m_base64;
    std::map<std::pair<const char *, size_t>, std::string> m_idByAddress; ///< Avoids rehashing a suite's log.
};

/// Encodes an integer column with delta and run-length encoding.
class ColumnEncoder {
public:
    void add(qint64 value)
    {
        const qint64 delta = value - m_last;
        m_last = value;
        if (!m_deltaRuns.empty() && m_deltaRuns.back().delta == delta)
            ++m_deltaRuns.back().count;
        else
            m_deltaRuns.push_back({delta, 1});
    }

    void write(JsonWriter &json, Text key) const;

private:
    struct DeltaRun {
        qint64 delta = 0;
        qint64 count = 0;
    };

    std::vector<DeltaRun> m_deltaRuns;
    qint64 m_last = 0;
};

/// Rounds `durationMs` to integer milliseconds, the page's display precision. Returns 0 below 1 ms and -1 for an
/// unknown duration.
qint64 roundMilliseconds(double durationMs);

} // namespace assay
