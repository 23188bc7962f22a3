#include "formats.h"
#include "model/readers/common/decoding.h"
#include "model/readers/common/values.h"
#include "model/readers/json/jsonlines.h"
#include "playwright.h"
#include "runnersupport.h"

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace assay {
namespace {

/// Reads report.jsonl, the event stream in the archive that Playwright's blob reporter writes.
class PlaywrightBlobReader {
public:
    explicit PlaywrightBlobReader(ResultBuilder &builder) : m_builder(builder), m_converter(builder) {}

    void read(Text text)
    {
        readJsonLines(text, m_builder,
                      [this](const Json &event) { readEvent(event["method"].text(), event["params"]); });
        for (PlaywrightTest &test : m_tests) {
            std::erase_if(test.results, [](const PlaywrightResult &result) { return result.status.empty(); });
            if (!test.results.empty() || !m_runStatus.empty())
                m_converter.addTest(test);
        }
        // The option failOnFlakyTests fails a run that has no failed test.
        const bool hasRetries =
            std::ranges::any_of(m_tests, [](const PlaywrightTest &test) { return test.results.size() > 1; });
        if (m_runStatus.empty())
            reportUnfinishedStream(text, m_builder);
        else if (m_runStatus != "passed" && !(m_runStatus == "failed" && hasRetries))
            reportUnexplainedFailure(m_builder);
    }

private:
    /// Concurrent steps interleave their events, so steps are collected as a tree.
    struct StepNode {
        Step step;
        std::vector<size_t> children;
    };

    /// An attempt between its onTestBegin and onTestEnd events.
    struct RunningAttempt {
        PlaywrightTest *test = nullptr;
        size_t resultIndex = 0;
        std::vector<StepNode> steps{1}; ///< The first node is the root.
        std::unordered_map<std::string, size_t> stepIndexById;

        PlaywrightResult &result() const { return test->results[resultIndex]; }
    };

    void readEvent(Text method, const Json &params)
    {
        if (method == "onConfigure") {
            m_converter.readMetadata(params["config"]["metadata"]);
        } else if (method == "onProject") {
            const Text project = m_builder.intern(params["project"]["name"].text());
            for (const Json &file : params["project"]["suites"].items())
                readSuite(file, {.specFile = m_builder.intern(file["title"].text()), .project = project});
        } else if (method == "onTestBegin") {
            beginAttempt(params);
        } else if (method == "onError") {
            m_converter.addRunError(params["error"]);
        } else if (method == "onEnd") {
            m_runStatus = selectNonEmpty(m_builder.intern(params["result"]["status"].text()), "passed");
            m_converter.readRunTimes(params["result"]);
        } else if (const auto found =
                       m_attempts.find(selectNonEmpty(params["resultId"].text(), params["result"]["id"].text()));
                   found != m_attempts.end()) {
            readAttemptEvent(method, params, found->second);
        }
    }

    /// Version 1 of the format lists `tests` and `suites`; version 2 lists both in `entries`.
    void readSuite(const Json &suite, const PlaywrightTest &parent)
    {
        for (const Text key : {"entries", "tests", "suites"}) {
            for (const Json &entry : suite[key].items()) {
                PlaywrightTest test = parent;
                test.name = m_converter.appendTitle(parent.name, entry["title"].text());
                if (!entry["testId"].exists()) {
                    readSuite(entry, test);
                    continue;
                }
                test.file = m_builder.intern(entry["location"]["file"].text());
                test.line = entry["location"]["line"].toCount();
                m_converter.readTestTraits(entry, test);
                m_builder.countBufferedRecord();
                if (m_builder.isCancelled())
                    return;
                m_testsById[m_converter.copyText(entry["testId"].text())] = &m_tests.emplace_back(std::move(test));
            }
        }
    }

    void beginAttempt(const Json &params)
    {
        const auto found = m_testsById.find(params["testId"].text());
        if (found == m_testsById.end())
            return;
        PlaywrightTest &test = *found->second;
        m_attempts[m_converter.copyText(params["result"]["id"].text())] = {&test, test.results.size()};
        m_converter.readResult(params["result"], test.results.emplace_back());
    }

    void readAttemptEvent(Text method, const Json &params, RunningAttempt &attempt)
    {
        PlaywrightResult &result = attempt.result();
        const Json step = params["step"];
        if (method == "onStepBegin") {
            const size_t parent = attempt.stepIndexById[std::string(step["parentStepId"].text())];
            const int depth = parent == 0 ? 0 : attempt.steps[parent].step.depth + 1;
            if (depth >= maxNestingDepth)
                return;
            attempt.stepIndexById[std::string(step["id"].text())] = attempt.steps.size();
            attempt.steps[parent].children.push_back(attempt.steps.size());
            attempt.steps.push_back({m_converter.convertStep(step, depth), {}});
        } else if (method == "onStepEnd") {
            Step &begun = attempt.steps[attempt.stepIndexById[std::string(step["id"].text())]].step;
            const Text name = begun.name;
            begun = m_converter.convertStep(step, begun.depth);
            begun.name = name;
        } else if (method == "onStdIO") {
            const Text data = params["data"].text();
            const std::string bytes = params["isBase64"].isTrue() ? decodeBase64(data) : std::string(data);
            std::string storage;
            (params["type"].text() == "stderr" ? result.standardError : result.standardOutput) +=
                sanitizeUtf8(bytes, storage);
        } else if (method == "onAttach") {
            m_converter.readResult(params, result);
        } else if (method == "onTestEnd") {
            m_converter.readResult(params["result"], result);
            m_converter.readTestTraits(params["test"], *attempt.test);
            m_converter.readTestTraits(params["result"], *attempt.test);
            appendSteps(attempt.steps, 0, result.steps);
            attempt = {attempt.test, attempt.resultIndex};
        }
    }

    static void appendSteps(const std::vector<StepNode> &nodes, size_t parent, std::vector<Step> &steps)
    {
        for (const size_t child : nodes[parent].children) {
            steps.push_back(nodes[child].step);
            appendSteps(nodes, child, steps);
        }
    }

    ResultBuilder &m_builder;
    PlaywrightConverter m_converter;
    std::deque<PlaywrightTest> m_tests;
    std::unordered_map<Text, PlaywrightTest *> m_testsById;
    std::unordered_map<Text, RunningAttempt> m_attempts;
    Text m_runStatus; ///< The run's status; empty before the onEnd event.
};

bool isLikelyPlaywrightBlob(std::string_view head, const QString &name)
{
    return hasJsonLineWithKeys(head, name, {"method", "onBlobReportMetadata"});
}

bool readPlaywrightBlob(Text text, ResultBuilder &builder)
{
    PlaywrightBlobReader(builder).read(text);
    return true;
}

} // namespace

const LineFormat playwrightBlobFormat{"playwright-blob",
                                      isLikelyPlaywrightBlob,
                                      readPlaywrightBlob,
                                      {.priority = 53, .extensions = {".jsonl"}, .runner = "playwright"}};

} // namespace assay
