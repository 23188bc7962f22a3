#include "syntax.h"

namespace assay::scan {

namespace {

Frame makePythonFrame(Text file, Text lineNumber, Text function)
{
    const bool isLibrary =
        file.starts_with('<') || containsAny(file, {"site-packages", "dist-packages", "lib/python", "lib64/python",
                                                    "lib/pypy", "\\Lib\\", "\\lib\\unittest"});
    return {.function = function, .file = file, .line = parseDigits(lineNumber), .inProject = !isLibrary};
}

/// pytest prefixes error lines with "E".
bool isPytestErrorLine(Text line)
{
    return line == "E" || startsWithAny(line, {"E ", "E\t"});
}

/// Consumes the source line below a frame, and the caret line below that, from `rest`.
void takeQuotedSource(Text &rest)
{
    Text lookahead = rest;
    const Text source = takeLine(lookahead);
    if (measureIndent(source) < 4 || startsWithAny(trimWhitespace(source), {"File \"", "| ", "E "}) ||
        readException(source))
        return;
    rest = lookahead;
    const Text carets = trimWhitespace(takeLine(lookahead));
    if (!carets.empty() && carets.find_first_not_of("^~") == Text::npos)
        rest = lookahead;
}

/// Parses 'File "cart.py", line 12, in add', or pytest's "cart.py:12: in add" and "cart.py:12: KeyError".
std::optional<Frame> readPythonFrame(Text line, Text &rest)
{
    if (skipPrefix(line, "| ")) // A "| " prefix marks a line inside an exception group.
        line = trimWhitespace(line);
    if (skipPrefix(line, "File \"")) {
        Text position = sliceAfter(line, "\", line ");
        const Text number = takeWhile(position, isDigit);
        if (number.empty())
            return {};
        takeQuotedSource(rest);
        return makePythonFrame(sliceBefore(line, "\", line "), number, sliceAfter(position, ", in "));
    }
    const size_t end = line.starts_with("<frozen ") ? line.find(">:") + 1 : line.find(".py:") + 3;
    if (end < 4 || isPytestErrorLine(line) || containsAny(line.substr(0, end), {"\"", "'", "=", ": "}))
        return {};
    Text position = line.substr(end + 1);
    const Text number = takeWhile(position, isDigit);
    if (number.empty() || !skipPrefix(position, ":"))
        return {};
    if (skipPrefix(position, " in ")) {
        takeQuotedSource(rest);
        return makePythonFrame(line.substr(0, end), number, position);
    }
    return trimWhitespace(position).contains(" ") ? std::nullopt
                                                  : std::optional(makePythonFrame(line.substr(0, end), number, {}));
}

/// pytest's long format prints a function's source above its location. Sets each frame's function name and text from
/// that source.
void attachPrintedSource(TraceSection &section)
{
    Text unread = section.text;
    for (Frame &frame : section.frames) {
        Text source = sliceBeforePart(unread, frame.text);
        unread = sliceAfterPart(unread, frame.text);
        if (!frame.function.empty())
            continue;
        if (const auto line = findLine(source, [](Text text) { return startsWithAny(text, {"def ", "async def "}); }))
            frame.function = sliceBefore(sliceAfter(*line, "def "), "(");
        if (const auto separator = findLine(source, [](Text text) { return text.starts_with("_ _ _"); })) {
            source = sliceAfterPart(source, *separator);
            takeLine(source);
            if (!findLine(source, isPytestErrorLine))
                frame.text = mergeSlices(source, frame.text);
        }
    }
}

/// Returns the pytest error line that names the exception, or else the first error line.
std::optional<Text> findPytestError(Text text)
{
    const auto stripErrorPrefix = [](Text line) { return trimWhitespace(line.substr(1)); };
    const std::optional<Text> first = findLine(text, isPytestErrorLine);
    if (!first)
        return {};
    if (!stripErrorPrefix(*first).starts_with("File \""))
        return stripErrorPrefix(*first);
    const auto typed =
        findLine(text, [&](Text line) { return isPytestErrorLine(line) && readException(stripErrorPrefix(line)); });
    return stripErrorPrefix(typed.value_or(*first));
}

void setPythonException(TraceSection &section, const Exception &reported)
{
    const Text below = section.frames.empty() ? section.text : sliceAfterPart(section.text, section.frames.back().text);
    const std::optional<Text> error = findPytestError(section.text);
    Text header = error.value_or(trimWhitespace(below));

    // The reported message is the same error without the "E" prefix on continuation lines.
    if (error && reported.message.starts_with(*error))
        header = reported.message;
    if (header.empty()) {
        setSectionException(section, header, reported);
        return;
    }

    // Any capitalized name can be an exception type here, as in "StopIteration" or "Failed: DID NOT RAISE".
    Text message = header;
    const Text name = takeWhile(message, isWordCharacter);
    if (!name.empty() && isUpper(name.front()) && (message.empty() || skipPrefix(message, ": ")))
        setSectionException(section, {}, {.type = name, .message = message});
    else if (error)
        setSectionException(section, {},
                            {.type = header.starts_with("assert ") ? Text() : reported.type, .message = header});
    else // In a log, other output may follow the last frame.
        setSectionException(section, findException(header) || !findException(section.text) ? header : section.text,
                            reported);
}

Sections parsePython(const Exception &exception)
{
    Exception reported = exception;
    if (skipAnyPrefix(reported.message, {"failed on setup with \"", "failed on teardown with \""}))
        chopSuffix(reported.message, "\"");

    Sections sections = splitSections(exception.stackTrace, readPythonFrame, [](Text line) {
        return startsWithAny(line,
                             {"The above exception was the direct cause", "During handling of the above exception"});
    });
    for (TraceSection &section : sections) {
        setPythonException(section, &section == &sections.back() ? reported : Exception());
        attachPrintedSource(section);
        std::ranges::reverse(section.frames);
    }
    return sections;
}

bool isPythonMarkerLine(Text line)
{
    return startsWithAny(line, {"Traceback (most recent call last):", "E   "});
}

} // namespace

const Syntax pythonSyntax{TraceLanguage::Python, readPythonFrame, parsePython, isPythonMarkerLine};

} // namespace assay::scan
