#pragma once

#include "text.h"

#include <array>
#include <bit>
#include <cstring>

namespace assay {

/// 16 bytes in a vector register. An operator applies to each byte, and a comparison yields all bits set or none.
using ByteVector [[gnu::vector_size(16)]] = uchar;

inline ByteVector loadBytes(const char *bytes)
{
    ByteVector vector;
    std::memcpy(&vector, bytes, sizeof vector);
    return vector;
}

/// Returns the index of the first set byte of the comparison result `matches`, or 16.
inline size_t findSetByte(auto matches)
{
    static_assert(std::endian::native == std::endian::little);
    const auto halves = std::bit_cast<std::array<quint64, 2>>(matches);
    return size_t(halves[0] != 0 ? std::countr_zero(halves[0]) : 64 + std::countr_zero(halves[1])) / 8;
}

/// Matches the ASCII control characters except tab and line feed, in a uchar or a ByteVector.
constexpr auto isAsciiControl = [](auto c) { return (c < ' ' && c != '\t' && c != '\n') || c == 0x7F; };

/// Returns the offset of the first byte at or after `from` that satisfies `isMatch`, or the size of `text`. `from` is
/// at most that size. `isMatch` is called with a uchar or a ByteVector, and must combine its comparisons with && and
/// ||.
size_t findByte(Text text, size_t from, auto isMatch)
{
    for (; from + sizeof(ByteVector) <= text.size(); from += sizeof(ByteVector)) {
        if (const size_t index = findSetByte(isMatch(loadBytes(text.data() + from))); index < sizeof(ByteVector))
            return from + index;
    }
    if (text.size() >= sizeof(ByteVector)) {
        // The last vector overlaps bytes that are already excluded.
        constexpr ByteVector indexes{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
        const size_t start = text.size() - sizeof(ByteVector);
        return start + findSetByte(isMatch(loadBytes(text.data() + start)) && indexes >= uchar(from - start));
    }
    while (from < text.size() && !isMatch(uchar(text[from])))
        ++from;
    return from;
}

} // namespace assay
