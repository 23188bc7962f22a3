#include "parallelxml.h"

#include "model/core/task.h"
#include "xmlsegment.h"

#include <QThread>

namespace assay {

namespace {

/// Returns the length of the segment at the start of `bytes`: the first boundary from `minLength` on, or npos. A
/// boundary before `recordTag` is preferred, because all records of a document usually have the same XmlContext.
size_t findSegmentEnd(Text bytes, size_t minLength, Text recordTag)
{
    constexpr Text lastBytes = "\n\t >";
    const Text window = bytes.substr(0, 2 * minLength);
    if (const size_t tag = recordTag.empty() ? Text::npos : window.find(recordTag, minLength);
        tag != Text::npos && lastBytes.contains(window[tag - 1]))
        return tag;
    const size_t lineEnd = window.find('\n', minLength);
    const size_t last = lineEnd != Text::npos ? lineEnd : window.find_first_of(lastBytes, minLength);
    return last == Text::npos ? last : last + 1;
}

/// Works in rounds. In each, the segments of the next bytes are parsed on the assumption that all start in the context
/// of the first, while the events of the previous round are dispatched. A wrong assumption only costs a second parse.
class ParallelXmlParser {
public:
    ParallelXmlParser(const DocumentStream &document, const XmlFormat &format, ResultBuilder &builder,
                      size_t segmentBytes)
        : m_document(document), m_builder(builder), m_dispatcher(format, builder), m_segmentBytes(segmentBytes)
    {
    }

    bool parseDocument()
    {
        while (!m_isComplete) {
            const std::vector<Text> ranges = readRanges();
            if (ranges.empty() || !parseAndDispatch(ranges) || !verifySegments(ranges))
                return false;
        }
        if (!parseAndDispatch({}))
            return false;
        m_dispatcher.finish();
        return true;
    }

private:
    /// Returns the byte ranges of the next round; none if the document ends prematurely or has too long a token.
    std::vector<Text> readRanges()
    {
        constexpr size_t maxTokenBytes = 16 << 20;
        std::vector<Text> ranges;
        while (ranges.empty() && m_minFirstBytes <= maxTokenBytes) {
            const size_t firstBytes = std::max(m_segmentBytes, m_minFirstBytes);
            const size_t capacity = 2 * firstBytes + (m_segmentCount - 1) * m_segmentBytes;
            const size_t oldSize = m_bytes.size();
            m_document.read(m_bytes, capacity - std::min(capacity, oldSize));
            m_readBytes += m_bytes.size() - oldSize;
            m_isAtEnd = m_bytes.size() < capacity;
            for (Text rest = m_bytes; ranges.size() < m_segmentCount && !rest.empty();) {
                const size_t minLength = ranges.empty() ? firstBytes : m_segmentBytes;
                // The last segment is extended, so that no segment starts after the root.
                const bool isLast = m_isAtEnd && rest.size() < 3 * minLength;
                const size_t end = isLast ? rest.size() : findSegmentEnd(rest, minLength, m_recordTag);
                if (end == Text::npos || (!m_isAtEnd && end == rest.size()))
                    break;
                ranges.push_back(rest.substr(0, end));
                rest.remove_prefix(end);
            }
            m_minFirstBytes = ranges.empty() ? 2 * firstBytes : m_minFirstBytes;
        }
        return ranges;
    }

    bool parseAndDispatch(std::span<const Text> ranges)
    {
        std::swap(m_segments, m_previousSegments);
        m_segments.resize(ranges.size());
        parallelFor(ranges.size() + 1, {}, [&](size_t index) {
            if (index > 0)
                return m_segments[index - 1].parse(ranges[index - 1], m_context);
            for (const XmlSegment &segment : m_previousSegments)
                segment.dispatchEvents(m_dispatcher);
        });
        return !m_builder.isCancelled() && m_dispatcher.stopReason() == XmlDispatcher::StopReason::None;
    }

    /// Parses again each segment whose context was assumed wrongly, and discards the bytes of the complete segments.
    bool verifySegments(std::span<const Text> ranges)
    {
        using enum XmlSegment::Ending;
        const XmlContext assumedContext = m_context;
        m_dispatcher.setRemainingBytes(m_document.size - std::min(m_document.size, m_readBytes - m_bytes.size()));
        size_t count = 0;
        size_t byteCount = 0;
        size_t missCount = 0;
        for (; count < ranges.size(); ++count) {
            XmlSegment &segment = m_segments[count];
            if (m_context != assumedContext) {
                segment.parse(ranges[count], m_context);
                ++missCount;
            }
            const bool isLast = m_isAtEnd && byteCount + ranges[count].size() == m_bytes.size();
            m_minFirstBytes = segment.ending() == InsideToken ? 2 * ranges[count].size() : 0;
            if (segment.ending() == InsideToken && !isLast)
                break;
            if (segment.ending() != (isLast ? EndOfDocument : BetweenTokens))
                return false;
            m_isComplete = isLast;
            m_context = segment.endContext();
            byteCount += ranges[count].size();
        }
        m_segments.resize(count);
        m_bytes.erase(0, byteCount);
        if (const Text name = count == 0 ? Text() : m_segments.back().findRecordName(); !name.empty())
            m_recordTag.assign("<").append(name).append(" ");
        // A single segment needs no assumption, and is still parsed while the previous one is dispatched.
        const size_t maxSegmentCount = 4 * size_t(QThread::idealThreadCount());
        m_segmentCount = missCount > 0 || count < ranges.size() ? 1 : std::min(2 * m_segmentCount, maxSegmentCount);
        return true;
    }

    const DocumentStream &m_document;
    const ResultBuilder &m_builder;
    XmlDispatcher m_dispatcher;
    const size_t m_segmentBytes;
    std::string m_bytes;  ///< The bytes that are read but not yet in a verified segment.
    XmlContext m_context; ///< The context at the start of `m_bytes`.
    std::string m_recordTag;
    std::vector<XmlSegment> m_segments;
    std::vector<XmlSegment> m_previousSegments;
    size_t m_segmentCount = 1;
    size_t m_minFirstBytes = 0; ///< Grows while the first segment ends inside a token.
    size_t m_readBytes = 0;
    bool m_isAtEnd = false;
    bool m_isComplete = false;
};

} // namespace

bool readXmlInParallel(const DocumentStream &document, const XmlFormat &format, ResultBuilder &builder,
                       size_t segmentBytes)
{
    return ParallelXmlParser(document, format, builder, segmentBytes).parseDocument();
}

} // namespace assay
