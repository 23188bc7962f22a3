#include "syntax.h"

namespace assay::scan {

namespace {

bool isGoLibrary(const Frame &frame)
{
    if (containsAny(frame.file, {"/pkg/mod/", "/vendor/", "_testmain.go", "github.com/stretchr/", "github.com/onsi/"}))
        return true;

    // The standard library is in the toolchain's src directory, under import paths without a host name.
    const Text firstElement = sliceBefore(frame.function, frame.function.contains("/") ? "/" : ".");
    const Text underSource = sliceAfter(frame.file, "/src/");
    return frame.function == "panic" || isOneOf(firstElement, {"runtime", "testing", "reflect"}) ||
           (!frame.function.empty() && !firstElement.contains(".") && sliceBefore(underSource, "/") == firstElement &&
            sliceBeforePart(frame.file, underSource).contains("/go"));
}

/// Parses the source location at the start of `line` and stores the text after it in `remainder`.
std::optional<Frame> readGoLocation(Text line, Text &remainder)
{
    if (line.starts_with("Test") && !sliceBefore(line, ": ").contains(".go:")) // Go 1.14 prints the test's name first.
        line = sliceAfter(line, ": ");
    const size_t end = line.find(".go:");
    if (end == Text::npos || containsAny(line.substr(0, end), {": ", "\t", "[", "\""}))
        return {};
    remainder = line.substr(end + 4);
    const Frame frame{.file = line.substr(0, end + 3), .line = parseDigits(takeWhile(remainder, isDigit))};
    return frame.line > 0 ? std::optional(frame) : std::nullopt;
}

/// Parses a goroutine's "pkg.Func(args)" followed by "file.go:12 +0x1d", or a test's "cart_test.go:12: message".
std::optional<Frame> readGoFrame(Text line, Text &rest)
{
    Text remainder;
    if (skipPrefix(line, "Error Trace:"))
        line = trimWhitespace(line);
    std::optional<Frame> frame = readGoLocation(line, remainder);
    if (!frame && (skipPrefix(line, "created by ") || line.ends_with(')'))) {
        Text lookahead = rest;
        frame = readGoLocation(trimWhitespace(truncateUtf8(takeLine(lookahead), maxFrameLineLength)), remainder);
        if (!frame || remainder.starts_with(':'))
            return {};
        frame->function = line.ends_with(')') ? line.substr(0, line.rfind('(')) : sliceBefore(line, " in goroutine");
        rest = lookahead;
    }
    if (frame)
        frame->inProject = !isGoLibrary(*frame);
    return frame;
}

/// Returns the message logged at `frame`: the remainder of its line and the indented lines below it.
Text readGoLogMessage(const Frame &frame, Text trace)
{
    Text remainder;
    if (!readGoLocation(trimWhitespace(frame.text), remainder))
        return {};
    takeWhile(remainder, [](char c) { return c == ':' || isDigit(c); });
    Text message = remainder;
    Text rest = sliceAfterPart(trace, frame.text);
    for (takeLine(rest); !rest.empty();) {
        const Text line = takeLine(rest);
        if (measureIndent(line) <= measureIndent(frame.text) || trimWhitespace(line).starts_with("--- FAIL"))
            break;
        message = mergeSlices(message, line);
    }
    return trimWhitespace(message);
}

/// Returns testify's "Error:" field without the "Received unexpected error:" prefix.
std::optional<Text> findTestifyError(Text trace)
{
    const Text report = sliceAfter(trace, "Error Trace:");
    const auto field = findLine(report, [](Text line) { return line.starts_with("Error:"); });
    if (!field)
        return {};
    Text message = trimWhitespace(sliceBeforeAny(mergeSlices(*field, report).substr(6), {"\tTest: ", "\tMessages: "}));
    skipPrefix(message, "Received unexpected error:");
    return trimWhitespace(message);
}

/// Log lines and failures have the same format, so this selects the first line with a failure keyword, or else the last
/// line.
void selectGoLogMessage(TraceSection &section)
{
    const auto hasFailureKeyword = [&](const Frame &frame) {
        return containsAny(convertToLowercase(sliceAfter(frame.text, ": ")),
                           {"want", "expect", "got ", "fail", "error", "should", "cannot"});
    };
    auto selected = std::ranges::find_if(section.frames, hasFailureKeyword);
    if (selected == section.frames.end())
        --selected;
    section.message = readGoLogMessage(*selected, section.text);
    std::rotate(section.frames.begin(), selected, selected + 1);
}

bool isGoMarkerLine(Text line)
{
    return startsWithAny(line, {"=== RUN ", "--- FAIL: ", "--- SKIP: ", "goroutine "});
}

Sections parseGo(const Exception &exception)
{
    Sections sections = splitSections(exception.stackTrace, readGoFrame);
    TraceSection &section = sections.front();
    const auto panic = findLine(
        section.text, [](Text line) { return startsWithAny(line, {"panic: ", "Panic value:", "fatal error: "}); });
    if (panic) {
        section.type = panic->starts_with('P') ? Text() : sliceBefore(*panic, ":");
        section.message = trimWhitespace(sliceBefore(sliceAfter(*panic, ":"), " [recovered"));
        std::ranges::stable_partition(section.frames, [](const Frame &frame) { return !frame.function.empty(); });
    } else if (const std::optional<Text> error = findTestifyError(section.text)) {
        section.message = *error;
    } else if (!section.frames.empty()) {
        selectGoLogMessage(section);
    }
    if (section.message.empty()) {
        const auto output = findLine(section.text, [](Text line) {
            return !line.empty() && !isGoMarkerLine(line) && !startsWithAny(line, {"=== ", "--- ", "FAIL", "# "}) &&
                   !readLocation(line);
        });
        setSectionException(section, output.value_or(Text()), exception);
    }
    return sections;
}

} // namespace

const Syntax goSyntax{TraceLanguage::Go, readGoFrame, parseGo, isGoMarkerLine};

} // namespace assay::scan
