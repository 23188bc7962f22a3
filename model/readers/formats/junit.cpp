#include "dotnet.h"
#include "formats.h"
#include "junitcase.h"
#include "junitreruns.h"
#include "model/readers/common/values.h"
#include "nodesummary.h"
#include "playwrightjunit.h"

#include <algorithm>

namespace assay {

namespace {

/// Removes the timestamp that unittest-xml-reporting appends to a suite `name`, as in "CartTest-20260302091500".
Text stripTimestampSuffix(Text name)
{
    constexpr size_t digits = 14;
    const size_t dash = name.find_last_not_of("0123456789");
    return dash != Text::npos && name[dash] == '-' && name.size() - dash - 1 == digits ? name.substr(0, dash) : name;
}

/// Returns the framework that the attributes of the suite element `node` identify; empty if they identify none.
Text detectJUnitFramework(const XmlNode &node)
{
    static constexpr std::pair<Text, Text> rootNames[] = {{"pytest", "pytest"},     {"pytest tests", "pytest"},
                                                          {"jest tests", "jest"},   {"vitest tests", "vitest"},
                                                          {"Mocha Tests", "mocha"}, {"AllTests", "googletest"}};
    const Text name = node["name"];
    for (const auto &[rootName, framework] : rootNames) {
        if (name == rootName && (!node.parent().exists() || name == "pytest"))
            return framework;
    }
    if (node["hostname"] == "tbd")
        return "catch2";
    if (node.hasAttribute("doctest_version"))
        return "doctest";
    if (node.name() == "testsuites")
        return node.hasAttribute("id") && node.hasAttribute("name") && node["id"].empty() && name.empty() ? "playwright"
                                                                                                          : "";
    const bool isCTest = !node.parent().exists() && node.hasAttribute("disabled") && node.hasAttribute("hostname") &&
                         !node.hasAttribute("errors");
    return isCTest ? "ctest" : "";
}

/// Reads all dialects of JUnit XML.
class JUnitReader : public XmlReader {
public:
    using XmlReader::XmlReader;

    Visit onStartElement(const XmlNode &node) override
    {
        const Text name = node.name();
        if (name == "testcase" || name == "properties" || name == "system-out" || name == "system-err" ||
            name == "error" || name == "failure")
            return Visit::Collect;
        // Eclipse's export always has a `tests` attribute.
        if (name == "testrun" && !node.hasAttribute("tests") && !node.parent().exists())
            return Visit::Reject;
        if (isSuite(node))
            openSuite(node);
        return Visit::Enter;
    }

    void onCollectedElement(const XmlNode &node) override
    {
        OpenSuite &suite = m_openSuites.back();
        if (node.name() == "testcase") {
            readCase(node);
        } else if (node.name() == "properties") {
            readSuiteProperties(node, suite);
        } else if (node.name() == "system-err" && node.parent()["name"] == junitProblemsSuite) {
            for (Text lines = trimWhitespace(node.text()); !lines.empty();)
                m_builder.addProblem(Diagnostic(DiagnosticCode::ImportedProblem, toSingleLine(takeLine(lines), 2000)));
        } else if (node.name().starts_with("system-")) {
            findLoggedAttachments(node.text(), m_builder.file().attachments, m_builder);
            node.moveTextTo(node.name() == "system-out" ? suite.standardOutput : suite.standardError);
        } else {
            if (!suite.suiteFailure)
                suite.suiteFailure = std::make_unique<TestDraft>();
            readJUnitFailure(node, *suite.suiteFailure);
            suite.suiteFailure->type = m_builder.intern(suite.suiteFailure->type);
            suite.suiteFailure->file = m_builder.intern(suite.suiteFailure->file);
            ++suite.counts.failures;
        }
    }

    void onEndElement(const XmlNode &node) override
    {
        if (!isSuite(node))
            return;
        OpenSuite &suite = m_openSuites.back();
        restoreFlakyFailures(node, suite);
        constexpr size_t maxFoldedDepth = 4; // Each level is another pass over the tests below it.
        if (suite.isPytest && m_openSuites.size() <= maxFoldedDepth)
            mergePytestReruns(m_builder, suite.firstTest, size_t(parseCount(node["tests"])));
        else if (m_builder.suite(suite.index).framework == "go" && node.name() == "testsuite" &&
                 m_openSuites.size() <= maxFoldedDepth)
            markGoParentReruns(m_builder, suite.firstTest);
        completeSuite(suite);
        if (m_openSuites.size() > 1)
            m_nodeSummary.addSuite(m_builder.suite(suite.index).name, suite.hasFailedCase);
        const TestCounts missing = countMissingRecords(node, suite);
        const JUnitCounts counts = suite.counts;
        const bool countsNonTestItems = suite.countsNonTestItems;
        const size_t firstTest = suite.firstTest;
        const bool hasFailedCase = suite.hasFailedCase;
        m_openSuites.pop_back();

        if (!m_openSuites.empty()) {
            OpenSuite &parent = m_openSuites.back();
            parent.counts += counts;
            parent.hasFailedCase |= hasFailedCase;
            parent.missing = {parent.missing.tests + missing.tests, parent.missing.failures + missing.failures};
            parent.countsNonTestItems |= countsNonTestItems;
        } else if (missing.tests > 0 || missing.failures > 0) {
            const TestCounts actual = m_builder.countTestsSince(firstTest);
            m_builder.validateHeaderCounts({actual.tests + missing.tests, actual.failures + missing.failures}, actual);
        }
    }

    void finish() override
    {
        for (; !m_openSuites.empty(); m_openSuites.pop_back())
            completeSuite(m_openSuites.back());
        addRunFailure();
    }

    void readComment(Text text) override
    {
        OpenSuite &root = m_openSuites.back();
        if (root.hasNodeSummary || !m_nodeSummary.readComment(text))
            return;
        root.hasNodeSummary = true;
        for (FileSuite &suite : std::span(m_builder.file().suites).subspan(root.index))
            suite.framework = "node";
        if (m_nodeSummary.findUnreportedFailure(std::span(m_builder.file().tests).subspan(root.firstTest), m_draft)) {
            m_draft.suite = root.index;
            m_builder.addTest(m_draft);
        }
        m_nodeSummary = {};
    }

private:
    struct OpenSuite {
        quint32 index = 0;
        size_t firstTest = 0;
        bool isPytest = false;
        bool countsNonTestItems = false; ///< The header's `tests` counts assertions, subtests or requests.
        bool hasFailedCase = false;
        bool hasNodeSummary = false;
        std::vector<size_t> flakyIndexes; ///< Indexes of the suite's own tests that are marked flaky="true".
        JUnitCounts counts;
        TestCounts missing; ///< Counts declared by nested suite headers in excess of their records.
        std::string standardOutput;
        std::string standardError;
        std::unique_ptr<TestDraft> suiteFailure;
    };

    static bool isSuite(const XmlNode &node)
    {
        return node.name() == "testsuite" || node.name() == "testsuites" || !node.parent().exists();
    }

    void openSuite(const XmlNode &node)
    {
        const XmlNode &parent = node.parent();
        const Text name = node["name"];
        const Text host = node["hostname"];
        OpenSuite suite{.firstTest = m_builder.file().tests.size()};
        suite.isPytest = node.name() == "testsuite" && (name == "pytest" || parent["name"] == "pytest tests");
        const bool isCatchOrDoctest = host == "tbd" || node.hasAttribute("doctest_version");
        const bool isNewman = node.name() == "testsuite" && parent.hasAttribute("tests") &&
                              !parent.hasAttribute("failures") &&
                              node["id"].size() == Text("00000000-0000-0000-0000-000000000000").size();
        suite.countsNonTestItems = suite.isPytest || isCatchOrDoctest || isNewman;

        // PHPUnit wraps the rows of a data provider in a suite named Class::method.
        if (parent.name() == "testsuite" && (name.empty() || name.contains("::"))) {
            suite.index = m_openSuites.back().index;
            m_openSuites.push_back(std::move(suite));
            return;
        }
        suite.index = m_builder.addSuite(stripTimestampSuffix(name));
        FileSuite &fileSuite = m_builder.suite(suite.index);
        if (!m_openSuites.empty()) {
            const FileSuite &outer = m_builder.suite(m_openSuites.back().index);
            fileSuite = {selectNonEmpty(fileSuite.name, outer.name), outer.runtime, outer.operatingSystem,
                         outer.machine};
            fileSuite.properties = outer.properties;
            fileSuite.framework = outer.framework;
            fileSuite.sourceFile = outer.sourceFile;
        } else if (node.name() == "testsuites") {
            m_builder.file().execution.started = parseTimestamp(node["timestamp"]);
        }
        fileSuite.sourceFile = selectNonEmpty(m_builder.intern(node["file"]), fileSuite.sourceFile);
        // Cypress writes one report per spec, and states the spec only on an empty first suite.
        if (name == "Root Suite" && !m_openSuites.empty())
            m_builder.suite(m_openSuites.back().index).sourceFile = fileSuite.sourceFile;
        fileSuite.framework = selectNonEmpty(detectJUnitFramework(node), fileSuite.framework);
        fileSuite.started = parseTimestamp(node["timestamp"]);
        fileSuite.durationMs = parseDuration(node["time"]);

        // Playwright stores its project in `hostname`. Its root element always has `id` and `name` attributes, even if
        // empty.
        if (isOneOf(host, {"chromium", "firefox", "webkit"}) || fileSuite.framework == "playwright")
            fileSuite.runtime = m_builder.store(host);
        else
            m_builder.setMachine(suite.index, host);
        m_openSuites.push_back(std::move(suite));
    }

    void readCase(const XmlNode &node)
    {
        OpenSuite &suite = m_openSuites.back();
        const JUnitCounts counts = readJUnitCase(node, m_draft, m_builder);
        suite.counts += counts;
        suite.hasFailedCase |= isFailure(m_draft.outcome);
        if (counts.isMarkedFlaky && !m_draft.attempts.empty())
            suite.flakyIndexes.push_back(m_builder.file().tests.size());
        m_draft.suite = suite.index;
        if (m_builder.suite(suite.index).framework == "playwright")
            restorePlaywrightAttempts(m_draft, m_builder);

        const Text name = m_draft.name;
        const Text title = m_draft.className;
        if (title.empty() || title == "test") { // Node's test runner uses the class name "test" for every case.
            m_draft.className = selectNonEmpty(m_builder.suite(suite.index).name, title);
        } else if (name.size() > title.size() && name.ends_with(title) && name[name.size() - title.size() - 1] == ' ') {
            // Mocha's reporter stores the test title in `classname`.
            m_draft.className = name.substr(0, name.size() - title.size() - 1);
        }
        m_builder.addTest(m_draft);
        for (const XmlNode &inner : node.children("testcase"))
            readCase(inner);
    }

    /// Adds the suite-level failure and logs, which can be assigned only after all cases of `suite` are read.
    void completeSuite(OpenSuite &suite)
    {
        if (suite.suiteFailure && !isReportedByTest(*suite.suiteFailure, suite.firstTest)) {
            TestDraft &failure = *suite.suiteFailure;
            failure.suite = suite.index;
            failure.name = failure.className = m_builder.suite(suite.index).name;
            m_builder.addTest(failure);
            ++suite.counts.attempts;
        }
        if (suite.standardOutput.empty() && suite.standardError.empty())
            return;
        const Text output = m_builder.adopt(suite.standardOutput);
        const Text errors = m_builder.adopt(suite.standardError);
        const bool sharesOuter = m_openSuites.size() > 1 && m_openSuites[m_openSuites.size() - 2].index == suite.index;
        for (FileSuite &inner : std::span(m_builder.file().suites).subspan(suite.index, sharesOuter ? 1 : Text::npos)) {
            inner.standardOutput = selectNonEmpty(inner.standardOutput, output);
            inner.standardError = selectNonEmpty(inner.standardError, errors);
        }
    }

    bool isReportedByTest(const TestDraft &failure, size_t firstTest) const
    {
        return std::ranges::any_of(std::span(m_builder.file().tests).subspan(firstTest), [&](const Test &test) {
            return isFailure(test.outcome) && test.detail->message.starts_with(failure.message) &&
                   test.detail->stackTrace.starts_with(failure.stackTrace);
        });
    }

    /// Returns the counts that `header` declares in excess of the records in `suite`, excluding the known counting
    /// differences of producers.
    TestCounts countMissingRecords(const XmlNode &header, const OpenSuite &suite) const
    {
        const auto readCount = [&](Text name) { return qint64(parseCount(header[name])); };
        const JUnitCounts &actual = suite.counts;
        const qint64 skips = readCount("skipped") + readCount("skips") + readCount("disabled") + readCount("ignored");
        const qint64 unwrittenSkips = std::max<qint64>(skips - actual.skips, 0);

        // The outermost count takes precedence, because Mocha's suites also count tests excluded by a filter.
        qint64 tests = readCount("tests") == 0 ? suite.missing.tests : readCount("tests") - actual.attempts;
        if (suite.countsNonTestItems || (actual.assertions > 0 && readCount("tests") == actual.assertions))
            tests = 0;

        // WebdriverIO counts each failed test both as a failure and as an error.
        const qint64 errors = readCount("errors");
        const bool ignoreErrorCount =
            m_errorsAreMessages || (errors == readCount("failures") && errors == actual.errors);
        const qint64 failures = readCount("failures") + (ignoreErrorCount ? 0 : errors);
        return {std::max<qint64>(tests - unwrittenSkips, 0),
                std::max(failures - actual.failures, suite.missing.failures)};
    }

    /// A header that counts the cases marked flaky="true" as failures, and has no `flakes`, means that they failed.
    void restoreFlakyFailures(const XmlNode &header, OpenSuite &suite)
    {
        if (suite.flakyIndexes.empty() || header.hasAttribute("flakes") ||
            qint64(parseCount(header["failures"])) + parseCount(header["errors"]) <= suite.counts.failures)
            return;
        for (const size_t index : suite.flakyIndexes) {
            Test &test = m_builder.file().tests[index];
            TestDetail &detail = m_builder.getMutableDetail(test);
            const Attempt &last = detail.attempts.back();
            suite.counts.failures += std::ssize(detail.attempts);
            test.outcome = last.outcome;
            detail.type = last.type;
            detail.message = last.message;
            detail.stackTrace = last.stackTrace;
            detail.attempts = detail.attempts.first(detail.attempts.size() - 1);
        }
    }

    void readSuiteProperties(const XmlNode &node, OpenSuite &suite)
    {
        std::vector<Property> properties;
        for (const XmlNode &property : node.children())
            properties.push_back(readJUnitProperty(property));
        m_builder.addSuiteProperties(suite.index, properties);
        const auto getValue = [&](Text name) {
            const auto found = std::ranges::find(properties, name, &Property::name);
            return found == properties.end() ? Text() : found->value;
        };
        Text &framework = m_builder.suite(suite.index).framework;
        if (std::ranges::contains(properties, "go.version", &Property::name))
            framework = "go";
        m_errorsAreMessages |= framework == "go" || std::ranges::contains(properties, "QTestVersion", &Property::name);

        // Microsoft.Testing.Platform repeats the state of the entire run in each suite.
        if (!getValue("test-framework-uid").empty()) {
            framework = getValue("test-framework").starts_with("TUnit") ? "tunit" : "dotnet";
            if (const qint64 exitCode = parseExitCode(getValue("exit-code")); exitCode != 0)
                m_exitCode = exitCode;
        }
        m_isAborted |= isOneOf(getValue("run-status"), {"aborted"}) || isOneOf(getValue("incomplete"), {"true"});
    }

    /// Adds a record for a crash or an abort of Microsoft.Testing.Platform, which belongs to no test.
    void addRunFailure()
    {
        if (!m_isAborted && m_exitCode == 0)
            return;
        const bool hasFailedTests = m_builder.countTestsSince(0).failures > 0;
        if (hasFailedTests && !m_isAborted && isExitCodeOfFailedTests(m_exitCode, m_builder))
            return;
        m_draft.suite = m_builder.addSuite("TestRun");
        m_draft.name = m_draft.className = "TestRun";
        m_draft.outcome = Outcome::Error;
        m_draft.message = (m_isAborted ? QStringLiteral("The test run was aborted.")
                                       : QStringLiteral("The test run failed outside its tests."))
                              .toStdString();
        if (m_exitCode != 0)
            appendBlock(m_draft.message, QStringLiteral("Exit code: %1").arg(m_exitCode).toStdString());
        m_builder.addTest(m_draft);
    }

    std::vector<OpenSuite> m_openSuites;
    bool m_errorsAreMessages = false; ///< Qt 5 and gotestsum count lines of warnings in the header's `errors`.
    NodeSummary m_nodeSummary;
    bool m_isAborted = false;
    qint64 m_exitCode = 0;
    TestDraft m_draft;
};

} // namespace

const XmlFormat junitFormat{
    "junit", {"testsuites", "testsuite", "testrun"}, createXmlReader<JUnitReader>, {.priority = 20}};

} // namespace assay
