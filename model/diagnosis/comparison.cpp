#include "comparison.h"

#include "model/core/textscan.h"
#include "model/diagnosis/traces/matlab.h"

#include <array>
#include <ranges>
#include <span>
#include <vector>

namespace assay {

namespace {

/// Removes the leading and trailing blank lines and the common indentation of `block`.
std::string dedentBlock(Text block)
{
    std::vector<Text> lines;
    size_t indent = Text::npos;
    while (!block.empty()) {
        const Text line = takeLine(block);
        if (!trimWhitespace(line).empty())
            indent = std::min(indent, scan::measureIndent(line));
        if (indent != Text::npos)
            lines.push_back(line);
    }
    std::string text;
    for (const Text line : lines)
        text.append(line.substr(std::min(indent, line.size()))).push_back('\n');
    text.erase(text.find_last_not_of(" \t\n") + 1);
    return text;
}

Comparison makeComparison(Text expected, Text actual)
{
    return {dedentBlock(expected), dedentBlock(actual)};
}

/// An assertion message format: `prefix` value `infix` value `suffix`.
struct AssertionTemplate {
    enum Order { ExpectedFirst, ActualFirst };

    Text prefix;
    Text infix;
    Text suffix; ///< Empty if the second value extends to the end of the line.
    Order order = ExpectedFirst;
    Text reasonPrefix; ///< Starts an optional explanation that follows the first value.
};

constexpr std::array comparisonTemplates{
    AssertionTemplate{"expected: <", "> but was: <", ">"}, // Message format of JUnit 5.
    AssertionTemplate{"expected:<", "> but was:<", ">"},   // JUnit 4
    AssertionTemplate{"Expected:<", ">. Actual:<", ">."},  // MSTest
    AssertionTemplate{"Expected:<", ">. Case is different for actual value:<", ">."},
    AssertionTemplate{"expected [", "] but found [", "]"}, // TestNG
    AssertionTemplate{"(\"", "\") is not equal to (\"", "\")",
                      AssertionTemplate::ActualFirst}, // Message format of XCTest.
    AssertionTemplate{"Failed asserting that ", " is identical to ", ".", AssertionTemplate::ActualFirst}, // PHPUnit
    AssertionTemplate{"Failed asserting that ", " matches expected ", ".", AssertionTemplate::ActualFirst},
    AssertionTemplate{"with expansion:", " == ", "", AssertionTemplate::ActualFirst}, // Catch2
    AssertionTemplate{"to be equal to ", "but found ", ""},                           // TUnit
    AssertionTemplate{"to be equal to ", "but received ", ""},
    AssertionTemplate{" to be ", ", but found ", ".", AssertionTemplate::ExpectedFirst,
                      " because "}, // FluentAssertions
    AssertionTemplate{"expected ", " to deeply equal ", "",
                      AssertionTemplate::ActualFirst}, // Message format of Chai and Vitest.
    AssertionTemplate{"expected ", " to equal ", "", AssertionTemplate::ActualFirst},
    AssertionTemplate{"Expected ", " to equal ", ".", AssertionTemplate::ActualFirst}, // Message format of Jasmine.
    AssertionTemplate{"got ", ", want ", "", AssertionTemplate::ActualFirst},          // Go
    AssertionTemplate{"got ", " want ", "", AssertionTemplate::ActualFirst},
    AssertionTemplate{" = ", ", want ", "", AssertionTemplate::ActualFirst},
    AssertionTemplate{" = ", "; want ", "", AssertionTemplate::ActualFirst},
    AssertionTemplate{"want ", ", got ", ""},
    AssertionTemplate{"xpected ", ", got ", ""},
    AssertionTemplate{"xpected ", " but got ", ""},
    AssertionTemplate{"xpected ", " but was ", ""},
    AssertionTemplate{"expected ", "  got ", ""}, // RSpec
};

/// Removes the brackets that JUnit 4 inserts around the differing part of two strings.
void removeDifferenceBrackets(Comparison &values)
{
    const Text expected = values.expected;
    const Text actual = values.actual;
    const size_t open = size_t(std::ranges::mismatch(expected, actual).in1 - expected.begin());
    if (open == 0 || expected[open - 1] != '[')
        return;
    const size_t commonSuffixLength = size_t(
        std::ranges::mismatch(expected | std::views::reverse, actual | std::views::reverse).in1 - expected.rbegin());
    const bool isEntireList = open == 1 && commonSuffixLength == 1;
    if (commonSuffixLength == 0 || isEntireList ||
        open + commonSuffixLength > std::min(expected.size(), actual.size()) ||
        expected[expected.size() - commonSuffixLength] != ']')
        return;
    for (std::string *value : {&values.expected, &values.actual})
        value->erase(value->size() - commonSuffixLength, 1).erase(open - 1, 1);
}

/// Returns the position of `operatorText` in `line` outside all quotes and brackets, or npos.
size_t findOperator(Text line, Text operatorText)
{
    if (scan::findText(line, operatorText) == Text::npos)
        return Text::npos;
    int depth = 0;
    char quote = 0;
    for (size_t position = 0; position < line.size(); ++position) {
        const char c = line[position];
        if (quote != 0) {
            position += c == '\\';
            quote = c == quote ? '\0' : quote;
        } else if (c == '"' || c == '\'') {
            quote = c;
        } else if (depth == 0 && line.substr(position).starts_with(operatorText)) {
            return position;
        } else {
            depth += int(c == '(' || c == '[' || c == '{') - int(c == ')' || c == ']' || c == '}');
        }
    }
    // A truncated value may have unbalanced brackets or quotes.
    return line.find(operatorText) == line.rfind(operatorText) && line.contains("...") ? line.find(operatorText)
                                                                                       : Text::npos;
}

std::optional<Comparison> matchTemplate(Text message, const AssertionTemplate &assertionTemplate)
{
    const Text rest = scan::sliceAfter(message, assertionTemplate.prefix);
    Text first = scan::sliceBefore(rest, assertionTemplate.infix);
    if (first.size() == rest.size() || scan::sliceBeforePart(message, rest).ends_with("nexpected "))
        return {};

    // Only a value in angle brackets may span multiple lines.
    const bool isBracketed = assertionTemplate.prefix.ends_with('<');
    Text second = rest.substr(first.size() + assertionTemplate.infix.size());
    if (isBracketed && first.contains("\n"))
        second = second.substr(0, second.rfind(assertionTemplate.suffix));
    else if (!isBracketed && trimWhitespace(first).contains("\n"))
        return {};
    else if (const Text line = scan::sliceBefore(second, "\n");
             assertionTemplate.suffix.empty() || line.contains(assertionTemplate.suffix))
        second = line.substr(0, assertionTemplate.suffix.empty() ? line.size() : line.rfind(assertionTemplate.suffix));
    else
        second = isBracketed ? second.substr(0, second.rfind(assertionTemplate.suffix)) : line;

    if (!assertionTemplate.reasonPrefix.empty())
        first = first.substr(0, findOperator(first, assertionTemplate.reasonPrefix));

    Comparison values{std::string(isBracketed ? first : trimWhitespace(first)),
                      std::string(isBracketed ? second : trimWhitespace(second))};
    if (assertionTemplate.order == AssertionTemplate::ActualFirst)
        std::swap(values.expected, values.actual);
    if (assertionTemplate.prefix == "expected:<")
        removeDifferenceBrackets(values);
    return values;
}

/// Removes a label such as "But was:" or Qt Test's "Actual   (count):" from the start of `line`.
bool skipValueLabel(Text &line, scan::Texts labels)
{
    Text rest = line;
    if (!scan::skipAnyPrefix(rest, labels))
        return false;
    rest = trimWhitespace(rest);
    if (rest.starts_with('(') && rest.contains(":"))
        rest = rest.substr(std::min(rest.find(": "), rest.size()));
    if (!scan::skipPrefix(rest, ":"))
        return false;
    line = rest;
    return true;
}

/// Returns the value that begins at `start`, including the following lines of `message` if it has an unclosed quote or
/// bracket.
Text readLabeledValue(Text start, Text message)
{
    Text value = trimWhitespace(start);
    Text rest = scan::sliceAfterPart(message, start);
    takeLine(rest);
    const bool isOpen = value.empty() || scan::endsWithAny(value, {"{", "[", "("}) ||
                        (value.starts_with('"') && std::ranges::count(value, '"') == 1);
    if (!isOpen)
        return value;
    const Text block = scan::sliceBeforeAny(
        rest, {"\n\n", "\r\n\r\n", " but was:", "but was not", "to be equal to:", "when comparing", "\tat "});
    return value.empty() ? block : scan::mergeSlices(value, block);
}

/// Parses values on separate labeled lines, as printed by NUnit, xUnit, Jest, AssertJ, Hamcrest, RSpec, testify and
/// Rust.
std::optional<Comparison> readLabeledLines(Text message)
{
    std::optional<Text> expected;
    std::optional<Text> actual;
    for (Text rest = message; !rest.empty() && !(expected && actual);) {
        Text line = trimWhitespace(takeLine(rest));
        if (!expected && skipValueLabel(line, {"Expected value", "Expected string", "Expected", "expected",
                                               "to be equal to", "right", "want"})) {
            expected = readLabeledValue(line, message);
        } else if (!actual &&
                   skipValueLabel(line, {"But was", "but was", "Actual", "actual", "Received value", "Received string",
                                         "Received", "Expecting actual", "Expecting", "got", "left"})) {
            actual = readLabeledValue(line, message);
        } else if (expected && scan::skipPrefix(line, "but: was ")) {
            scan::skipPrefix(*expected, "is ");
            actual = line;
        }
    }
    if (!expected || !actual)
        return {};
    if (expected->starts_with('`')) // Rust before 1.73 quotes values in backticks.
        scan::chopSuffix(*actual, ",");
    return makeComparison(*expected, *actual);
}

/// Parses two expressions, each followed by its value unless it is a literal. By convention the first is the actual
/// value.
std::optional<Comparison> readGoogleTestEquality(Text message)
{
    Text rest = scan::sliceAfter(message, "Expected equality of these values:");
    takeLine(rest);
    std::array<Text, 2> values;
    std::array<bool, 2> isLiteral{};
    for (size_t index = 0; index < values.size(); ++index) {
        values[index] = trimWhitespace(takeLine(rest));
        Text lookahead = rest;
        Text next = trimWhitespace(takeLine(lookahead));
        isLiteral[index] = !scan::skipPrefix(next, "Which is: ");
        if (!isLiteral[index]) {
            values[index] = next;
            rest = lookahead;
        }
    }
    if (values[1].empty())
        return {};
    return isLiteral[0] && !isLiteral[1] ? makeComparison(values[0], values[1]) : makeComparison(values[1], values[0]);
}

/// Parses a line diff below a legend line, as printed by Jest, Vitest, Mocha, Node and PHPUnit.
std::optional<Comparison> readLineDiff(Text message)
{
    const std::optional<Text> legend = scan::findLine(message, [](Text line) {
        return scan::startsWithAny(line, {"- Expected", "--- Expected", "--- expected", "+ expected - actual",
                                          "+ actual - expected", "- Snapshot"});
    });
    if (!legend)
        return {};
    const size_t margin = scan::sliceAfterLast(scan::sliceBeforePart(message, *legend), "\n").size();
    Text rest = scan::sliceAfterPart(message, *legend);
    takeLine(rest);
    std::string minus;
    std::string plus;
    while (!rest.empty()) {
        Text line = takeLine(rest);
        line.remove_prefix(std::min(margin, scan::measureIndent(line)));
        if (scan::startsWithAny(line, {"+ Received", "+++ Actual", "+++ actual", "@@"}) ||
            (line.empty() && minus.empty() && plus.empty()))
            continue;
        if (!scan::startsWithAny(line, {"-", "+", " "}))
            break;
        if (line.front() != '+')
            minus.append(line.substr(1)).push_back('\n');
        if (line.front() != '-')
            plus.append(line.substr(1)).push_back('\n');
    }
    if (minus == plus)
        return {};
    return legend->starts_with("+ expected") ? makeComparison(plus, minus) : makeComparison(minus, plus);
}

/// Parses pytest's "assert a == b", unittest's "a != b", Node's "a !== b" and Vitest's "expected a to be b".
std::optional<Comparison> readExpression(Text message)
{
    const auto splitAtOperator = [](Text line, Text operatorText) -> std::optional<Comparison> {
        const size_t position = findOperator(line, operatorText);
        if (position == Text::npos)
            return {};
        return makeComparison(scan::sliceBeforeAny(line.substr(position + operatorText.size()), {" : ", " // "}),
                              line.substr(0, position));
    };
    if (const auto line = scan::findLine(message, [](Text text) { return text.starts_with("assert "); }))
        return splitAtOperator(line->substr(7), " == ");
    Text line = getFirstLine(message);
    if (scan::skipPrefix(line, "Expected values to be "))
        return splitAtOperator(getFirstLine(scan::sliceAfterPart(message, line)), " !== ");
    if (line.ends_with(" // Object.is equality") && scan::skipPrefix(line, "expected "))
        return splitAtOperator(line, " to be ");
    if (scan::startsWithAny(line, {"Expected", "expected", "assertion", "REQUIRE", "CHECK"}))
        return {};
    return splitAtOperator(line.contains(" differ: ") ? scan::sliceAfter(line, " differ: ") : line, " != ");
}

} // namespace

std::optional<Comparison> findComparison(Text message)
{
    if (message.contains("----")) {
        if (const scan::MatlabReport report = scan::readMatlabReport(message); !report.expected.empty())
            return makeComparison(report.expected, report.actual);
    }

    // Multi-line values may contain any text, so the templates that delimit them with brackets are tried first.
    constexpr size_t bracketedTemplateCount = 3;
    const auto matchTemplates = [&](std::span<const AssertionTemplate> templates) -> std::optional<Comparison> {
        for (const AssertionTemplate &assertionTemplate : templates) {
            if (std::optional<Comparison> values = matchTemplate(message, assertionTemplate))
                return values;
        }
        return {};
    };
    std::optional<Comparison> values = matchTemplates(std::span(comparisonTemplates).first(bracketedTemplateCount));
    for (const auto read : {readGoogleTestEquality, readLabeledLines, readLineDiff, readExpression}) {
        if (!values)
            values = read(message);
    }
    return values ? values : matchTemplates(std::span(comparisonTemplates).subspan(bracketedTemplateCount));
}

} // namespace assay
