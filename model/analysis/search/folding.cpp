#include "folding.h"

#include <QtEndian>

namespace assay::search {

namespace {

// lowercaseAsciiInPlace() processes eight bytes at a time in one 64-bit integer (SWAR).
constexpr quint64 eachByte = 0x0101010101010101;
constexpr quint64 highBits = 0x80 * eachByte;

quint64 loadEightBytes(const char *bytes)
{
    return qFromLittleEndian<quint64>(bytes);
}

/// Returns false at the first non-ASCII byte and leaves the remainder of `text` unchanged.
bool lowercaseAsciiInPlace(char *text, size_t size)
{
    size_t position = 0;
    for (; position + 8 <= size; position += 8) {
        const quint64 bytes = loadEightBytes(text + position);
        if ((bytes & highBits) != 0)
            return false;
        const quint64 fromA = bytes + (0x80 - 'A') * eachByte;
        const quint64 pastZ = bytes + (0x7F - 'Z') * eachByte;
        qToLittleEndian(bytes | ((fromA & ~pastZ & highBits) >> 2), text + position);
    }
    for (; position < size; ++position) {
        if (uchar(text[position]) >= 0x80)
            return false;
        text[position] =
            text[position] >= 'A' && text[position] <= 'Z' ? char(text[position] - 'A' + 'a') : text[position];
    }
    return true;
}

} // namespace

void appendFoldedText(std::string &folded, Text text)
{
    // Processes small chunks, so that one non-ASCII character does not force an entire log through QString.
    constexpr size_t chunkSize = 1024;
    while (!text.empty()) {
        const Text chunk = text.substr(0, std::max<size_t>(1, truncateUtf8(text, chunkSize).size()));
        text.remove_prefix(chunk.size());
        const size_t start = folded.size();
        folded.append(chunk);
        if (!lowercaseAsciiInPlace(folded.data() + start, chunk.size()))
            folded.replace(start, chunk.size(), toQString(chunk).toCaseFolded().toStdString());
    }
}

} // namespace assay::search
