#pragma once

#include "xml.h"

namespace assay {

class XmlSanitizer;

/// Turns a parser's events into XmlNode trees, and passes them to the reader of one format.
class XmlDispatcher {
public:
    /// After any reason other than None, further events are ignored.
    enum class StopReason { None, Rejected, TooDeep, RecordTooLarge };

    /// If `sanitizer` is set, the events describe its output, which has a synthetic root.
    XmlDispatcher(const XmlFormat &format, ResultBuilder &builder, const XmlSanitizer *sanitizer = nullptr);

    void startElement(Text name, std::span<const Property> attributes);
    void endElement();
    void addCharacters(Text text);
    void addComment(Text text);
    void finish() { m_reader->finish(); }
    /// Sets an estimate of the input that is not dispatched yet, which limits the capacity reserved for a long text.
    void setRemainingBytes(size_t count) { m_remainingBytes = count; }

    StopReason stopReason() const { return m_stopReason; }
    bool isInsideRoot() const { return m_depth > 0; }
    bool isCollecting() const { return m_collectDepth != 0; }
    bool isSkipping() const { return m_skipDepth != 0; }

private:
    XmlNode &pushNode(Text name, std::span<const Property> attributes);
    void releaseNode(const XmlNode &node);

    const XmlFormat &m_format;
    ResultBuilder &m_builder;
    std::unique_ptr<XmlReader> m_reader;
    const XmlSanitizer *m_sanitizer;
    std::vector<std::unique_ptr<XmlNode>> m_nodes; ///< Node pool; nodes and their buffers are reused across records.
    size_t m_nodesInUse = 0;
    XmlNode *m_current = nullptr;
    size_t m_remainingBytes = 0;
    int m_depth;
    int m_collectDepth = 0;
    int m_skipDepth = 0;
    int m_completeRootCount = 0;
    StopReason m_stopReason = StopReason::None;
};

/// The maximum number of elements in one collected element.
constexpr int maxRecordElements = 1'000'000;

} // namespace assay
