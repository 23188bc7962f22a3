#include "xmlsegment.h"

#include <expat.h>

#include <ranges>

namespace assay {

void XmlSegment::addEvent(EventKind kind, Text text)
{
    if (kind == EventKind::Characters && !m_events.empty() && m_events.back().kind == kind)
        m_events.back().size += quint32(text.size());
    else
        m_events.push_back({kind, quint32(text.size())});
    m_text += text;
}

void XmlSegment::parse(Text bytes, const XmlContext &context)
{
    m_events.clear();
    m_text.clear();
    m_context = context;
    m_ending = Ending::Unsupported;
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate("UTF-8"),
                                                                              XML_ParserFree);
    XML_Parser expat = parser.get();

    // Markup that leads to `context` is parsed before the handlers are set.
    std::string prefix;
    for (const std::string &name : context.openElements)
        prefix.append("<").append(name).append(">");
    prefix += context.isInCdata ? "<![CDATA[" : "";
    if (!expat || XML_Parse(expat, prefix.data(), int(prefix.size()), XML_FALSE) != XML_STATUS_OK)
        return;

    static constexpr auto getSegment = [](void *handle) -> XmlSegment & {
        return *static_cast<XmlSegment *>(XML_GetUserData(static_cast<XML_Parser>(handle)));
    };
    XML_SetUserData(expat, this);
    XML_UseParserAsHandlerArg(expat);
    XML_SetElementHandler(
        expat,
        [](void *handle, const char *name, const char **attributes) {
            XmlSegment &segment = getSegment(handle);
            for (; *attributes; attributes += 2) {
                segment.addEvent(EventKind::AttributeName, attributes[0]);
                segment.addEvent(EventKind::AttributeValue, attributes[1]);
            }
            segment.addEvent(EventKind::Start, segment.m_context.openElements.emplace_back(name));
        },
        [](void *handle, const char *) {
            getSegment(handle).m_context.openElements.pop_back();
            getSegment(handle).addEvent(EventKind::End, {});
        });
    XML_SetCharacterDataHandler(expat, [](void *handle, const char *text, int size) {
        getSegment(handle).addEvent(EventKind::Characters, {text, size_t(size)});
    });
    XML_SetCommentHandler(
        expat, [](void *handle, const char *text) { getSegment(handle).addEvent(EventKind::Comment, text); });
    XML_SetCdataSectionHandler(
        expat, [](void *handle) { getSegment(handle).m_context.isInCdata = true; },
        [](void *handle) { getSegment(handle).m_context.isInCdata = false; });
    // Other segments would lack the declarations.
    XML_SetStartDoctypeDeclHandler(expat, [](void *handle, const char *, const char *, const char *, int) {
        XML_StopParser(static_cast<XML_Parser>(handle), XML_FALSE);
    });

    // Declaring the bytes final saves expat's line-counting pass, and the error code then tells how they end.
    XML_Parse(expat, bytes.data(), int(bytes.size()), XML_TRUE);
    const XML_Error error = XML_GetErrorCode(expat);
    if (error == XML_ERROR_NONE)
        m_ending = Ending::EndOfDocument;
    else if (error == XML_ERROR_UNCLOSED_TOKEN)
        m_ending = Ending::InsideToken;
    else if ((error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_CDATA_SECTION) &&
             !m_context.openElements.empty())
        m_ending = Ending::BetweenTokens;
}

void XmlSegment::dispatchEvents(XmlDispatcher &dispatcher) const
{
    std::vector<Property> attributes;
    const char *position = m_text.data();
    for (const Event &event : m_events) {
        const Text text(position, event.size);
        position += event.size;
        switch (event.kind) {
        case EventKind::AttributeName: attributes.push_back({text, {}}); break;
        case EventKind::AttributeValue: attributes.back().value = text; break;
        case EventKind::Start:
            dispatcher.startElement(text, attributes);
            attributes.clear();
            break;
        case EventKind::End: dispatcher.endElement(); break;
        case EventKind::Characters: dispatcher.addCharacters(text); break;
        case EventKind::Comment: dispatcher.addComment(text); break;
        }
    }
}

Text XmlSegment::findRecordName() const
{
    // The events are visited backwards, so an element is complete if its End precedes its Start.
    Text name;
    int depth = 0;
    int nameDepth = 0;
    int openCount = 0;
    size_t position = m_text.size();
    for (const Event &event : m_events | std::views::reverse) {
        position -= event.size;
        if (event.kind == EventKind::End) {
            ++depth;
            ++openCount;
        } else if (event.kind == EventKind::Start) {
            --depth;
            if (openCount > 0 && (name.empty() || depth < nameDepth)) {
                name = Text(m_text).substr(position, event.size);
                nameDepth = depth;
            }
            openCount = std::max(openCount - 1, 0);
        }
    }
    return name;
}

} // namespace assay
