#pragma once

#include "xmldispatcher.h"

namespace assay {

/// The state of an XML parser between two tokens.
struct XmlContext {
    std::vector<std::string> openElements; ///< Outermost first; empty before and after the root.
    bool isInCdata = false;

    bool operator==(const XmlContext &) const = default;
};

/// A byte range of a document, which is parsed on its own into a list of events.
class XmlSegment {
public:
    enum class Ending {
        BetweenTokens,
        InsideToken, ///< The segment must be parsed again together with the next one.
        EndOfDocument,
        Unsupported, ///< The segment is malformed or has a DTD.
    };

    /// Parses `bytes` as the continuation of `context`. Unless they end the document, they must end in whitespace other
    /// than a carriage return, or in '>', because expat withholds other final bytes.
    void parse(Text bytes, const XmlContext &context);
    void dispatchEvents(XmlDispatcher &dispatcher) const;

    Ending ending() const { return m_ending; }
    const XmlContext &endContext() const { return m_context; }
    /// Returns the name of the outermost element that both starts and ends in the segment; the last one if there are
    /// several, and empty if there is none.
    Text findRecordName() const;

private:
    enum class EventKind : quint8 { AttributeName, AttributeValue, Start, End, Characters, Comment };

    struct Event {
        EventKind kind;
        quint32 size; ///< The length of the event's text, which follows that of the previous event in `m_text`.
    };

    void addEvent(EventKind kind, Text text);

    std::vector<Event> m_events;
    std::string m_text;
    XmlContext m_context;
    Ending m_ending = Ending::Unsupported;
};

} // namespace assay
