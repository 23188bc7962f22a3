#include "valuedifference.h"

#include "model/core/textscan.h"

#include <algorithm>
#include <iterator>

namespace assay::grouping {

namespace {

/// Returns `value` with the escape sequences of line feeds and tabs decoded.
std::string decodeWhitespace(Text value)
{
    std::string decoded;
    while (!value.empty()) {
        const bool isEscape = scan::skipAnyPrefix(value, {"\\n", "\\t", "\\r"});
        decoded.push_back(isEscape ? '\n' : value.front());
        value.remove_prefix(isEscape ? 0 : 1);
    }
    return decoded;
}

/// Returns "whitespace", "case" or "order" if the values differ only in that; otherwise empty.
Text classifyDifference(std::string expected, std::string actual)
{
    if (equalsIgnoringCase(expected, actual))
        return expected == actual ? "" : "case";
    const bool hasSameLength = expected.size() == actual.size();
    for (std::string *value : {&expected, &actual})
        std::erase_if(*value, [](char c) { return uchar(c) <= ' '; });
    if (expected == actual)
        return "whitespace";
    if (!hasSameLength || std::ranges::all_of(expected, scan::isDigit))
        return "";
    std::ranges::sort(expected);
    std::ranges::sort(actual);
    return expected == actual ? "order" : "";
}

/// Returns the tokens at the start of `value`, sorted.
std::vector<Text> collectTokens(Text value)
{
    constexpr size_t maxValueBytes = 512;
    std::vector<Text> tokens;
    for (Text rest = truncateUtf8(value, maxValueBytes); !rest.empty();) {
        const Text start = rest;
        if (scan::takeWhile(rest, [](char c) { return scan::isWordCharacter(c) || uchar(c) >= 0x80; }).empty())
            rest.remove_prefix(1);
        tokens.push_back(scan::sliceBeforePart(start, rest));
    }
    std::ranges::sort(tokens);
    return tokens;
}

std::vector<std::string> subtractTokens(const std::vector<Text> &minuend, const std::vector<Text> &subtrahend)
{
    constexpr size_t maxTokenCount = 24;
    std::vector<Text> tokens;
    std::ranges::set_difference(minuend, subtrahend, std::back_inserter(tokens));
    tokens.erase(std::ranges::unique(tokens).begin(), tokens.end());
    tokens.resize(std::min(tokens.size(), maxTokenCount));
    return {tokens.begin(), tokens.end()};
}

} // namespace

ValueDifference computeValueDifference(const Comparison &values)
{
    const std::string expected = decodeWhitespace(values.expected);
    const std::string actual = decodeWhitespace(values.actual);
    ValueDifference difference{.isActualLonger = actual.size() > expected.size()};

    // Equal leading words are skipped, so that the bounded excerpts contain the first difference.
    const Text commonPrefix(expected.begin(), std::ranges::mismatch(expected, actual).in1);
    const size_t start = commonPrefix.find_last_of(" \n") + 1;
    const std::vector<Text> expectedTokens = collectTokens(Text(expected).substr(start));
    const std::vector<Text> actualTokens = collectTokens(Text(actual).substr(start));
    difference.addedTokens = subtractTokens(actualTokens, expectedTokens);
    difference.removedTokens = subtractTokens(expectedTokens, actualTokens);

    difference.type = classifyDifference(expected, actual);
    return difference;
}

} // namespace assay::grouping
