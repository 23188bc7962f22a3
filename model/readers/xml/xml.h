#pragma once

#include "model/readers/common/builder.h"

#include <algorithm>

namespace assay {

/// An XML element passed to an XmlReader. It is recycled after the callback returns, unless the element is still open.
class XmlNode {
public:
    /// Range over the children of a node, optionally filtered by `name`.
    struct Children {
        const XmlNode *node;
        Text name;

        Children begin() const { return *this; }
        std::nullptr_t end() const { return nullptr; }
        bool operator==(std::nullptr_t) const { return node == nullptr; }
        const XmlNode &operator*() const { return *node; }
        void operator++() { node = findSibling(node->m_nextSibling, name); }
    };

    /// Returns the element name without its namespace prefix.
    Text name() const { return m_name; }

    /// False for the null node that child() and parent() return if there is no such element.
    bool exists() const { return !m_name.empty(); }

    std::span<const Property> attributes() const { return m_attributes; }
    bool hasAttribute(Text attribute) const { return std::ranges::contains(m_attributes, attribute, &Property::name); }

    /// Returns the value of `attribute`, or an empty string if it is absent.
    Text operator[](Text attribute) const
    {
        const auto found = std::ranges::find(m_attributes, attribute, &Property::name);
        return found == m_attributes.end() ? Text() : found->value;
    }

    const XmlNode &parent() const { return m_parent ? *m_parent : getNullNode(); }

    // Text and children are available only inside an element visited with Visit::Collect.
    Text text() const { return m_text; }
    Children children(Text name = {}) const { return {findSibling(m_firstChild, name), name}; }
    const XmlNode &child(Text name) const
    {
        const XmlNode *found = findSibling(m_firstChild, name);
        return found ? *found : getNullNode();
    }

    /// Like appendBlock(target, text()), but moves the buffer if possible, because logs can be very large.
    void moveTextTo(std::string &target) const;

private:
    friend class XmlDispatcher;

    static const XmlNode &getNullNode();
    static const XmlNode *findSibling(const XmlNode *node, Text name)
    {
        while (node && !name.empty() && node->m_name != name)
            node = node->m_nextSibling;
        return node;
    }

    std::string m_tag; ///< Storage for the name and the attributes.
    Text m_name;
    std::vector<Property> m_attributes;
    mutable std::string m_text;
    XmlNode *m_parent = nullptr;
    XmlNode *m_firstChild = nullptr;
    XmlNode *m_lastChild = nullptr;
    XmlNode *m_nextSibling = nullptr;
    size_t m_poolIndex = 0;
};

/// The action that a reader requests for an element at its start tag.
enum class Visit {
    Enter,   ///< Call onStartElement() for each child, then onEndElement().
    Collect, ///< Call onCollectedElement() with the text and subtree once the element is complete.
    Skip,    ///< Skip the element and its subtree.
    Reject,  ///< The file is not in this format.
};

/// Base class for the reader of one XML format. A file may have multiple roots, and may end before onEndElement() is
/// called.
class XmlReader {
public:
    explicit XmlReader(ResultBuilder &builder) : m_builder(builder) {}
    virtual ~XmlReader() = default;
    Q_DISABLE_COPY_MOVE(XmlReader)

    virtual Visit onStartElement(const XmlNode &node) = 0;
    virtual void onCollectedElement(const XmlNode &) {}
    virtual void onEndElement(const XmlNode &) {}

    /// Called for a comment directly under a root element that was entered.
    virtual void readComment(Text) {}

    /// Called after parsing, even if the file is malformed.
    virtual void finish() {}

protected:
    ResultBuilder &m_builder;
};

/// An XML format, identified by the name of its root element.
struct XmlFormat {
    Text id;
    std::array<Text, 3> roots;
    std::unique_ptr<XmlReader> (*createReader)(ResultBuilder &builder);
    FormatTraits traits{};
};

template <typename Reader>
std::unique_ptr<XmlReader> createXmlReader(ResultBuilder &builder)
{
    return std::make_unique<Reader>(builder);
}

/// The size from which a document is parsed on several threads.
constexpr size_t minParallelXmlBytes = 8 << 20;

/// Parses `document`, which is UTF-8 with possible invalid bytes, repairing it if necessary. Returns false if the
/// reader rejects it.
bool readXml(std::string_view document, const XmlFormat &format, ResultBuilder &builder, bool (*isRootName)(Text name));

} // namespace assay
