#include "formats.h"
#include "istanbul.h"
#include "model/readers/common/values.h"
#include "runnersupport.h"

#include <algorithm>

namespace assay {
namespace {

Outcome parseJestOutcome(Text status)
{
    if (isOneOf(status, {"passed", "focused"}))
        return Outcome::Passed;
    return isOneOf(status, {"pending", "skipped", "todo", "disabled"}) ? Outcome::Skipped : Outcome::Failed;
}

/// Reads the output of `jest --json` and of Vitest's JSON reporter, and the aggregated result that Jest passes to a
/// results processor.
class JestReader {
public:
    JestReader(const Json &root, ResultBuilder &builder, bool isVitest)
        : m_root(root), m_builder(builder), m_isVitest(isVitest)
    {
    }

    void read()
    {
        const size_t firstTest = m_builder.file().tests.size();
        m_builder.file().execution.started = fromEpochMilliseconds(m_root["startTime"].number());
        for (const Json &file : m_root["testResults"].items()) {
            if (!m_builder.isCancelled())
                readFile(file);
        }
        readIstanbulCoverage(m_root["coverageMap"], m_builder);
        if (m_root.isTruncated())
            return;
        m_builder.validateHeaderCounts({m_root["numTotalTests"].toCount(), m_root["numFailedTests"].toCount()},
                                       m_builder.countTestsSince(firstTest));
        if (m_root["success"].toDisplayString() == "false" || m_root["wasInterrupted"].isTrue())
            reportUnexplainedFailure(m_builder);
    }

private:
    void readFile(const Json &file)
    {
        m_path = selectNonEmpty(file["name"].text(), file["testFilePath"].text());
        m_suite = m_builder.addSuite(shortenTestPath(m_path));
        FileSuite &suite = m_builder.suite(m_suite);
        suite.framework = m_isVitest ? "vitest" : "jest";
        suite.started = fromEpochMilliseconds(file["startTime"].number());
        suite.durationMs = computeDuration(suite.started, fromEpochMilliseconds(file["endTime"].number()));

        const size_t firstTest = m_builder.file().tests.size();
        const Json tests = file["assertionResults"].exists() ? file["assertionResults"] : file["testResults"];
        for (const Json &test : tests.items()) {
            if (!test.isTruncated() && !m_builder.isCancelled())
                readTest(test.members());
        }
        if (!file.isTruncated())
            readFileFailure(file, firstTest);
    }

    void readTest(const JsonMembers &test)
    {
        // Each runner's own JUnit reporter and name filter use this separator.
        std::string name;
        for (const Json &ancestor : test["ancestorTitles"].items()) {
            if (!ancestor.text().empty())
                name.append(ancestor.text()).append(m_isVitest ? " > " : " ");
        }
        m_draft.name = name.append(selectNonEmpty(test["title"].text(), test["fullName"].text()));

        // Vitest retains the errors of earlier attempts on a test that passed.
        const Outcome outcome = parseJestOutcome(test["status"].text());
        const bool failuresAreAttempts = m_isVitest && outcome == Outcome::Passed;
        const std::vector<Json> reasons = test[failuresAreAttempts ? "failureMessages" : "retryReasons"].items();
        m_draft.retries = std::max(test["invocations"].toCount() - 1, 0);
        if (failuresAreAttempts || std::ssize(reasons) == m_draft.retries) {
            for (const Json &reason : reasons) {
                m_draft.outcome = Outcome::Failed;
                addScriptError(m_draft, {}, reason.text(), m_builder);
                convertToAttempt(m_draft, m_scratch);
            }
        }
        m_draft.outcome = outcome;
        if (outcome != Outcome::Passed) {
            for (const Json &failure : test["failureMessages"].items())
                addScriptError(m_draft, {}, failure.text(), m_builder);
        }
        m_draft.started = fromEpochMilliseconds(test["startAt"].number());
        m_draft.durationMs = validateDuration(test["duration"].number());
        m_draft.line = test["location"]["line"].toCount();
        for (const Json &tag : test["tags"].items())
            m_draft.tags.push_back(tag.text());
        addTest();
    }

    /// Adds a record if the file failed to load or a hook failed, and no test from index `firstTest` has that failure.
    void readFileFailure(const Json &file, size_t firstTest)
    {
        if (file["status"].text() != "failed" && !file["testExecError"].isObject())
            return;
        const std::string report =
            stripControlCharacters(selectNonEmpty(file["message"].text(), file["failureMessage"].text()));
        // Jest's message repeats the failures of the tests, and then has those of the file.
        constexpr Text heading = "● Test suite failed to run";
        const size_t headingOffset = report.find(heading);
        const Text error =
            trimWhitespace(Text(report).substr(headingOffset == Text::npos ? 0 : headingOffset + heading.size()));
        const auto hasSameFailure = [&](const Test &test) {
            const bool isFileError = m_isVitest || headingOffset != Text::npos;
            return isFailure(test.outcome) && (!isFileError || test.detail->message.contains(getFirstLine(error)));
        };
        if (std::ranges::any_of(std::span(m_builder.file().tests).subspan(firstTest), hasSameFailure))
            return;
        m_draft.name = m_builder.suite(m_suite).name;
        m_draft.outcome = Outcome::Error;
        addScriptError(m_draft, {},
                       selectNonEmpty(error, "The test file failed outside its tests, for example in a hook."),
                       m_builder);
        addTest();
    }

    void addTest()
    {
        m_draft.suite = m_suite;
        m_draft.className = m_builder.suite(m_suite).name;
        m_draft.file = m_path;
        m_builder.addTest(m_draft);
    }

    Json m_root;
    ResultBuilder &m_builder;
    bool m_isVitest;
    Text m_path;
    quint32 m_suite = 0;
    TestDraft m_draft;
    Arena m_scratch;
};

template <bool isVitest>
bool readJest(const Json &root, ResultBuilder &builder)
{
    // Vitest imitates Jest's format, except for the count of runtime errors.
    if (!root["testResults"].isArray() || !root["numTotalTests"].exists() ||
        root["numRuntimeErrorTestSuites"].exists() == isVitest)
        return false;
    JestReader(root, builder, isVitest).read();
    return true;
}

bool isLikelyJest(std::string_view head, const QString & /*name*/)
{
    return containsQuotedKey(head, {"numFailedTestSuites", "numTotalTests", "assertionResults", "wasInterrupted"});
}

} // namespace

const JsonFormat jestFormat{"jest", isLikelyJest, readJest<false>, {.runner = "jest", .nameIncludesGroups = true}};
const JsonFormat vitestFormat{"vitest", isLikelyJest, readJest<true>, {.runner = "vitest"}};

} // namespace assay
