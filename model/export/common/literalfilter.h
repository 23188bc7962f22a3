#pragma once

#include "model/core/text.h"

#include <array>
#include <span>

namespace assay {

/// Finds the offsets at which one of up to 64 literals may start, from the low five bits of four bytes. It therefore
/// ignores ASCII case and has false positives, which the caller must exclude.
class LiteralFilter {
public:
    struct Candidate {
        size_t offset = 0;
        quint64 literals = 0; ///< One bit per index of a literal that may start at `offset`; 0 at the end of the text.
    };

    /// Each of `literals` has at least three bytes.
    explicit LiteralFilter(std::span<const Text> literals);

    /// Returns the first candidate at or after `from` that is at least four bytes from the end of `text`.
    Candidate findCandidate(Text text, size_t from) const;

private:
    static constexpr size_t prefixLength = 4;
    static constexpr size_t classCount = 32;

    quint64 findLiterals(const char *bytes) const;
    Candidate findCandidateWithAvx2(Text text, size_t from) const;

    /// The literals that accept a byte, by its position in the prefix and its low five bits.
    std::array<std::array<quint64, classCount>, prefixLength> m_literals{};
    /// Like `m_literals`, with the literals distributed over eight buckets so that an entry fits a vector lane.
    std::array<std::array<quint8, classCount>, prefixLength> m_buckets{};
};

} // namespace assay
