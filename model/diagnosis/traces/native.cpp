#include "syntax.h"

namespace assay::scan {

namespace {

constexpr Text googleTestException = "C++ exception with description \"";
constexpr Text uncaughtException = "terminate called after throwing an instance of '";

bool isNativeLibrary(const Frame &frame)
{
    return frame.file.empty() ||
           startsWithAny(frame.function, {"std::", "__", "_start", "testing::", "Catch::", "boost::", "doctest::",
                                          "QTest::", "operator new", "operator delete"}) ||
           startsWithAny(frame.file, {"/usr/include/", "/usr/lib", "/usr/src/", "../sysdeps/", "../csu/", "./nptl/",
                                      "./stdlib/", "./assert/"}) ||
           containsAny(frame.file, {"googletest/", "googlemock/", "libsanitizer/", "compiler-rt/", "/_deps/",
                                    "third_party/", "/vcpkg", ".conan"});
}

/// Parses a sanitizer's "#1 0x4f in add(int) cart.cpp:12:5", or GDB's "#1  0x4f in add (n=1) at cart.cpp:12".
std::optional<Frame> readNumberedFrame(Text line)
{
    if (!skipPrefix(line, "#") || takeWhile(line, isDigit).empty() || !line.starts_with(' '))
        return {};
    line = trimWhitespace(line);
    const bool hasAddress = line.starts_with("0x");
    if (hasAddress)
        line = trimWhitespace(sliceAfter(line, " "));
    skipPrefix(line, "in ");
    if (line.ends_with(')')) // ThreadSanitizer frames and frames without a source file end with the module name.
        line = line.substr(0, line.rfind(" ("));
    const Text last = sliceAfterLast(line, " ");
    std::optional<Frame> frame = readLocation(last);
    if (!frame && !hasAddress)
        return {};
    Text function = frame ? trimWhitespace(sliceBeforePart(line, last)) : line;
    if (chopSuffix(function, " at") || !frame)
        function = sliceBefore(function, " (");
    if (!frame)
        frame = Frame();
    frame->function = function;
    return frame;
}

/// Parses "cart.cpp:12: Failure", "cart.cpp(12): error: ..." or "at cart.cpp:12". `remainder` receives the text after
/// the location.
std::optional<Frame> readSourceLocation(Text line, Text &remainder)
{
    skipPrefix(line, "at ");
    const size_t end = line.find_first_of(":(", 2);
    const Text file = line.substr(0, end);
    if (end == Text::npos || containsAny(file, {"\"", "["}) || getFileName(file).contains(" ") ||
        !endsWithAny(file, {".cpp", ".cc", ".cxx", ".c", ".h", ".hpp", ".hh", ".cu", ".m", ".mm", ".swift"})) {
        return {};
    }
    remainder = line.substr(end + 1);
    const Frame frame{.file = file, .line = parseDigits(takeWhile(remainder, isDigit))};
    takeWhile(remainder, [](char c) { return isDigit(c) || c == ':' || c == ')'; });
    return frame.line > 0 && (remainder.empty() || remainder.starts_with(' ')) ? std::optional(frame) : std::nullopt;
}

std::optional<Frame> readNativeFrame(Text line, Text &)
{
    Text remainder;
    std::optional<Frame> frame = line.starts_with('#') ? readNumberedFrame(line) : readSourceLocation(line, remainder);
    if (frame)
        frame->inProject = !isNativeLibrary(*frame);
    return frame;
}

bool isSanitizerReport(Text line)
{
    return line.contains("Sanitizer: ") && containsAny(line, {"ERROR: ", "WARNING: "});
}

bool isNativeMarkerLine(Text line)
{
    return startsWithAny(line, {googleTestException, uncaughtException, "unknown file", "[ RUN      ]"}) ||
           isSanitizerReport(line);
}

/// GoogleTest prints the message below the source location, Catch2 above it, and compilers on the same line.
Text findNativeMessage(const TraceSection &section)
{
    const Frame &frame = section.frames.front();
    Text remainder;
    if (trimWhitespace(frame.text).starts_with("at ") || !readSourceLocation(trimWhitespace(frame.text), remainder))
        return getSectionHeader(section);
    Text message = mergeSlices(remainder, section.text);
    if (section.frames.size() > 1)
        message = sliceBeforePart(message, section.frames[1].text);
    message = trimWhitespace(message);
    skipAnyPrefix(message, {"Failure", "error: ", "ERROR: ", "fatal error: ", "Skipped"});
    return sliceBeforeAny(
        message, {"[  FAILED  ]", "[  SKIPPED ]", "Stack trace:", "Google Test trace:", "\nunknown file", "\n====="});
}

Sections parseNative(const Exception &exception)
{
    Sections sections = splitSections(exception.stackTrace, readNativeFrame);
    TraceSection &section = sections.front();
    const Text text = section.text;
    if (const std::optional<Text> report = findLine(text, isSanitizerReport)) {
        section.type = sliceAfterLast(sliceBefore(*report, "Sanitizer: "), " ");
        section.type = {section.type.data(), section.type.size() + Text("Sanitizer").size()};
        section.message = sliceBeforeAny(sliceAfter(*report, "Sanitizer: "),
                                         {" on address", " on unknown address", " (pid", " at pc"});
    } else if (text.contains(uncaughtException)) {
        section.type = sliceBefore(getFirstLine(sliceAfter(text, uncaughtException)), "'");
        section.message = getFirstLine(sliceAfter(text, "what():"));
    } else if (getSectionHeader(section).contains(googleTestException)) {
        section.message = sliceBefore(sliceAfter(text, googleTestException), "\" thrown in ");
    } else if (section.frames.empty()) {
        setSectionException(
            section, sliceBeforeAny(sliceAfter(sliceAfter(text, "unknown file"), "\n"), {"[  FAILED  ]"}), exception);
    } else {
        Text message = trimWhitespace(findNativeMessage(section));
        skipPrefix(message, "FAILED:");
        if (const Text thrown = sliceAfter(message, "due to unexpected exception with message"); !thrown.empty())
            message = sliceAfter(thrown, ":");
        section.type = exception.type;
        section.message = trimWhitespace(message.empty() ? exception.message : message);
    }
    return sections;
}

} // namespace

const Syntax nativeSyntax{TraceLanguage::Native, readNativeFrame, parseNative, isNativeMarkerLine};

} // namespace assay::scan
