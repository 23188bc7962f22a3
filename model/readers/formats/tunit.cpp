#include "formats.h"
#include "model/readers/common/values.h"

namespace assay {

namespace {

constexpr int tunitSchemaVersion = 1;

Outcome parseTUnitOutcome(Text status)
{
    if (status == "passed")
        return Outcome::Passed;
    if (status == "skipped" || status == "inProgress" || status == "unknown")
        return Outcome::Skipped;
    if (status == "timedOut")
        return Outcome::Timeout;
    return status == "cancelled" ? Outcome::Cancelled : status == "error" ? Outcome::Error : Outcome::Failed;
}

Exception readTUnitException(const Json &exception)
{
    return {exception["type"].text(), exception["message"].text(), exception["stackTrace"].text()};
}

void readTUnitAttempts(const JsonMembers &test, TestDraft &draft)
{
    for (const Json &attempt : test["attempts"].items()) {
        draft.attempts.push_back({parseTUnitOutcome(attempt["status"].text()),
                                  validateDuration(attempt["durationMs"].number()), attempt["exceptionType"].text(),
                                  attempt["exceptionMessage"].text(), attempt["stackTrace"].text()});
    }
    if (!draft.attempts.empty())
        draft.attempts.pop_back(); // The list includes the final attempt.
    draft.retries = test["retryAttempt"].toCount();
}

void readTUnitTest(const JsonMembers &test, TestDraft &draft)
{
    draft.name = selectNonEmpty(test["displayName"].text(), test["methodName"].text());
    draft.outcome = parseTUnitOutcome(test["status"].text());
    draft.durationMs = validateDuration(test["durationMs"].number());
    draft.started = parseTimestamp(test["startTime"].text());
    if (const Json exception = test["exception"]; exception.isObject()) {
        draft.addReason(readTUnitException(exception));
        for (Json inner = exception["innerException"]; inner.isObject(); inner = inner["innerException"])
            draft.innerExceptions.push_back(readTUnitException(inner));
    }
    appendBlock(draft.message, test["skipReason"].text());
    draft.standardOutput = test["output"].text();
    draft.standardError = test["errorOutput"].text();
    draft.file = selectNonEmpty(test["sourceRelativePath"].text(), test["filePath"].text());
    draft.line = test["lineNumber"].toCount();
    for (const Json &category : test["categories"].items())
        draft.addTrait("category", category.text());
    for (const Json &property : test["customProperties"].items())
        draft.addTrait(property["key"].text(), property["value"].text());
    if (const Text trace = test["traceId"].text(); !trace.empty())
        draft.traceIds.push_back(trace);
    for (const Json &trace : test["additionalTraceIds"].items())
        draft.traceIds.push_back(trace.text());
    readTUnitAttempts(test, draft);
}

Span readTUnitSpan(const JsonMembers &span, ResultBuilder &builder)
{
    std::vector<Property> tags;
    const auto addTags = [&](const Json &list) {
        for (const Json &tag : list.items())
            tags.push_back({builder.intern(tag["key"].text()), builder.store(tag["value"].text())});
    };
    if (const Text source = span["source"].text(); !source.empty())
        tags.push_back({"source", builder.intern(source)});
    addTags(span["tags"]);
    for (const Json &event : span["events"].items()) {
        tags.push_back({"event", builder.store(event["name"].text())});
        addTags(event["tags"]);
    }
    for (const Json &link : span["links"].items())
        tags.push_back(
            {"link", builder.store(link["traceId"].toDisplayString() + '/' + link["spanId"].toDisplayString())});
    return {.traceId = builder.store(span["traceId"].text()),
            .id = builder.store(span["spanId"].text()),
            .parentId = builder.store(span["parentSpanId"].text()),
            .name = builder.store(span["name"].text()),
            .kind = builder.intern(selectNonEmpty(span["spanType"].text(), span["kind"].text())),
            .statusMessage = builder.store(span["statusMessage"].text()),
            .startMs = fromEpochMilliseconds(span["startTimeMs"].number()).milliseconds(),
            .durationMs = std::max(validateDuration(span["durationMs"].number()), 0.0),
            .failed = span["status"].text() == "Error",
            .tags = builder.arena().copy(std::span<const Property>(tags))};
}

/// Formats the exceptions of tasks that nothing awaited, as .NET prints them. TUnit does not fail the run for them.
std::string formatUnobservedExceptions(const Json &exceptions)
{
    std::string text;
    for (const Json &outermost : exceptions.items()) {
        Text prefix = "Unobserved task exception: ";
        for (Json current = outermost; current.isObject(); current = current["innerException"]) {
            const Exception exception = readTUnitException(current);
            appendBlock(text, std::string(prefix).append(exception.type).append(": ").append(exception.message));
            appendBlock(text, exception.stackTrace);
            prefix = " ---> ";
        }
    }
    return text;
}

quint32 readTUnitHeader(const JsonMembers &root, ResultBuilder &builder)
{
    const auto storeField = [&](Text key) { return builder.store(root[key].text()); };
    const quint32 index = builder.addSuite(root["assemblyName"].text());
    builder.setMachine(index, root["machineName"].text());
    FileSuite &suite = builder.suite(index);
    suite.runtime = storeField("runtimeVersion");
    suite.operatingSystem = storeField("operatingSystem");
    suite.durationMs = validateDuration(root["totalDurationMs"].number());
    suite.standardError = builder.store(formatUnobservedExceptions(root["unobservedTaskExceptions"]));
    std::vector<Property> properties;
    for (const Text key : {"tunitVersion", "filter"}) {
        if (!root[key].text().empty())
            properties.push_back({key, root[key].text()});
    }
    builder.addSuiteProperties(index, properties);

    Execution &execution = builder.file().execution;
    execution.commit = storeField("commitSha");
    execution.branch = storeField("branch");
    execution.pullRequest = builder.store(root["pullRequestNumber"].toDisplayString());
    execution.repository = storeField("repositorySlug");
    execution.artifactUrl = storeField("artifactUrl");
    execution.lineUrlTemplate = builder.store(root["sourceLinks"]["lineUrl"].text());
    return index;
}

bool readTUnit(const Json &document, ResultBuilder &builder)
{
    const JsonMembers root = document.members();
    if (!root["assemblyName"].exists() && !root["tunitVersion"].exists() &&
        !(root["schemaVersion"].exists() && root["groups"].isArray() && root["summary"].isObject()))
        return false;
    if (!root["schemaVersion"].exists() && !root["groups"].isArray())
        return false;
    if (root["schemaVersion"].toCount() > tunitSchemaVersion) {
        builder.addProblem(DiagnosticCode::NewerTUnitSchema);
    }
    const quint32 suite = readTUnitHeader(root, builder);
    const size_t firstTest = builder.file().tests.size();
    const bool truncated = document.isTruncated();
    TestDraft draft;
    for (const Json &group : root["groups"].items()) {
        const Text namespaceName = group["namespace"].text();
        const Text groupClass = group["className"].text();
        std::string className;
        for (const Json &test : group["tests"].items()) {
            if (!test.isObject() || (truncated && test.isTruncated()) || builder.isCancelled())
                continue;
            const JsonMembers members = test.members();
            className.assign(namespaceName).append(namespaceName.empty() ? "" : ".");
            draft.className = className.append(selectNonEmpty(groupClass, members["className"].text()));
            draft.suite = suite;
            readTUnitTest(members, draft);
            builder.addTest(draft);
        }
    }
    for (const Json &span : root["spans"].items()) {
        if (!truncated || !span.isTruncated())
            builder.file().spans.push_back(readTUnitSpan(span.members(), builder));
    }

    // The report timestamp is the write time, so use it only if no test has a start time.
    const auto tests = std::span(builder.file().tests).subspan(firstTest);
    if (std::ranges::none_of(tests, [](const Test &test) { return test.started.isValid(); })) {
        FileSuite &fileSuite = builder.suite(suite);
        fileSuite.started =
            parseTimestamp(root["timestamp"].text()).addMilliseconds(-std::max(fileSuite.durationMs, 0.0));
    }
    const Json summary = root["summary"];
    const qint64 failures =
        qint64(summary["failed"].toCount()) + summary["cancelled"].toCount() + summary["timedOut"].toCount();
    if (!truncated)
        builder.validateHeaderCounts({summary["total"].toCount(), failures}, builder.countTestsSince(firstTest));
    return true;
}

bool isLikelyTUnit(std::string_view head, const QString &name)
{
    return name.endsWith(u".tunit-report.json") || containsQuotedKey(head, {"tunitVersion"}) ||
           (containsQuotedKey(head, {"assemblyName"}) && containsQuotedKey(head, {"schemaVersion", "groups"}));
}

} // namespace

const JsonFormat tunitFormat{"tunit",
                             isLikelyTUnit,
                             readTUnit,
                             {.priority = 150, .extensions = {".tunit-report.json", ".json"}, .runner = "tunit"}};

} // namespace assay
