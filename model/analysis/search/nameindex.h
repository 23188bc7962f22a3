#pragma once

#include "model/results/snapshot.h"

#include <mutex>

namespace assay::search {

/// The case-folded record names of a snapshot, stored contiguously so that a search is one linear scan. Blocks are
/// built lazily. Thread-safe.
class NameIndex {
public:
    static constexpr size_t blockSize = 4096;

    /// The names of up to `blockSize` consecutive records.
    class Block {
    public:
        /// Sets `matchFlags` to 1 for each record whose test name contains `foldedText`. Indexes are relative to the
        /// block.
        void markByName(Text foldedText, std::span<char> matchFlags) const;

        /// Like markByName(), for matches inside the class name or spanning the class name and the test name.
        void markByClass(Text foldedText, std::span<char> matchFlags) const;

    private:
        friend class NameIndex;

        /// Consecutive records with the same class. `prefix` is the class name with a trailing dot.
        struct ClassRun {
            std::string prefix;
            size_t first = 0;
            size_t last = 0;
        };

        void indexNames(const Snapshot &snapshot, IdRange<RecordId> records);
        void markRun(const ClassRun &run, Text foldedText, std::span<char> matchFlags) const;

        std::once_flag m_built;
        std::string m_names;           ///< Each name is terminated by a line feed.
        std::vector<quint32> m_starts; ///< The offset of each name in `m_names`, followed by the end offset.
        std::vector<ClassRun> m_classes;
    };

    explicit NameIndex(const Snapshot &snapshot);

    /// Returns the record range of block `index`.
    IdRange<RecordId> getBlockRecords(size_t index) const;

    const Block &getOrBuildBlock(size_t index);

private:
    const Snapshot &m_snapshot;
    std::vector<Block> m_blocks;
};

} // namespace assay::search
