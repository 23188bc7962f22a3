#include "mocha.h"

#include "formats.h"
#include "model/readers/common/values.h"
#include "runnersupport.h"

#include <algorithm>
#include <set>

namespace assay {
namespace {

using MochaTestId = std::pair<Text, Text>;

MochaTestId getMochaTestId(const Json &test)
{
    return {test["fullTitle"].text(), test["file"].text()};
}

std::set<MochaTestId> collectMochaTestIds(const Json &tests)
{
    std::set<MochaTestId> ids;
    for (const Json &test : tests.items())
        ids.insert(getMochaTestId(test));
    return ids;
}

/// Reads the output of Mocha's JSON reporter. Records have no status: `tests` lists all tests, and `passes`, `pending`
/// and `failures` repeat them. A failed hook occurs only in `failures`.
bool readMocha(const Json &root, ResultBuilder &builder)
{
    const Json stats = root["stats"];
    if (!stats["passes"].exists() || !root["tests"].isArray())
        return false;
    readMochaTimes(stats, builder);
    const size_t firstTest = builder.file().tests.size();
    const std::set<MochaTestId> passedIds = collectMochaTestIds(root["passes"]);
    const std::set<MochaTestId> pendingIds = collectMochaTestIds(root["pending"]);
    const std::set<MochaTestId> failedIds = collectMochaTestIds(root["failures"]);
    std::set<MochaTestId> addedFailureIds;
    TestDraft draft;
    const auto addTest = [&](const Json &test, Outcome outcome) {
        if (test.isTruncated() || builder.isCancelled())
            return;
        draft.outcome = outcome;
        readMochaTest(test.members(), test["file"].text(), draft, builder);
        builder.addTest(draft);
    };

    for (const Json &test : root["tests"].items()) {
        const MochaTestId id = getMochaTestId(test);
        const bool isPassed = passedIds.contains(id);
        const bool isPending = pendingIds.contains(id);
        if (!test["err"].members().isEmpty() || (failedIds.contains(id) && !isPassed && !isPending)) {
            addedFailureIds.insert(id);
            addTest(test, Outcome::Failed);
        } else {
            // The lists are ambiguous for a duplicate title and in a truncated file. A pending test has no duration.
            const bool hasRun = isPassed == isPending ? test["duration"].exists() : isPassed;
            addTest(test, hasRun ? Outcome::Passed : Outcome::Skipped);
        }
    }
    for (const Json &failure : root["failures"].items()) {
        if (!addedFailureIds.contains(getMochaTestId(failure)))
            addTest(failure, failure["title"].text().contains("\" hook") ? Outcome::Error : Outcome::Failed);
    }
    // `stats.failures` counts a test once for each error that it reports.
    if (!root.isTruncated()) {
        builder.validateHeaderCounts({stats["tests"].toCount(), std::min(stats["failures"].toCount(), 1)},
                                     builder.countTestsSince(firstTest));
    }
    return true;
}

bool isLikelyMocha(std::string_view head, const QString & /*name*/)
{
    return containsQuotedKey(head, {"currentRetry"}) ||
           (containsQuotedKey(head, {"stats"}) && containsQuotedKey(head, {"passes"}) &&
            containsQuotedKey(head, {"pending"}) && !containsQuotedKey(head, {"testsRegistered"}));
}

} // namespace

void readMochaTest(const JsonMembers &test, Text path, TestDraft &draft, ResultBuilder &builder)
{
    const Text title = test["title"].text();
    draft.name = selectNonEmpty(test["fullTitle"].text(), title);
    draft.file = path;
    draft.suite = builder.findOrAddSuite(shortenTestPath(path));
    builder.suite(draft.suite).framework = "mocha";
    const Text groups = draft.name.ends_with(title) ? draft.name.substr(0, draft.name.size() - title.size()) : Text();
    draft.className = selectNonEmpty(trimWhitespace(groups), builder.suite(draft.suite).name);
    draft.durationMs = validateDuration(test["duration"].number());
    draft.retries = test["currentRetry"].toCount();
    if (!isFailure(draft.outcome))
        return;

    const Json error = test["err"];
    if (test["timedOut"].isTrue() || error["code"].text() == "ERR_MOCHA_TIMEOUT")
        draft.outcome = Outcome::Timeout;
    addScriptError(draft, error["message"].text(), selectNonEmpty(error["stack"].text(), error["estack"].text()),
                   builder);
    if (const Text difference = error["diff"].text(); !difference.empty())
        appendBlock(draft.stackTrace, "\n+ expected - actual\n\n" + std::string(difference));
}

void readMochaTimes(const Json &stats, ResultBuilder &builder)
{
    builder.file().execution.started = parseTimestamp(stats["start"].text());
    builder.file().execution.finished = parseTimestamp(stats["end"].text());
}

const JsonFormat mochaFormat{"mocha", isLikelyMocha, readMocha};

} // namespace assay
