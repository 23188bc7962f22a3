#include "xmloutput.h"

#include "escaping.h"

namespace assay {

namespace {

bool hasInvalidXmlControl(Text text)
{
    constexpr auto findSpecial = findSpecialByte<>;
    for (size_t offset = findSpecial(text, 0); offset < text.size(); offset = findSpecial(text, offset + 1)) {
        if (text[offset] != '\n' && text[offset] != '\t' && text[offset] != '\r' &&
            measureControlCharacter(text.substr(offset)) > 0)
            return true;
    }
    return false;
}

/// Returns the escape sequence for the character at `offset`, or an empty string if it needs none.
Text getXmlEscape(Text text, size_t offset, bool inAttribute)
{
    switch (text[offset]) {
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '&': return "&amp;";
    case '\r': return "&#13;";
    // XML parsers normalize literal line breaks and tabs in attribute values to spaces.
    case '\n': return inAttribute ? "&#10;" : "";
    case '\t': return inAttribute ? "&#9;" : "";
    case '"': return inAttribute ? "&quot;" : "";
    case '#': return startsLogCommand(text, offset) ? "&#35;" : "";
    case ':': return startsLogCommand(text, offset) ? "&#58;" : "";
    default: break;
    }
    const Text character = text.substr(offset, 3);
    return character == "\xEF\xBF\xBE" || character == "\xEF\xBF\xBF" ? "\xEF\xBF\xBD" : "";
}

} // namespace

void writeXmlText(BufferedWriter &out, Text text, bool inAttribute)
{
    constexpr auto findSpecial = findSpecialByte<'<', '>', '&', '"', '#', ':', '\xEF'>;
    size_t offset = findSpecial(text, 0);
    if (hasInvalidXmlControl(text.substr(offset))) {
        writeXmlText(out, stripControlCharacters(text), inAttribute);
        return;
    }
    size_t copiedEnd = 0;
    for (; offset < text.size(); offset = findSpecial(text, offset + 1)) {
        if (const Text escape = getXmlEscape(text, offset, inAttribute); !escape.empty()) {
            out << text.substr(copiedEnd, offset - copiedEnd) << escape;
            copiedEnd = offset + (text[offset] == '\xEF' ? 3 : 1);
        }
    }
    out << text.substr(copiedEnd);
}

void writeXmlAttribute(BufferedWriter &out, Text name, Text value)
{
    out << ' ' << name << "=\"";
    writeXmlText(out, value, true);
    out << '"';
}

void writeOptionalAttribute(BufferedWriter &out, Text name, Text value)
{
    if (!value.empty())
        writeXmlAttribute(out, name, value);
}

void writeXmlElement(BufferedWriter &out, Text indent, Text name, Text content)
{
    if (content.empty())
        return;
    out << indent << '<' << name << '>';
    writeXmlText(out, content, false);
    out << "</" << name << ">\n";
}

} // namespace assay
