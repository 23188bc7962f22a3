#include "escaping.h"

namespace assay {

bool startsLogCommand(Text text, size_t offset)
{
    const Text rest = text.substr(offset);
    if (rest.starts_with("##")) {
        size_t end = 2;
        while (end < rest.size() && (rest[end] | 0x20) >= 'a' && (rest[end] | 0x20) <= 'z')
            ++end;
        return rest.substr(end).starts_with('[');
    }
    if (!rest.starts_with("::"))
        return false;
    // The GitHub runner trims leading whitespace, including Unicode spaces, before parsing a line.
    while (offset > 0 && (text[offset - 1] == ' ' || text[offset - 1] == '\t' || uchar(text[offset - 1]) >= 0x80))
        --offset;
    return offset > 0 && (text[offset - 1] == '\n' || text[offset - 1] == '\r');
}

std::string escapeLogCommands(Text text)
{
    std::string escaped;
    size_t copiedEnd = 0;
    for (size_t offset = 0; offset < text.size(); ++offset) {
        if ((text[offset] == '#' || text[offset] == ':') && startsLogCommand(text, offset)) {
            escaped.append(text.substr(copiedEnd, offset + 1 - copiedEnd)).push_back(' ');
            copiedEnd = offset + 1;
        }
    }
    return escaped.append(text.substr(copiedEnd));
}

} // namespace assay
