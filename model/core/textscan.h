#pragma once

#include "text.h"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <optional>

/// String scanning primitives for test runner output. Character classes are ASCII and locale-independent.
namespace assay::scan {

using Texts = std::initializer_list<Text>;

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isUpper(char c)
{
    return c >= 'A' && c <= 'Z';
}

constexpr bool isLower(char c)
{
    return c >= 'a' && c <= 'z';
}

/// Every byte of a non-ASCII character counts as a letter.
constexpr bool isLetter(char c)
{
    return isUpper(c) || isLower(c) || uchar(c) >= 0x80;
}

constexpr bool isWordCharacter(char c)
{
    return isLetter(c) || isDigit(c) || c == '_';
}

/// Compares the first character inline, because nearly all mismatches occur there.
inline bool startsWith(Text text, Text prefix)
{
    return prefix.empty() || (!text.empty() && text.front() == prefix.front() && text.starts_with(prefix));
}

// The loops over Texts are unrolled into the caller, so that a list of literals compiles to comparisons with constants
// instead of being copied to the stack.

[[gnu::always_inline]] inline bool startsWithAny(Text text, Texts prefixes)
{
#pragma GCC unroll 64
    for (const Text prefix : prefixes) {
        if (startsWith(text, prefix))
            return true;
    }
    return false;
}

[[gnu::always_inline]] inline bool endsWithAny(Text text, Texts suffixes)
{
#pragma GCC unroll 64
    for (const Text suffix : suffixes) {
        if (text.ends_with(suffix))
            return true;
    }
    return false;
}

/// Like `text.find(part)`, which is slow if the first byte of `part` is frequent.
size_t findText(Text text, Text part);

/// The set of the pairs of adjacent bytes in a text, which excludes most substrings without a search.
class BigramFilter {
public:
    explicit BigramFilter(Text text)
    {
        for (size_t offset = 1; offset < text.size(); ++offset)
            m_successors[uchar(text[offset - 1]) % 32] |= 1U << uchar(text[offset]) % 32;
    }

    bool mayContain(Text part) const { return part.size() < 3 || (hasPair(part, 0) && hasPair(part, 1)); }

private:
    bool hasPair(Text part, size_t offset) const
    {
        return (m_successors[uchar(part[offset]) % 32] >> uchar(part[offset + 1]) % 32 & 1) != 0;
    }

    std::array<quint32, 32> m_successors{};
};

[[gnu::always_inline]] inline bool containsAny(Text text, Texts parts)
{
    // With few parts, or a long text, the vectorized search is faster than the filter.
    const bool isFiltered = parts.size() > 4 && text.size() < 16 * parts.size();
    const BigramFilter filter(isFiltered ? text : Text());
#pragma GCC unroll 64
    for (const Text part : parts) {
        if ((!isFiltered || filter.mayContain(part)) && findText(text, part) != Text::npos)
            return true;
    }
    return false;
}

[[gnu::always_inline]] inline bool isOneOf(Text text, Texts choices)
{
#pragma GCC unroll 64
    for (const Text choice : choices) {
        if (text == choice)
            return true;
    }
    return false;
}

/// Removes `prefix` if `text` starts with it.
inline bool skipPrefix(Text &text, Text prefix)
{
    const bool found = startsWith(text, prefix);
    if (found)
        text.remove_prefix(prefix.size());
    return found;
}

inline bool skipAnyPrefix(Text &text, Texts prefixes)
{
    return std::ranges::any_of(prefixes, [&](Text prefix) { return skipPrefix(text, prefix); });
}

/// Removes `suffix` if `text` ends with it.
inline bool chopSuffix(Text &text, Text suffix)
{
    const bool found = text.ends_with(suffix);
    if (found)
        text.remove_suffix(suffix.size());
    return found;
}

/// Removes and returns the longest prefix of `text` whose characters satisfy `predicate`.
template <typename Predicate>
Text takeWhile(Text &text, Predicate predicate)
{
    const Text taken = text.substr(0, std::ranges::find_if_not(text, predicate) - text.begin());
    text.remove_prefix(taken.size());
    return taken;
}

/// Returns the text before the first `delimiter`, or all of `text` if there is none.
inline Text sliceBefore(Text text, Text delimiter)
{
    return text.substr(0, delimiter.size() == 1 ? text.find(delimiter[0]) : findText(text, delimiter));
}

/// Returns the text before the earliest of `delimiters`.
Text sliceBeforeAny(Text text, Texts delimiters);

/// Returns the text after the first `delimiter`; empty if there is none.
Text sliceAfter(Text text, Text delimiter);

/// Returns the text after the last occurrence of any of `characters`, or all of `text` if there is none.
[[gnu::always_inline]] inline Text sliceAfterLast(Text text, Text characters)
{
    // Unrolled, so that a literal `characters` compiles to direct comparisons.
    const auto isDelimiter = [characters](char c) {
        bool isFound = false;
#pragma GCC unroll 8
        for (const char delimiter : characters)
            isFound |= c == delimiter;
        return isFound;
    };
    size_t start = text.size();
    while (start > 0 && !isDelimiter(text[start - 1]))
        --start;
    return text.substr(start);
}

/// Returns the part of `path` after the last slash or backslash.
Text getFileName(Text path);

/// Returns the view from the start of `first` to the end of `last`, which must point into the same string.
inline Text mergeSlices(Text first, Text last)
{
    return {std::to_address(first.begin()), std::to_address(last.end())};
}

/// Returns the prefix of `text` before `part`, which must point into `text`.
inline Text sliceBeforePart(Text text, Text part)
{
    return text.substr(0, size_t(part.data() - text.data()));
}

/// Returns the suffix of `text` after `part`, which must point into `text`.
inline Text sliceAfterPart(Text text, Text part)
{
    return text.substr(sliceBeforePart(text, part).size() + part.size());
}

size_t measureIndent(Text line);

/// Parses `digits` as a decimal integer. Returns 0 if it is empty or overflows.
int parseDigits(Text digits);

std::string convertToLowercase(Text text);

/// Returns the first trimmed line of `text` that satisfies `predicate`.
template <typename Predicate>
std::optional<Text> findLine(Text text, Predicate predicate)
{
    while (!text.empty()) {
        if (const Text line = trimWhitespace(takeLine(text)); predicate(line))
            return line;
    }
    return {};
}

} // namespace assay::scan
