#include "ctrfretries.h"
#include "formats.h"
#include "model/core/textscan.h"
#include "model/readers/common/decoding.h"
#include "model/readers/common/values.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace assay {

namespace {

Outcome parseCtrfOutcome(Text status)
{
    if (isOneOf(status, {"passed"}))
        return Outcome::Passed;
    if (isOneOf(status, {"skipped", "pending"}))
        return Outcome::Skipped;
    return isOneOf(status, {"other"}) ? Outcome::Inconclusive : Outcome::Failed;
}

/// The specification requires milliseconds, but some reporters write seconds.
Timestamp parseCtrfTimestamp(const Json &time)
{
    return parseTimestamp(time.toDisplayString());
}

/// Adds the message, values and trace of each of the `assertionFailures` to those of `draft`.
void readCtrfAssertionFailures(const Json &failures, TestDraft &draft)
{
    constexpr size_t maxSearchedBytes = 65536;
    const auto appendIfNew = [](std::string &text, Text block) {
        if (!Text(text).substr(0, maxSearchedBytes).contains(trimWhitespace(block)))
            appendBlock(text, block);
    };
    for (const Json &failure : failures.items()) {
        appendIfNew(draft.message, selectNonEmpty(failure["message"].text(), failure.text()));
        std::string values;
        for (const auto &[key, label] : {std::pair("expected", "Expected: "), std::pair("actual", "Actual: ")}) {
            if (const Json value = failure[key]; value.exists())
                appendBlock(values, label + value.toDisplayString());
        }
        appendIfNew(draft.message, values);
        appendIfNew(draft.stackTrace, failure["trace"].text());
    }
}

void readCtrfAttempts(const JsonMembers &test, TestDraft &draft, ResultBuilder &builder)
{
    for (const Json &attempt : test["retryAttempts"].items()) {
        TestDraft failure{.message = std::string(attempt["message"].text()),
                          .stackTrace = std::string(attempt["trace"].text())};
        readCtrfAssertionFailures(attempt["assertionFailures"], failure);
        draft.attempts.push_back(
            {parseCtrfOutcome(attempt["status"].text()), validateDuration(attempt["duration"].number()), Text(),
             builder.adopt(failure.message), builder.adopt(failure.stackTrace),
             builder.store(attempt["stdout"].joinLines()), builder.store(attempt["stderr"].joinLines())});
    }
    const int retries = test["retries"].toCount();
    if (draft.attempts.size() > size_t(retries) && draft.attempts.back().outcome == draft.outcome &&
        (retries > 0 || draft.outcome == Outcome::Passed))
        draft.attempts.pop_back(); // The list includes the final attempt.
    draft.retries = std::max<int>(retries, test["flaky"].isTrue() && draft.outcome == Outcome::Passed);
}

/// True if `firstSegment` is a Playwright project. The name is arbitrary and optional, so it is identified as the
/// segment of `suitePath` before the file name.
bool isPlaywrightProject(Text firstSegment, Text suitePath, const JsonMembers &test, Text tool)
{
    const Text file = scan::getFileName(test["filePath"].text());
    return isOneOf(firstSegment, {"chromium", "firefox", "webkit"}) ||
           (tool == "playwright" && !file.empty() && suitePath.substr(firstSegment.size()).contains(file));
}

/// The entries of xUnit.net's `results.extra.suites`, one for each assembly, by id.
using CtrfAssemblies = std::unordered_map<Text, Json>;

quint32 findAssemblySuite(const Json &assembly, ResultBuilder &builder)
{
    return builder.findOrAddSuite(scan::getFileName(assembly["filePath"].text()), assembly["targetFramework"].text());
}

/// xUnit.net derives the ids of assemblies and collections from the assembly's path.
bool isSha256Digest(Text level)
{
    return level.size() == 64 && level.find_first_not_of("0123456789abcdef") == Text::npos;
}

void readCtrfTest(const JsonMembers &test, Text tool, const CtrfAssemblies &assemblies, TestDraft &draft,
                  ResultBuilder &builder)
{
    const std::vector<Json> suitePath = test["suite"].items();
    const Text root = suitePath.empty() ? test["suite"].text() : suitePath.front().text();
    const bool hasGeneratedIds = isSha256Digest(root);
    std::string group(hasGeneratedIds ? test["extra"]["type"].text() : test["suite"].text());
    if (group.empty()) {
        for (const Json &level : suitePath) {
            if (!hasGeneratedIds || !isSha256Digest(level.text()))
                group.append(group.empty() ? "" : " > ").append(level.text());
        }
    }
    draft.className = group;
    // Playwright's reporter prefixes the suite with the project, which is a variant and not part of the test name.
    Text variant = selectNonEmpty(test["browser"].text(), test["device"].text());
    if (const Text project = draft.className.substr(0, draft.className.find(" > "));
        project.size() < group.size() && isPlaywrightProject(project, draft.className, test, tool)) {
        variant = project;
        draft.className.remove_prefix(project.size() + 3);
    }
    draft.name = test["name"].text();
    draft.file = test["filePath"].text();
    draft.line = test["line"].toCount();
    draft.className = selectNonEmpty(draft.className, scan::getFileName(draft.file));
    const auto assembly = assemblies.find(root);
    draft.suite = assembly != assemblies.end()
                      ? findAssemblySuite(assembly->second, builder)
                      : builder.findOrAddSuite(selectNonEmpty(scan::getFileName(draft.file), tool), variant);
    draft.outcome = parseCtrfOutcome(test["status"].text());
    if (draft.outcome == Outcome::Failed && test["rawStatus"].text() == "timedOut")
        draft.outcome = Outcome::Timeout;
    draft.durationMs = validateDuration(test["duration"].number());
    draft.started = parseCtrfTimestamp(test["start"]);
    draft.addReason({{}, test["message"].text(), test["trace"].text()});
    readCtrfAssertionFailures(test["assertionFailures"], draft);
    draft.standardOutput = test["stdout"].joinLines();
    draft.standardError = test["stderr"].joinLines();
    for (const Json &tag : test["tags"].items())
        draft.addTrait("tag", tag.text());
    for (const Text key : {Text("type"), Text("snippet"), Text("threadId"), ctrfExecutionIdProperty}) {
        if (!test[key].text().empty())
            draft.properties.push_back({key, test[key].text()});
    }
    for (const Text key : {"labels", "parameters", "extra"}) {
        for (const auto &[name, value] : test[key].members()) {
            if (const std::string displayValue = value.toDisplayString(); displayValue != "[]")
                draft.addTrait(name, builder.store(displayValue));
        }
    }
    for (const Json &step : test["steps"].items())
        draft.steps.push_back({.name = step["name"].text(), .outcome = parseCtrfOutcome(step["status"].text())});
    for (const Json &file : test["attachments"].items())
        draft.attachments.push_back({file["path"].text(), file["name"].text(), file["contentType"].text()});
    if (const Text image = test["screenshot"].text(); !image.empty())
        draft.attachments.push_back({"screenshot.png", {}, "image/png", builder.store(decodeBase64(image))});
    readCtrfAttempts(test, draft, builder);
    builder.addTest(draft);
}

void readCtrfEnvironment(const Json &results, Text runId, ResultBuilder &builder)
{
    const Json environment = results["environment"];
    std::vector<Property> properties;
    for (const auto &[name, value] : environment.members())
        properties.push_back({name, builder.store(value.toDisplayString())});
    if (!runId.empty())
        properties.push_back({ctrfRunIdProperty, runId});
    builder.addSuiteProperties(builder.addSuite({}), properties);
    Execution &execution = builder.file().execution;
    execution.runId = builder.store(environment["buildId"].toDisplayString());
    execution.started = parseCtrfTimestamp(results["summary"]["start"]);
    execution.finished = parseCtrfTimestamp(results["summary"]["stop"]);
}

/// Adds one failed record for each error outside any test, unless a failed test has the same message.
void readCtrfErrors(const Json &results, size_t firstTest, ResultBuilder &builder)
{
    const Text tool = results["tool"]["name"].text();
    std::vector<std::pair<Json, Json>> errors; // Each error is paired with its assembly, if any.
    const auto collectErrors = [&](const Json &owner, const Json &assembly) {
        for (const Json &error : owner["errors"].items())
            errors.emplace_back(error, assembly);
    };
    collectErrors(results, {});
    collectErrors(results["extra"], {});
    for (const Json &assembly : results["extra"]["suites"].items())
        collectErrors(assembly, assembly);
    if (errors.empty())
        return;

    std::unordered_set<Text> testMessages;
    for (const Test &test : std::span(builder.file().tests).subspan(firstTest)) {
        if (isFailure(test.outcome) && !test.detail->message.empty())
            testMessages.insert(trimWhitespace(test.detail->message));
    }
    TestDraft draft;
    for (const auto &[error, assembly] : errors) {
        const Text message =
            selectNonEmpty(selectNonEmpty(error["message"].text(), error["value"].text()), error.text());
        if (testMessages.contains(trimWhitespace(message)) || builder.isCancelled())
            continue;
        draft.file = selectNonEmpty(error["filePath"].text(), error["location"]["file"].text());
        draft.line = std::max(error["line"].toCount(), error["location"]["line"].toCount());
        draft.name = selectNonEmpty(error["type"].text(), "Error outside any test");
        draft.className = selectNonEmpty(error["name"].text(), selectNonEmpty(scan::getFileName(draft.file), tool));
        draft.suite = assembly.exists() ? findAssemblySuite(assembly, builder) : builder.findOrAddSuite(tool);
        draft.outcome = Outcome::Error;
        draft.addReason(
            {error["exception"].text(), message, selectNonEmpty(error["trace"].text(), error["stack"].text())});
        builder.addTest(draft);
    }
}

/// Microsoft.Testing.Platform writes only the finished tests after a crash, and states the crash in the environment.
void readCtrfHostFailure(const Json &results, size_t firstTest, ResultBuilder &builder)
{
    const Json state = results["environment"]["extra"];
    const Text status = state["runStatus"].text();
    const bool isAborted = state["incomplete"].isTrue() || isOneOf(status, {"aborted", "crashed"});
    // Exit code 2 (a test failed) and 8 (no test ran) are evident from the records.
    const double exitCode = state["testApplication"].exists() ? state["exitCode"].number().value_or(0) : 0;
    const bool isUnexplained =
        exitCode != 0 && exitCode != 2 && exitCode != 8 && builder.countTestsSince(firstTest).failures == 0;
    if (!isAborted && !isUnexplained)
        return;
    const Text tool = results["tool"]["name"].text();
    TestDraft draft{.name = "Test host",
                    .className = selectNonEmpty(scan::getFileName(state["testApplication"].text()), tool),
                    .outcome = Outcome::Error,
                    .suite = builder.findOrAddSuite(tool),
                    .message =
                        isAborted ? "The test host stopped before the run was complete" : "The test host failed"};
    if (state["exitCode"].exists())
        draft.message.append(" (exit code ").append(state["exitCode"].toDisplayString()).append(")");
    builder.addTest(draft);
}

bool readCtrf(const Json &root, ResultBuilder &builder)
{
    const Json results = root["results"];
    const Json summary = results["summary"];
    if (root["reportFormat"].text() != "CTRF" &&
        !(results["tests"].isArray() && (results["tool"].exists() || summary["tests"].exists() || root.isTruncated())))
        return false;
    readCtrfEnvironment(results, root["runId"].text(), builder);
    const size_t firstTest = builder.file().tests.size();
    const Text tool = results["tool"]["name"].text();
    CtrfAssemblies assemblies;
    for (const Json &assembly : results["extra"]["suites"].items()) {
        if (isSha256Digest(assembly["id"].text()))
            assemblies.emplace(assembly["id"].text(), assembly);
    }
    TestDraft draft;
    // Playwright's reporter marks these as passed, but counts them as failed in the summary.
    qint64 expectedFailures = 0;
    for (const Json &test : results["tests"].items()) {
        if (!test.isObject() || test.isTruncated() || builder.isCancelled())
            continue;
        const JsonMembers members = test.members();
        readCtrfTest(members, tool, assemblies, draft, builder);
        expectedFailures += members["rawStatus"].text() == "failed" && members["status"].text() == "passed";
    }
    if (!root.isTruncated()) {
        builder.validateHeaderCounts({summary["tests"].toCount(), summary["failed"].toCount() - expectedFailures},
                                     builder.countTestsSince(firstTest));
    }
    readCtrfErrors(results, firstTest, builder);
    readCtrfHostFailure(results, firstTest, builder);
    return true;
}

bool isLikelyCtrf(std::string_view head, const QString &)
{
    return containsQuotedKey(head, {"CTRF"}) || (head.starts_with('{') && containsQuotedKey(head, {"results"}) &&
                                                 containsQuotedKey(head, {"tool", "tests", "environment"}));
}

} // namespace

const JsonFormat ctrfFormat{"ctrf", isLikelyCtrf, readCtrf, {.priority = 30}};

} // namespace assay
