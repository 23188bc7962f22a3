#include "formats.h"
#include "fragments.h"
#include "model/core/textscan.h"
#include "model/readers/common/values.h"

#include <QUuid>

namespace assay {

// Each file is parsed as a fragment that mergeFragments() later merges with the others in its directory. Until then, a
// result's `traceIds` contains its uuid and history id. A container is stored as one test whose `traceIds` lists its
// children and whose `line` is the number of setup steps.

namespace {

Outcome parseAllureOutcome(Text status)
{
    if (isOneOf(status, {"passed"}))
        return Outcome::Passed;
    if (isOneOf(status, {"skipped"}))
        return Outcome::Skipped;
    if (isOneOf(status, {"unknown", ""}))
        return Outcome::Inconclusive;
    return isOneOf(status, {"failed"}) ? Outcome::Failed : Outcome::Error;
}

double readAllureDuration(const Json &item)
{
    const auto start = item["start"].number();
    const auto stop = item["stop"].number();
    return start && stop ? validateDuration(*stop - *start) : unknownDuration;
}

Exception readAllureStatusDetails(const Json &item)
{
    return {{}, item["statusDetails"]["message"].text(), item["statusDetails"]["trace"].text()};
}

void readAllureStep(const Json &step, int depth, TestDraft &draft);

void readAllureContents(const Json &item, int depth, TestDraft &draft)
{
    for (const Json &step : item["steps"].items())
        readAllureStep(step, depth, draft);
    for (const Json &file : item["attachments"].items())
        draft.attachments.push_back({file["source"].text(), file["name"].text(), file["type"].text()});
}

void readAllureStep(const Json &step, int depth, TestDraft &draft)
{
    const Text status = step["status"].text(); // Empty for a step that only contains an attachment.
    draft.steps.push_back({step["name"].text(), readAllureStatusDetails(step).message, readAllureDuration(step), depth,
                           status.empty() ? Outcome::Passed : parseAllureOutcome(status)});
    readAllureContents(step, depth + 1, draft);
}

/// Sets the class name and suite of `draft`, and adds the remaining labels as traits.
void readAllureLabels(const Json &result, Text project, TestDraft &draft, ResultBuilder &builder)
{
    std::map<Text, Text> groupingLabels;
    for (const Json &label : result["labels"].items()) {
        const Text name = label["name"].text();
        if (isOneOf(name, {"parentSuite", "suite", "subSuite", "package", "testClass", "testMethod", "host", "thread"}))
            groupingLabels.emplace(name, label["value"].text());
        else
            draft.addTrait(name, label["value"].text());
    }
    const Text fullName = result["fullName"].text();
    const Text container = fullName.contains("#") ? fullName.substr(0, fullName.find('#')) : Text();
    draft.method = selectNonEmpty(groupingLabels["testMethod"], scan::sliceAfter(fullName, "#"));
    const Text innermostSuite =
        selectNonEmpty(selectNonEmpty(groupingLabels["subSuite"], groupingLabels["suite"]), groupingLabels["package"]);
    draft.className = selectNonEmpty(selectNonEmpty(groupingLabels["testClass"], container), innermostSuite);
    draft.suite = builder.findOrAddSuite(
        selectNonEmpty(selectNonEmpty(groupingLabels["suite"], groupingLabels["parentSuite"]), draft.className),
        project);
    builder.setMachine(draft.suite, groupingLabels["host"]);
}

bool readAllureResult(const Json &result, ResultBuilder &builder)
{
    // A generated report contains duplicates of the tests, identified by a "uid" key.
    const bool isResult = (result["uuid"].exists() || result["historyId"].exists()) && !result["uid"].exists() &&
                          (result["historyId"].exists() || result["labels"].exists() || result["fullName"].exists() ||
                           result["status"].exists());
    if (!isResult || result["children"].exists())
        return false;
    if (result.isTruncated())
        return true;

    TestDraft draft;
    std::string name(selectNonEmpty(result["name"].text(), result["fullName"].text()));
    std::string arguments;
    Text project;
    for (const Json &parameter : result["parameters"].items()) {
        const Text mode = parameter["mode"].text();
        if (mode == "hidden" || mode == "masked") // The test author marked the parameter as a secret.
            continue;
        const Property property{parameter["name"].text(), builder.store(parameter["value"].toDisplayString())};
        draft.properties.push_back(property);
        if (property.name == "Project") // The "Project" property is Playwright's browser.
            project = property.value;
        else if (!parameter["excluded"].isTrue())
            arguments.append(arguments.empty() ? "" : ", ").append(property.value);
    }
    // Parameterized cases need unique names; most adapters already include the arguments.
    if (!arguments.empty() && !name.ends_with(']') && !name.starts_with('['))
        name.append("(").append(arguments).append(")");
    draft.name = name;
    draft.outcome = parseAllureOutcome(result["status"].text());
    draft.started = fromEpochMilliseconds(result["start"].number());
    draft.durationMs = readAllureDuration(result);
    draft.addReason(readAllureStatusDetails(result));
    readAllureLabels(result, project, draft, builder);
    readAllureContents(result, 0, draft);
    if (const Text description = trimWhitespace(result["description"].text()); !description.empty())
        draft.properties.push_back({"description", description});
    for (const Json &link : result["links"].items())
        draft.properties.push_back(
            {selectNonEmpty(link["type"].text(), "link"), selectNonEmpty(link["url"].text(), link["name"].text())});
    draft.traceIds = {result["uuid"].text(), result["historyId"].text()};
    builder.addTest(draft);
    return true;
}

/// Reads the errors and attachments of a `*-globals.json` file as containers without children.
bool readAllureGlobals(const Json &globals, ResultBuilder &builder)
{
    if (!globals["errors"].isArray() && !globals["attachments"].isArray())
        return false;
    TestDraft draft;
    for (const Json &error : globals["errors"].items()) {
        if (builder.isCancelled())
            break;
        draft.name = "Error outside any test";
        draft.className = "Allure globals";
        draft.outcome = Outcome::Error;
        draft.started = fromEpochMilliseconds(error["timestamp"].number());
        draft.addReason({{}, selectNonEmpty(error["message"].text(), error.text()), error["trace"].text()});
        builder.addTest(draft);
    }
    readAllureContents(globals, 0, draft);
    for (const Json &attachment : globals["attachments"].items())
        draft.started = fromEpochMilliseconds(attachment["timestamp"].number());
    builder.addTest(draft);
    return true;
}

bool readAllureContainer(const Json &container, ResultBuilder &builder)
{
    if (builder.file().location.path().endsWith(u"-globals.json"))
        return readAllureGlobals(container, builder);
    if (!container["uuid"].exists() || !builder.file().location.path().endsWith(u"-container.json"))
        return false;
    TestDraft draft{.className = container["name"].text()};
    for (const Text phase : {"befores", "afters"}) {
        for (const Json &fixture : container[phase].items()) {
            readAllureStep(fixture, 0, draft);
            if (!draft.started.isValid())
                draft.started = fromEpochMilliseconds(fixture["start"].number());
            if (!fixture.isTruncated() && isFailure(parseAllureOutcome(fixture["status"].text()))) {
                draft.name = selectNonEmpty(draft.name, fixture["name"].text());
                draft.outcome = Outcome::Error;
                draft.addReason(readAllureStatusDetails(fixture));
            }
        }
        if (phase == "befores")
            draft.line = int(draft.steps.size());
    }
    for (const Json &child : container["children"].items())
        draft.traceIds.push_back(child.text());
    builder.addTest(draft);
    return true;
}

bool isLikelyAllureResult(std::string_view head, const QString &name)
{
    if (name.endsWith(u"-result.json"))
        return containsQuotedKey(head,
                                 {"uuid", "historyId", "statusDetails", "labels", "attachments", "fullName", "steps"});
    return head.starts_with('{') && containsQuotedKey(head, {"historyId"}) && !containsQuotedKey(head, {"uid"}) &&
           !name.endsWith(u".jsonl");
}

bool isLikelyAllureContainer(std::string_view head, const QString &name)
{
    if (name.endsWith(u"-globals.json")) {
        constexpr qsizetype uuidLength = 36;
        const bool hasUuid = !QUuid::fromString(name.first(name.lastIndexOf(u'-')).right(uuidLength)).isNull();
        return hasUuid ? containsQuotedKey(head, {"errors", "attachments"})
                       : containsQuotedKey(head, {"errors"}) &&
                             containsQuotedKey(head, {"attachments", "trace", "timestamp"});
    }
    return name.endsWith(u"-container.json") && containsQuotedKey(head, {"uuid", "children", "befores", "afters"});
}

} // namespace

const JsonFormat allureFormat{
    "allure", isLikelyAllureResult, readAllureResult, {.priority = 140, .isResultsDirectory = true}};
const JsonFormat allureContainerFormat{"allure-container", isLikelyAllureContainer, readAllureContainer};

} // namespace assay
