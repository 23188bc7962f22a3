#include "decompressor.h"

#include <archive.h>
#include <zlib.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace assay {

namespace {

constexpr qint64 compressedBlockBytes = 64 * 1024;

/// The compressed input, one block at a time.
struct BlockReader {
    Decompressor::Input input;
    QByteArray block{compressedBlockBytes, Qt::Uninitialized};
    qint64 size = 0;   ///< The number of valid bytes in `block`.
    qint64 offset = 0; ///< The position of `block` in the input.

    /// Returns false at the end of the input and on an error.
    bool readBlock()
    {
        offset += size;
        size = std::max<qint64>(input(block.data(), block.size()), 0);
        return size > 0;
    }
};

/// Uses zlib directly, because libarchive does not verify the CRC-32 of a gzip member.
class GzipDecompressor : public Decompressor {
public:
    explicit GzipDecompressor(BlockReader reader) : m_reader(std::move(reader))
    {
        constexpr int gzipWindowBits = MAX_WBITS + 16;
        if (inflateInit2(&m_stream, gzipWindowBits) != Z_OK)
            setError(m_stream.msg);
        useBlock();
    }
    ~GzipDecompressor() override { inflateEnd(&m_stream); }
    Q_DISABLE_COPY_MOVE(GzipDecompressor)

    qint64 read(char *data, qint64 size) override
    {
        m_stream.next_out = reinterpret_cast<Bytef *>(data);
        m_stream.avail_out = uInt(size);
        while (m_stream.avail_out > 0 && !hasFailed()) {
            if (m_stream.avail_in == 0 && m_reader.readBlock())
                useBlock();
            if (!m_inMember && m_stream.avail_in == 0)
                break;
            if (!m_inMember && *m_stream.next_in == 0) {
                // Zero padding may follow a member.
                ++m_stream.next_in;
                --m_stream.avail_in;
                continue;
            }
            const int status = inflate(&m_stream, Z_NO_FLUSH);
            m_inMember = status != Z_STREAM_END;
            if (status == Z_STREAM_END)
                inflateReset(&m_stream);
            else if (status != Z_OK)
                setError(m_stream.msg);
        }
        return size - m_stream.avail_out;
    }

private:
    void useBlock()
    {
        m_stream.next_in = reinterpret_cast<Bytef *>(m_reader.block.data());
        m_stream.avail_in = uInt(m_reader.size);
    }

    BlockReader m_reader;
    z_stream m_stream{};
    bool m_inMember = false;
};

using FilterSupport = int (*)(archive *);

/// Returns the filters compiled into libarchive. For any other filter it returns a warning and would run an external
/// program.
const std::vector<FilterSupport> &getBuiltInFilters()
{
    static const std::vector<FilterSupport> filters = [] {
        std::vector<FilterSupport> supported{archive_read_support_filter_zstd, archive_read_support_filter_xz,
                                             archive_read_support_filter_bzip2};
        archive *probe = archive_read_new();
        std::erase_if(supported, [&](FilterSupport support) { return support(probe) != ARCHIVE_OK; });
        archive_read_free(probe);
        return supported;
    }();
    return filters;
}

/// Decodes zstd, xz and bzip2 with libarchive's filters.
class FilterDecompressor : public Decompressor {
public:
    explicit FilterDecompressor(BlockReader reader) : m_reader(std::move(reader)), m_archive(archive_read_new())
    {
        archive_read_support_format_raw(m_archive);
        archive_read_support_format_empty(m_archive);
        for (const FilterSupport support : getBuiltInFilters())
            support(m_archive);
        const auto readBlock = [](archive *, void *context, const void **data) -> la_ssize_t {
            auto &self = *static_cast<FilterDecompressor *>(context);
            if (std::exchange(self.m_started, true))
                self.m_reader.readBlock();
            *data = self.m_reader.block.constData();
            return self.m_reader.size;
        };
        // Without this check, an unsupported compression would be returned as raw content and detected again.
        const bool opened = archive_read_open(m_archive, this, nullptr, readBlock, nullptr) == ARCHIVE_OK &&
                            archive_filter_count(m_archive) > 1;
        archive_entry *entry = nullptr;
        const int status = opened ? archive_read_next_header(m_archive, &entry) : ARCHIVE_FATAL;
        m_ended = status != ARCHIVE_OK;
        if (status < ARCHIVE_OK)
            setError(archive_error_string(m_archive));
    }
    ~FilterDecompressor() override { archive_read_free(m_archive); }
    Q_DISABLE_COPY_MOVE(FilterDecompressor)

    qint64 read(char *data, qint64 size) override
    {
        if (m_ended)
            return 0;
        const la_ssize_t count = archive_read_data(m_archive, data, size_t(size));
        m_ended = count <= 0;
        if (count < 0 || (count == 0 && hasUnreadInput()))
            setError(archive_error_string(m_archive));
        return std::max<qint64>(count, 0);
    }

private:
    /// libarchive treats a bzip2 stream with a damaged header as the end of the input.
    bool hasUnreadInput() const
    {
        const qint64 index = archive_filter_bytes(m_archive, -1) - m_reader.offset;
        return index < 0 || (index < m_reader.size && m_reader.block[index] != 0);
    }

    BlockReader m_reader;
    archive *m_archive;
    bool m_started = false;
    bool m_ended = false;
};

} // namespace

std::unique_ptr<Decompressor> Decompressor::create(Input input)
{
    BlockReader reader{std::move(input)};
    if (reader.readBlock() && reader.block.startsWith('\x1F'))
        return std::make_unique<GzipDecompressor>(std::move(reader));
    return std::make_unique<FilterDecompressor>(std::move(reader));
}

void Decompressor::readToEnd()
{
    // Only padding is expected; the limit prevents a decompression bomb from running here.
    constexpr qint64 maxPaddingBytes = 64 << 20;
    QByteArray buffer(compressedBlockBytes, Qt::Uninitialized);
    for (qint64 total = 0; total <= maxPaddingBytes;) {
        const qint64 count = read(buffer.data(), buffer.size());
        if (count == 0)
            return;
        total += count;
    }
    setError(nullptr);
}

void Decompressor::setError(const char *message)
{
    m_failed = true;
    m_error = QString::fromUtf8(message).trimmed();
}

} // namespace assay
