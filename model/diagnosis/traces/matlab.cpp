#include "matlab.h"

#include "model/results/matlabsections.h"
#include "syntax.h"

namespace assay::scan {

namespace {

/// Parses "In /src/CartTest.m (CartTest.adds) at 12" in any locale, or an error's "Error in Cart/add (line 12)".
std::optional<Frame> readMatlabFrame(Text line, Text &)
{
    Frame frame;
    if (skipAnyPrefix(line, {"Error in ", "Error using "})) {
        frame.function = sliceBefore(line, " (line ");
        frame.line = parseDigits(sliceAfter(line, " (line "));
        if (frame.function.contains(" ") || (frame.line == 0 && line.ends_with(':')))
            return {};
    } else {
        const Text path = sliceBeforeAny(line, {".m (", ".mlx (", ".p ("});
        if (path.size() == line.size() || !containsAny(path, {"/", "\\"}))
            return {};
        frame.file = mergeSlices(path, sliceBefore(sliceAfterPart(line, path), " ("));
        const Text firstWord = sliceBefore(frame.file, " ");
        if (firstWord.size() < frame.file.size() && !containsAny(firstWord, {"/", "\\"}))
            frame.file = sliceAfter(frame.file, " ");
        frame.function = sliceBefore(sliceAfter(sliceAfterPart(line, path), " ("), ")");
        Text position = sliceAfterPart(line, frame.function);
        takeWhile(position, [](char c) { return !isDigit(c); });
        frame.line = parseDigits(position);
    }

    // Built-in functions have no line number.
    frame.inProject =
        frame.line > 0 && !frame.function.starts_with("matlab.") &&
        !containsAny(frame.file, {"/toolbox/matlab/", "\\toolbox\\matlab\\", "/MATLAB/R20", "\\MATLAB\\R20"});
    return frame;
}

/// An equality `diagnostic` ends with the actual and the expected value, each under an unindented label.
void readMatlabValues(Text diagnostic, MatlabReport &report)
{
    if (!getFirstLine(diagnostic).contains("Equal") || getFirstLine(diagnostic).contains("NotEqual") ||
        getFirstLine(diagnostic).contains("OrEqual"))
        return;
    const size_t margin = measureIndent(diagnostic);
    Text actual;
    Text expected;
    for (Text rest = diagnostic; !rest.empty();) {
        const Text line = takeLine(rest);
        if (measureIndent(line) > margin || !isMatlabLabel(trimWhitespace(line)) ||
            trimWhitespace(line).starts_with("-->"))
            continue;
        actual = expected.empty() ? expected : sliceBeforePart(expected, line);
        expected = rest;
    }
    if (!actual.empty()) {
        report.actual = actual;
        report.expected = expected;
    }
}

bool isMatlabMarkerLine(Text line)
{
    return isOneOf(line, {"Framework Diagnostic:", "Error Details:", "Stack Information:"}) ||
           line.starts_with("Test Diagnostic:");
}

Sections parseMatlab(const Exception &exception)
{
    Sections sections = splitSections(exception.stackTrace, readMatlabFrame);
    TraceSection &section = sections.front();
    const MatlabReport report = readMatlabReport(section.text);
    section.type = report.errorId.empty() ? exception.type : report.errorId;
    for (const Text message :
         {report.errorMessage, report.frameworkDiagnostic, report.testDiagnostic, exception.message}) {
        if (section.message.empty())
            section.message = message;
    }
    return sections;
}

} // namespace

MatlabReport readMatlabReport(Text text)
{
    MatlabReport report;
    const auto isFrame = [](Text line) {
        Text rest;
        return readMatlabFrame(truncateUtf8(line, maxFrameLineLength), rest).has_value();
    };
    const std::vector<Text> parts = splitMatlabSections(text);
    const Text first = parts.empty() ? Text() : trimWhitespace(parts.front());
    if (parts.size() > 1 && first.starts_with('\'') && first.ends_with('\'') && first.size() > 1 &&
        !first.contains(" ")) {
        report.errorId = first.substr(1, first.size() - 2);
        Text details = trimWhitespace(parts[1]);
        if (isFrame(getFirstLine(details)))
            takeLine(details);
        const std::optional<Text> caller = findLine(details, isFrame);
        report.errorMessage = trimWhitespace(caller ? sliceBeforePart(details, *caller) : details);
        return report;
    }

    for (const Text part : parts) {
        if (isFrame(getFirstLine(part)))
            break;
        const bool namesQualification =
            containsAny(sliceBefore(getFirstLine(part), " "), {"verify", "assert", "assume", "Assert"});
        if (namesQualification || (part.contains("--> ") && getFirstLine(part).contains("failed"))) {
            report.frameworkDiagnostic = trimWhitespace(part);
            readMatlabValues(part, report);
        } else if (report.testDiagnostic.empty() && report.frameworkDiagnostic.empty()) {
            report.testDiagnostic = trimWhitespace(part);
        }
    }
    if (parts.empty()) // The short format, e.g. for a test filtered by an assumption.
        report.testDiagnostic = getFirstLine(sliceAfter(text, "Test Diagnostic: "));
    return report;
}

const Syntax matlabSyntax{TraceLanguage::Matlab, readMatlabFrame, parseMatlab, isMatlabMarkerLine};

} // namespace assay::scan
