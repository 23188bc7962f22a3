#include "testindex.h"

#include "fileoutline.h"
#include "model/core/task.h"

#include <algorithm>
#include <numeric>

namespace assay {

void TestIndex::add(const std::vector<ResultFilePtr> &files, const std::stop_token &stopToken,
                    const TestIndex *previous)
{
    const size_t firstNew = m_files.size();
    if (firstNew == 0)
        m_offsetByFile.reserve(files.size());
    size_t recordCount = m_testIds.size();
    for (const ResultFilePtr &file : files) {
        if (m_offsetByFile.try_emplace(file.get(), recordCount).second) {
            m_files.push_back(file);
            recordCount += file->tests.size();
        }
    }
    // Renamed tests leave unused ids behind, so the ids are assigned anew once most may be unused.
    if (firstNew != 0 || (previous && previous->testCount() > 2 * recordCount))
        previous = nullptr;
    if (firstNew == 0) {
        if (previous)
            m_keys = previous->m_keys;
        else
            m_keys.reserve(recordCount);
        reserveLargeVector(m_testIds, recordCount);
        reserveLargeVector(m_blockByTest, recordCount);
    }
    // Ids are assigned on one core, so the others compute the outlines that all later steps need.
    const auto newFiles = std::span(m_files).subspan(firstNew);
    parallelFor(newFiles.size() + 1, stopToken, [&](size_t step) {
        if (step > 0) {
            getOutline(*newFiles[step - 1]);
            return;
        }
        for (size_t index = 0; index < newFiles.size() && !stopToken.stop_requested(); ++index)
            addFile(*newFiles[index], previous);
    });
}

void TestIndex::addFile(const ResultFile &file, const TestIndex *previous)
{
    if (previous && previous->m_offsetByFile.contains(&file)) {
        m_testIds.append_range(previous->getTestIds(file));
    } else {
        constexpr size_t prefetchDistance = 16;
        for (size_t index = 0; index < file.tests.size(); ++index) {
            m_keys.prefetchSlot(file.tests[std::min(index + prefetchDistance, file.tests.size() - 1)].key);
            m_testIds.push_back(m_keys.intern(file.tests[index].key));
        }
    }
    m_blockByTest.resize(m_keys.size());

    const std::span<const quint32> testIds = getTestIds(file);
    if (file.suites.size() == 1)
        return refinePartition(testIds);
    std::vector<std::vector<quint32>> idsBySuite(file.suites.size());
    size_t start = 0;
    for (const auto &[suite, endIndex] : getOutline(file).suiteRanges) {
        idsBySuite[suite].append_range(testIds.subspan(start, endIndex - start));
        start = endIndex;
    }
    for (const std::vector<quint32> &suiteTestIds : idsBySuite)
        refinePartition(suiteTestIds);
}

void TestIndex::refinePartition(std::span<const quint32> suiteTestIds)
{
    const quint32 suite = ++m_suiteCount;
    for (auto id = suiteTestIds.begin(); id != suiteTestIds.end();) {
        const Block oldBlock = m_blockByTest[*id];
        if (m_blocks[oldBlock].createdBy == suite) {
            ++id;
            continue;
        }
        if (m_blocks[oldBlock].splitBy != suite) {
            m_blocks[oldBlock].splitBy = suite;
            m_blocks[oldBlock].successor = Block(m_blocks.size());
            m_blocks.push_back({.createdBy = suite, .isShared = oldBlock != 0});
            m_hasSharedTests = m_hasSharedTests || oldBlock != 0;
        }
        const Block newBlock = m_blocks[oldBlock].successor;
        quint32 movedCount = 0;
        for (; id != suiteTestIds.end() && m_blockByTest[*id] == oldBlock; ++id, ++movedCount)
            m_blockByTest[*id] = newBlock;
        m_blocks[newBlock].size += movedCount;
        if (oldBlock != 0)
            m_blocks[oldBlock].size -= movedCount;
    }
}

std::span<const quint32> TestIndex::getTestIds(const ResultFile &file) const
{
    return std::span(m_testIds).subspan(m_offsetByFile.at(&file), file.tests.size());
}

std::vector<TestIndex::BlockOccurrence> TestIndex::findSharedBlocks(const ResultFile &file) const
{
    std::vector<BlockOccurrence> occurrences;
    const std::span<const quint32> testIds = getTestIds(file);
    const bool hasOneSuite = file.suites.size() == 1;
    for (size_t index = 0; index < testIds.size(); ++index) {
        const BlockOccurrence occurrence{hasOneSuite ? 0 : file.tests[index].suite, m_blockByTest[testIds[index]]};
        if (m_blocks[occurrence.block].isShared && (occurrences.empty() || occurrences.back() != occurrence))
            occurrences.push_back(occurrence);
    }
    std::ranges::sort(occurrences);
    occurrences.erase(std::ranges::unique(occurrences).begin(), occurrences.end());
    return occurrences;
}

} // namespace assay
