#include "junitcase.h"

#include "matlab.h"
#include "model/readers/common/values.h"

namespace assay {

namespace {

Outcome parseJUnitStatus(Text status)
{
    if (isOneOf(status, {"fail", "failed", "failure"}))
        return Outcome::Failed;
    if (isOneOf(status, {"error", "errored", "broken", "crashed", "hook_error", "undefined", "ambiguous"}))
        return Outcome::Error;
    if (isOneOf(status, {"timeout", "timedout", "timed_out", "timed out"}))
        return Outcome::Timeout;
    if (isOneOf(status, {"interrupted", "aborted", "cancelled", "canceled"}))
        return Outcome::Cancelled;
    if (isOneOf(status, {"notrun", "not run", "not_run", "notexecuted", "disabled", "skipped", "skip", "suppressed",
                         "ignored", "pending", "untested", "todo"}))
        return Outcome::Skipped;
    return Outcome::Passed;
}

/// Reads the attributes of `node` into `draft` and returns the outcome that they specify.
Outcome readJUnitAttributes(const XmlNode &node, TestDraft &draft, JUnitCounts &counts)
{
    Outcome attributeOutcome = Outcome::Passed;
    for (const auto &[name, value] : node.attributes()) {
        if (name == "name") {
            draft.name = value;
        } else if (name == "classname" || name == "className") {
            draft.className = selectNonEmpty(value, draft.className);
        } else if (name == "time" || (name == "duration" && !node.hasAttribute("time"))) {
            draft.durationMs = parseDuration(value);
        } else if (name == "class") {
            draft.className = selectNonEmpty(draft.className, value);
        } else if (name == "file" || name == "filename") {
            draft.file = value;
        } else if (name == "line" || name == "lineno") {
            draft.line = parseCount(value);
        } else if (name == "timestamp") {
            draft.started = parseTimestamp(value);
        } else if (name == "status" || name == "result") {
            const Outcome outcome = parseJUnitStatus(trimWhitespace(value));
            attributeOutcome =
                attributeOutcome == Outcome::Passed || outcome == Outcome::Failed ? outcome : attributeOutcome;
        } else if (name == "ignored" && value == "true") {
            attributeOutcome = isFailure(attributeOutcome) ? attributeOutcome : Outcome::Skipped;
        } else if (name == "assertions" || name == "tests") {
            counts.assertions = parseCount(value);
        } else if (!value.empty() && !isOneOf(name, {"id", "duration", "failure", "failures", "errors"})) {
            draft.addTrait(name, value); // GoogleTest writes parameters and recorded properties as attributes.
        }
    }
    return attributeOutcome;
}

void readJUnitSkip(const XmlNode &node, TestDraft &draft)
{
    const Text message = node["message"];
    // CTest reports tests that it could not start as skipped, although they fail the run.
    const bool couldNotRun =
        isOneOf(message, {"Unable to find executable", "Required Files Missing", "Fixture dependency failed"});
    draft.mergeOutcome(couldNotRun ? Outcome::Error : Outcome::Skipped);
    const std::string summary = message.empty() ? summarizeMatlabDiagnostic(node.text()) : std::string();
    const Text reason = selectNonEmpty(message, summary);
    const Text body = trimWhitespace(node.text());
    draft.addReason({{}, selectNonEmpty(reason, body), reason.empty() || reason == body ? Text() : node.text()});
}

Attempt readJUnitAttempt(const XmlNode &node)
{
    return {.outcome = node.name().ends_with("Error") || node.name() == "error" ? Outcome::Error : Outcome::Failed,
            .durationMs = parseDuration(node["time"]),
            .type = node["type"],
            .message = node["message"],
            .stackTrace = selectNonEmpty(node.child("stackTrace").text(), node.text()),
            .standardOutput = node.child("system-out").text(),
            .standardError = node.child("system-err").text()};
}

/// The case's direct failure and output belong to the first attempt, but the last rerun determines the outcome.
/// Reorders `draft` accordingly.
void makeLastRerunFinal(TestDraft &draft, ResultBuilder &builder)
{
    const Attempt last = draft.attempts.back();
    draft.attempts.pop_back();
    if (isFailure(draft.outcome)) {
        draft.attempts.insert(draft.attempts.begin(),
                              builder.store(Attempt{draft.outcome, unknownDuration, draft.type, draft.message,
                                                    draft.stackTrace, draft.standardOutput, draft.standardError}));
    }
    draft.outcome = last.outcome;
    if (!last.message.empty() || !trimWhitespace(last.stackTrace).empty()) {
        draft.type = {};
        draft.message.clear();
        draft.stackTrace.clear();
        draft.addReason({last.type, last.message, last.stackTrace});
    }
    if (!last.standardOutput.empty() || !last.standardError.empty()) {
        draft.standardOutput = last.standardOutput;
        draft.standardError = last.standardError;
    }
}

void readJUnitCaseProperty(const XmlNode &node, TestDraft &draft)
{
    const auto [name, value] = readJUnitProperty(node);
    if (name == "attachment" && !value.empty() && !value.contains("://") && !value.starts_with("data:"))
        draft.attachments.push_back({value});
    else
        draft.addTrait(name, value);
}

/// Custom producers vary the element name, or wrap the failures of a case in an extra element.
void readJUnitFailures(const XmlNode &node, TestDraft &draft, JUnitCounts &counts)
{
    if (isOneOf(node.name(), {"failure", "failed", "error"})) {
        readJUnitFailure(node, draft);
        ++counts.failures;
        counts.errors += isOneOf(node.name(), {"error"});
    } else if (isOneOf(node.name(), {"failures", "errors"})) {
        for (const XmlNode &child : node.children())
            readJUnitFailures(child, draft, counts);
    }
}

/// Returns true if the <skipped> element `skip` means that the runner allows the failure in the same case.
bool allowsFailure(const XmlNode &skip)
{
    // Catch2 writes this message for !shouldfail too.
    if (skip["message"] == "TEST_CASE tagged with !mayfail" || skip["type"] == "todo")
        return true;
    // Node also ignores errors that a test throws after t.skip().
    return skip["type"] == "skipped" && skip.parent().child("failure").text().contains("ERR_TEST_FAILURE");
}

} // namespace

Property readJUnitProperty(const XmlNode &node)
{
    return {node["name"], selectNonEmpty(node["value"], trimWhitespace(node.text()))};
}

void readJUnitFailure(const XmlNode &node, TestDraft &draft)
{
    draft.mergeOutcome(isOneOf(node.name(), {"error"}) ? Outcome::Error : Outcome::Failed);
    const Text message = selectNonEmpty(node["message"], node.child("message").text());
    const Text body = selectNonEmpty(node.child("stackTrace").text(), node.text());
    const std::string summary = message.empty() ? summarizeMatlabDiagnostic(body) : std::string();
    draft.addReason({node["type"], selectNonEmpty(message, summary), body});
    if (draft.file.empty() && node.hasAttribute("file")) {
        draft.file = node["file"];
        draft.line = parseCount(node["line"]);
    }
}

void findLoggedAttachments(Text log, std::vector<Attachment> &attachments, ResultBuilder &builder)
{
    constexpr Text markerPrefix = "[[ATTACHMENT|";
    constexpr size_t maxPathBytes = 4096;
    // Search for '|', which is much less frequent in logs than '['.
    for (size_t pipeOffset = log.find('|'); pipeOffset != Text::npos; pipeOffset = log.find('|', pipeOffset + 1)) {
        if (!log.substr(0, pipeOffset + 1).ends_with(markerPrefix))
            continue;
        Text rest = log.substr(pipeOffset + 1, maxPathBytes);
        const Text line = takeLine(rest);
        const size_t end = line.find("]]");
        if (end == Text::npos)
            continue;
        if (const Text path = trimWhitespace(line.substr(0, std::min(end, line.find('|')))); !path.empty())
            attachments.push_back({builder.store(path)});
        pipeOffset += end;
    }
}

JUnitCounts readJUnitCase(const XmlNode &node, TestDraft &draft, ResultBuilder &builder)
{
    JUnitCounts counts;
    const Outcome attributeOutcome = readJUnitAttributes(node, draft, counts);
    bool rerun = false;
    for (const XmlNode &child : node.children()) {
        const Text name = child.name();
        if (name == "system-out" || name == "system-err") {
            findLoggedAttachments(child.text(), draft.attachments, builder);
            child.moveTextTo(name == "system-out" ? draft.standardOutput : draft.standardError);
        } else if (name == "flakyFailure" || name == "flakyError" || name == "rerunFailure" || name == "rerunError") {
            const Attempt &attempt = draft.attempts.emplace_back(readJUnitAttempt(child));
            findLoggedAttachments(attempt.standardOutput, draft.attachments, builder);
            rerun |= name.starts_with("rerun");
            ++counts.attempts;
            ++counts.failures;
        } else if ((name == "failure" || name == "error") && isOneOf(node["flaky"], {"true"}) &&
                   !isFailure(attributeOutcome)) {
            // Flank retains the failed attempts of a test that passed on a rerun.
            draft.attempts.push_back(readJUnitAttempt(child));
            counts.isMarkedFlaky = true;
        } else if (name == "properties") {
            for (const XmlNode &property : child.children())
                readJUnitCaseProperty(property, draft);
        } else if (name == "property") {
            readJUnitCaseProperty(child, draft);
        } else {
            readJUnitFailures(child, draft, counts);
        }
    }
    // Read skips after failures, so that the failure message comes first.
    for (const XmlNode &child : node.children()) {
        if (isOneOf(child.name(), {"skipped", "skip", "ignored"})) {
            readJUnitSkip(child, draft);
            if (allowsFailure(child))
                draft.outcome = Outcome::Skipped;
        } else if (child.name() == "warning") {
            draft.addReason({{}, selectNonEmpty(child["message"], child.text())});
        }
    }
    if (rerun)
        makeLastRerunFinal(draft, builder);
    // A failed assumption also has the status "aborted".
    if (attributeOutcome != Outcome::Cancelled || !isSkip(draft.outcome))
        draft.mergeOutcome(attributeOutcome);

    ++counts.attempts;
    counts.failures = std::max<qint64>(counts.failures, isFailure(draft.outcome));
    counts.skips = isSkip(draft.outcome);
    return counts;
}

} // namespace assay
