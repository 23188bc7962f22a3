#include "rerun.h"

#include "model/core/textscan.h"
#include "rerunselectors.h"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <set>

namespace assay {

namespace {

using RerunTests = std::vector<const Test *>;

/// Unique and sorted, so that the command does not depend on the selection order.
using Selectors = std::set<std::string>;

bool isControlByte(char c)
{
    return uchar(c) < ' ' || c == 0x7F;
}

std::string joinSelectors(const Selectors &selectors, Text separator)
{
    std::string joined;
    for (const std::string &selector : selectors)
        joined.append(&selector == &*selectors.begin() ? Text() : separator).append(selector);
    return joined;
}

template <typename Select>
std::string joinSelectors(const RerunTests &tests, Text separator, const Select &makeSelector)
{
    Selectors selectors;
    for (const Test *test : tests)
        selectors.insert(makeSelector(*test));
    return joinSelectors(selectors, separator);
}

std::string escapeWithBackslash(Text text, Text special)
{
    std::string escaped;
    for (const char c : text) {
        if (special.contains(c))
            escaped += '\\';
        escaped += c;
    }
    return escaped;
}

/// For filter syntaxes without escaping: replaces control bytes and the characters in `special` with `wildcard`.
std::string replaceWithWildcard(Text text, Text special, char wildcard)
{
    std::string result(text);
    std::ranges::replace_if(result, [&](char c) { return isControlByte(c) || special.contains(c); }, wildcard);
    return result;
}

std::string escapeRegex(Shell shell, Text text)
{
    return replaceWithWildcard(escapeWithBackslash(text, "\\^$.|?*+()[]{}"), getUnquotableCharacters(shell), '.');
}

/// Tests whose file is uncertain are selected by name, which may select additional tests.
std::string buildPytestCommand(const RerunTests &tests, Shell shell)
{
    Selectors nodeIds;
    for (const Test *test : tests) {
        const std::string nodeId = makePytestNodeId(*test);
        nodeIds.insert(quoteArgument(shell, canPassToProgram(shell, nodeId) ? nodeId : ""));
    }
    if (!nodeIds.contains("''"))
        return "pytest " + joinSelectors(nodeIds, " ");
    const auto getFunction = [](const Test &test) { return std::string(scan::sliceBefore(test.name, "[")); };
    if (!std::ranges::all_of(tests, [&](const Test *test) { return isIdentifier(getFunction(*test)); }))
        return {};
    return "pytest -k " + quoteArgument(shell, joinSelectors(tests, " or ", getFunction));
}

/// JUnit 5 may write a display name in place of the class, which no filter can select.
bool hasJvmClass(const Test *test)
{
    return !test->className.empty() && std::ranges::all_of(test->className, [](char c) {
        return scan::isWordCharacter(c) || c == '.' || c == '$';
    });
}

/// A single capitalized word is more likely a display name than a method. The other names represent a class's failure.
Text findJvmMethod(const Test &test)
{
    const bool isDisplayName =
        !test.name.empty() && scan::isUpper(test.name.front()) && isIdentifier(test.name) && !test.name.contains("_");
    const bool isClassFailure = scan::isOneOf(test.name, {"initializationError", "executionError", "classMethod"});
    return isDisplayName || isClassFailure ? Text() : findTestMethod(test);
}

std::string buildMavenCommand(const RerunTests &tests, Shell shell)
{
    if (!std::ranges::all_of(tests, hasJvmClass))
        return {};
    const auto makeSelector = [](const Test &test) {
        const Text method = findJvmMethod(test);
        const std::string selector(test.className);
        const bool isJUnit4Row = test.name.contains(std::string(method) + '[');
        return method.empty() ? selector : selector + '#' + std::string(method) + (isJUnit4Row ? "[*]" : "");
    };
    return "mvn test " + quoteOption(shell, "-Dsurefire.failIfNoSpecifiedTests=false", {}) + ' ' +
           quoteOption(shell, "-Dtest=", joinSelectors(tests, ",", makeSelector));
}

/// `target` contains the arguments that name the project and the task.
std::string makeGradleCommand(const RerunTests &tests, Shell shell, const std::string &target)
{
    if (!std::ranges::all_of(tests, hasJvmClass))
        return {};
    return (shell == Shell::PowerShell ? ".\\gradlew.bat " : "./gradlew ") + target + ' ' +
           joinSelectors(tests, " ", [&](const Test &test) {
               const Text method = findJvmMethod(test);
               return quoteOption(
                   shell, "--tests=", std::string(test.className) + (method.empty() ? "" : ".") + std::string(method));
           });
}

/// Returns one command for each project and task, since Gradle fails a task in which a filter matches nothing.
std::string makeGradleCommands(const Snapshot &snapshot, std::span<const RecordId> records, Shell shell)
{
    std::map<const ResultFile *, RerunTests> byFile;
    for (const RecordId record : records)
        byFile[&snapshot.getFile(record)].push_back(&snapshot.test(record));
    std::map<std::string, RerunTests> byTarget;
    for (const auto &[file, tests] : byFile) {
        const std::string task = findGradleTask(file->location.path());
        const std::string project = findGradleSubproject(file->location.path());
        if (!canPassToBatchFile(shell, project))
            return {};
        std::string target = project.empty() ? "" : "-p " + quoteArgument(shell, "./" + project) + ' ';
        byTarget[target.append(task.empty() ? "test" : task)].append_range(tests);
    }
    Selectors commands;
    for (const auto &[target, tests] : byTarget)
        commands.insert(makeGradleCommand(tests, shell, target));
    return commands.contains({}) ? std::string() : joinSelectors(commands, "; ");
}

/// Returns true if `test` has a class or a method to filter by. The record of a failed run has neither.
bool isDotNetSelectable(const Test *test)
{
    if (test->name == "TestRun" && isFailure(test->outcome))
        return false;
    return test->className.empty() ? !findTestMethod(*test).empty() : !test->className.contains("/");
}

std::string buildDotNetCommand(const RerunTests &tests, Shell shell)
{
    if (!std::ranges::all_of(tests, isDotNetSelectable))
        return {};
    const auto makeSelector = [](const Test &test) {
        const Text method = findTestMethod(test);
        const std::string name =
            std::string(test.className) + (method.empty() || test.className.empty() ? "" : ".") + std::string(method);

        // Only some frameworks include a data row's arguments in the name. MSBuild would split the filter at a comma.
        const Text start = scan::sliceBeforeAny(name, {",", ";", "\"", "%"});
        const bool isExact = !method.empty() && test.name.ends_with(method) && start == name && !test.className.empty();
        return (isExact ? "FullyQualifiedName=" : "FullyQualifiedName~") + escapeWithBackslash(start, "\\()&|=!~");
    };
    return "dotnet test --filter " + quoteArgument(shell, joinSelectors(tests, "|", makeSelector));
}

/// TUnit has no --filter. --treenode-filter matches each name component independently, so it may select extra tests.
std::string buildTUnitCommand(const RerunTests &tests, Shell shell)
{
    if (!std::ranges::all_of(tests, isDotNetSelectable))
        return {};
    const auto buildAlternation = [&](Text (*getNamePart)(const Test &)) {
        return '(' +
               joinSelectors(tests, ")|(",
                             [&](const Test &test) {
                                 const Text name = getNamePart(test);
                                 return !name.empty() && std::ranges::all_of(name, scan::isWordCharacter)
                                            ? std::string(name)
                                            : "*";
                             }) +
               ')';
    };
    const auto getClassName = [](const Test &test) { return scan::sliceAfterLast(test.className, "."); };
    return "dotnet run -- --treenode-filter " +
           quoteArgument(shell, "/*/*/" + buildAlternation(getClassName) + '/' + buildAlternation(findTestMethod));
}

std::string buildCTestCommand(const RerunTests &tests, Shell shell)
{
    const auto makeSelector = [&](const Test &test) { return escapeRegex(shell, test.name); };
    return "ctest --output-on-failure -R " +
           quoteArgument(shell, "^(" + joinSelectors(tests, "|", makeSelector) + ")$");
}

std::string buildGoogleTestCommand(const RerunTests &tests, Shell shell)
{
    const auto makeSelector = [&](const Test &test) {
        return replaceWithWildcard(formatFullName(test), std::string(":-*").append(getUnquotableCharacters(shell)),
                                   '?');
    };
    return "./TEST_PROGRAM " + quoteOption(shell, "--gtest_filter=", joinSelectors(tests, ":", makeSelector));
}

/// Go matches each level of a subtest name separately.
std::string buildGoCommand(const RerunTests &tests, Shell shell)
{
    struct Package {
        Selectors tests;
        Selectors benchmarks;
        bool hasOwnFailure =
            false; ///< A build error or a failure in TestMain, which requires rerunning the entire package.
    };
    std::map<std::string, Package> byPackage;
    for (const Test *test : tests) {
        const bool isPackage = test->className.contains("/") && scan::isWordCharacter(test->className.front()) &&
                               canPassToProgram(shell, test->className);
        Package &package = byPackage[isPackage ? quoteArgument(shell, test->className) : "./..."];
        Text name = test->name;
        const bool isBenchmark = name.starts_with("Benchmark");

        // The output appends GOMAXPROCS to a benchmark's name, and the filter does not.
        const size_t dash = name.find_last_not_of("0123456789");
        const bool hasSuffix = isBenchmark && dash + 1 < name.size() && name[dash] == '-';
        name = hasSuffix ? name.substr(0, dash) : name;
        package.hasOwnFailure |= !isGoTestName(name);
        std::string selector = "^";
        for (const char c : escapeRegex(shell, name))
            selector += c == '/' ? std::string("$/^") : std::string(1, c);
        if (hasSuffix && name.contains("/"))
            selector.append("(").append(test->name.substr(dash)).append(")?");
        (isBenchmark ? package.benchmarks : package.tests).insert(selector + '$');
    }
    Selectors commands;
    for (const auto &[path, package] : byPackage) {
        std::string command = "go test " + path + " -count=1";
        if (!package.hasOwnFailure)
            command +=
                " -run " + quoteArgument(shell, package.tests.empty() ? "^$" : joinSelectors(package.tests, "|"));
        if (!package.benchmarks.empty())
            command += " -bench " + quoteArgument(shell, joinSelectors(package.benchmarks, "|"));
        commands.insert(command);
    }
    return joinSelectors(commands, "; ");
}

/// Returns true if `text` is the path of a JavaScript or TypeScript file, and is safe as an argument of npx.
bool isScriptPath(Shell shell, Text text)
{
    return !text.starts_with('-') && canPassToBatchFile(shell, text) &&
           scan::endsWithAny(text, {".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts"});
}

/// Returns a regular expression for `name`, with `pattern` in place of each `separator`.
std::string makeTitlePattern(Shell shell, Text name, Text separator, Text pattern)
{
    std::string result;
    for (; name.contains(separator); name = scan::sliceAfter(name, separator))
        result.append(escapeRegex(shell, scan::sliceBefore(name, separator))).append(pattern);
    return result + escapeRegex(shell, name);
}

/// Returns the arguments that select the files of `tests`, which their classes name; empty unless all of them do.
std::string makeScriptArguments(const RerunTests &tests, Shell shell, std::string (*escape)(Shell, Text))
{
    if (!std::ranges::all_of(tests, std::bind_front(isScriptPath, shell), &Test::className))
        return {};
    return ' ' + joinSelectors(tests, " ",
                               [&](const Test &test) { return quoteArgument(shell, escape(shell, test.className)); });
}

/// A file that fails to load is a record with the file's name, and has no title to filter by.
std::string makeVitestCommand(const RerunTests &tests, Shell shell)
{
    const std::string files = makeScriptArguments(tests, shell, [](Shell, Text path) { return std::string(path); });
    if (std::ranges::any_of(tests, [](const Test *test) { return test->name == test->className; }))
        return files.empty() ? std::string() : "npx vitest run" + files;
    const auto makeSelector = [&](const Test &test) { return makeTitlePattern(shell, test.name, " > ", "( > | )"); };
    return "npx vitest run" + files + " -t " +
           quoteArgument(shell, "(^| )(" + joinSelectors(tests, "|", makeSelector) + ")$");
}

/// Playwright matches the project, the file and the titles joined by spaces, with tags after each title.
std::string makePlaywrightCommand(const RerunTests &tests, Shell shell)
{
    const auto makeSelector = [&](const Test &test) {
        const bool hasProjectPrefix = test.name.starts_with('[') && test.name.contains("] ");
        return makeTitlePattern(shell, hasProjectPrefix ? scan::sliceAfter(test.name, "] ") : test.name, " › ",
                                " (.* )?");
    };
    return "npx playwright test" + makeScriptArguments(tests, shell, escapeRegex) + " -g " +
           quoteArgument(shell, "(^| )(" + joinSelectors(tests, "|", makeSelector) + ")( @|$)");
}

/// Some reporters omit the describe blocks from the name, so the pattern is anchored only at the end.
std::string buildJestCommand(const RerunTests &tests, Shell shell)
{
    const auto isLoadFailure = [](const Test *test) { return test->className == "Test suite failed to run"; };
    if (std::ranges::any_of(tests, isLoadFailure)) {
        const auto selectFile = [&](const Test &test) { return quoteArgument(shell, test.name); };
        const bool areAllFiles = std::ranges::all_of(tests, std::bind_front(isScriptPath, shell), &Test::name);
        return areAllFiles ? "npx jest --runTestsByPath " + joinSelectors(tests, " ", selectFile) : std::string();
    }
    const auto makeSelector = [&](const Test &test) { return escapeRegex(shell, trimWhitespace(test.name)); };
    return "npx jest -t " + quoteArgument(shell, "(^| )(" + joinSelectors(tests, "|", makeSelector) + ")$");
}

std::string buildMatlabCommand(const RerunTests &tests, Shell shell)
{
    // A cell array of character vectors needs no double quotes.
    const bool usesCellArray = !canPassToProgram(shell, "\"");
    const char quote = usesCellArray ? '\'' : '"';
    const auto makeSelector = [&](const Test &test) {
        std::string literal(1, quote);
        for (const char c : std::string(test.className) + '/' + std::string(test.name))
            literal.append(c == quote ? 2 : 1, c);
        return literal + quote;
    };
    const std::string names = joinSelectors(tests, ", ", makeSelector);
    const std::string statement =
        "assertSuccess(runtests(" + (usesCellArray ? '{' + names + '}' : '[' + names + ']') + "))";
    return canPassToProgram(shell, statement) ? "matlab -batch " + quoteArgument(shell, statement) : std::string();
}

struct RunnerEntry {
    Text name;
    std::string (*command)(const RerunTests &tests,
                           Shell shell); ///< Null if the command also depends on the result files' paths.
};

/// The runner table, indexed by Runner.
constexpr std::array<RunnerEntry, 11> runnerEntries{{{"pytest", buildPytestCommand},
                                                     {"Maven", buildMavenCommand},
                                                     {"Gradle", nullptr},
                                                     {"dotnet", buildDotNetCommand},
                                                     {"CTest", buildCTestCommand},
                                                     {"GoogleTest", buildGoogleTestCommand},
                                                     {"Go", buildGoCommand},
                                                     {"Jest", buildJestCommand},
                                                     {"MATLAB", buildMatlabCommand},
                                                     {"Vitest", makeVitestCommand},
                                                     {"Playwright", makePlaywrightCommand}}};

} // namespace

std::vector<Runner> rankRunners(const Snapshot &snapshot, RecordId record)
{
    std::vector<Runner> runners{detectRunner(snapshot, record).value_or(Runner::Pytest)};
    for (size_t index = 0; index < runnerEntries.size(); ++index) {
        if (Runner(index) != runners.front())
            runners.push_back(Runner(index));
    }
    return runners;
}

QString getRunnerName(Runner runner)
{
    return toQString(runnerEntries[size_t(runner)].name);
}

QString buildRerunCommand(const Snapshot &snapshot, std::span<const RecordId> records, Runner runner, Shell shell)
{
    if (records.empty())
        return {};
    if (runner == Runner::Gradle)
        return toQString(makeGradleCommands(snapshot, records, shell));
    RerunTests tests;
    tests.reserve(records.size());
    for (const RecordId record : records)
        tests.push_back(&snapshot.test(record));
    const bool isTUnit = runner == Runner::DotNet && (snapshot.getFile(records.front()).format.starts_with("tunit") ||
                                                      snapshot.getFileSuite(records.front()).framework == "tunit");
    return toQString(isTUnit ? buildTUnitCommand(tests, shell) : runnerEntries[size_t(runner)].command(tests, shell));
}

} // namespace assay
