#pragma once

#include "model/core/text.h"
#include "model/results/historyerror.h"

#include <string>

namespace assay {

/// Returns one zstd frame with a checksum.
std::string compressBlob(Text bytes);

/// Replaces `bytes` with the content of `frame`. Throws HistoryError if the frame is corrupt.
void decompressBlob(Text frame, std::string &bytes);
/// Returns the content of `frame`; empty if `frame` is empty.
std::string decompressOptionalBlob(Text frame);

/// Throws HistoryError::Code::Damaged unless `condition` is true for stored data.
inline void requireIntact(bool condition)
{
    if (!condition)
        throw HistoryError{HistoryError::Code::Damaged, {}};
}

/// Appends LEB128 integers and length-prefixed strings to a buffer.
class ByteWriter {
public:
    void writeNumber(quint64 value)
    {
        for (; value >= 0x80; value >>= 7)
            m_bytes += char(value | 0x80);
        m_bytes += char(value);
    }

    /// Uses zigzag encoding, so that small negative values are short.
    void writeSignedInteger(qint64 value) { writeNumber((quint64(value) << 1) ^ quint64(value >> 63)); }

    void writeText(Text text)
    {
        writeNumber(text.size());
        m_bytes += text;
    }

    std::string takeBytes() { return std::move(m_bytes); }

private:
    std::string m_bytes;
};

/// Reads the output of ByteWriter. Throws HistoryError at the end of the input.
class ByteReader {
public:
    explicit ByteReader(Text bytes) : m_bytes(bytes) {}

    quint64 readNumber()
    {
        quint64 value = 0;
        for (int shift = 0;; shift += 7) {
            requireIntact(!m_bytes.empty() && shift < 64);
            const auto byte = uchar(m_bytes.front());
            m_bytes.remove_prefix(1);
            value |= quint64(byte & 0x7f) << shift;
            if (byte < 0x80)
                return value;
        }
    }

    qint64 readSignedInteger()
    {
        const quint64 value = readNumber();
        return qint64((value >> 1) ^ (0 - (value & 1)));
    }

    /// Reads the length of a list whose elements take at least one byte each.
    size_t readCount()
    {
        const quint64 count = readNumber();
        requireIntact(count <= m_bytes.size());
        return count;
    }

    /// Returns a view into the input.
    Text readText()
    {
        const size_t size = readCount();
        const Text text = m_bytes.substr(0, size);
        m_bytes.remove_prefix(size);
        return text;
    }

    size_t remainingSize() const { return m_bytes.size(); }

private:
    Text m_bytes;
};

} // namespace assay
