#include "loglines.h"

#include "linesignature.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace assay {
namespace {

/// Splits `log` after line feeds into chunks, the unit of parallelism and cancellation.
std::vector<Text> splitIntoChunks(Text log)
{
    constexpr size_t chunkBytes = 1 << 20;
    std::vector<Text> chunks;
    while (!log.empty()) {
        chunks.push_back(log.substr(0, std::min(log.find('\n', chunkBytes), log.size() - 1) + 1));
        log.remove_prefix(chunks.back().size());
    }
    return chunks;
}

/// The signatures of a log's lines, by open addressing. An entry packs 48 bits of the pattern and the 16 of the values.
class SignatureSet {
public:
    static constexpr quint64 valueMask = 0xFFFF;

    static quint64 pack(LineSignature signature)
    {
        return ((signature.pattern | 1 << 16) & ~valueMask) | signature.values;
    }

    void insert(quint64 entry)
    {
        quint64 &slot = m_slots[findSlot(entry)];
        if (slot != 0) {
            // All bits set, which is not a valid LineSignature::values, means that the values vary.
            slot |= slot == entry ? 0 : valueMask;
            return;
        }
        slot = entry;
        if (++m_size * 2 > m_slots.size())
            grow();
    }

    /// Sets `isNew` and `hasChangedValue` in `traits`.
    void compare(quint64 entry, LineTraits &traits) const
    {
        const quint64 slot = m_slots[findSlot(entry)];
        traits.isNew = slot == 0;
        traits.hasChangedValue = slot != 0 && slot != entry && (slot & valueMask) != valueMask;
    }

private:
    size_t findSlot(quint64 entry) const
    {
        const size_t mask = m_slots.size() - 1;
        size_t index = entry >> std::countl_zero(quint64(mask));
        while (m_slots[index] != 0 && (m_slots[index] ^ entry) > valueMask)
            index = (index + 1) & mask;
        return index;
    }

    void grow()
    {
        for (const quint64 entry : std::exchange(m_slots, std::vector<quint64>(m_slots.size() * 2))) {
            if (entry != 0)
                m_slots[findSlot(entry)] = entry;
        }
    }

    std::vector<quint64> m_slots = std::vector<quint64>(128);
    size_t m_size = 0;
};

SignatureSet collectSignatures(Text log, const std::stop_token &stopToken)
{
    const std::vector<Text> chunks = splitIntoChunks(log);
    std::vector<std::vector<quint64>> entriesByChunk(chunks.size());
    parallelFor(chunks.size(), stopToken, [&](size_t index) {
        for (Text rest = chunks[index]; !rest.empty();) {
            if (const LineSignature signature = computeLineSignature(parseJobLogLine(takeLine(rest)).message);
                signature.pattern != 0)
                entriesByChunk[index].push_back(SignatureSet::pack(signature));
        }
    });
    SignatureSet signatures;
    for (size_t index = 0; index < chunks.size() && !stopToken.stop_requested(); ++index) {
        for (const quint64 entry : entriesByChunk[index])
            signatures.insert(entry);
    }
    return signatures;
}

LineTraits classifyLine(Text line, const SignatureSet &reference)
{
    const auto [message, marker] = parseJobLogLine(line);
    const LineSignature signature = computeLineSignature(message);
    LineTraits traits{.marker = marker};
    traits.hasWords = signature.pattern != 0;
    traits.isBlank = !traits.hasWords && trimWhitespace(stripControlCharacters(message)).empty();
    traits.isIndented = message.starts_with(' ') || message.starts_with('\t');
    if (traits.hasWords)
        reference.compare(SignatureSet::pack(signature), traits);
    traits.indicatesFailure = marker == JobLogMarker::StepError || marker == JobLogMarker::JobError ||
                              (traits.isNew && hasFailureIndicator(message));
    traits.reportsExitStatus = traits.indicatesFailure && reportsExitStatus(message);
    return traits;
}

} // namespace

std::optional<std::vector<LineTraits>> classifyLogLines(Text log, Text reference, const std::stop_token &stopToken)
{
    const SignatureSet signatures = collectSignatures(reference, stopToken);
    const std::vector<Text> chunks = splitIntoChunks(log);
    std::vector<std::vector<LineTraits>> traitsByChunk(chunks.size());
    parallelFor(chunks.size(), stopToken, [&](size_t index) {
        for (Text rest = chunks[index]; !rest.empty();)
            traitsByChunk[index].push_back(classifyLine(takeLine(rest), signatures));
    });
    if (stopToken.stop_requested())
        return std::nullopt;
    std::vector<LineTraits> lines;
    for (const std::vector<LineTraits> &chunk : traitsByChunk)
        lines.insert(lines.end(), chunk.begin(), chunk.end());
    return lines;
}

} // namespace assay
