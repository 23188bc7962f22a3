#include "tappoint.h"

#include "model/core/textscan.h"
#include "model/readers/common/values.h"
#include "model/results/testkeys.h"

#include <unordered_map>

namespace assay {

namespace {

bool isSkipOrTodo(Text directive)
{
    return isOneOf(directive.substr(0, 4), {"skip", "todo"});
}

/// Returns the duration in node-tap's "time=12ms" or Bats' "in 12 ms"; unknownDuration for any other directive.
double parseTimeDirective(Text directive)
{
    if (directive.starts_with("time="))
        return parseDuration(directive.substr(5, directive.find(' ') - 5));
    if (directive.starts_with("in ") && directive.ends_with("ms"))
        return validateDuration(parseNumber(trimWhitespace(directive.substr(3, directive.size() - 5))));
    return unknownDuration;
}

/// Applies `directive`, the text after the delimiter, to `point`. Returns false if it is not a recognized one.
bool applyTapDirective(Text directive, TapPoint &point)
{
    if (isSkipOrTodo(directive)) {
        const bool isTodo = isOneOf(directive.substr(0, 4), {"todo"});
        point.reason =
            isTodo ? directive : trimWhitespace(directive.substr(std::min(directive.find(' '), directive.size())));
        point.allowsFailure = true;
        if (!isTodo || isFailure(point.outcome))
            point.outcome = Outcome::Skipped;
        return true;
    }
    if (directive.starts_with("timeout after ") && isFailure(point.outcome)) { // Bats writes this directive.
        point.reason = directive;
        point.outcome = Outcome::Timeout;
        return true;
    }
    return directive.empty();
}

/// Splits Bats' "name in 27ms" into the name and the digits. The digits are empty if there is no such suffix.
std::pair<Text, Text> splitBatsDuration(Text description)
{
    const size_t start = description.ends_with("ms") ? description.rfind(" in ") : Text::npos;
    if (start == Text::npos)
        return {description, {}};
    const Text digits = description.substr(start + 4, description.size() - start - 6);
    if (digits.empty() || !std::ranges::all_of(digits, scan::isDigit))
        return {description, {}};
    return {description.substr(0, start), digits};
}

/// True if every test that ran has the suffix, and no two tests differ only in it.
bool hasBatsDurations(const std::vector<Test> &tests)
{
    std::unordered_map<Text, Text> digitsByName;
    return std::ranges::all_of(tests, [&](const Test &test) {
        const auto [name, digits] = splitBatsDuration(test.name);
        return digits.empty() ? isSkip(test.outcome) : digitsByName.emplace(name, digits).first->second == digits;
    });
}

} // namespace

TapPoint parseTapPoint(Text line)
{
    TapPoint point;
    point.outcome = line.starts_with("not") ? Outcome::Failed : Outcome::Passed;
    line = trimWhitespace(line.substr(line.find("ok") + 2));
    const Text number = line.substr(0, line.find_first_not_of("0123456789"));
    if (!number.empty() && (number.size() == line.size() || Text(" \t:-#").contains(line[number.size()]))) {
        point.id = parseCount(number);
        line = trimWhitespace(line.substr(number.size()));
    }
    line = trimWhitespace(line.substr(line == "-" || line.starts_with("- ")));
    if (const size_t last = line.rfind('#'); last != Text::npos && (last == 0 || line[last - 1] == ' ')) {
        point.durationMs = parseTimeDirective(trimWhitespace(line.substr(last + 1)));
        if (point.durationMs != unknownDuration)
            line = trimWhitespace(line.substr(0, last));
    }

    bool hasDelimiter = false; // Only the first delimiter can start a directive.
    for (size_t at = 0; at < line.size(); ++at) {
        const Text after = line.substr(at + 1);
        // Producers leave '#' unescaped in names such as "Cart#total" and "issue #12".
        if (line[at] == '#' && !hasDelimiter && (at == 0 || Text(" \t\\").contains(line[at - 1])) &&
            (after.empty() || after.starts_with(' ') || after.starts_with('\t') || isSkipOrTodo(after))) {
            if (applyTapDirective(trimWhitespace(after), point))
                break;
            hasDelimiter = true;
        }
        at += line[at] == '\\' && (after.starts_with('#') || after.starts_with('\\'));
        point.description += line[at];
    }
    point.description.erase(point.description.find_last_not_of(" \t") + 1);
    return point;
}

std::string readTapYamlValue(Text yaml, Text key)
{
    while (!yaml.empty()) {
        const Text line = takeLine(yaml);
        if (!line.starts_with(key) || !line.substr(key.size()).starts_with(':'))
            continue;
        const Text value = trimWhitespace(line.substr(key.size() + 1));
        if (value.size() > 1 && Text("'\"").contains(value.substr(0, 1)) && value.back() == value.front())
            return std::string(value.substr(1, value.size() - 2));
        if (!value.empty() && !value.starts_with('|') && !value.starts_with('>'))
            return std::string(value);
        std::string block;
        while (yaml.starts_with(' ') || yaml.starts_with('\n'))
            appendBlock(block, trimWhitespace(takeLine(yaml)));
        return block;
    }
    return {};
}

void assignTapKeys(ResultFile &file)
{
    const bool hasDurations = hasBatsDurations(file.tests);
    const auto splitName = [&](const Test &test) {
        return hasDurations ? splitBatsDuration(test.name) : std::pair(test.name, Text());
    };
    for (Test &test : file.tests) {
        if (const Text digits = splitName(test).second; !digits.empty() && test.durationMs == unknownDuration)
            test.durationMs = validateDuration(parseNumber(digits));
    }
    assignTestKeys(file, [&](const Test &test) {
        const bool isNamedAfterFile = test.className == file.suites[test.suite].name;
        return std::pair(isNamedAfterFile ? Text() : test.className, splitName(test).first);
    });
}

} // namespace assay
