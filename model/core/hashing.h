#pragma once

#include "text.h"

#include <xxhash.h>

#include <numeric>
#include <vector>

namespace assay::grouping {

/// A hash value that is stable across machines and releases, because it is the key of stored notes.
using Hash = quint64;

inline Hash hashText(Text text)
{
    constexpr XXH64_hash_t seed = 0x2D06800538D394C2; // The hash of the empty string.
    return XXH3_64bits_withSeed(text.data(), text.size(), seed);
}

/// Combines two hashes, or a hash and an integer. Not commutative.
constexpr Hash combineHashes(Hash first, Hash second)
{
    Hash mixed = first * 0x9E3779B97F4A7C15 + second + 1;
    mixed = (mixed ^ (mixed >> 32)) * 0xD6E8FEB86659FD93;
    return mixed ^ (mixed >> 32);
}

/// A union-find structure over the indexes [0, size).
class DisjointSet {
public:
    explicit DisjointSet(size_t size) : m_parents(size) { std::ranges::iota(m_parents, 0); }

    /// Returns the lowest index in the set that contains `item`.
    size_t findRoot(size_t item)
    {
        while (m_parents[item] != item)
            item = m_parents[item] = m_parents[m_parents[item]];
        return item;
    }

    void mergeSets(size_t first, size_t second)
    {
        first = findRoot(first);
        second = findRoot(second);
        m_parents[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<size_t> m_parents;
};

} // namespace assay::grouping
