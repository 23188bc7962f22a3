#include "pagestrings.h"

#include "model/presentation/display.h"
#include "model/presentation/statustext.h"
#include "model/results/outcome.h"

#include <QCoreApplication>

namespace assay {
namespace {

struct PageString {
    Text key;
    const char *source;
};

constexpr PageString plainStrings[] = {
    {"tests", QT_TRANSLATE_NOOP("Report", "Tests")},
    {"causes", QT_TRANSLATE_NOOP("Report", "Causes")},
    {"flaky", QT_TRANSLATE_NOOP("Report", "Flaky")},
    {"changes", QT_TRANSLATE_NOOP("Report", "Changes")},
    {"suites", QT_TRANSLATE_NOOP("Report", "Suites")},
    {"trend", QT_TRANSLATE_NOOP("Report", "Trend")},
    {"problems", QT_TRANSLATE_NOOP("Report", "Problems")},
    {"views", QT_TRANSLATE_NOOP("Report", "Views")},
    {"run", QT_TRANSLATE_NOOP("Report", "Run")},
    {"suite", QT_TRANSLATE_NOOP("Report", "Suite")},
    {"all", QT_TRANSLATE_NOOP("Report", "All")},
    {"failed", QT_TRANSLATE_NOOP("Report", "Failed")},
    {"new", QT_TRANSLATE_NOOP("Report", "New")},
    {"skipped", QT_TRANSLATE_NOOP("Report", "Skipped")},
    {"passed", QT_TRANSLATE_NOOP("Report", "Passed")},
    {"failures", QT_TRANSLATE_NOOP("Report", "Failures")},
    {"duration", QT_TRANSLATE_NOOP("Report", "Duration")},
    {"peak", QT_TRANSLATE_NOOP("Report", "at most %1")},
    {"filtered", QT_TRANSLATE_NOOP("Report", "Only the tests that match this filter are included: %1")},
    {"outcomeFilter", QT_TRANSLATE_NOOP("Report", "Filter by outcome")},
    {"search", QT_TRANSLATE_NOOP("Report", "Search names, messages and logs")},
    {"searchingText", QT_TRANSLATE_NOOP("Report", "Searching messages and logs…")},
    {"searchHint", QT_TRANSLATE_NOOP("Report", "Fields: %1. A leading minus sign negates a term.")},
    {"unsupportedTerm", QT_TRANSLATE_NOOP("Report", "The report cannot search for “%1”, so it is ignored.")},
    {"unknownCondition", QT_TRANSLATE_NOOP("Report", "“%1” is not one of these: %2.")},
    {"lastFailure", QT_TRANSLATE_NOOP("Report", "Last failed in %1")},
    {"noBaseline", QT_TRANSLATE_NOOP("Report", "There is no earlier run to compare with")},
    {"clear", QT_TRANSLATE_NOOP("Report", "Clear")},
    {"showMore", QT_TRANSLATE_NOOP("Report", "Show more (%1 of %2 shown)")},
    {"noMatch", QT_TRANSLATE_NOOP("Report", "No test matches")},
    {"noMatchHint", QT_TRANSLATE_NOOP("Report", "Try fewer words, or another outcome.")},
    {"noFailureListed", QT_TRANSLATE_NOOP("Report", "The list shows no failure.")},
    {"noCauses", QT_TRANSLATE_NOOP("Report", "Nothing failed")},
    {"noCausesHint", QT_TRANSLATE_NOOP("Report", "Failures that have one root cause are gathered here.")},
    {"incomplete", QT_TRANSLATE_NOOP("Report", "This run is incomplete")},
    {"empty", QT_TRANSLATE_NOOP("Report", "No test passed or failed")},
    {"firstSeen", QT_TRANSLATE_NOOP("Report", "first seen in %1")},
    {"varies", QT_TRANSLATE_NOOP("Report", "Varies in %1")},
    {"flakiestFirst", QT_TRANSLATE_NOOP("Report", "Flakiest first")},
    {"noFlaky", QT_TRANSLATE_NOOP("Report", "No flaky tests")},
    {"noFlakyHint",
     QT_TRANSLATE_NOOP(
         "Report", "A test is listed here if it passed on a retry, or keeps changing between passing and failing.")},
    {"failureRate", QT_TRANSLATE_NOOP("Report", "Failure rate: %1")},
    {"timeLost", QT_TRANSLATE_NOOP("Report", "Lost to retries: %1")},
    {"against", QT_TRANSLATE_NOOP("Report", "%1 against %2")},
    {"otherCause", QT_TRANSLATE_NOOP("Report", "Other cause")},
    {"noChanges", QT_TRANSLATE_NOOP("Report", "No changes")},
    {"noChangesHint",
     QT_TRANSLATE_NOOP("Report", "New failures, fixes, and added, removed or slower tests would be listed here.")},
    {"problemsHint",
     QT_TRANSLATE_NOOP("Report",
                       "These files were read in part or not at all, so failures may be missing from this report.")},
    {"runAttachments", QT_TRANSLATE_NOOP("Report", "Attachments of the run")},
    {"selectedTest", QT_TRANSLATE_NOOP("Report", "Selected test")},
    {"backToList", QT_TRANSLATE_NOOP("Report", "All tests")},
    {"copyLink", QT_TRANSLATE_NOOP("Report", "Copy a link to this test")},
    {"copied", QT_TRANSLATE_NOOP("Report", "Link copied")},
    {"failingSince", QT_TRANSLATE_NOOP("Report", "Failing since %1")},
    {"viewSource", QT_TRANSLATE_NOOP("Report", "View its source")},
    {"expected", QT_TRANSLATE_NOOP("Report", "Expected")},
    {"actual", QT_TRANSLATE_NOOP("Report", "Actual")},
    {"stackTrace", QT_TRANSLATE_NOOP("Report", "Stack trace")},
    {"originalTrace", QT_TRANSLATE_NOOP("Report", "Original")},
    {"rootCause", QT_TRANSLATE_NOOP("Report", "Root cause")},
    {"wrappedIn", QT_TRANSLATE_NOOP("Report", "Wrapped in")},
    {"steps", QT_TRANSLATE_NOOP("Report", "Steps")},
    {"earlierAttempts", QT_TRANSLATE_NOOP("Report", "Earlier attempts")},
    {"attempt", QT_TRANSLATE_NOOP("Report", "Attempt %1")},
    {"passedOnRetry", QT_TRANSLATE_NOOP("Report", "Passed on a retry")},
    {"history", QT_TRANSLATE_NOOP("Report", "History")},
    {"stdout", QT_TRANSLATE_NOOP("Report", "Output")},
    {"stderr", QT_TRANSLATE_NOOP("Report", "Error output")},
    {"suiteLog", QT_TRANSLATE_NOOP("Report", "This test has no log of its own, so its suite's is shown.")},
    {"findInLog", QT_TRANSLATE_NOOP("Report", "Find in this log")},
    {"endOfLog", QT_TRANSLATE_NOOP("Report", "Go to the end")},
    {"saveLog", QT_TRANSLATE_NOOP("Report", "Save as a file")},
    {"screenshot", QT_TRANSLATE_NOOP("Report", "Screenshot")},
    {"failedStep", QT_TRANSLATE_NOOP("Report", "Failed step: %1")},
    {"saveAttachment", QT_TRANSLATE_NOOP("Report", "Save %1")},
    {"sideBySide", QT_TRANSLATE_NOOP("Report", "Side by side")},
    {"slider", QT_TRANSLATE_NOOP("Report", "Slider")},
    {"expectedImage", QT_TRANSLATE_NOOP("Report", "Expected")},
    {"actualImage", QT_TRANSLATE_NOOP("Report", "Actual")},
    {"differenceImage", QT_TRANSLATE_NOOP("Report", "Difference")},
    {"zoomIn", QT_TRANSLATE_NOOP("Report", "Zoom in")},
    {"zoomOut", QT_TRANSLATE_NOOP("Report", "Zoom out")},
    {"fitImage", QT_TRANSLATE_NOOP("Report", "Fit")},
    {"fullSize", QT_TRANSLATE_NOOP("Report", "Full size")},
    {"attachments", QT_TRANSLATE_NOOP("Report", "Attachments")},
    {"properties", QT_TRANSLATE_NOOP("Report", "Properties")},
    {"started", QT_TRANSLATE_NOOP("Report", "Started")},
    {"machine", QT_TRANSLATE_NOOP("Report", "Machine")},
    {"resultFile", QT_TRANSLATE_NOOP("Report", "Result file")},
    {"theme", QT_TRANSLATE_NOOP("Report", "Switch between light and dark")},
    {"keys", QT_TRANSLATE_NOOP("Report", "Keyboard shortcuts")},
    {"close", QT_TRANSLATE_NOOP("Report", "Close")},
    {"nextFailure", QT_TRANSLATE_NOOP("Report", "Next failure")},
    {"previousFailure", QT_TRANSLATE_NOOP("Report", "Previous failure")},
    {"nextTest", QT_TRANSLATE_NOOP("Report", "Next test")},
    {"previousTest", QT_TRANSLATE_NOOP("Report", "Previous test")},
    {"toggleGroup", QT_TRANSLATE_NOOP("Report", "Collapse or expand a group")},
};

/// Must match the strings in formatDuration().
constexpr PageString durationStrings[] = {
    {"underMillisecond", QT_TRANSLATE_NOOP("Duration", "< 1 ms")},
    {"milliseconds", QT_TRANSLATE_NOOP("Duration", "%1 ms")},
    {"seconds", QT_TRANSLATE_NOOP("Duration", "%1 s")},
    {"minutes", QT_TRANSLATE_NOOP("Duration", "%1 min %2 s")},
    {"hours", QT_TRANSLATE_NOOP("Duration", "%1 h %2 min")},
};

constexpr PageString pluralStrings[] = {
    {"symptomCount", QT_TRANSLATE_N_NOOP("Report", "%Ln symptom(s)")},
    {"testCount", QT_TRANSLATE_N_NOOP("Report", "%Ln test(s)")},
    {"suiteCount", QT_TRANSLATE_N_NOOP("Report", "%Ln suite(s)")},
    {"problemCount", QT_TRANSLATE_N_NOOP("Report", "%Ln problem(s)")},
    {"newCount", QT_TRANSLATE_N_NOOP("Report", "%Ln new")},
    {"flakyCount", QT_TRANSLATE_N_NOOP("Report", "%Ln flaky")},
    {"passedCount", QT_TRANSLATE_N_NOOP("Report", "%Ln passed")},
    {"skippedCount", QT_TRANSLATE_N_NOOP("Report", "%Ln skipped")},
    {"sameCause", QT_TRANSLATE_N_NOOP("Report", "Same cause as %Ln other test(s)")},
    {"removedElsewhere", QT_TRANSLATE_N_NOOP("Report", "The report does not list %Ln removed test(s).")},
    {"flakyElsewhere", QT_TRANSLATE_N_NOOP("Report", "Other runs have %Ln more flaky test(s).")},
    {"libraryFrames", QT_TRANSLATE_N_NOOP("Report", "%Ln library frame(s)")},
    {"collapsedLines", QT_TRANSLATE_N_NOOP("Report", "%Ln more line(s)")},
    {"omittedLines", QT_TRANSLATE_N_NOOP("Report", "… %Ln more line(s) in the whole trace")},
    {"lines", QT_TRANSLATE_N_NOOP("Report", "%Ln line(s)")},
    {"matchingLines", QT_TRANSLATE_N_NOOP("Report", "%Ln matching line(s)")},
    {"moreLines", QT_TRANSLATE_N_NOOP("Report", "Show more of the %Ln line(s) between")},
};

/// These counts cover all plural forms of most languages. The page selects the form that matches its count.
constexpr int sampleCounts[] = {1, 2, 3, 5, 11, 100};

} // namespace

void writePageStrings(JsonWriter &json)
{
    json.writeKey("strings").beginObject();
    for (const PageString &entry : plainStrings)
        json.writeField(entry.key, QCoreApplication::translate("Report", entry.source));
    for (const PageString &entry : durationStrings)
        json.writeField(entry.key, QCoreApplication::translate("Duration", entry.source));
    json.endObject();

    json.writeKey("plurals").beginObject();
    for (const PageString &entry : pluralStrings) {
        json.writeKey(entry.key).beginObject();
        for (const int count : sampleCounts) {
            QString text = QCoreApplication::translate("Report", entry.source, nullptr, count);
            json.writeField(std::to_string(count), text.replace(formatCount(count), QStringLiteral("%1")));
        }
        json.endObject();
    }
    json.endObject();

    json.writeKey("outcomes").beginArray();
    for (int value = 0; value <= int(Outcome::Inconclusive); ++value) {
        const auto outcome = Outcome(value);
        const Text bucket = isFailure(outcome) ? "failed" : isSkip(outcome) ? "skipped" : "passed";
        json.beginObject().writeField("key", getOutcomeKey(outcome)).writeField("label", getOutcomeLabel(outcome));
        json.writeField("bucket", bucket).endObject();
    }
    json.endArray();
}

} // namespace assay
