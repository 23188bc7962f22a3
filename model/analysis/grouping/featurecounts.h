#pragma once

#include "model/diagnosis/features.h"

#include <utility>
#include <vector>

namespace assay::grouping {

/// A counter for each feature, in an open-addressing table.
class FeatureCounts {
public:
    void increment(FeatureId id)
    {
        Entry &entry = m_entries[findIndex(id)];
        entry.id = id;
        if (entry.count++ > 0 || ++m_size * 2 < m_entries.size())
            return;
        for (const Entry &old : std::exchange(m_entries, std::vector<Entry>(m_entries.size() * 4))) {
            if (old.count > 0)
                m_entries[findIndex(old.id)] = old;
        }
    }

    quint32 getCount(FeatureId id) const { return m_entries[findIndex(id)].count; }

private:
    struct Entry {
        FeatureId id = 0;
        quint32 count = 0;
    };

    size_t findIndex(FeatureId id) const
    {
        const size_t mask = m_entries.size() - 1;
        size_t index = (id ^ id >> 29) & mask;
        while (m_entries[index].count > 0 && m_entries[index].id != id)
            index = (index + 1) & mask;
        return index;
    }

    std::vector<Entry> m_entries = std::vector<Entry>(16); ///< The size is a power of two.
    size_t m_size = 0;
};

} // namespace assay::grouping
