#include "text.h"

#include "bytesearch.h"
#include "textscan.h"

#include <algorithm>

namespace assay {

namespace {

size_t findControlCharacter(Text text)
{
    for (size_t offset = 0;; ++offset) {
        offset = findByte(text, offset, [](auto c) { return isAsciiControl(c) || c == 0xC2; });
        if (offset == text.size() || uchar(text[offset]) != 0xC2 ||
            (offset + 1 < text.size() && uchar(text[offset + 1]) < 0xA0))
            return offset;
    }
}

} // namespace

Text getFirstLine(Text text)
{
    text = trimWhitespace(text);
    return trimWhitespace(takeLine(text));
}

Text truncateUtf8(Text text, size_t maxBytes)
{
    if (text.size() <= maxBytes)
        return text;
    while (maxBytes > 0 && (uchar(text[maxBytes]) & 0xC0) == 0x80)
        --maxBytes;
    return text.substr(0, maxBytes);
}

bool equalsIgnoringCase(Text left, Text right)
{
    const auto toLowerAscii = [](char c) { return c >= 'A' && c <= 'Z' ? char(c + ('a' - 'A')) : c; };
    return std::ranges::equal(left, right, {}, toLowerAscii, toLowerAscii);
}

Text matchEscapeSequence(Text text)
{
    const auto isByteInRange = [&](size_t offset, char low, char high) {
        return offset < text.size() && text[offset] >= low && text[offset] <= high;
    };
    size_t end = 1;
    if (isByteInRange(end, '[', '[')) {
        for (++end; isByteInRange(end, ' ', '?');)
            ++end;
        return text.substr(0, end + isByteInRange(end, '@', '~'));
    }
    if (isByteInRange(end, ']', ']')) {
        // An unterminated OSC sequence must not consume the text that follows it.
        end = text.find_first_of("\a\x1b\n", end);
        if (end != Text::npos && text[end] == '\a')
            return text.substr(0, end + 1);
        return text.substr(0, end != Text::npos && text.substr(end).starts_with("\x1b\\") ? end + 2 : 2);
    }
    while (isByteInRange(end, ' ', '/'))
        ++end;
    return text.substr(0, end + isByteInRange(end, '0', '~'));
}

bool hasControlCharacter(Text text)
{
    return findControlCharacter(text) < text.size();
}

std::string stripControlCharacters(Text text)
{
    std::string plain;
    plain.reserve(text.size());
    for (size_t offset = findControlCharacter(text); offset < text.size(); offset = findControlCharacter(text)) {
        plain.append(text.substr(0, offset));
        text.remove_prefix(offset);
        text.remove_prefix(text[0] == '\x1b' ? matchEscapeSequence(text).size() : uchar(text[0]) == 0xC2 ? 2 : 1);
    }
    plain.append(text);
    return plain;
}

bool isPlainLine(Text text)
{
    return findByte(text, 0, [](auto c) { return c < ' ' || c > '~'; }) == text.size() &&
           scan::findText(text, "  ") == Text::npos;
}

QString toSingleLine(Text text, size_t maxBytes)
{
    text = trimWhitespace(text);
    if (text.size() <= maxBytes && isPlainLine(text))
        return QLatin1String(text.data(), qsizetype(text.size()));
    const Text prefix = truncateUtf8(text, maxBytes);
    const QString line = toQString(stripControlCharacters(prefix)).simplified();
    return prefix.size() < text.size() ? line + QChar(0x2026) : line;
}

} // namespace assay
