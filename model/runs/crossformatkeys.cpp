#include "crossformatkeys.h"

#include "model/core/textscan.h"

#include <algorithm>
#include <utility>

namespace assay {

namespace {

/// Removes and returns the innermost level of a path of groups, such as "cart > totals".
Text takeLastLevel(Text &path)
{
    size_t end = 0;
    size_t start = 0;
    for (const Text separator : {" > ", " › ", " / ", "::"}) {
        if (const size_t position = path.rfind(separator); position != Text::npos && position >= end) {
            end = position;
            start = position + separator.size();
        }
    }
    return std::exchange(path, path.substr(0, end)).substr(start);
}

/// Also removes the row number of a Cucumber outline, which each writer formats differently.
Text stripArguments(Text name)
{
    return trimWhitespace(name.substr(
        0, std::min({name.find_first_of("([<"), name.find(" #"), name.find(" - #"), name.find(" - Example")})));
}

Text stripQualifier(Text name)
{
    return scan::sliceAfterLast(name, ".+$:/\\");
}

} // namespace

quint64 computeCrossFormatKey(Text className, Text name, const FormatTraits &traits)
{
    Text path = stripArguments(name);
    const Text shortName = stripQualifier(takeLastLevel(path));
    if (path.empty() && !traits.classIsDirectory && !traits.nameIncludesGroups)
        path = stripArguments(className);
    Text level = takeLastLevel(path);
    scan::chopSuffix(level, ".py");
    level = stripQualifier(level);
    // Jest's and Mocha's writers repeat the groups in the name.
    const size_t position = shortName.find(level);
    const bool isInName =
        level == shortName || (position != Text::npos && shortName.substr(position + level.size()).starts_with(' '));
    return computeTestKey(isInName ? Text() : level, shortName.empty() ? name : shortName);
}

std::vector<quint64> listMethodKeys(const Test &test, const FormatTraits &traits)
{
    const Text method = test.detail->method;
    const Text name = stripArguments(test.name);
    if (method.empty() || method == name)
        return {};
    std::vector<quint64> keys{computeCrossFormatKey(test.className, method, traits)};
    // For JavaScript runners, the method is the names of the groups and the test, joined by spaces.
    if (Text groups = method; scan::chopSuffix(groups, name) && scan::chopSuffix(groups, " ")) {
        keys.push_back(computeCrossFormatKey({}, method, traits));
        keys.push_back(computeCrossFormatKey(groups, name, traits));
    }
    return keys;
}

std::vector<Text> listAlternativeNames(Text name)
{
    constexpr size_t maxNames = 8;
    std::vector<Text> names;
    if (!name.contains(" - "))
        return names;
    if (const Text rowName = scan::sliceAfter(scan::sliceAfter(name, "#"), ": "); !rowName.empty())
        names.push_back(rowName);
    for (; !name.empty() && names.size() < maxNames; name = scan::sliceAfter(name, " - ")) {
        names.push_back(name);
        names.push_back(scan::sliceBefore(name, " - "));
    }
    return names;
}

} // namespace assay
