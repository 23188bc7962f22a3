#include "blockstore.h"

#include <libdeflate.h>
#include <xxhash.h>

#include <cmath>

namespace assay {
namespace {

/// The lowest level, because compression dominates export time.
constexpr int compressionLevel = 1;
constexpr const char *sharedPrefix = "shared-";

} // namespace

void BlockStore::reserveBlock(const std::string &id, Priority priority)
{
    m_reservedBlocks.emplace(priority, id);
}

void BlockStore::addJson(const std::string &id, const std::function<void(JsonWriter &)> &write)
{
    std::string text;
    BufferedWriter out(text);
    JsonWriter json(out);
    write(json);
    out.flush();

    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(compressionLevel), &libdeflate_free_compressor);
    Q_CHECK_PTR(compressor.get());
    const size_t capacity = libdeflate_gzip_compress_bound(compressor.get(), text.size());
    const auto compressed = std::make_unique_for_overwrite<char[]>(capacity);
    const size_t size =
        libdeflate_gzip_compress(compressor.get(), text.data(), text.size(), compressed.get(), capacity);
    addBytes(id, Text(compressed.get(), size));
}

std::string BlockStore::addSharedBlock(Text content, const std::function<void(const std::string &)> &add)
{
    const std::pair address(content.data(), content.size());
    std::unique_lock lock(m_mutex);
    if (const auto cached = m_idByAddress.find(address); cached != m_idByAddress.end())
        return cached->second;
    lock.unlock();

    const XXH128_hash_t hash = XXH3_128bits(content.data(), content.size());
    std::string id = sharedPrefix + std::to_string(hash.high64) + '-' + std::to_string(hash.low64);
    lock.lock();
    m_idByAddress.emplace(address, id);
    const bool isFirst = m_base64.try_emplace(id).second;
    lock.unlock();
    if (isFirst)
        add(id);
    return id;
}

void BlockStore::addBytes(const std::string &id, Text bytes)
{
    QByteArray base64 = QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size())).toBase64();
    const std::scoped_lock lock(m_mutex);
    m_base64[id] = std::move(base64);
}

void BlockStore::writeTo(BufferedWriter &out) const
{
    const auto writeBlock = [&out](Text id, const QByteArray &base64) {
        out << R"(<script type="application/octet-stream" id=")" << id << "\">";
        out << Text(base64.constData(), base64.size()) << "</script>\n";
    };
    for (const auto &[priority, id] : m_reservedBlocks)
        writeBlock(id, m_base64.at(id));
    for (const auto &[id, base64] : m_base64) {
        if (id.starts_with(sharedPrefix))
            writeBlock(id, base64);
    }
}

void ColumnEncoder::write(JsonWriter &json, Text key) const
{
    json.writeKey(key).beginArray();
    for (const DeltaRun &deltaRun : m_deltaRuns) {
        if (deltaRun.count == 1)
            json.writeValue(deltaRun.delta);
        else
            json.beginArray().writeValue(deltaRun.delta).writeValue(deltaRun.count).endArray();
    }
    json.endArray();
}

qint64 roundMilliseconds(double durationMs)
{
    if (!(durationMs >= 0))
        return -1;
    return durationMs < 1 ? 0 : std::llround(std::min(durationMs, 1e15));
}

} // namespace assay
