#include "literalfilter.h"

#include <algorithm>
#include <bit>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace assay {

LiteralFilter::LiteralFilter(std::span<const Text> literals)
{
    Q_ASSERT(literals.size() <= 64);
    for (size_t index = 0; index < literals.size(); ++index) {
        const Text literal = literals[index];
        // A short literal accepts any last byte, so short literals have two buckets of their own.
        const size_t bucket = literal.size() < prefixLength ? index % 2 : 2 + index * 6 / literals.size();
        for (size_t position = 0; position < prefixLength; ++position) {
            for (size_t byteClass = 0; byteClass < classCount; ++byteClass) {
                if (position >= literal.size() || uchar(literal[position]) % classCount == byteClass) {
                    m_literals[position][byteClass] |= quint64(1) << index;
                    m_buckets[position][byteClass] |= quint8(1U << bucket);
                }
            }
        }
    }
}

quint64 LiteralFilter::findLiterals(const char *bytes) const
{
    const auto lookUp = [&](size_t position) { return m_literals[position][uchar(bytes[position]) % classCount]; };
    return lookUp(0) & lookUp(1) & lookUp(2) & lookUp(3);
}

LiteralFilter::Candidate LiteralFilter::findCandidate(Text text, size_t from) const
{
    // GCC does not align the stack for AVX registers on Windows.
#if defined(__x86_64__) && !defined(_WIN32)
    if (__builtin_cpu_supports("avx2"))
        return findCandidateWithAvx2(text, from);
#endif
    for (; from + prefixLength <= text.size(); ++from) {
        if (const quint64 literals = findLiterals(text.data() + from))
            return {from, literals};
    }
    return {};
}

#ifdef __x86_64__
[[gnu::target("avx2")]] LiteralFilter::Candidate LiteralFilter::findCandidateWithAvx2(Text text, size_t from) const
{
    constexpr size_t blockSize = sizeof(__m256i);
    std::array<char, blockSize + prefixLength> paddedTail{};
    for (; from + prefixLength <= text.size(); from += blockSize) {
        const char *bytes = text.data() + from;
        const size_t offsetCount = std::min(blockSize, text.size() - from - prefixLength + 1);
        if (offsetCount < blockSize) {
            std::ranges::copy(text.substr(from), paddedTail.begin());
            bytes = paddedTail.data();
        }
        __m256i buckets = _mm256_set1_epi8(-1);
#pragma GCC unroll 4
        for (size_t position = 0; position < prefixLength; ++position) {
            // A shuffle is a lookup in 16 entries, so the fifth bit selects between two of them.
            const auto *halves = reinterpret_cast<const __m128i *>(m_buckets[position].data());
            const __m256i block = _mm256_loadu_si256(reinterpret_cast<const __m256i *>(bytes + position));
            const __m256i lowBits = block & _mm256_set1_epi8(15);
            buckets &= _mm256_blendv_epi8(
                _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128(halves)), lowBits),
                _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128(halves + 1)), lowBits),
                _mm256_slli_epi16(block, 3));
        }
        auto offsets = ~quint32(_mm256_movemask_epi8(_mm256_cmpeq_epi8(buckets, _mm256_setzero_si256())));
        for (offsets &= ~0U >> (blockSize - offsetCount); offsets != 0; offsets &= offsets - 1) {
            const size_t offset = from + size_t(std::countr_zero(offsets));
            if (const quint64 literals = findLiterals(text.data() + offset))
                return {offset, literals};
        }
    }
    return {};
}
#endif

} // namespace assay
