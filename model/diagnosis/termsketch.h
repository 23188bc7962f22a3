#pragma once

#include "model/core/hashing.h"

#include <algorithm>
#include <bitset>
#include <cmath>

namespace assay::grouping {

/// A fixed-size approximation of a set of terms, with one bit per hash bucket.
class TermSketch {
public:
    void insert(Hash term)
    {
        m_setBitCount += !m_bits[term % bitCount];
        m_bits[term % bitCount] = true;
    }

    void merge(const TermSketch &other) { m_setBitCount = (m_bits |= other.m_bits).count(); }

    /// Estimates the cosine similarity of the two sets, between 0 and 1, corrected for the expected hash collisions.
    float estimateSimilarity(const TermSketch &other) const
    {
        const auto sizeProduct = float(m_setBitCount * other.m_setBitCount);
        const float sharedCount = float((m_bits & other.m_bits).count()) - sizeProduct / bitCount;
        return std::max(0.0F, sharedCount) / std::sqrt(std::max(sizeProduct, 1.0F));
    }

private:
    static constexpr size_t bitCount = 512;

    std::bitset<bitCount> m_bits;
    size_t m_setBitCount = 0;
};

} // namespace assay::grouping
