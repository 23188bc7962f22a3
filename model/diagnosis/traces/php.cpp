#include "syntax.h"

namespace assay::scan {

namespace {

/// Parses PHPUnit's "/src/Cart.php:12", or PHP's "#0 /src/Cart.php(12): Stock->take()", which names the callee.
std::optional<Frame> readPhpFrame(Text line, Text &)
{
    std::optional<Frame> frame;
    if (const Text location = sliceAfter(line, " "); line.starts_with('#') && location.contains(".php(")) {
        Text call = sliceAfter(location, ".php(");
        frame = Frame{.file = location.substr(0, location.find(".php(") + 4),
                      .line = parseDigits(takeWhile(call, isDigit))};
        frame->function = sliceBefore(sliceAfter(call, ": "), "(");
    } else {
        skipPrefix(line, "at ");
        frame = readLocation(line);
        if (!frame || !frame->file.ends_with(".php") || containsAny(frame->file, {": ", " in "}))
            return {};
    }
    frame->inProject = !containsAny(frame->file, {"vendor/", "vendor\\", "phar://", "/usr/share/php/"});
    return frame;
}

Sections parsePhp(const Exception &exception)
{
    Sections sections = splitSections(exception.stackTrace, readPhpFrame, [](Text line) {
        return line == "Caused by" || (skipPrefix(line, "Next ") && readException(line));
    });

    // PHP prints the root cause first, and PHPUnit the outermost exception.
    if (sections.size() > 1 && getFirstLine(sections[1].text) != "Caused by")
        std::ranges::reverse(sections);
    for (TraceSection &section : sections) {
        Text header = getSectionHeader(section);
        skipAnyPrefix(header, {"Caused by", "Next "});
        if (const Text line = getFirstLine(header);
            sliceBefore(line, " ").contains("::") && !sliceBefore(line, " ").contains("(") && line != header)
            takeLine(header); // The test's name.
        setSectionException(section, trimWhitespace(sliceBefore(header, "Stack trace:")),
                            &section == &sections.front() ? exception : Exception());

        // A frame's enclosing function is the callee named by the next frame.
        for (size_t index = 0; index < section.frames.size(); ++index)
            section.frames[index].function =
                index + 1 < section.frames.size() ? section.frames[index + 1].function : Text();
    }
    std::ranges::reverse(sections);
    return sections;
}

} // namespace

const Syntax phpSyntax{TraceLanguage::Php, readPhpFrame, parsePhp};

} // namespace assay::scan
