#include "cucumber.h"

#include "formats.h"
#include "model/readers/common/decoding.h"
#include "model/readers/common/values.h"

namespace assay {

Outcome parseCucumberOutcome(Text status)
{
    if (isOneOf(status, {"passed"}))
        return Outcome::Passed;
    if (isOneOf(status, {"skipped", "untested", ""}))
        return Outcome::Skipped;
    if (isOneOf(status, {"pending", "pending_warn", "unknown"}))
        return Outcome::Inconclusive;
    return isOneOf(status, {"failed"}) ? Outcome::Failed : Outcome::Error; // Undefined and ambiguous steps cannot run.
}

Text extractCucumberMessage(Text error)
{
    if (error.starts_with("Traceback (")) {
        while (error.starts_with("Traceback (") || error.starts_with(' '))
            takeLine(error);
        return getFirstLine(error);
    }
    const size_t frames = std::min(error.find("\n\tat "), error.find("\n    at "));
    return frames == Text::npos ? getFirstLine(error) : trimWhitespace(error.substr(0, frames));
}

namespace {

void addCucumberTags(const Json &owner, std::vector<Text> &tags)
{
    constexpr size_t maxTags = 64;
    for (const Json &tag : owner["tags"].items()) {
        const Text text = selectNonEmpty(tag["name"].text(), tag.text());
        if (tags.size() < maxTags && !std::ranges::contains(tags, text))
            tags.push_back(text);
    }
}

/// Reads the scenarios of one feature.
class CucumberFeatureReader {
public:
    CucumberFeatureReader(const Json &feature, ResultBuilder &builder)
        : m_feature(feature.members()), m_builder(builder), m_isBehave(m_feature["location"].exists())
    {
        addCucumberTags(feature, m_tags);
    }

    void read()
    {
        Json background;
        for (const Json &element : m_feature["elements"].items()) {
            const Text type = element["type"].text();
            if (element.isTruncated() || type == "scenario_outline" || m_builder.isCancelled())
                continue;
            if (type == "background") {
                background = element;
                continue;
            }
            // Behave repeats the background's steps in each scenario.
            if (!m_isBehave)
                readElement(std::exchange(background, {}));
            readElement(element);
            addScenario(element);
        }
        // Handles a failed background without a following scenario, or a failed feature-level hook in behave.
        readElement(m_isBehave ? Json() : background);
        if (m_isBehave && !m_anyFailed && isFailure(parseCucumberOutcome(m_feature["status"].text())))
            m_draft.outcome = Outcome::Error;
        if (isFailure(m_draft.outcome))
            addScenario(background);
    }

private:
    void readElement(const Json &element)
    {
        readHooks(element["before"], "Before", 0);
        for (const Json &step : element["steps"].items()) {
            std::string name(trimWhitespace(step["keyword"].text()));
            readStep(step, m_builder.store(trimWhitespace(name.append(" ").append(step["name"].text()))), 0);
            readHooks(step["before"], "Before", 1);
            readHooks(step["after"], "After", 1);
        }
        readHooks(element["after"], "After", 0);
    }

    void readHooks(const Json &hooks, Text name, int depth)
    {
        for (const Json &hook : hooks.items()) {
            if (hook["result"].exists())
                readStep(hook, name, depth);
        }
    }

    void readStep(const Json &step, Text name, int depth)
    {
        const Json result = step["result"];
        const Text status = result["status"].text();
        const Outcome outcome = parseCucumberOutcome(status);
        const std::string error = result["error_message"].joinLines();
        const Text message = m_builder.store(extractCucumberMessage(error));
        const std::optional<double> duration = result["duration"].number();
        const double durationMs =
            duration ? validateDuration(m_isBehave ? *duration * 1e3 : *duration / 1e6) : unknownDuration;
        m_draft.steps.push_back({name, message, durationMs, depth, outcome});
        if (durationMs >= 0)
            m_draft.durationMs = std::max(m_draft.durationMs, 0.0) + durationMs;
        m_draft.mergeOutcome(outcome);
        m_draft.addReason({{}, message, isFailure(outcome) || message != trimWhitespace(error) ? Text(error) : Text()});
        if (m_draft.message.empty() && outcome != Outcome::Passed && outcome != Outcome::Skipped)
            m_draft.message.append(status).append(": ").append(name);

        appendBlock(m_draft.standardOutput, step["output"].joinLines());
        for (const Json &embedding : step["embeddings"].items()) {
            const Text type = selectNonEmpty(embedding["mime_type"].text(), embedding["media"]["type"].text());
            const Text data = embedding["data"].text();
            // Older versions of cucumber-js write text without base64 encoding.
            const bool isPlain = type.starts_with("text/") && (data.size() % 4 != 0 || data.contains(" "));
            const Text title = selectNonEmpty(embedding["name"].text(), name);
            m_draft.attachments.push_back({{}, title, type, isPlain ? data : m_builder.store(decodeBase64(data))});
        }
    }

    void addScenario(const Json &scenario)
    {
        const Text location = selectNonEmpty(scenario["location"].text(), m_feature["location"].text()); // "path:line"
        const size_t colon = location.rfind(':');
        m_draft.file = selectNonEmpty(m_feature["uri"].text(), location.substr(0, colon));
        m_draft.line = colon == Text::npos ? scenario["line"].toCount() : parseCount(location.substr(colon + 1));
        m_draft.className = selectNonEmpty(m_feature["name"].text(), m_draft.file);
        m_draft.suite = m_builder.findOrAddSuite(m_draft.className);
        m_draft.started = parseTimestamp(scenario["start_timestamp"].text());
        if (const Text status = scenario["status"].text(); !status.empty())
            m_draft.mergeOutcome(parseCucumberOutcome(status));
        m_draft.tags = m_tags;
        addCucumberTags(scenario, m_draft.tags);

        // The examples of a scenario outline share a name. Number them so that they are not treated as repetitions of
        // one test.
        std::string name(selectNonEmpty(scenario["name"].text(), m_draft.className));
        std::map<int, size_t> &rows = m_rowsByName[name];
        if (const size_t row = rows.try_emplace(m_draft.line, rows.size() + 1).first->second; row > 1)
            name += " #" + std::to_string(row);
        m_draft.name = name;
        m_anyFailed |= isFailure(m_draft.outcome);
        m_builder.addTest(m_draft);
    }

    JsonMembers m_feature;
    ResultBuilder &m_builder;
    bool m_isBehave;
    std::vector<Text> m_tags;
    bool m_anyFailed = false;
    std::map<std::string, std::map<int, size_t>> m_rowsByName;
    TestDraft m_draft;
};

bool readCucumber(const Json &root, ResultBuilder &builder)
{
    const std::vector<Json> features = root.items();
    const auto isFeature = [](const Json &feature) {
        const std::vector<Json> elements = feature["elements"].items();
        return feature["keyword"].exists() ? feature["elements"].exists() || feature["uri"].exists()
                                           : !elements.empty() && elements.front()["steps"].isArray();
    };
    if (std::ranges::none_of(features, isFeature))
        return false;
    for (const Json &feature : features)
        CucumberFeatureReader(feature, builder).read();
    return true;
}

bool isLikelyCucumber(std::string_view head, const QString &name)
{
    return head.starts_with('[') &&
           (containsQuotedKey(head, {"keyword", "steps", "before", "after"}) || name.contains(u"cucumber")) &&
           containsQuotedKey(head, {"elements", "uri", "location"});
}

} // namespace

const JsonFormat cucumberFormat{"cucumber", isLikelyCucumber, readCucumber};

} // namespace assay
