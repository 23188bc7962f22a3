#include "syntax.h"

namespace assay::scan {

namespace {

/// Parses V8's "at add (cart.js:12:5)" and "at cart.js:12:5", Vitest's "❯ add cart.js:12:5" and Firefox's
/// "add@cart.js:12:5".
std::optional<Frame> readJavaScriptFrame(Text line, Text &)
{
    Text function;
    Text source;
    if (skipPrefix(line, "at ")) {
        chopSuffix(line, " {"); // Node appends the error's properties.
        skipPrefix(line, "async ");
        source = line;
        if (line.contains(" (") && chopSuffix(line, ")")) {
            function = sliceBefore(line, " (");
            source = sliceAfter(line, " (");
        }
        if (source == "<anonymous>" || source == "native" || source.starts_with("index "))
            return Frame{.function = function};
    } else if (skipPrefix(line, "❯ ")) {
        source = sliceAfterLast(line, " ");
        function = trimWhitespace(sliceBeforePart(line, source));
    } else if (line.contains("@") && !line.contains(" ") && line.contains("://")) {
        function = sliceBefore(line, "@");
        source = sliceAfter(line, "@");
    }

    // A column is required, because Catch2 and others end a failure with "at file:line".
    std::optional<Frame> frame = readLocation(source);
    if (!frame || std::ranges::count(sliceAfterPart(source, frame->file), ':') != 2 || frame->file.ends_with(".rs"))
        return {};
    frame->function = function;
    skipPrefix(frame->file, "file://");
    frame->inProject = !containsAny(frame->file, {"node_modules", "__cypress/runner", "<anonymous>"}) &&
                       !startsWithAny(frame->file, {"node:", "internal/", "ext:", "bun:"});
    return frame;
}

/// Removes the numbered source excerpt that Jest and Playwright print between the message and the frames.
Text stripCodeFrame(Text message)
{
    const auto quoted = findLine(message, [](Text line) {
        skipPrefix(line, ">");
        line = trimWhitespace(line);
        return !takeWhile(line, isDigit).empty() && line.starts_with(" |");
    });
    return quoted ? trimWhitespace(sliceBeforePart(message, *quoted)) : message;
}

Sections parseJavaScript(const Exception &exception)
{
    const auto isCauseStart = [](Text line) {
        return line == "Cause:" || startsWithAny(line, {"[cause]: ", "Caused by: ", "cause: "});
    };
    Sections sections = resolveExceptionChain(splitSections(exception.stackTrace, readJavaScriptFrame, isCauseStart),
                                              exception, {"Cause:", "[cause]: ", "Caused by: ", "cause: "});
    for (TraceSection &section : sections)
        section.message = stripCodeFrame(section.message);
    return sections;
}

} // namespace

const Syntax javaScriptSyntax{TraceLanguage::JavaScript, readJavaScriptFrame, parseJavaScript};

} // namespace assay::scan
