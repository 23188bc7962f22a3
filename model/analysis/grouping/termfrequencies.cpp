#include "termfrequencies.h"

#include <QSet>

#include <algorithm>
#include <bit>

namespace assay::grouping {

quint64 TermFrequencies::computeSampleMask(size_t testCount)
{
    constexpr size_t maxSampleSize = 8192;
    return std::bit_ceil(testCount / maxSampleSize + 1) - 1;
}

TermFrequencies::TermFrequencies(const Snapshot &snapshot, std::span<const RecordId> sample, quint64 sampleMask)
    : m_scale(float(sampleMask + 1))
{
    QSet<quint64> functions;
    std::vector<FeatureId> terms;
    for (const RecordId record : sample) {
        const Test &test = snapshot.test(record);
        const quint64 function = computeTestKey(test.className, getTestFunctionName(test));
        if (functions.contains(function))
            continue;
        functions.insert(function);
        terms.clear();
        forEachTestTerm(test, [&](FeatureId id, Text) {
            if (!std::ranges::contains(terms, id))
                terms.push_back(id);
        });
        for (const FeatureId term : terms)
            m_counts.increment(term);
    }
    m_functionCount = size_t(functions.size());
}

} // namespace assay::grouping
