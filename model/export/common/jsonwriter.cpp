#include "jsonwriter.h"

#include "escaping.h"

namespace assay {

void writeJsonString(BufferedWriter &out, Text text)
{
    constexpr auto findSpecial = findSpecialByte<'"', '\\', '#'>;
    static constexpr Text hexDigits = "0123456789abcdef";
    out << '"';
    size_t copiedEnd = 0;
    for (size_t offset = findSpecial(text, 0); offset < text.size(); offset = findSpecial(text, offset + 1)) {
        const char byte = text[offset];
        const size_t length = byte == '"' || byte == '\\' || startsLogCommand(text, offset)
                                  ? 1
                                  : measureControlCharacter(text.substr(offset));
        if (length == 0)
            continue;
        out << text.substr(copiedEnd, offset - copiedEnd) << '\\';
        offset += length - 1;
        copiedEnd = offset + 1;
        switch (byte) {
        case '"':
        case '\\': out << byte; break;
        case '\n': out << 'n'; break;
        case '\r': out << 'r'; break;
        case '\t': out << 't'; break;
        default: out << "u00" << hexDigits[uchar(text[offset]) >> 4] << hexDigits[uchar(text[offset]) & 15];
        }
    }
    out << text.substr(copiedEnd) << '"';
}

} // namespace assay
