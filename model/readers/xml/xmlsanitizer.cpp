#include "xmlsanitizer.h"

#include "model/core/textscan.h"
#include "model/readers/common/builder.h"
#include "model/readers/common/values.h"

#include <algorithm>
#include <charconv>

namespace assay {

namespace {

/// U+FDD0 to U+FDEF: 32 code points that XML allows and that Unicode reserves for a program's internal use.
constexpr Text placeholderPrefix = "\xEF\xB7";
constexpr uchar firstPlaceholderSuffix = 0x90;
constexpr Text xmlWhitespace = " \t\r\n";

constexpr bool isForbiddenControl(char32_t c)
{
    return c < ' ' && c != '\t' && c != '\n' && c != '\r';
}

constexpr auto isSpecialByte = [] {
    std::array<bool, 256> table{};
    for (char32_t c = 0; c < table.size(); ++c)
        table[c] = isForbiddenControl(c) || c == 0xEF || Text("<&]\"'").contains(char(c));
    return table;
}();

Text parseXmlName(Text text)
{
    const auto isLetter = [](char c) { return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || c & 0x80; };
    if (text.empty() || !isLetter(text.front()))
        return {};
    const auto isNameCharacter = [&](char c) {
        return isLetter(c) || scan::isDigit(c) || c == '-' || c == '.' || c == ':';
    };
    return {text.begin(), std::ranges::find_if_not(text, isNameCharacter)};
}

Text skipXmlWhitespace(Text text)
{
    return text.substr(std::min(text.find_first_not_of(xmlWhitespace), text.size()));
}

/// Returns the length of the token after a tag name or attribute: `>`, `/>`, or the next attribute through its opening
/// quote. Returns the size of `text` if it ends within the token, and npos for any other token.
size_t measureTagPart(Text text)
{
    Text rest = skipXmlWhitespace(text);
    const Text name = parseXmlName(rest);
    if (name.empty()) {
        rest.remove_prefix(rest.starts_with('/'));
    } else {
        rest = skipXmlWhitespace(rest.substr(name.size()));
        if (!rest.empty() && rest.front() != '=')
            return Text::npos;
        rest = skipXmlWhitespace(rest.substr(!rest.empty()));
    }
    if (rest.empty())
        return text.size();
    return Text(name.empty() ? ">" : "\"'").contains(rest.substr(0, 1)) ? text.size() - rest.size() + 1 : Text::npos;
}

/// Returns the length of the comment or processing instruction at the start of `text`, 0 if there is none, or the size
/// of `text` if it is unterminated.
size_t measureCommentOrInstruction(Text text)
{
    const Text terminator = text.starts_with("<!--") ? "-->" : text.starts_with("<?") ? ">" : "";
    if (terminator.empty())
        return 0;
    const size_t end = text.find(terminator, 2);
    return end == Text::npos ? text.size() : end + terminator.size();
}

/// Returns true if `markup` is a comment that needs no repair, such as Node's <!-- fail 1 -->.
bool isPlainComment(Text markup)
{
    constexpr Text opener = "<!--";
    constexpr Text terminator = "-->";
    return markup.starts_with(opener) && markup.ends_with(terminator) &&
           markup.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_. ", opener.size()) ==
               markup.size() - terminator.size();
}

/// Removes a reference such as "&#27;" from the front of `text`.
std::optional<char32_t> takeCharacterReference(Text &text)
{
    if (!text.starts_with("&#"))
        return std::nullopt;
    const bool hex = text.starts_with("&#x") || text.starts_with("&#X");
    const Text digits = text.substr(hex ? 3 : 2, 16);
    quint32 value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, hex ? 16 : 10);
    const Text after = text.substr(size_t(end - text.data()));
    if (error != std::errc() || !after.starts_with(';'))
        return std::nullopt;
    text = after.substr(1);
    return value;
}

} // namespace

Text parseElementName(Text text)
{
    const Text name = text.starts_with('<') ? parseXmlName(text.substr(1)) : Text();
    return name.substr(name.find(':') + 1);
}

Text skipXmlProlog(Text text)
{
    for (;;) {
        text = skipXmlWhitespace(text);
        size_t length = measureCommentOrInstruction(text);
        if (isOneOf(text.substr(0, 9), {"<!DOCTYPE"})) {
            length = text.find_first_of("[>");
            if (length != Text::npos && text[length] == '[')
                length = text.find('>', text.find(']', length));
            length = length == Text::npos ? text.size() : length + 1;
        }
        if (length == 0)
            return text;
        text.remove_prefix(length);
    }
}

Text XmlSanitizer::sanitizeChunk(size_t bytes, std::string &buffer)
{
    m_out.swap(buffer);
    m_out = m_offset == 0 ? "<_>" : "";
    const size_t limit = std::min(m_offset + bytes, m_document.size());
    while (m_offset < limit) {
        if (m_openElements.empty())
            repairOutsideRoots();
        else
            repairCharacters(limit);
    }
    if (m_offset == m_document.size() && m_openElements.empty() && !m_truncated)
        m_out += "</_>";
    m_out.swap(buffer);
    return buffer;
}

size_t XmlSanitizer::restoreControls(std::span<char> text) const
{
    const Text view(text.data(), text.size());
    size_t size = m_hasPlaceholders ? view.find(placeholderPrefix) : Text::npos;
    if (size == Text::npos)
        return text.size();
    for (size_t index = size; index < text.size(); ++index) {
        char c = text[index];
        if (c == placeholderPrefix[0] && index + 2 < text.size() && text[index + 1] == placeholderPrefix[1] &&
            uchar(uchar(text[index + 2]) - firstPlaceholderSuffix) < ' ') {
            index += 2;
            c = char(uchar(text[index]) - firstPlaceholderSuffix);
        }
        text[size++] = c;
    }
    return size;
}

void XmlSanitizer::copyBytes(size_t count)
{
    m_out.append(m_document.substr(m_offset, count));
    m_offset += count;
}

void XmlSanitizer::skipBytes(size_t count)
{
    m_out.append(size_t(std::ranges::count(m_document.substr(m_offset, count), '\n')), '\n');
    m_offset += count;
}

void XmlSanitizer::recordCorruption()
{
    m_firstCorruptOffset = std::min(m_firstCorruptOffset, m_offset);
}

void XmlSanitizer::writeEscapedCharacter(char32_t character)
{
    if (isForbiddenControl(character)) {
        m_out.append(placeholderPrefix).push_back(char(firstPlaceholderSuffix + character));
        m_hasPlaceholders = true;
        return;
    }
    const bool allowed = !QChar::isSurrogate(character) && (character | 1) != 0xFFFF && character <= 0x10FFFF;
    m_out.append("&#").append(std::to_string(allowed ? character : 0xFFFD)).push_back(';');
}

void XmlSanitizer::repairOutsideRoots()
{
    skipBytes(std::min(remainingInput().find('<'), remainingInput().size()));
    const Text markup = remainingInput();
    const Text name = parseElementName(markup);
    if (markup.empty())
        return;
    if (m_isRootName(name)) {
        m_truncated = false;
        return repairMarkup();
    }
    // A document that ends before its root element is truncated.
    const size_t ignoredLength = measureCommentOrInstruction(markup);
    const size_t nameEnd = 1 + parseXmlName(markup.substr(1)).size();
    m_truncated |= markup.starts_with("<?xml ") || nameEnd == markup.size() ||
                   (ignoredLength == markup.size() && !markup.ends_with('>'));
    const bool isAppendedUtf16 = markup.starts_with(Text("<\0/\0", 4));
    if (isAppendedUtf16 || isOneOf(name, {"testcase", "test-case", "test", "UnitTestResult", "failure"}))
        recordCorruption();
    skipBytes(std::max<size_t>(ignoredLength, 1));
}

void XmlSanitizer::repairCharacters(size_t limit)
{
    size_t end = m_offset;
    while (end < limit && !isSpecialByte[uchar(m_document[end])])
        ++end;
    copyBytes(end - m_offset);
    if (m_offset == limit)
        return;

    const Text text = remainingInput();
    const char c = text.front();
    if (isForbiddenControl(uchar(c))) {
        writeEscapedCharacter(uchar(m_document[m_offset++]));
    } else if (text.starts_with("\xEF\xBF\xBE") || text.starts_with("\xEF\xBF\xBF")) {
        m_out += "\xEF\xBF\xBD";
        m_offset += 3;
    } else if (m_lexerState == LexerState::Cdata) {
        m_lexerState = text.starts_with("]]>") ? LexerState::Content : LexerState::Cdata;
        copyBytes(m_lexerState == LexerState::Content ? 3 : 1);
    } else if (c == '&') {
        repairReference();
    } else if (c == '<' && m_lexerState == LexerState::Content) {
        repairMarkup();
    } else if (c == m_quote && m_lexerState == LexerState::Value && measureTagPart(text.substr(1)) != Text::npos) {
        copyBytes(1);
        continueTag();
    } else if (c == '<' || (c == m_quote && m_lexerState == LexerState::Value) || text.starts_with("]]>")) {
        if (c == m_quote) // Ambiguous: either an unescaped quote in the value or a malformed tag.
            recordCorruption();
        writeEscapedCharacter(uchar(m_document[m_offset++]));
    } else {
        copyBytes(1);
    }
}

void XmlSanitizer::repairReference()
{
    for (const Text predefined : {"&lt;", "&gt;", "&amp;", "&quot;", "&apos;"}) {
        if (remainingInput().starts_with(predefined))
            return copyBytes(predefined.size());
    }
    Text after = remainingInput();
    std::optional<char32_t> character = takeCharacterReference(after);
    if (!character)
        return writeEscapedCharacter(uchar(m_document[m_offset++]));
    // UTF-16 producers write a separate character reference for each half of a surrogate pair.
    Text afterPair = after;
    const char32_t low = QChar::isHighSurrogate(*character) ? takeCharacterReference(afterPair).value_or(0) : 0;
    if (QChar::isLowSurrogate(low)) {
        character = QChar::surrogateToUcs4(char16_t(*character), char16_t(low));
        after = afterPair;
    }
    writeEscapedCharacter(*character);
    m_offset = m_document.size() - after.size();
}

void XmlSanitizer::repairMarkup()
{
    constexpr Text cdataStart = "<![CDATA[";
    const Text text = remainingInput();
    if (text.starts_with(cdataStart)) {
        m_lexerState = LexerState::Cdata;
        return copyBytes(cdataStart.size());
    }
    if (const size_t ignoredLength = measureCommentOrInstruction(text))
        return isPlainComment(text.substr(0, ignoredLength)) ? copyBytes(ignoredLength) : skipBytes(ignoredLength);
    if (text.starts_with("</"))
        return repairEndTag();
    const Text name = parseXmlName(text.substr(1));
    if (name.empty() || measureTagPart(text.substr(1 + name.size())) == Text::npos) {
        if (!name.empty())
            recordCorruption();
        return writeEscapedCharacter(uchar(m_document[m_offset++]));
    }
    m_openElements.push_back(name);
    m_attributes.clear();
    copyBytes(1 + name.size());
    continueTag();
}

void XmlSanitizer::continueTag()
{
    Text part = remainingInput().substr(0, measureTagPart(remainingInput()));
    while (dropRepeatedAttribute(part))
        part = remainingInput().substr(0, measureTagPart(remainingInput()));
    m_out += ' ';
    copyBytes(part.size());
    m_lexerState = part.ends_with('>') ? LexerState::Content : LexerState::Value;
    m_quote = m_lexerState == LexerState::Value && !part.empty() ? part.back() : '\0';
    if (part.ends_with("/>"))
        m_openElements.pop_back();
}

/// Removes the attribute that `part` starts if the tag already has it. A duplicate with another value is reported as
/// corruption.
bool XmlSanitizer::dropRepeatedAttribute(Text part)
{
    constexpr size_t maxComparedAttributes = 256;
    if (!part.ends_with('"') && !part.ends_with('\''))
        return false;
    const Text name = parseXmlName(skipXmlWhitespace(part));
    const auto first = std::ranges::find(m_attributes, name, &Attribute::name);
    if (first == m_attributes.end()) {
        if (m_attributes.size() < maxComparedAttributes)
            m_attributes.push_back({name, m_offset + part.size() - 1});
        return false;
    }
    const Text tail = remainingInput().substr(part.size());
    size_t end = tail.find(part.back());
    while (end != Text::npos && measureTagPart(tail.substr(end + 1)) == Text::npos)
        end = tail.find(part.back(), end + 1);
    const Text value = tail.substr(0, end);
    const Text firstValue = m_document.substr(first->quoteOffset + 1);
    if (!firstValue.starts_with(value) || !firstValue.substr(value.size()).starts_with(m_document[first->quoteOffset]))
        recordCorruption();
    skipBytes(end == Text::npos ? remainingInput().size() : part.size() + end + 1);
    return true;
}

void XmlSanitizer::repairEndTag()
{
    const Text name = parseXmlName(remainingInput().substr(2));
    const Text after = skipXmlWhitespace(remainingInput().substr(2 + name.size()));
    if (after.empty())
        return skipBytes(remainingInput().size());
    const auto innermost = m_openElements.rbegin();
    const auto searchEnd = innermost + std::min(std::ssize(m_openElements), ptrdiff_t(maxNestingDepth));
    const auto match = after.starts_with('>') ? std::find(innermost, searchEnd, name) : searchEnd;
    if (match != innermost)
        recordCorruption();
    if (match == searchEnd)
        return writeEscapedCharacter(uchar(m_document[m_offset++]));
    for (auto count = match - innermost + 1; count > 0; --count) {
        m_out.append("</").append(m_openElements.back()).push_back('>');
        m_openElements.pop_back();
    }
    skipBytes(remainingInput().size() - after.size() + 1);
}

} // namespace assay
