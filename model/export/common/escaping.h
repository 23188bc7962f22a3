#pragma once

#include "model/core/bytesearch.h"

#include <string>

namespace assay {

/// True if a CI log command starts at `offset` in `text`: "##vso[" or a similar prefix anywhere, or "::" at the start
/// of any line except the first.
bool startsLogCommand(Text text, size_t offset);

/// Inserts a space into each CI log command in `text`, so that printing it in a CI job executes no command.
std::string escapeLogCommands(Text text);

/// Returns the byte length of the control character at the start of `text`, or 0. Includes C1 controls, which some
/// terminals interpret.
inline size_t measureControlCharacter(Text text)
{
    const auto first = uchar(text.front());
    if (first < ' ' || first == 0x7F)
        return 1;
    return first == 0xC2 && text.size() > 1 && uchar(text[1]) < 0xA0 ? 2 : 0;
}

/// Returns the offset of the first byte at or after `from` that may need escaping, or the size of `text`: one of
/// `extraBytes`, or the lead byte of a control character.
template <char... extraBytes>
size_t findSpecialByte(Text text, size_t from)
{
    return findByte(text, from,
                    [](auto c) { return ((c < ' ' || c == 0x7F || c == 0xC2) || ... || (c == uchar(extraBytes))); });
}

} // namespace assay
