#include "rerunselectors.h"

#include "model/core/textscan.h"

#include <QFileInfo>

#include <algorithm>
#include <ranges>

namespace assay {

namespace {

/// Returns the longest tail of `path`, a Python file's path without ".py", that pytest would write as the start of
/// `dottedName`.
std::string matchPytestModule(Text path, Text dottedName)
{
    constexpr size_t maxPathBytes = 1024;
    std::string tail(path.substr(path.size() - std::min(path.size(), maxPathBytes)));
    std::ranges::replace(tail, '\\', '/');
    std::string dotted = tail;
    std::ranges::replace(dotted, '/', '.');
    for (size_t start = 0; start < dotted.size(); ++start) {
        Text rest = dottedName;
        const bool isBoundary = start == 0 || Text("/\" ").contains(tail[start - 1]);
        if (isBoundary && scan::skipPrefix(rest, Text(dotted).substr(start)) && (rest.empty() || rest.front() == '.'))
            return tail.substr(start);
    }
    return {};
}

/// Returns the module's path without ".py", from the test's file or a path in its trace; empty if neither matches
/// `dottedName`.
std::string findStatedPytestModule(const TestDetail &detail, Text dottedName)
{
    constexpr size_t maxTraceBytes = size_t(64) * 1024;
    for (Text text : {detail.file, truncateUtf8(detail.stackTrace, maxTraceBytes)}) {
        while (!text.empty()) {
            const Text line = takeLine(text);
            if (const size_t end = line.rfind(".py"); end != Text::npos) {
                if (std::string path = matchPytestModule(line.substr(0, end), dottedName); !path.empty())
                    return path;
            }
        }
    }
    return {};
}

/// Returns the module's path without ".py", up to the last component that has one of pytest's default file names.
std::string inferPytestModule(Text dottedName)
{
    size_t end = 0;
    for (const auto part : std::views::split(dottedName, '.')) {
        const Text component(part.begin(), part.end());
        if (component.empty() || scan::isDigit(component.front())) // Handles a dot in a directory name, as in "v1.2".
            return {};
        if (component.starts_with("test_") || component.ends_with("_test"))
            end = scan::sliceBeforePart(dottedName, component).size() + component.size();
    }
    std::string path(dottedName.substr(0, end));
    std::ranges::replace(path, '.', '/');
    return path;
}

} // namespace

bool isIdentifier(Text text)
{
    return !text.empty() && !scan::isDigit(text.front()) && std::ranges::all_of(text, scan::isWordCharacter);
}

bool isGoTestName(Text name)
{
    const Text function = scan::sliceBefore(name, "/");
    return function != "TestMain" && isIdentifier(function) &&
           scan::startsWithAny(function, {"Test", "Example", "Fuzz", "Benchmark"});
}

Text findTestMethod(const Test &test)
{
    if (!test.detail->method.empty())
        return isIdentifier(test.detail->method) ? test.detail->method : Text();
    const Text qualified = scan::sliceBeforeAny(test.name, {"(", "[", "{"});
    const Text method = scan::sliceAfterLast(qualified, ".");
    const Text simpleClassName = scan::sliceAfterLast(test.className, ".");
    Text qualifier = scan::sliceBeforePart(qualified, method);
    scan::chopSuffix(qualifier, ".");

    // A fixture's own failure has the name of its class, and a display name may end in a word such as "a.json".
    const bool isQualifiedByClass = qualifier.empty() || scan::sliceAfterLast(qualifier, ".") == simpleClassName;
    return isIdentifier(method) && method != simpleClassName && isQualifiedByClass ? method : Text();
}

std::string makePytestNodeId(const Test &test)
{
    // A collection error has the module as its name, and no class of its own.
    const bool isModule = test.className.empty() || test.className == "pytest";
    const Text dottedName = isModule ? test.name : test.className;
    std::string path = findStatedPytestModule(*test.detail, dottedName);
    if (path.empty())
        path = inferPytestModule(dottedName);
    if (path.empty())
        return {};

    // The "./" prefix prevents the ID from being parsed as an option.
    std::string nodeId = "./" + path + ".py";
    for (const char c : dottedName.substr(path.size()))
        nodeId += c == '.' ? std::string("::") : std::string(1, c);
    return isModule ? nodeId : nodeId.append("::").append(test.name);
}

std::string findGradleTask(const QString &resultPath)
{
    const std::string task = resultPath.section(u'/', -2, -2).toStdString();
    const bool isGradleLayout =
        resultPath.section(u'/', -3, -3) == u"test-results" && resultPath.section(u'/', -1).startsWith(u"TEST-");
    return isGradleLayout && isIdentifier(task) ? task : std::string();
}

std::string findGradleSubproject(const QString &resultPath)
{
    const qsizetype end = resultPath.lastIndexOf(u"/build/test-results/");
    for (qsizetype slash = end; slash > 1; slash = resultPath.lastIndexOf(u'/', slash - 1)) {
        const QString settings = resultPath.first(slash) + QStringLiteral("/settings.gradle");
        if (QFileInfo::exists(settings) || QFileInfo::exists(settings + QStringLiteral(".kts")))
            return resultPath.first(end).mid(slash + 1).toStdString();
    }
    return {};
}

} // namespace assay
