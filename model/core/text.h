#pragma once

#include <QString>

#include <string_view>

namespace assay {

/// A non-owning view of valid UTF-8, usually stored in a result file's arena. May contain any control character.
using Text = std::string_view;

inline QString toQString(Text text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

/// Returns `text` without leading and trailing ASCII whitespace.
inline Text trimWhitespace(Text text)
{
    const auto isSpace = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

/// Removes the first line from `text` and returns it without its LF or CRLF.
inline Text takeLine(Text &text)
{
    const size_t end = text.find('\n');
    Text line = text.substr(0, end);
    text.remove_prefix(end == Text::npos ? text.size() : end + 1);
    if (line.ends_with('\r'))
        line.remove_suffix(1);
    return line;
}

/// Returns the first non-blank line of `text`, trimmed.
Text getFirstLine(Text text);

/// Returns a prefix of `text` of at most `maxBytes` that ends on a code point boundary.
Text truncateUtf8(Text text, size_t maxBytes);

bool equalsIgnoringCase(Text left, Text right);

/// Returns the terminal escape sequence, such as a color code, at the start of `text`. `text` must start with ESC.
Text matchEscapeSequence(Text text);

/// True if `text` has a control character other than a tab or a line feed. Includes the C1 controls, which some
/// terminals interpret.
bool hasControlCharacter(Text text);

/// Returns `text` without escape sequences and control characters, except tabs and line feeds.
std::string stripControlCharacters(Text text);

/// True if `text` is printable ASCII with single spaces, which toSingleLine() only trims and truncates.
bool isPlainLine(Text text);

/// Converts `text` to one line for a label or table cell: strips control characters, collapses whitespace, and appends
/// an ellipsis if it is truncated to `maxBytes`.
QString toSingleLine(Text text, size_t maxBytes = 400);

} // namespace assay
