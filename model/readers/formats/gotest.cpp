#include "formats.h"
#include "model/readers/common/values.h"

#include <list>
#include <ranges>
#include <set>
#include <unordered_map>

namespace assay {

namespace {

/// Returns `output` without the "===" and "---" status lines that `go test` adds.
std::string stripGoFraming(Text output)
{
    std::string stripped;
    while (!output.empty()) {
        const Text line = takeLine(output);
        if (!line.starts_with("=== ") &&
            !isOneOf(trimWhitespace(line).substr(0, 9), {"--- FAIL:", "--- PASS:", "--- SKIP:"}))
            stripped.append(line).append("\n");
    }
    return stripped;
}

/// Returns the first line of a panic, or all of `output` if it has at most 3 lines. In longer output, the first line is
/// often just logging.
Text extractGoMessage(Text output)
{
    if (const size_t panic = output.starts_with("panic: ") ? 0 : output.find("\npanic: "); panic != Text::npos)
        return getFirstLine(output.substr(panic));
    constexpr int maxLines = 3;
    return std::ranges::count(output, '\n') <= maxLines ? trimWhitespace(output) : Text();
}

/// Returns the offset of the line in `output` at which the runtime's crash report starts; npos if there is none.
size_t findGoCrashReport(Text output)
{
    for (const Text prefix : {"panic: test timed out after ", "panic: ", "fatal error: ", "SIGQUIT: "}) {
        for (size_t at = output.find(prefix); at != Text::npos; at = output.find(prefix, at + 1)) {
            if (at == 0 || output[at - 1] == '\n' || prefix.contains("timed out"))
                return prefix.contains("timed out") || output.substr(at).contains("\ngoroutine ") ? at : Text::npos;
        }
    }
    return Text::npos;
}

/// Returns the names that a timeout's report lists under "running tests:", since Go 1.20.
std::set<Text> parseRunningTests(Text report)
{
    std::set<Text> names;
    takeLine(report);
    if (trimWhitespace(takeLine(report)) != "running tests:")
        return names;
    while (report.starts_with("\t\t")) {
        const Text line = trimWhitespace(takeLine(report));
        names.insert(line.substr(0, line.rfind(" (")));
    }
    return names;
}

/// Reads the events of `go test -json`.
class GoTestReader {
public:
    explicit GoTestReader(ResultBuilder &builder) : m_builder(builder) {}

    bool read(Text text)
    {
        JsonParser parser;
        int lineNumber = 0;
        while (!text.empty() && !m_builder.isCancelled()) {
            const Text line = takeLine(text);
            ++lineNumber;
            // Console output may precede an event on the same line, and the program's own JSON may occur between
            // events.
            const size_t action = line.find("\"Action\"");
            const size_t start =
                std::min(line.find("{\"Time\""), action == Text::npos ? action : line.rfind('{', action));
            if (start == Text::npos && !(text.empty() && line.starts_with('{') && !line.ends_with('}'))) {
                readConsoleLine(line);
                continue;
            }
            for (const Json &event :
                 parser.parse(line.substr(start == Text::npos ? 0 : start), m_builder, lineNumber)) {
                if (!event.isTruncated())
                    readEvent(event.members());
            }
        }
        if (m_builder.exceedsRecordLimit())
            return true;
        for (const std::string &path : m_failedBuilds) {
            Package &package = findOrAddPackage(path);
            package.buildFailed = !package.failedBefore;
            package.output += m_buildOutputs[path];
        }
        const bool unfinished = std::ranges::any_of(m_packages, [](const auto &entry) { return entry.second.running; });
        if (unfinished && m_builder.file().problems.empty())
            m_builder.reportTruncation(lineNumber);
        for (auto &[name, package] : m_packages) {
            endPackage(package, package.buildFailed ? "fail" : "");
            m_builder.suite(package.suite).standardOutput = m_builder.adopt(package.allOutput);
        }
        removeParentsThatNeverFailed();
        return !m_packages.empty() || !m_builder.file().problems.empty();
    }

private:
    struct Run {
        std::string name;
        Timestamp started;
        double durationMs = unknownDuration;
        std::optional<Outcome> outcome;
        std::string output;
        Run *parent = nullptr;
        Run *failedSubtest = nullptr;
        bool hasSubtests = false;
        std::vector<Property> attributes;
    };

    /// State of one package. `output` and the members after it describe its current execution.
    struct Package {
        quint32 suite = 0;
        std::string allOutput;
        bool failedBefore = false;
        std::string output;
        std::list<Run> runs;
        std::unordered_map<Text, Run *> newestRuns;
        bool running = false;
        bool buildFailed = false;
    };

    Package &findOrAddPackage(Text name)
    {
        name = name.substr(0, name.find(' ')); // An import path is followed by " [path.test]".
        const auto [entry, added] = m_packages.try_emplace(m_builder.intern(name));
        if (added)
            entry->second.suite = m_builder.addSuite(name);
        return entry->second;
    }

    /// Before Go 1.24, a build failure produces no events, only compiler output and a final FAIL line.
    void readConsoleLine(Text line)
    {
        appendBlock(m_console, line);
        if (!line.starts_with("FAIL\t") || !line.ends_with(" failed]"))
            return;
        Package &package = findOrAddPackage(line.substr(5));
        appendBlock(package.output, std::exchange(m_console, {}));
        package.buildFailed = true;
    }

    void readEvent(const JsonMembers &event)
    {
        const Text action = event["Action"].text();
        const Text output = event["Output"].text();
        if (action.starts_with("build-")) {
            m_buildOutputs[std::string(event["ImportPath"].text())] += output;
            if (action == "build-fail")
                m_failedBuilds.emplace(event["ImportPath"].text());
            return;
        }
        if (action.empty())
            return;
        Package &package = findOrAddPackage(event["Package"].text());
        package.running = true;
        const Timestamp time = parseTimestamp(event["Time"].text());
        const std::optional<double> elapsed = event["Elapsed"].number();
        const double durationMs = elapsed ? validateDuration(*elapsed * 1000) : unknownDuration;
        const bool isEndEvent = action == "pass" || action == "fail" || action == "skip" || action == "bench";
        FileSuite &suite = m_builder.suite(package.suite);
        suite.started = suite.started.isValid() ? suite.started : time;

        if (const Text name = event["Test"].text(); !name.empty()) {
            const size_t runCount = package.runs.size();
            Run &run = findOrAddRun(package, name, action == "run", time);
            if (package.runs.size() > runCount)
                m_builder.countBufferedRecord();
            run.output += output;
            if (action == "attr")
                run.attributes.push_back(
                    {m_builder.intern(event["Key"].text()), m_builder.store(event["Value"].text())});
            if (isEndEvent) {
                run.outcome = action == "fail"   ? Outcome::Failed
                              : action == "skip" ? Outcome::Skipped
                                                 : Outcome::Passed;
                run.durationMs = durationMs;
            }
            return;
        }
        package.output += output;
        if (isEndEvent) {
            if (const std::string build(event["FailedBuild"].text()); !build.empty()) {
                package.output.insert(0, m_buildOutputs[build]);
                m_failedBuilds.erase(build);
            }
            suite.durationMs = durationMs;
            endPackage(package, action);
        }
    }

    static Run &findOrAddRun(Package &package, Text name, bool isStartEvent, Timestamp time)
    {
        if (const auto found = package.newestRuns.find(name); !isStartEvent && found != package.newestRuns.end())
            return *found->second;
        Run &run = package.runs.emplace_back(Run{std::string(name), time});
        // A subtest name may contain slashes, so not every prefix names a test.
        Text parentName = name;
        for (int depth = 0; !run.parent && parentName.contains("/") && depth < maxNestingDepth; ++depth) {
            parentName = parentName.substr(0, parentName.rfind('/'));
            if (const auto found = package.newestRuns.find(parentName); found != package.newestRuns.end())
                run.parent = found->second;
        }
        if (run.parent)
            run.parent->hasSubtests = true;
        return *(package.newestRuns[run.name] = &run);
    }

    /// Infers the outcome of a `run` without an end event, which normally indicates a panic or timeout. Passing
    /// benchmarks also have none, nor (before Go 1.20) do tests whose output lacks a trailing newline.
    static Outcome inferUnfinishedOutcome(const Run &run, Text packageAction)
    {
        if (run.output.contains("--- SKIP: " + run.name + " ("))
            return Outcome::Skipped;
        const bool passed = packageAction == "pass" || run.output.contains("--- PASS: " + run.name + " (");
        return passed ? Outcome::Passed : Outcome::Failed;
    }

    /// Benchmarks run in sequence, so only the last one can be the one that a crash interrupted.
    static void passFinishedBenchmarks(Package &package)
    {
        const bool hasVerdictLine = package.output.contains("\nFAIL\n") || package.output.starts_with("FAIL\n");
        for (Run &run : package.runs) {
            if (run.outcome || !run.name.starts_with("Benchmark") || run.output.contains("--- SKIP: ") ||
                run.output.contains("--- FAIL: ") || findGoCrashReport(run.output) != Text::npos)
                continue;
            if (&run != &package.runs.back() || hasVerdictLine || run.output.contains("/op"))
                run.outcome = Outcome::Passed;
        }
    }

    /// test2json attributes a crash report to the test that printed last. Moves it to the tests that were running.
    static void reassignCrashReport(Package &package)
    {
        std::string *source = &package.output;
        size_t offset = findGoCrashReport(*source);
        for (Run &run : package.runs | std::views::reverse) {
            if (offset != Text::npos)
                break;
            source = &run.output;
            offset = findGoCrashReport(*source);
            const bool isOwn = !run.hasSubtests ? run.outcome == Outcome::Failed : run.outcome != Outcome::Passed;
            if (offset != Text::npos && isOwn && !Text(*source).substr(offset).starts_with("panic: test timed out"))
                return;
        }
        if (offset == Text::npos)
            return;
        const std::string report = source->substr(offset);
        source->resize(offset);
        const std::set<Text> runningTests = parseRunningTests(report);
        constexpr int maxCopies = 16; // Tests beyond this count receive only the report's first line.
        int copyCount = 0;
        for (Run &run : package.runs) {
            const bool isListed = runningTests.contains(run.name);
            if (run.outcome || inferUnfinishedOutcome(run, {}) != Outcome::Failed || (run.hasSubtests && !isListed))
                continue;
            const bool getsReport = (isListed || runningTests.empty()) && ++copyCount <= maxCopies;
            appendBlock(run.output, getsReport ? Text(report) : getFirstLine(report));
        }
        if (copyCount == 0)
            appendBlock(package.output, report);
    }

    /// A parent that failed by itself in one execution is a test, so its passing executions count too.
    void removeParentsThatNeverFailed()
    {
        if (m_passedParents.empty())
            return;
        std::vector<Test> &tests = m_builder.file().tests;
        std::set<std::pair<quint32, Text>> failedTests;
        for (const Test &test : tests) {
            if (isFailure(test.outcome))
                failedTests.emplace(test.suite, test.name);
        }
        for (const size_t index : m_passedParents) {
            if (!failedTests.contains({tests[index].suite, tests[index].name}))
                tests[index].detail = nullptr;
        }
        std::erase_if(tests, [](const Test &test) { return test.detail == nullptr; });
    }

    void endPackage(Package &package, Text action)
    {
        passFinishedBenchmarks(package);
        if (action != "pass")
            reassignCrashReport(package);
        bool anyFailed = false;
        for (Run &run : package.runs | std::views::reverse) { // Visits subtests before their parents.
            if (!run.outcome)
                run.outcome = inferUnfinishedOutcome(run, action);
            Run *failed = run.failedSubtest ? run.failedSubtest : run.outcome == Outcome::Failed ? &run : nullptr;
            if (run.hasSubtests && failed != &run) // A subtest's panic appears in its parent's output.
                appendBlock(failed ? failed->output : package.allOutput, stripGoFraming(run.output));
            if (run.parent && !run.parent->failedSubtest)
                run.parent->failedSubtest = failed;
            anyFailed |= failed != nullptr;
        }
        for (Run &run : package.runs) {
            const bool isPassedParent = run.hasSubtests && run.outcome == Outcome::Passed && !run.failedSubtest;
            if (isPassedParent)
                m_passedParents.push_back(m_builder.file().tests.size());
            if (!run.hasSubtests || isPassedParent || (run.outcome == Outcome::Failed && !run.failedSubtest))
                addTest(package, run);
        }
        if (action == "fail" && !anyFailed) {
            Run packageRun{.name = std::string(m_builder.suite(package.suite).name), .outcome = Outcome::Error};
            packageRun.output = package.output;
            addTest(package, packageRun);
        }
        package = {package.suite, std::move(package.allOutput.append(package.output)),
                   package.failedBefore || action == "fail"};
    }

    void addTest(const Package &package, Run &run)
    {
        m_draft.name = run.name;
        m_draft.className = m_builder.suite(package.suite).name;
        m_draft.suite = package.suite;
        m_draft.outcome = run.outcome.value_or(Outcome::Failed);
        m_draft.started = run.started;
        m_draft.durationMs = run.durationMs;
        constexpr size_t maxInheritedAttributes = 100;
        for (const Run *owner = &run; owner; owner = owner->parent) {
            const size_t count = owner == &run ? run.attributes.size() : maxInheritedAttributes;
            for (const Property &attribute : owner->attributes | std::views::take(count))
                m_draft.addTrait(attribute.name, attribute.value);
        }
        std::string testOutput = stripGoFraming(run.output);
        if (isFailure(m_draft.outcome))
            m_draft.addReason({{}, extractGoMessage(testOutput), testOutput});
        else if (isSkip(m_draft.outcome))
            m_draft.message = trimWhitespace(testOutput);
        if (!testOutput.empty())
            m_draft.standardOutput = std::move(run.output);
        m_builder.addTest(m_draft);
    }

    ResultBuilder &m_builder;
    std::map<Text, Package> m_packages;
    std::map<std::string, std::string> m_buildOutputs;
    std::set<std::string> m_failedBuilds; ///< Failed builds that no package event has reported yet.
    std::vector<size_t> m_passedParents;  ///< Indexes into ResultFile::tests.
    std::string m_console;
    TestDraft m_draft;
};

bool isLikelyGoTest(std::string_view head, const QString &name)
{
    if (!head.starts_with('{') && !hasAnyExtension(name, {"json", "jsonl", "ndjson", "log", "out", "txt", ""}))
        return false;
    while (!head.empty()) {
        const Text line = takeLine(head);
        if (line.starts_with('{') && line.contains("\"Action\"") &&
            containsQuotedKey(line, {"start", "run", "output", "build-output", "build-fail", "pass", "fail", "skip"}))
            return true;
    }
    return false;
}

} // namespace

const LineFormat goTestFormat{
    "gotest",
    isLikelyGoTest,
    [](Text text, ResultBuilder &builder) { return GoTestReader(builder).read(text); },
    {.priority = 40, .extensions = {".jsonl", ".json"}, .runner = "go", .omitsParentTests = true}};

} // namespace assay
