#include "formats.h"
#include "model/core/textscan.h"
#include "model/readers/common/values.h"
#include "model/readers/json/jsonlines.h"
#include "runnersupport.h"

#include <map>

namespace assay {
namespace {

/// Reads the events of `dart test --reporter json` and `flutter test --machine`.
class DartReader {
public:
    explicit DartReader(ResultBuilder &builder) : m_builder(builder) {}

    /// Returns false if `text` has no "start" event.
    bool read(Text text)
    {
        readJsonLines(text, m_builder, [this](const Json &event) { readEvent(event.members()); });
        addBufferedTests();
        if (m_unfinishedRunCount > 0)
            reportUnfinishedStream(text, m_builder);
        if (m_hasFailedRun)
            reportUnexplainedFailure(m_builder);
        return m_isStarted;
    }

private:
    struct Suite {
        quint32 index = 0;
        Text path;
    };

    /// Tests are buffered, because an asynchronous error can fail a test after its "testDone" event.
    struct BufferedTest {
        TestDraft draft;
        double startMs = 0;
        /// False while the test is running, and for hidden tests such as "loading" and "(setUpAll)".
        bool isReported = false;
    };

    void readEvent(const JsonMembers &event)
    {
        const Text type = event["type"].text();
        const double timeMs = event["time"].number().value_or(0);
        if (type == "start") { // Ids restart in concatenated output.
            addBufferedTests();
            ++m_unfinishedRunCount;
            m_isStarted = true;
        } else if (type == "done") {
            --m_unfinishedRunCount;
            m_hasFailedRun |= !event["success"].isTrue();
        } else if (type == "suite") {
            readSuite(event["suite"]);
        } else if (type == "testStart") {
            startTest(event["test"].members(), timeMs);
        } else if (const auto found = m_tests.find(event["testID"].toCount()); found != m_tests.end()) {
            if (type == "testDone")
                finishTest(event, timeMs, found->second);
            else if (type == "error")
                readError(event, found->second.draft);
            else if (type == "print")
                readMessage(event, found->second.draft);
        }
    }

    void readSuite(const Json &suite)
    {
        const Text platform = suite["platform"].text();
        const Text path = m_builder.intern(suite["path"].text());
        const quint32 index = m_builder.findOrAddSuite(shortenTestPath(path), platform == "vm" ? Text() : platform);
        m_builder.suite(index).framework = "dart";
        m_suites[suite["id"].toCount()] = {index, path};
    }

    void startTest(const JsonMembers &test, double timeMs)
    {
        const auto suite = m_suites.find(test["suiteID"].toCount());
        m_builder.countBufferedRecord();
        BufferedTest &buffered = m_tests[test["id"].toCount()];
        buffered.startMs = timeMs;
        TestDraft &draft = buffered.draft;
        draft.name = m_scratch.copy(test["name"].text());
        draft.message = test["metadata"]["skipReason"].text();
        // For testWidgets(), `line` is in the Flutter framework and `root_line` is in the test file.
        draft.line = (test["root_line"].toCount() > 0 ? test["root_line"] : test["line"]).toCount();
        if (suite == m_suites.end())
            return;
        draft.suite = suite->second.index;
        draft.file = suite->second.path;
        draft.className = m_builder.suite(draft.suite).name;
        if (draft.name.starts_with("loading ") && draft.name.ends_with(draft.file))
            draft.name = m_scratch.copy("loading " + std::string(draft.className));
    }

    static void finishTest(const JsonMembers &event, double timeMs, BufferedTest &test)
    {
        const Text result = event["result"].text();
        test.isReported = !event["hidden"].isTrue();
        test.draft.durationMs = validateDuration(timeMs - test.startMs);
        test.draft.outcome = result == "failure"         ? Outcome::Failed
                             : result != "success"       ? Outcome::Error
                             : event["skipped"].isTrue() ? Outcome::Skipped
                                                         : Outcome::Passed;
    }

    static void readError(const JsonMembers &event, TestDraft &draft)
    {
        draft.mergeOutcome(event["isFailure"].isTrue() ? Outcome::Failed : Outcome::Error);
        // Flutter prints the exception, and reports only a reference to the log as the error.
        const Text error = event["error"].text();
        const bool refersToLog = draft.message.empty() && error.starts_with("Test failed. See exception logs above.");
        if (Text log = scan::sliceAfter(refersToLog ? draft.standardOutput : Text(), "EXCEPTION CAUGHT BY");
            !log.empty()) {
            takeLine(log);
            constexpr Text stackHeading = "When the exception was thrown, this was the stack:";
            draft.addReason({{},
                             scan::sliceBeforeAny(log, {stackHeading, "\n═"}),
                             scan::sliceBefore(scan::sliceAfter(log, stackHeading), "\n\n")});
        }
        draft.addReason({{}, error, event["stackTrace"].text()});
    }

    void readMessage(const JsonMembers &event, TestDraft &draft)
    {
        Text message = event["message"].text();
        if (event["messageType"].text() == "skip") {
            scan::skipPrefix(message, "Skip: ");
            draft.addReason({{}, message});
        } else if (isFailure(draft.outcome) && message.starts_with("Retry: ") && message.ends_with(draft.name)) {
            convertToAttempt(draft, m_scratch);
        } else {
            draft.standardOutput.append(message).append("\n");
        }
    }

    void addBufferedTests()
    {
        for (auto &[id, test] : m_tests) {
            if (test.isReported || isFailure(test.draft.outcome))
                m_builder.addTest(test.draft);
        }
        m_tests.clear();
        m_suites.clear();
    }

    ResultBuilder &m_builder;
    std::map<int, Suite> m_suites;
    std::map<int, BufferedTest> m_tests;
    int m_unfinishedRunCount = 0;
    bool m_isStarted = false;
    bool m_hasFailedRun = false;
    Arena m_scratch;
};

bool isLikelyDart(std::string_view head, const QString &name)
{
    return hasJsonLineWithKeys(head, name, {"protocolVersion", "runnerVersion", "start"});
}

bool readDart(Text text, ResultBuilder &builder)
{
    return DartReader(builder).read(text);
}

} // namespace

const LineFormat dartFormat{"dart", isLikelyDart, readDart, {.extensions = {".jsonl", ".json"}}};

} // namespace assay
