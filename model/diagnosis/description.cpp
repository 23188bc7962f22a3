#include "description.h"

#include "model/diagnosis/traces/syntax.h"

#include <algorithm>
#include <array>

namespace assay {

namespace {

constexpr size_t maxSearchedBytes = 4096;

/// Returns `text` as one line of at most `maxBytes`, plus an ellipsis if it was truncated.
std::string shortenText(Text text, size_t maxBytes)
{
    return toSingleLine(text, maxBytes).toStdString();
}

bool isTimeout(const Test &test, Text summary)
{
    return test.outcome == Outcome::Timeout || scan::containsAny(summary, {"imeout", "imed out"});
}

/// Returns the value of the first message field in `json`, which may be truncated; empty if there is none.
Text findJsonMessage(Text json)
{
    for (const Text key : {"\"message\"", "\"Message\"", "\"detail\"", "\"error\"", "\"title\"", "\"msg\""}) {
        Text value = trimWhitespace(scan::sliceAfter(json, key));
        if (!scan::skipPrefix(value, ":"))
            continue;
        value = trimWhitespace(value);
        if (!scan::skipPrefix(value, "\""))
            continue;
        size_t end = 0;
        while (end < value.size() && value[end] != '"')
            end += value[end] == '\\' ? 2 : 1;
        return value.substr(0, end);
    }
    return {};
}

/// Returns the offset in `summary` of a JSON object or of an array of objects; npos if there is none.
size_t findJsonStart(Text summary)
{
    if (summary == "{" || summary == "[" || scan::endsWithAny(summary, {": {", ": ["}))
        return summary.size() - 1;
    const size_t offset = std::min(summary.find("{\""), summary.find("{ \""));
    return offset != Text::npos && offset > 0 && summary[offset - 1] == '[' ? offset - 1 : offset;
}

/// Replaces Ruby's `#<Shop::Cart id: 1, items: []>` with `#<Shop::Cart>`.
std::string collapseObjectDumps(Text text)
{
    std::string collapsed;
    for (size_t start = text.find("#<"); start != Text::npos; start = text.find("#<")) {
        collapsed.append(text.substr(0, start + 2));
        text.remove_prefix(start + 2);
        const Text name = scan::takeWhile(text, [](char c) { return scan::isWordCharacter(c) || c == ':'; });
        collapsed.append(scan::sliceBefore(name, ":0x")).push_back('>');
        for (int depth = 1; depth > 0 && !text.empty();) {
            if (scan::skipPrefix(text, "=>"))
                continue;
            depth += int(text.front() == '<') - int(text.front() == '>');
            text.remove_prefix(1);
        }
    }
    return collapsed.append(text);
}

/// Returns the statement that begins at `start`, a slice of `report`, including the lines up to its closing bracket.
Text readStatement(Text start, Text report)
{
    const Text rest = truncateUtf8(scan::mergeSlices(start, report), maxSearchedBytes);
    int depth = 0;
    for (size_t offset = 0; offset < rest.size(); ++offset) {
        depth += int(Text("([{").contains(rest[offset])) - int(Text(")]}").contains(rest[offset]));
        if (rest[offset] == '\n' && (depth <= 0 || !rest.substr(offset).starts_with("\n ")))
            return trimWhitespace(rest.substr(0, offset));
    }
    return start;
}

/// pytest's long traceback style marks the statement with ">", and its short style prints it above the "E" lines.
Text findPytestStatement(Text report)
{
    if (const std::optional<Text> line = scan::findLine(report, [](Text text) { return text.starts_with("> "); }))
        return readStatement(trimWhitespace(line->substr(1)), report);
    const Text frames = scan::sliceBefore(report, "\nE ");
    const size_t offset = frames.size() < report.size() ? frames.rfind("\n    assert ") : Text::npos;
    return offset == Text::npos ? Text() : readStatement(getFirstLine(trimWhitespace(frames.substr(offset))), report);
}

/// Returns the "-" and "+" lines below pytest's assertion, whose own operands may be abbreviated.
std::optional<Comparison> readPytestDiff(Text message)
{
    Comparison values;
    takeLine(message);
    while (!message.empty()) {
        Text line = takeLine(message);
        if (scan::skipPrefix(line, "  - "))
            values.expected.append(line).push_back('\n');
        else if (scan::skipPrefix(line, "  + "))
            values.actual.append(line).push_back('\n');
    }
    return values.expected.empty() && values.actual.empty() ? std::nullopt : std::optional(values);
}

/// Appends the lines below the first, in which Jest and xUnit state the operands of a matcher.
void appendOperandLines(std::string &description, Text message)
{
    constexpr int maxLineCount = 2;
    constexpr size_t maxLineBytes = 72;
    takeLine(message);
    for (int lineCount = 0; lineCount < maxLineCount && !message.empty();) {
        const Text line = trimWhitespace(takeLine(message));
        const bool isOperand = scan::startsWithAny(line, {"Expected", "Received", "Not found", "Error: "});
        if (!isOperand || !line.contains(":"))
            continue;
        const Text operand = line.ends_with(':') ? scan::mergeSlices(line, takeLine(message)) : line;
        description.append(lineCount++ == 0 ? ": " : ", ").append(shortenText(operand, maxLineBytes));
    }
}

} // namespace

Text findFailedStatement(const Diagnosis &diagnosis)
{
    const Text message = truncateUtf8(diagnosis.message(), maxSearchedBytes);
    if (Text rest = scan::sliceAfter(message, "Expected equality of these values:"); !rest.empty()) {
        takeLine(rest);
        const Text first = trimWhitespace(takeLine(rest));
        const Text second = trimWhitespace(takeLine(rest));
        if (second.starts_with("Which is: "))
            return first;
        return getFirstLine(rest).starts_with("Which is: ") ? second : Text();
    }
    if (message.starts_with("Value of: "))
        return getFirstLine(scan::sliceAfter(message, ": "));

    const TraceLanguage language = diagnosis.trace().language;
    const Text report = diagnosis.trace().sections.front().text;
    if (language == TraceLanguage::Ruby)
        return getFirstLine(scan::sliceAfter(report, "Failure/Error:"));
    if (language == TraceLanguage::Python)
        return findPytestStatement(report);
    if (language != TraceLanguage::JavaScript)
        return {};
    const Text line = scan::findLine(report, [](Text text) { return text.starts_with("> "); }).value_or(Text());
    // For toThrow(), Jest quotes the statement that threw instead of the assertion.
    const bool isThrowSite = message.contains("toThrow") && !line.contains("expect");
    return isThrowSite ? Text() : trimWhitespace(scan::sliceAfter(line, "|"));
}

Text findFailureTarget(const Test &test, const Diagnosis &diagnosis)
{
    const bool isNative = diagnosis.trace().language == TraceLanguage::Native;
    const Text message =
        truncateUtf8(isNative ? diagnosis.trace().sections.front().text : diagnosis.message(), maxSearchedBytes);
    if (isNative) // Matches GoogleMock's messages.
        return scan::sliceBefore(getFirstLine(scan::sliceAfter(message, "Function call: ")), "(");

    // Matches Playwright's messages, then those of Selenium and Cypress.
    if (const Text log = scan::sliceAfter(message, "Call log:"); !log.empty())
        return getFirstLine(scan::sliceAfter(log, "waiting for "));
    if (message.contains("element")) {
        if (const Text selector = scan::sliceAfter(message, "\"selector\":\""); !selector.empty())
            return scan::sliceBefore(getFirstLine(selector), "\"}");
        if (const Text locator = scan::sliceAfter(message, "located by "); !locator.empty())
            return scan::sliceBefore(getFirstLine(locator), " (tried");
        if (const Text selector = scan::sliceAfter(message, "to find element: `"); !selector.empty())
            return scan::sliceBefore(getFirstLine(selector), "`");
    }
    Text failedStep;
    if (!test.detail->steps.empty() && isTimeout(test, diagnosis.summary())) {
        for (const Step &step : test.detail->steps)
            failedStep = isFailure(step.outcome) ? step.name : failedStep;
    }
    return failedStep;
}

bool isPlaceholderLine(Text line, const Test &test)
{
    if (scan::startsWithAny(line, {"unknown file", "collection failure", "[[ATTACHMENT|", "attachment #"}) ||
        (line.starts_with('[') && line.contains("] › ")))
        return true;
    const size_t separator = test.name.rfind("› ");
    const Text name = separator == Text::npos ? test.name : scan::sliceAfter(test.name.substr(separator), " ");
    if (name.empty() || !scan::chopSuffix(line, name))
        return false;
    if (line.ends_with("::") && !line.contains(' ')) // PHPUnit
        return true;
    line = trimWhitespace(line);
    scan::skipPrefix(line, test.className);
    return line.size() <= 2 ? std::ranges::none_of(line, scan::isWordCharacter)
                            : scan::readLocation(line).has_value() ||
                                  std::ranges::all_of(line, [](char c) { return scan::isDigit(c) || c == ':'; });
}

std::string cleanSummary(const Test &test, const Diagnosis &diagnosis)
{
    std::string summary(diagnosis.summary());
    if (isPlaceholderLine(summary, test)) {
        summary.clear();
        for (const Text report : std::array{diagnosis.message(), diagnosis.trace().sections.front().text}) {
            const std::optional<Text> line = scan::findLine(truncateUtf8(report, maxSearchedBytes), [&](Text text) {
                return std::ranges::any_of(text, scan::isLetter) && !scan::isUninformative(text) &&
                       !isPlaceholderLine(text, test);
            });
            if (line && summary.empty())
                summary = summarizeMessage(scan::mergeSlices(*line, report));
        }
    }
    if (const size_t start = diagnosis.isAssertion() ? Text::npos : findJsonStart(summary); start != Text::npos) {
        const Text message = findJsonMessage(truncateUtf8(diagnosis.message(), maxSearchedBytes));
        if (start == 0 || !message.empty())
            summary.erase(start).append(message);
    }
    return summary.contains("#<") ? collapseObjectDumps(summary) : summary;
}

std::optional<Comparison> findComparedValues(const Diagnosis &diagnosis)
{
    if (diagnosis.isAssertion() && diagnosis.trace().language == TraceLanguage::Python &&
        diagnosis.summary().contains("...")) {
        if (std::optional<Comparison> diff = readPytestDiff(truncateUtf8(diagnosis.message(), maxSearchedBytes)))
            return diff;
    }
    return diagnosis.comparison();
}

Comparison excerptDifference(const Comparison &comparison, size_t maxBytes)
{
    const Text expected = comparison.expected;
    const Text actual = comparison.actual;
    size_t start = 0;
    if (std::max(expected.size(), actual.size()) > maxBytes) {
        const auto offset = size_t(std::ranges::mismatch(expected, actual).in1 - expected.begin());
        start = offset > maxBytes / 2 ? truncateUtf8(expected, offset - maxBytes / 3).size() : 0;
    }
    const auto excerptValue = [&](Text value) {
        std::string excerpt = (start > 0 ? "…" : "") + shortenText(value.substr(start), maxBytes);
        return excerpt.empty() ? std::string("\"\"") : std::move(excerpt);
    };
    return {excerptValue(expected), excerptValue(actual)};
}

std::string describeAssertion(const Test &test, const Diagnosis &diagnosis)
{
    constexpr size_t maxSourceBytes = 64;
    constexpr size_t maxValueBytes = 44;
    constexpr size_t maxVerbatimBytes = 120;
    std::string summary = cleanSummary(test, diagnosis);
    const bool isGeneric = summary.empty() || isGenericAssertion(summary);
    Text source = isGeneric ? findFailedStatement(diagnosis) : Text();
    scan::skipPrefix(source, "await ");
    scan::chopSuffix(source, ";");

    // GoogleMock's and PHPUnit's reports on calls and exceptions have the syntax of comparisons, but are not
    // comparisons.
    std::optional<Comparison> comparison = findComparedValues(diagnosis);
    if (!comparison ||
        scan::startsWithAny(summary, {"Failed asserting that exception", "EXPECT_CALL", "Mock function"})) {
        if (scan::startsWithAny(summary, {"expect(", "Assert.", "assert."})) {
            summary = source.empty() ? summary : shortenText(source, maxSourceBytes);
            appendOperandLines(summary, truncateUtf8(diagnosis.message(), maxSearchedBytes));
            return summary;
        }
        if (source.empty() || source == summary || summary.empty())
            return source.empty() ? summary : shortenText(source, maxVerbatimBytes);
        return shortenText(source, maxSourceBytes) + ": " + summary.substr(summary.starts_with("assert ") ? 7 : 0);
    }

    // FluentAssertions: "Expected cart.Total to be 3 because it has three items, but found 2."
    if (summary.starts_with("Expected ") && diagnosis.message().contains(", but found ")) {
        source = scan::sliceBefore(scan::sliceAfter(summary, " "), " to be ");
        comparison->expected = std::string(scan::sliceBefore(comparison->expected, " because "));
    } else if (scan::skipPrefix(source, "assert ")) {
        if (scan::skipPrefix(source, "(\n"))
            scan::chopSuffix(source, ")");
        if (scan::skipPrefix(source, "expected == "))
            std::swap(comparison->expected, comparison->actual);
        source = trimWhitespace(scan::sliceBefore(source, " == "));
    }
    if (source.empty() && summary.size() <= maxVerbatimBytes && diagnosis.hasValuesInSummary())
        return summary;
    const auto [expected, actual] = excerptDifference(*comparison, maxValueBytes);
    std::string values = expected + " but was " + actual;
    if (expected == actual && comparison->expected != comparison->actual)
        values = expected + " but the whitespace differs";
    if (!source.empty())
        return shortenText(source, maxSourceBytes) + ": expected " + values;
    if (isGeneric)
        return "Expected " + values;
    return shortenText(scan::sliceBeforeAny(summary, {" expected:", " ==> "}), maxSourceBytes) + " (expected " +
           values + ')';
}

} // namespace assay
