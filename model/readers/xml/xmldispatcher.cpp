#include "xmldispatcher.h"

#include "xmlsanitizer.h"

#include <utility>

namespace assay {

namespace {

/// Unescaped HTML in a message is parsed as child elements, whose text still belongs to the message.
bool isInlineHtmlElement(Text name)
{
    static constexpr Text names[] = {"a", "b", "i", "p", "em", "div", "pre", "code", "span", "font", "strong"};
    return std::ranges::contains(names, name);
}

} // namespace

XmlDispatcher::XmlDispatcher(const XmlFormat &format, ResultBuilder &builder, const XmlSanitizer *sanitizer)
    : m_format(format), m_builder(builder), m_reader(format.createReader(builder)), m_sanitizer(sanitizer),
      m_depth(sanitizer ? -1 : 0)
{
}

void XmlDispatcher::startElement(Text name, std::span<const Property> attributes)
{
    if (m_stopReason != StopReason::None)
        return;
    if (++m_depth > maxNestingDepth)
        m_stopReason = StopReason::TooDeep;
    else if (m_nodesInUse >= maxRecordElements)
        m_stopReason = StopReason::RecordTooLarge;
    // Depth 0 is the sanitizer's synthetic root.
    if (m_stopReason != StopReason::None || m_depth == 0 || m_skipDepth != 0)
        return;

    XmlNode &node = pushNode(name, attributes);
    if (m_collectDepth != 0) {
        XmlNode &parent = *node.m_parent;
        (parent.m_lastChild ? parent.m_lastChild->m_nextSibling : parent.m_firstChild) = &node;
        parent.m_lastChild = &node;
        return;
    }

    const bool isOtherFormat = m_depth == 1 && !std::ranges::contains(m_format.roots, node.name());
    const Visit visit = isOtherFormat ? Visit::Reject : m_reader->onStartElement(node);
    if (visit == Visit::Collect) {
        m_collectDepth = m_depth;
    } else if (visit == Visit::Reject && m_completeRootCount == 0) {
        m_stopReason = StopReason::Rejected;
    } else if (visit != Visit::Enter) {
        if (visit == Visit::Reject)
            m_builder.addProblem(DiagnosticCode::MixedFormats);
        m_skipDepth = m_depth;
        releaseNode(node);
    }
}

void XmlDispatcher::endElement()
{
    const int depth = m_depth--;
    if (depth == 0 || m_stopReason != StopReason::None)
        return;
    m_completeRootCount += depth == 1;
    if (m_skipDepth != 0) {
        m_skipDepth = depth == m_skipDepth ? 0 : m_skipDepth;
        return;
    }

    XmlNode &node = *m_current;
    if (m_sanitizer)
        node.m_text.resize(m_sanitizer->restoreControls(node.m_text));
    if (m_collectDepth == 0) {
        m_reader->onEndElement(node);
    } else if (depth == m_collectDepth) {
        m_collectDepth = 0;
        m_reader->onCollectedElement(node);
    } else {
        m_current = node.m_parent;
        if (isInlineHtmlElement(node.name()))
            m_current->m_text += std::exchange(node.m_text, {});
        return;
    }
    releaseNode(node);
}

void XmlDispatcher::addCharacters(Text text)
{
    if (m_collectDepth == 0 || m_stopReason != StopReason::None)
        return;
    std::string &target = m_current->m_text;
    constexpr size_t minLongTextBytes = 1 << 20;
    if (const size_t size = target.size() + text.size(); size > target.capacity() && size > minLongTextBytes) {
        // With doubling, the last copy of a log that fills the file could need twice the file's size. With these
        // capacities, it copies at most an eighth of the file.
        constexpr size_t growthFactor = 8;
        size_t capacity = size + m_remainingBytes;
        while (capacity / growthFactor > size)
            capacity /= growthFactor;
        target.reserve(capacity);
    }
    // Expat reports each line break separately.
    if (text.size() == 1)
        target.push_back(text.front());
    else
        target += text;
}

void XmlDispatcher::addComment(Text text)
{
    if (m_depth == 1 && m_collectDepth == 0 && m_skipDepth == 0 && m_stopReason == StopReason::None)
        m_reader->readComment(text);
}

/// Copies `name` and `attributes`, which are valid only during the event.
XmlNode &XmlDispatcher::pushNode(Text name, std::span<const Property> attributes)
{
    if (m_nodesInUse == m_nodes.size())
        m_nodes.push_back(std::make_unique<XmlNode>());
    XmlNode &node = *m_nodes[m_nodesInUse];
    node.m_poolIndex = m_nodesInUse++;
    node.m_parent = std::exchange(m_current, &node);
    node.m_firstChild = node.m_lastChild = node.m_nextSibling = nullptr;
    node.m_text.clear();

    name.remove_prefix(name.find(':') + 1);
    size_t size = name.size();
    for (const Property &attribute : attributes)
        size += attribute.name.size() + attribute.value.size();
    if (node.m_tag.size() < size)
        node.m_tag.resize(size + size / 2);
    char *writePosition = node.m_tag.data();
    const auto copyText = [&](Text text) {
        char *start = std::exchange(writePosition, std::ranges::copy(text, writePosition).out);
        return Text(start, m_sanitizer ? m_sanitizer->restoreControls({start, text.size()}) : text.size());
    };
    node.m_name = copyText(name);
    node.m_attributes.resize(attributes.size());
    for (size_t index = 0; index < attributes.size(); ++index)
        node.m_attributes[index] = {copyText(attributes[index].name), copyText(attributes[index].value)};
    return node;
}

void XmlDispatcher::releaseNode(const XmlNode &node)
{
    m_current = node.m_parent;
    m_nodesInUse = node.m_poolIndex;
}

} // namespace assay
