#include "playwright.h"

#include "model/core/textscan.h"
#include "model/readers/common/decoding.h"
#include "model/readers/common/values.h"
#include "playwrightjunit.h"
#include "runnersupport.h"

#include <algorithm>

namespace assay {
namespace {

Timestamp readPlaywrightTime(const Json &time)
{
    return time.text().empty() ? fromEpochMilliseconds(time.number()) : parseTimestamp(time.text());
}

Outcome computeAttemptOutcome(const PlaywrightTest &test, const PlaywrightResult &result)
{
    if (result.status == "skipped")
        return Outcome::Skipped;
    if (result.status == "interrupted" || result.status.empty())
        return Outcome::Inconclusive;
    if (result.status == test.expectedStatus)
        return Outcome::Passed;
    return result.status == "timedOut" ? Outcome::Timeout : Outcome::Failed;
}

/// Returns the attempt that decides the outcome. It is not always the last: in serial mode, another test's retry can
/// repeat or skip this one. Playwright fails a test only if no attempt had the expected status.
const PlaywrightResult *findDecidingResult(const PlaywrightTest &test)
{
    const PlaywrightResult *deciding = nullptr;
    int decidingRank = 0;
    for (const PlaywrightResult &result : test.results) {
        const Outcome outcome = computeAttemptOutcome(test, result);
        const int rank = outcome == Outcome::Passed || result.status == test.expectedStatus ? 2
                         : isFailure(outcome)                                               ? 1
                                                                                            : 0;
        if (rank >= decidingRank) {
            deciding = &result;
            decidingRank = rank;
        }
    }
    return deciding;
}

} // namespace

Text PlaywrightConverter::appendTitle(Text path, Text title)
{
    if (path.empty() || title.empty())
        return path.empty() ? copyText(title) : path;
    constexpr size_t maxPathBytes = 4096;
    return copyText(std::string(truncateUtf8(path, maxPathBytes)).append(" › ").append(title));
}

Text PlaywrightConverter::formatError(const Json &error)
{
    const Text message = selectNonEmpty(error.text(), selectNonEmpty(error["message"].text(), error["value"].text()));
    const Text stack = error["stack"].text();
    const size_t framesOffset = std::min(stack.find("\n    at "), stack.size());
    std::string text(selectNonEmpty(stack.substr(0, framesOffset), message));
    if (const Text snippet = error["snippet"].text(); !snippet.empty())
        text.append("\n\n").append(snippet);
    return copyText(text.append(stack.substr(framesOffset)));
}

Step PlaywrightConverter::convertStep(const Json &step, int depth)
{
    std::string name(step["title"].text());
    if (const Text subtitle = step["subtitle"].text(); !subtitle.empty())
        name.append(" ").append(subtitle);
    Step converted{copyText(name),
                   {},
                   validateDuration(step["duration"].number()),
                   depth,
                   step["skipped"].isTrue() ? Outcome::Skipped : Outcome::Passed};
    if (const Text error = formatError(step["error"]); !error.empty()) {
        converted.outcome = Outcome::Failed;
        converted.message = copyText(extractScriptMessage(stripControlCharacters(error)));
    }
    return converted;
}

void PlaywrightConverter::readSteps(const Json &parent, int depth, std::vector<Step> &steps)
{
    for (const Json &step : parent["steps"].items()) {
        steps.push_back(convertStep(step, depth));
        readSteps(step, depth + 1, steps);
    }
}

void PlaywrightConverter::readResult(const Json &source, PlaywrightResult &result, bool hasBase64Bodies)
{
    if (source["status"].exists()) {
        result.status = m_builder.intern(source["status"].text());
        result.durationMs = validateDuration(source["duration"].number());
    }
    if (source["startTime"].exists())
        result.started = readPlaywrightTime(source["startTime"]);
    for (const Json &error : source["errors"].items())
        result.errors.push_back(formatError(error));
    if (const Text error = result.errors.empty() ? formatError(source["error"]) : Text(); !error.empty())
        result.errors.push_back(error);
    readSteps(source, 0, result.steps);

    for (const Json &attachment : source["attachments"].items()) {
        const Text name = attachment["name"].text();
        const Text body = selectNonEmpty(attachment["body"].text(), attachment["base64"].text());
        std::string content = hasBase64Bodies ? decodeBase64(body) : std::string(body);
        if (!hasBase64Bodies && (name == "stdout" || name == "stderr")) {
            (name == "stdout" ? result.standardOutput : result.standardError) += content;
        } else if (!name.starts_with('_')) { // Playwright hides names that start with an underscore.
            result.attachments.push_back({copyText(attachment["path"].text()), copyText(name),
                                          m_builder.intern(attachment["contentType"].text()),
                                          m_scratch.adopt(content)});
        }
    }
}

void PlaywrightConverter::readTestTraits(const Json &source, PlaywrightTest &test)
{
    for (const Json &item : source["tags"].items()) {
        Text tag = item.text();
        scan::skipPrefix(tag, "@"); // Only the JSON reporter removes the prefix.
        test.tags.push_back(m_builder.intern(tag));
    }
    if (const std::vector<Json> annotations = source["annotations"].items(); !annotations.empty()) {
        test.annotations.clear();
        for (const Json &annotation : annotations)
            test.annotations.push_back(
                {m_builder.intern(annotation["type"].text()), copyText(annotation["description"].text())});
    }
    if (const Text status = source["expectedStatus"].text(); !status.empty())
        test.expectedStatus = m_builder.intern(status);
}

void PlaywrightConverter::readMetadata(const Json &metadata)
{
    const Json ci = metadata["ci"];
    const Json commit = metadata["gitCommit"];
    const Text branch = selectNonEmpty(ci["branch"].text(), commit["branch"].text());
    Execution &execution = m_builder.file().execution;
    execution.commit = m_builder.intern(selectNonEmpty(ci["commitHash"].text(), commit["hash"].text()));
    execution.branch = m_builder.intern(branch == "HEAD" ? Text() : branch);
    execution.runId = m_builder.intern(scan::sliceAfter(ci["buildHref"].text(), "/actions/runs/"));
    execution.pullRequest = m_builder.intern(scan::sliceAfter(ci["prHref"].text(), "/pull/"));
}

void PlaywrightConverter::readRunTimes(const Json &source)
{
    Execution &execution = m_builder.file().execution;
    execution.started = readPlaywrightTime(source["startTime"]);
    if (const double durationMs = validateDuration(source["duration"].number()); durationMs >= 0)
        execution.finished = execution.started.addMilliseconds(durationMs);
}

void PlaywrightConverter::fillDraft(const PlaywrightTest &test, const PlaywrightResult &result)
{
    m_isInterrupted |= result.status == "interrupted";
    m_draft.outcome = computeAttemptOutcome(test, result);
    m_draft.started = result.started;
    m_draft.durationMs = result.durationMs;
    for (const Text error : result.errors)
        addScriptError(m_draft, {}, error, m_builder);
    if (isFailure(m_draft.outcome) && result.status == "passed")
        m_draft.addReason({{}, "Expected to fail, but passed."});
    else if (result.status == "interrupted")
        m_draft.addReason({{}, "Test was interrupted."});
    m_draft.standardOutput = result.standardOutput;
    m_draft.standardError = result.standardError;
    m_draft.steps = result.steps;
    // The JSON report has no steps for actions, and a timeout may leave the interrupted step without an error.
    if (isFailure(m_draft.outcome) && std::ranges::none_of(result.steps, isFailure, &Step::outcome)) {
        if (const Text action = extractLoggedAction(m_draft.stackTrace); !action.empty())
            m_draft.steps.push_back({copyText(action), {}, unknownDuration, 0, Outcome::Failed});
    }
    const size_t firstAttachment = m_draft.attachments.size();
    m_draft.attachments.append_range(result.attachments);
    redirectExpectedScreenshots(std::span(m_draft.attachments).subspan(firstAttachment), m_scratch);
}

void PlaywrightConverter::addTest(const PlaywrightTest &test)
{
    const PlaywrightResult *deciding = findDecidingResult(test);
    for (const PlaywrightResult &result : test.results) {
        if (&result != deciding) {
            fillDraft(test, result);
            convertToAttempt(m_draft, m_scratch);
        }
    }
    m_draft.outcome = Outcome::Skipped;
    if (deciding)
        fillDraft(test, *deciding);
    for (const auto &[type, description] : test.annotations) {
        if (isSkip(m_draft.outcome) && (type == "skip" || type == "fixme"))
            m_draft.addReason({{}, description});
        else if (!type.starts_with('_'))
            m_draft.addTrait(type, description);
    }
    std::string specFile(test.specFile);
    std::ranges::replace(specFile, '\\', '/');
    m_draft.suite = m_builder.findOrAddSuite(specFile, test.project);
    m_builder.suite(m_draft.suite).framework = "playwright";
    m_draft.className = specFile;
    m_draft.name = test.name;
    m_draft.file = selectNonEmpty(test.file, specFile);
    m_draft.line = test.line;
    m_draft.tags.append_range(test.tags);
    m_builder.addTest(m_draft);
}

void PlaywrightConverter::addRunError(const Json &error)
{
    addScriptError(m_draft, {}, formatError(error), m_builder);
    m_draft.className = "Playwright";
    m_draft.suite = m_builder.findOrAddSuite(m_draft.className);
    m_draft.name = copyText(truncateUtf8(selectNonEmpty(getFirstLine(m_draft.message), "Error outside tests"), 200));
    m_draft.outcome = Outcome::Error;
    m_builder.addTest(m_draft);
}

void PlaywrightConverter::finish()
{
    if (m_isInterrupted)
        reportUnexplainedFailure(m_builder);
}

} // namespace assay
