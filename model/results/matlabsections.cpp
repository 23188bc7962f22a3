#include "matlabsections.h"

#include "model/core/textscan.h"

namespace assay::scan {
namespace {

bool isSeparatorLine(char character, Text line)
{
    return line.size() >= 4 && line.find_first_not_of(character) == Text::npos;
}

} // namespace

bool isMatlabLabel(Text line)
{
    return endsWithAny(line, {":", "："});
}

std::vector<Text> splitMatlabSections(Text block)
{
    std::vector<Text> parts;
    for (Text rest = block; !rest.empty();) {
        const Text line = takeLine(rest);
        if (isSeparatorLine('=', trimWhitespace(line)) && !parts.empty()) {
            parts.back() = sliceBeforePart(parts.back(), line);
            break;
        }
        Text lookahead = rest;
        if (!isSeparatorLine('-', trimWhitespace(line)) || !isMatlabLabel(trimWhitespace(takeLine(lookahead))) ||
            !isSeparatorLine('-', trimWhitespace(takeLine(lookahead))))
            continue;
        if (!parts.empty())
            parts.back() = sliceBeforePart(parts.back(), line);
        parts.push_back(rest = lookahead);
    }
    return parts;
}

} // namespace assay::scan
