#include "nameindex.h"

#include "folding.h"
#include "model/core/textscan.h"

#include <algorithm>

namespace assay::search {

NameIndex::NameIndex(const Snapshot &snapshot)
    : m_snapshot(snapshot), m_blocks((snapshot.records.size() + blockSize - 1) / blockSize)
{
}

IdRange<RecordId> NameIndex::getBlockRecords(size_t index) const
{
    return {RecordId(index * blockSize), RecordId(std::min(m_snapshot.records.size(), (index + 1) * blockSize))};
}

const NameIndex::Block &NameIndex::getOrBuildBlock(size_t index)
{
    Block &block = m_blocks[index];
    std::call_once(block.m_built, [&] { block.indexNames(m_snapshot, getBlockRecords(index)); });
    return block;
}

void NameIndex::Block::indexNames(const Snapshot &snapshot, IdRange<RecordId> records)
{
    // Limits the offsets to 32 bits.
    constexpr size_t maxIndexedNameLength = 256 * 1024;
    m_starts.reserve(records.size() + 1);
    Text lastClass;
    for (const RecordId record : records) {
        const Test &test = snapshot.test(record);
        const Text className = test.name.starts_with(test.className) ? Text() : test.className;
        if (m_classes.empty() || className != lastClass)
            m_classes.push_back(
                {foldCase(truncateUtf8(className, maxIndexedNameLength)) + (className.empty() ? "" : "."),
                 m_starts.size()});
        lastClass = className;
        m_starts.push_back(quint32(m_names.size()));
        m_classes.back().last = m_starts.size();
        appendFoldedText(m_names, truncateUtf8(test.name, maxIndexedNameLength));
        m_names.push_back('\n');
    }
    m_starts.push_back(quint32(m_names.size()));
    m_names.shrink_to_fit();
}

void NameIndex::Block::markByName(Text foldedText, std::span<char> matchFlags) const
{
    for (size_t index = 0; m_starts[index] < m_names.size(); ++index) {
        const size_t offset = scan::findText(Text(m_names).substr(m_starts[index]), foldedText);
        if (offset == Text::npos)
            return;
        const size_t position = m_starts[index] + offset;
        while (m_starts[index + 1] <= position)
            ++index;
        matchFlags[index] = 1;
    }
}

void NameIndex::Block::markByClass(Text foldedText, std::span<char> matchFlags) const
{
    for (const ClassRun &run : m_classes)
        markRun(run, foldedText, matchFlags);
}

void NameIndex::Block::markRun(const ClassRun &run, Text foldedText, std::span<char> matchFlags) const
{
    if (scan::findText(run.prefix, foldedText) != Text::npos) {
        std::ranges::fill(matchFlags.subspan(run.first, run.last - run.first), 1);
        return;
    }

    // A match may start in the class name and end in the test name.
    for (size_t dot = foldedText.find('.'); dot != Text::npos; dot = foldedText.find('.', dot + 1)) {
        if (!run.prefix.ends_with(foldedText.substr(0, dot + 1)))
            continue;
        for (size_t index = run.first; index < run.last; ++index) {
            if (Text(m_names).substr(m_starts[index]).starts_with(foldedText.substr(dot + 1)))
                matchFlags[index] = 1;
        }
    }
}

} // namespace assay::search
