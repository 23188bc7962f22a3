#include "syntax.h"

#include <ranges>

namespace assay::scan {

namespace {

/// Removes ":12" from the end of `text` and returns the number.
std::optional<int> chopLineNumber(Text &text)
{
    const size_t colon = size_t(text.rend() - std::ranges::find_if_not(text | std::views::reverse, isDigit)) - 1;
    if (colon == Text::npos || colon + 1 == text.size() || text[colon] != ':')
        return {};
    const int number = parseDigits(text.substr(colon + 1));
    text = text.substr(0, colon);
    return number;
}

bool hasExceptionSuffix(Text name)
{
    return endsWithAny(name, {"Error", "Exception", "Failure", "Throwable", "Fault", "Warning", "Interrupt"});
}

} // namespace

Sections splitSections(Text trace, FrameReader readFrame, bool (*isSectionStart)(Text line), TraceDepth depth)
{
    constexpr int maxProjectFrames = 4;
    constexpr int maxOuterFrames = 16;
    int projectFrames = 0;
    int outerFrames = 0; // Counted from the first project frame.
    Sections sections(1);
    sections.back().text = trace;
    sections.back().frames.reserve(8);
    for (Text rest = trace; !rest.empty();) {
        const Text fromLine = rest;
        const Text line = trimWhitespace(takeLine(rest));
        if (line.empty())
            continue;
        if (isSectionStart && isSectionStart(line)) {
            // A marker on the first line does not start an additional section.
            if (const Text above = sliceBeforePart(sections.back().text, fromLine); !trimWhitespace(above).empty()) {
                sections.back().text = above;
                sections.push_back({.text = fromLine});
                projectFrames = outerFrames = 0;
            }
        } else if (depth == TraceDepth::Origin &&
                   (projectFrames >= maxProjectFrames || outerFrames >= maxOuterFrames)) {
            continue;
        } else if (std::optional<Frame> frame =
                       line.size() > maxFrameLineLength ? std::nullopt : readFrame(line, rest)) {
            frame->text = sliceBeforePart(fromLine, rest);
            chopSuffix(frame->text, "\n");
            chopSuffix(frame->text, "\r");
            projectFrames += frame->inProject;
            outerFrames += projectFrames > 0;
            sections.back().frames.push_back(*frame);
        }
    }
    return sections;
}

Text getSectionHeader(const TraceSection &section)
{
    return trimWhitespace(section.frames.empty() ? section.text
                                                 : sliceBeforePart(section.text, section.frames.front().text));
}

std::optional<Frame> readLocation(Text text)
{
    const std::optional<int> last = chopLineNumber(text);
    if (!last)
        return {};
    const int line = chopLineNumber(text).value_or(*last);
    return text.empty() ? std::nullopt : std::optional(Frame{.file = text, .line = line});
}

std::optional<Exception> readException(Text text)
{
    text = trimWhitespace(text);
    Text rest = text;
    do {
        takeWhile(rest, [](char c) {
            return (isWordCharacter(c) && uchar(c) < 0x80) || c == '.' || c == '$' || c == '\\' || c == '+' || c == '`';
        });
    } while (skipPrefix(rest, "::"));
    const Text type = sliceBeforePart(text, rest);
    const Text name = sliceAfterLast(type, ".$\\+:");
    if (name.empty() || !isLetter(type.front()))
        return {};

    // Node adds a code in brackets, and .NET one in parentheses.
    if (hasExceptionSuffix(name) && startsWithAny(rest, {" [", " ("})) {
        const Text code = rest.substr(2, 40);
        if (const size_t end = code.find_first_of("]) "); end != Text::npos && code[end] != ' ')
            rest.remove_prefix(end + 3);
    }
    const bool hasColon = skipAnyPrefix(rest, {":", " :"});
    if (!rest.empty() && !startsWithAny(rest, {"\n", "\r"}) && !(hasColon && rest.starts_with(' ')))
        return {};
    const bool isQualified = name.size() < type.size() && isUpper(name.front());
    if (!hasExceptionSuffix(name) && !(hasColon && isQualified))
        return {};
    return Exception{.type = type, .message = trimWhitespace(rest)};
}

std::optional<Exception> findException(Text text)
{
    for (text = trimWhitespace(text); !text.empty(); takeLine(text)) {
        Text line = text.substr(measureIndent(text));
        if (line.empty() || !isLetter(line.front()))
            continue;
        if (line.starts_with("Exception in thread \""))
            line = mergeSlices(sliceAfter(getFirstLine(line), "\" "), line);
        skipAnyPrefix(line,
                      {"Unhandled exception. ", "PHP Fatal error:  Uncaught ", "Fatal error: Uncaught ", "Uncaught "});
        if (const std::optional<Exception> exception = readException(line))
            return exception;
    }
    return {};
}

bool isUninformative(Text message)
{
    constexpr size_t maxUninformativeLength = 60;
    message = trimWhitespace(message);
    if (message.size() > maxUninformativeLength)
        return false;
    for (Text rest = message; !rest.empty();) {
        takeWhile(rest, [](char c) { return !isLetter(c); });
        const std::string word = convertToLowercase(takeWhile(rest, isLetter));
        if (word.empty())
            return std::ranges::any_of(message, isLetter);
        if (!isOneOf(word, {"fail", "failed", "failure", "error", "errored", "test", "case", "null", "none", "exit",
                            "exited", "with", "code", "status", "value", "process", "completed", "skipped"})) {
            return false;
        }
    }
    return true;
}

void setSectionException(TraceSection &section, Text header, const Exception &reported)
{
    const bool hasReportedMessage = !isUninformative(reported.message);
    Exception found =
        findException(header).value_or(Exception{.message = hasReportedMessage ? reported.message : header});
    if (trimWhitespace(found.message) == reported.type)
        found.message = {};
    if (found.message.empty() && hasReportedMessage && reported.message != reported.type)
        found.message = reported.message;

    // A wrapper without its own message repeats its cause's type and message.
    while (const std::optional<Exception> inner = readException(found.message)) {
        if (!found.type.empty() && inner->type == "Error")
            found.message = inner->message;
        else
            found = *inner;
    }
    section.type = found.type.empty() ? reported.type : found.type;
    section.message = trimWhitespace(found.message);
}

Sections resolveExceptionChain(Sections sections, const Exception &outermost, Texts causePrefixes)
{
    for (TraceSection &section : sections) {
        Text header = getSectionHeader(section);
        skipAnyPrefix(header, causePrefixes);
        setSectionException(section, header, &section == &sections.front() ? outermost : Exception());
    }
    std::ranges::reverse(sections);
    return sections;
}

} // namespace assay::scan
