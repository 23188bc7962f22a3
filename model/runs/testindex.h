#pragma once

#include "model/core/hashinterner.h"
#include "model/results/resultfile.h"

#include <stop_token>
#include <unordered_map>

namespace assay {

/// Assigns consecutive ids to the distinct tests of many files, and partitions them into blocks: tests that occur in
/// exactly the same suites of the same files. Files have few blocks, so comparing blocks is faster than comparing
/// tests.
class TestIndex {
public:
    using Block = quint32;

    /// An occurrence of `block` in the FileSuite with index `suite`.
    struct BlockOccurrence {
        quint32 suite = 0;
        Block block = 0;
        auto operator<=>(const BlockOccurrence &) const = default;
    };

    /// Skips files that were added before. Invalidates all Block values. If this index is empty, it takes over the ids
    /// of `previous`, so that the tests of the files in both need no lookup; some ids may then be unused.
    void add(const std::vector<ResultFilePtr> &files, const std::stop_token &stopToken,
             const TestIndex *previous = nullptr);

    size_t testCount() const { return m_keys.size(); }

    /// True if any test occurs in two suites or files.
    bool hasSharedTests() const { return m_hasSharedTests; }

    /// Returns the id of each test of `file`.
    std::span<const quint32> getTestIds(const ResultFile &file) const;

    std::optional<quint32> findTestId(quint64 key) const { return m_keys.findId(key); }

    /// Returns the blocks of `file` that also occur in another suite, sorted and without duplicates.
    std::vector<BlockOccurrence> findSharedBlocks(const ResultFile &file) const;

    Block getBlock(quint32 testId) const { return m_blockByTest[testId]; }
    quint32 getBlockSize(Block block) const { return m_blocks[block].size; }

private:
    /// Suites are numbered from 1 across all files.
    struct BlockState {
        quint32 size = 0;
        quint32 createdBy = 0; ///< The suite that moved these tests out of another block.
        quint32 splitBy = 0;   ///< The last suite that moved tests out of this block.
        Block successor = 0;   ///< The block to which `splitBy` moved them.
        bool isShared = false;
    };

    void addFile(const ResultFile &file, const TestIndex *previous);
    void refinePartition(std::span<const quint32> suiteTestIds);

    HashInterner m_keys;
    std::vector<quint32> m_testIds; ///< The test id of each record of each file.
    std::unordered_map<const ResultFile *, size_t> m_offsetByFile;
    /// The files are retained so that no new file can reuse an address in m_offsetByFile.
    std::vector<ResultFilePtr> m_files;
    std::vector<Block> m_blockByTest;
    std::vector<BlockState> m_blocks{1}; ///< Tests start in block 0, which belongs to no suite.
    quint32 m_suiteCount = 0;
    bool m_hasSharedTests = false;
};

} // namespace assay
