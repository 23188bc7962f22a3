#pragma once

#include "largevector.h"

#include <QtGlobal>

#include <algorithm>
#include <bit>
#include <optional>
#include <vector>

namespace assay {

/// Assigns consecutive ids from 0 to uniformly distributed hashes. Uses open addressing, so it allocates no nodes.
class HashInterner {
public:
    size_t size() const { return m_hashes.size(); }

    void reserve(size_t count)
    {
        if (2 * count <= m_slots.size())
            return;
        reserveLargeVector(m_hashes, count);
        m_slots.clear();
        reserveLargeVector(m_slots, std::bit_ceil(2 * count));
        m_slots.assign(std::bit_ceil(2 * count), emptySlot);
        for (size_t id = 0; id < m_hashes.size(); ++id)
            m_slots[findSlot(m_hashes[id])] = getTag(m_hashes[id]) | quint32(id);
    }

    /// Prefetches the slot for a later intern(`hash`), so that cache misses overlap.
    void prefetchSlot([[maybe_unused]] quint64 hash) const
    {
#ifdef __GNUC__
        __builtin_prefetch(m_slots.data() + (hash & (std::max<size_t>(m_slots.size(), 1) - 1)));
#endif
    }

    /// Returns the id of `hash`, which is size() if it is new.
    quint32 intern(quint64 hash)
    {
        if (2 * m_hashes.size() >= m_slots.size())
            reserve((2 * m_hashes.size()) + 8);
        quint32 &slot = m_slots[findSlot(hash)];
        if (slot == emptySlot) {
            slot = getTag(hash) | quint32(m_hashes.size());
            m_hashes.push_back(hash);
        }
        return slot & getIdMask();
    }

    std::optional<quint32> findId(quint64 hash) const
    {
        const quint32 slot = m_slots.empty() ? emptySlot : m_slots[findSlot(hash)];
        return slot == emptySlot ? std::nullopt : std::optional(slot & getIdMask());
    }

private:
    static constexpr quint32 emptySlot = ~0U;

    /// A slot has an id in its low bits, and in the others a tag from the hash, which spares most reads of `m_hashes`.
    /// At most half of the slots are used, so no slot in use equals `emptySlot`.
    quint32 getIdMask() const { return quint32(m_slots.size() - 1); }
    quint32 getTag(quint64 hash) const { return quint32(hash >> 32) & ~getIdMask(); }

    size_t findSlot(quint64 hash) const
    {
        const size_t mask = m_slots.size() - 1;
        size_t index = hash & mask;
        while (m_slots[index] != emptySlot &&
               ((m_slots[index] & ~getIdMask()) != getTag(hash) || m_hashes[m_slots[index] & getIdMask()] != hash))
            index = (index + 1) & mask;
        return index;
    }

    std::vector<quint32> m_slots;
    std::vector<quint64> m_hashes;
};

} // namespace assay
