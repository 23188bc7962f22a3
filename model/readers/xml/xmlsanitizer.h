#pragma once

#include "model/core/text.h"

#include <span>
#include <string>
#include <vector>

namespace assay {

/// Returns the name, without its namespace prefix, of the start tag at the beginning of `text`, or an empty string.
Text parseElementName(Text text);

/// Returns `text` after its leading whitespace, declarations, comments and DOCTYPE.
Text skipXmlProlog(Text text);

/// Incrementally converts malformed XML from test runners to well-formed XML, preserving line numbers. Wraps all roots
/// in one synthetic root and discards the text between them.
class XmlSanitizer {
public:
    /// `isRootName` identifies the elements that can start a further document after the first one.
    XmlSanitizer(Text document, bool (*isRootName)(Text name)) : m_document(document), m_isRootName(isRootName) {}

    /// Sanitizes approximately the next `bytes` bytes of the document into `buffer`.
    Text sanitizeChunk(size_t bytes, std::string &buffer);

    /// Returns the number of input bytes processed.
    size_t offset() const { return m_offset; }

    /// Returns the offset of the first heuristic repair that may have lost data, or npos.
    size_t firstCorruptOffset() const { return m_firstCorruptOffset; }

    /// Control characters are encoded as placeholders for expat. Decodes them in `text` in place and returns the new
    /// size.
    size_t restoreControls(std::span<char> text) const;

private:
    enum class LexerState { Content, Cdata, Value };

    struct Attribute {
        Text name;
        size_t quoteOffset = 0; ///< Document offset of the value's opening quote.
    };

    Text remainingInput() const { return m_document.substr(m_offset); }
    void copyBytes(size_t count);
    void skipBytes(size_t count);
    void recordCorruption();
    void writeEscapedCharacter(char32_t character);
    void repairOutsideRoots();
    void repairCharacters(size_t limit);
    void repairReference();
    void repairMarkup();
    void repairEndTag();
    void continueTag();
    bool dropRepeatedAttribute(Text part);

    Text m_document;
    bool (*m_isRootName)(Text name);
    size_t m_offset = 0;
    std::string m_out;
    std::vector<Text> m_openElements;
    std::vector<Attribute> m_attributes; ///< The attributes of the current start tag.
    LexerState m_lexerState = LexerState::Content;
    char m_quote = 0;
    size_t m_firstCorruptOffset = Text::npos;
    bool m_hasPlaceholders = false;
    bool m_truncated = false;
};

} // namespace assay
