#pragma once

#include <QtGlobal>

#include <bit>
#include <vector>

namespace assay {

/// Detects the hashes that are added more than once, with false positives but no false negatives.
class RepetitionFilter {
public:
    /// The false positive rate is about the number of added hashes divided by `slotCount`.
    explicit RepetitionFilter(size_t slotCount) : m_words(std::bit_ceil(slotCount / slotsPerWord + 1)) {}

    /// Has no branch, so that the cache misses of consecutive calls overlap.
    void add(quint64 hash)
    {
        quint64 &word = m_words[getWordIndex(hash)];
        word |= getSlotBit(hash) | (word & getSlotBit(hash)) << slotsPerWord;
    }

    bool mayBeRepeated(quint64 hash) const
    {
        return (m_words[getWordIndex(hash)] >> slotsPerWord & getSlotBit(hash)) != 0;
    }

private:
    static constexpr size_t slotsPerWord = 32;

    size_t getWordIndex(quint64 hash) const { return hash / slotsPerWord & (m_words.size() - 1); }
    static quint64 getSlotBit(quint64 hash) { return quint64(1) << hash % slotsPerWord; }

    /// The low half of a word marks the occupied slots, and the high half the repeated ones.
    std::vector<quint64> m_words;
};

} // namespace assay
