#include "cucumber.h"
#include "formats.h"
#include "model/core/textscan.h"
#include "model/readers/common/decoding.h"
#include "model/readers/common/values.h"
#include "model/readers/json/jsonlines.h"
#include "runnersupport.h"

#include <algorithm>
#include <deque>
#include <map>
#include <unordered_map>
#include <utility>

namespace assay {
namespace {

/// Converts a Timestamp or Duration message to milliseconds.
std::optional<double> convertToMilliseconds(const Json &time)
{
    if (!time.isObject())
        return std::nullopt;
    return time["seconds"].number().value_or(0) * 1e3 + time["nanos"].number().value_or(0) / 1e6;
}

/// Reads Cucumber messages: one envelope per line, each with a single message that refers to earlier ones by id.
class CucumberMessagesReader {
public:
    explicit CucumberMessagesReader(ResultBuilder &builder) : m_builder(builder) {}

    /// Returns false if `text` describes no test run, like the output of the Gherkin parser alone.
    bool read(Text text)
    {
        readJsonLines(text, m_builder, [this](const Json &envelope) {
            for (const auto &[type, message] : envelope.members())
                readMessage(type, message);
        });
        addScenarios();
        if (!m_isFinished)
            reportUnfinishedStream(text, m_builder);
        // In strict mode, a pending step fails the run.
        if (m_hasFailedRun && !std::ranges::contains(m_builder.file().tests, Outcome::Inconclusive, &Test::outcome))
            reportUnexplainedFailure(m_builder);
        return m_isStarted;
    }

private:
    /// An element of a feature file.
    struct AstNode {
        Text keyword;
        int line = 0;
    };

    /// A scenario, or one example of a scenario outline.
    struct Pickle {
        TestDraft draft;
        bool isStarted = false;
        bool isFinished = false;
    };

    template <typename Value>
    using IdMap = std::unordered_map<Text, Value>;

    template <typename Value>
    static Value findById(const IdMap<Value> &map, const Json &id)
    {
        const auto found = map.find(id.text());
        return found == map.end() ? Value() : found->second;
    }

    Text copyText(const Json &value) { return m_scratch.copy(value.text()); }

    void readMessage(Text type, const Json &message)
    {
        if (type == "meta") {
            addScenarios(); // Ids may restart in concatenated streams.
            readMeta(message);
        } else if (type == "gherkinDocument") {
            m_featureNames[copyText(message["uri"])] = copyText(message["feature"]["name"]);
            readAstNode(message["feature"]);
        } else if (type == "pickle") {
            readPickle(message);
        } else if (type == "hook") {
            const Text hookType = message["type"].text();
            const Text kind = hookType.starts_with("BEFORE")  ? "Before"
                              : hookType.starts_with("AFTER") ? "After"
                                                              : "Hook";
            const std::string name =
                std::string(kind) + (hookType.ends_with("_RUN") ? "All " : " ") + std::string(message["name"].text());
            m_stepNames[copyText(message["id"])] = m_scratch.copy(trimWhitespace(name));
        } else if (type == "testCase") {
            m_picklesById[copyText(message["id"])] = findById(m_picklesById, message["pickleId"]);
            for (const Json &step : message["testSteps"].items())
                m_stepNames[copyText(step["id"])] =
                    findById(m_stepNames, step[step["hookId"].text().empty() ? "pickleStepId" : "hookId"]);
        } else if (type == "testCaseStarted") {
            startAttempt(message);
        } else if (type == "testRunHookStarted") {
            m_stepNames[copyText(message["id"])] = findById(m_stepNames, message["hookId"]);
        } else if (type == "testRunHookFinished") {
            if (isFailure(parseCucumberOutcome(message["result"]["status"].text())))
                addRunFailure(selectNonEmpty(findById(m_stepNames, message["testRunHookStartedId"]), "Hook"),
                              message["result"]);
        } else if (type == "parseError") {
            addRunFailure(selectNonEmpty(message["source"]["uri"].text(), "Parse error"), message);
        } else if (type == "testRunStarted") {
            m_isStarted = true;
            m_builder.file().execution.started = fromEpochMilliseconds(convertToMilliseconds(message["timestamp"]));
        } else if (type == "testRunFinished") {
            finishRun(message);
        } else if (Pickle *pickle = findById(m_picklesById, message["testCaseStartedId"])) {
            if (type == "testStepFinished")
                readStep(message, pickle->draft);
            else if (type == "attachment" || type == "externalAttachment")
                readAttachment(message, pickle->draft);
            else if (type == "testCaseFinished")
                pickle->isFinished = true;
        }
    }

    void readMeta(const Json &meta)
    {
        m_isStarted = true;
        m_isFinished = false;
        m_operatingSystem = m_builder.intern(meta["os"]["name"].text());
        const Json git = meta["ci"]["git"];
        m_builder.file().execution.commit = m_builder.intern(git["revision"].text());
        m_builder.file().execution.branch = m_builder.intern(git["branch"].text());
    }

    void readAstNode(const Json &node)
    {
        if (!node["id"].text().empty())
            m_astNodes[copyText(node["id"])] = {m_builder.intern(trimWhitespace(node["keyword"].text())),
                                                node["location"]["line"].toCount()};
        for (const auto &[key, value] : node.members()) {
            if (scan::isOneOf(key, {"rule", "background", "scenario"})) {
                readAstNode(value);
            } else if (scan::isOneOf(key, {"children", "steps", "examples", "tableBody"})) {
                for (const Json &child : value.items())
                    readAstNode(child);
            }
        }
    }

    void readPickle(const Json &message)
    {
        m_builder.countBufferedRecord();
        Pickle &pickle = m_pickles.emplace_back();
        m_picklesById[copyText(message["id"])] = &pickle;
        TestDraft &draft = pickle.draft;
        draft.file = m_builder.intern(message["uri"].text());
        draft.className = selectNonEmpty(findById(m_featureNames, message["uri"]), draft.file);
        for (const Json &id : message["astNodeIds"].items()) // The ids are the scenario's, then its example row's.
            draft.line = findById(m_astNodes, id).line;
        for (const Json &tag : message["tags"].items())
            draft.tags.push_back(m_builder.intern(tag["name"].text()));
        for (const Json &step : message["steps"].items()) {
            const std::vector<Json> nodeIds = step["astNodeIds"].items();
            std::string name(nodeIds.empty() ? Text() : findById(m_astNodes, nodeIds.front()).keyword);
            m_stepNames[copyText(step["id"])] =
                m_scratch.copy(trimWhitespace(name.append(" ").append(step["text"].text())));
        }
        // Number the examples of an outline as the Cucumber JSON reader does.
        std::string name(selectNonEmpty(message["name"].text(), draft.className));
        if (const int row = ++m_rowCounts[{draft.file, name}]; row > 1)
            name += " #" + std::to_string(row);
        draft.name = m_scratch.adopt(name);
    }

    /// Implementations number `attempt` from 0 or from 1, so a retry is recognized by a second start of a pickle.
    void startAttempt(const Json &message)
    {
        Pickle *pickle = findById(m_picklesById, message["testCaseId"]);
        if (!pickle)
            return;
        m_picklesById[copyText(message["id"])] = pickle;
        if (std::exchange(pickle->isStarted, true))
            convertToAttempt(pickle->draft, m_scratch);
        pickle->isFinished = false;
        pickle->draft.started = fromEpochMilliseconds(convertToMilliseconds(message["timestamp"]));
    }

    void readStep(const Json &message, TestDraft &draft)
    {
        const Json result = message["testStepResult"];
        const Text name = findById(m_stepNames, message["testStepId"]);
        const Outcome outcome = parseCucumberOutcome(result["status"].text());
        const double durationMs = validateDuration(convertToMilliseconds(result["duration"]));
        if (durationMs >= 0)
            draft.durationMs = std::max(draft.durationMs, 0.0) + durationMs;
        draft.mergeOutcome(outcome);
        draft.steps.push_back({name, addError(result, draft), durationMs, 0, outcome});
        if (draft.message.empty() && outcome != Outcome::Passed && outcome != Outcome::Skipped)
            draft.message.append(scan::convertToLowercase(result["status"].text())).append(": ").append(name);
    }

    /// Adds the `message` and `exception` members of `result` to `draft`. Returns the message without its stack trace.
    Text addError(const Json &result, TestDraft &draft)
    {
        const Json exception = result["exception"];
        const Text report = selectNonEmpty(result["message"].text(), exception["message"].text());
        const Text summary =
            selectNonEmpty(trimWhitespace(exception["message"].text()), extractCucumberMessage(report));
        const Text trace =
            selectNonEmpty(exception["stackTrace"].text(), trimWhitespace(report) == summary ? Text() : report);
        draft.addReason({m_builder.intern(exception["type"].text()), summary, trace});
        return m_scratch.copy(summary);
    }

    void readAttachment(const Json &message, TestDraft &draft)
    {
        const Text body = message["body"].text();
        std::string content = message["contentEncoding"].text() == "BASE64" ? decodeBase64(body) : std::string(body);
        const Text mediaType = m_builder.intern(message["mediaType"].text());
        if (mediaType == "text/x.cucumber.log+plain") {
            std::string storage;
            appendBlock(draft.standardOutput, sanitizeUtf8(content, storage));
            return;
        }
        const Text title = selectNonEmpty(copyText(message["fileName"]), findById(m_stepNames, message["testStepId"]));
        draft.attachments.push_back({copyText(message["url"]), title, mediaType, m_scratch.adopt(content)});
    }

    void addRunFailure(Text name, const Json &result)
    {
        m_builder.countBufferedRecord();
        TestDraft &draft = m_pickles.emplace_back(Pickle{.isStarted = true, .isFinished = true}).draft;
        draft.className = "Cucumber";
        draft.name = m_scratch.copy(name);
        draft.outcome = Outcome::Error;
        addError(result, draft);
    }

    void finishRun(const Json &message)
    {
        m_isFinished = true;
        m_builder.file().execution.finished = fromEpochMilliseconds(convertToMilliseconds(message["timestamp"]));
        if (message["success"].toDisplayString() != "false")
            return;
        m_hasFailedRun = true;
        const Text error = getFirstLine(message["exception"]["message"].text());
        const auto hasSameError = [error](const Pickle &pickle) {
            return isFailure(pickle.draft.outcome) && pickle.draft.message.contains(error);
        };
        if (message["exception"].isObject() && std::ranges::none_of(m_pickles, hasSameError))
            addRunFailure("Test run", message);
    }

    void addScenarios()
    {
        for (Pickle &pickle : m_pickles) {
            TestDraft &draft = pickle.draft;
            if (!pickle.isFinished && !isFailure(draft.outcome)) {
                if (draft.attempts.empty())
                    continue;
                draft.outcome = Outcome::Cancelled; // The stream ends during a retry.
            }
            draft.suite = m_builder.findOrAddSuite(draft.className);
            m_builder.suite(draft.suite).operatingSystem = m_operatingSystem;
            m_builder.addTest(draft);
        }
        m_pickles.clear();
        m_picklesById.clear();
        m_rowCounts.clear();
    }

    ResultBuilder &m_builder;
    Arena m_scratch;
    IdMap<Text> m_featureNames; ///< Feature names, keyed by URI.
    IdMap<AstNode> m_astNodes;
    IdMap<Text> m_stepNames;       ///< Keyed by the id of a pickle step, hook, test step or started hook.
    IdMap<Pickle *> m_picklesById; ///< Keyed by the id of a pickle, test case or started test case.
    std::deque<Pickle> m_pickles;
    std::map<std::pair<Text, std::string>, int> m_rowCounts;
    Text m_operatingSystem;
    bool m_isStarted = false;
    bool m_isFinished = false;
    bool m_hasFailedRun = false;
};

bool isLikelyCucumberMessages(std::string_view head, const QString &name)
{
    return head.starts_with(R"({"source":{)") ||
           hasJsonLineWithKeys(head, name, {"meta", "protocolVersion", "implementation"}) ||
           hasJsonLineWithKeys(head, name, {"testRunStarted", "timestamp"});
}

bool readCucumberMessages(Text text, ResultBuilder &builder)
{
    return CucumberMessagesReader(builder).read(text);
}

} // namespace

const LineFormat cucumberMessagesFormat{"cucumber-messages",
                                        isLikelyCucumberMessages,
                                        readCucumberMessages,
                                        {.priority = 51, .extensions = {".ndjson", ".jsonl"}}};

} // namespace assay
