#include "textscan.h"

#include "bytesearch.h"

#include <charconv>

namespace assay::scan {

size_t findText(Text text, Text part)
{
    if (part.size() < 2 || part.size() > text.size())
        return text.find(part);
    // Testing the first and the last byte excludes nearly all offsets, even if `part` starts with a frequent byte.
    const size_t last = part.size() - 1;
    const size_t offsetCount = text.size() - last;
    size_t offset = 0;
    while (offset < offsetCount) {
        if (offsetCount >= sizeof(ByteVector)) {
            offset = std::min(offset, offsetCount - sizeof(ByteVector));
            auto matches =
                loadBytes(&text[offset]) == uchar(part[0]) && loadBytes(&text[offset + last]) == uchar(part[last]);
            for (size_t index = findSetByte(matches); index < sizeof(ByteVector); index = findSetByte(matches)) {
                if (text.substr(offset + index).starts_with(part))
                    return offset + index;
                matches[index] = 0;
            }
            offset += sizeof(ByteVector);
        } else if (text[offset] == part[0] && text[offset + last] == part[last] &&
                   text.substr(offset).starts_with(part)) {
            return offset;
        } else {
            ++offset;
        }
    }
    return Text::npos;
}

Text getFileName(Text path)
{
    // The vectorized search handles the common case, a name without a directory.
    const bool hasDirectory = findByte(path, 0, [](auto c) { return c == '/' || c == '\\'; }) < path.size();
    return hasDirectory ? sliceAfterLast(path, "/\\") : path;
}

Text sliceBeforeAny(Text text, Texts delimiters)
{
    for (const Text delimiter : delimiters)
        text = sliceBefore(text, delimiter);
    return text;
}

Text sliceAfter(Text text, Text delimiter)
{
    const size_t position = findText(text, delimiter);
    return text.substr(position == Text::npos ? text.size() : position + delimiter.size());
}

size_t measureIndent(Text line)
{
    return takeWhile(line, [](char c) { return c == ' ' || c == '\t'; }).size();
}

int parseDigits(Text digits)
{
    int number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return std::max(number, 0);
}

std::string convertToLowercase(Text text)
{
    std::string lower(text);
    for (char &c : lower)
        c = isUpper(c) ? char(c - 'A' + 'a') : c;
    return lower;
}

} // namespace assay::scan
