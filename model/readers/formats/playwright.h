#pragma once

#include "model/readers/json/json.h"

#include <string>
#include <vector>

namespace assay {

/// One attempt of a Playwright test.
struct PlaywrightResult {
    /// One of "passed", "failed", "timedOut", "skipped" or "interrupted"; empty if the attempt did not end.
    Text status;
    Timestamp started;
    double durationMs = unknownDuration;
    std::vector<Text> errors; ///< Each error has the message, code frame and stack trace.
    std::string standardOutput;
    std::string standardError;
    std::vector<Attachment> attachments;
    std::vector<Step> steps;
};

/// A test in one project, as Playwright's HTML, JSON and blob reporters all describe it.
struct PlaywrightTest {
    Text specFile;
    Text name; ///< The titles of the groups and of the test, joined by PlaywrightConverter::appendTitle().
    Text project;
    Text file;
    int line = 0;
    Text expectedStatus = "passed";
    std::vector<Text> tags;
    std::vector<Property> annotations;
    std::vector<PlaywrightResult> results;
};

/// Converts the parts that Playwright's reporters have in common. Returned text is valid for the lifetime of this
/// object.
class PlaywrightConverter {
public:
    explicit PlaywrightConverter(ResultBuilder &builder) : m_builder(builder) {}

    Text copyText(Text text) { return m_scratch.copy(text); }

    /// Returns `path` followed by `title`, with the separator of Playwright's JUnit reporter.
    Text appendTitle(Text path, Text title);

    /// Formats `error`, a string or an object with `message`, `stack`, `snippet` or `value`.
    Text formatError(const Json &error);

    /// Returns the name, duration and outcome of `step`, without its children.
    Step convertStep(const Json &step, int depth);

    /// Reads the `status`, `duration`, `startTime`, `errors`, `steps` and `attachments` members that `source` has.
    /// `hasBase64Bodies` is false for the HTML report, which embeds only text.
    void readResult(const Json &source, PlaywrightResult &result, bool hasBase64Bodies = true);

    /// Reads the `tags`, `annotations` and `expectedStatus` members that `source` has.
    void readTestTraits(const Json &source, PlaywrightTest &test);

    /// Reads the commit, branch and CI run id from the configuration's `metadata`.
    void readMetadata(const Json &metadata);

    /// Reads the start and end of the run from the `startTime` and `duration` members of `source`.
    void readRunTimes(const Json &source);

    void addTest(const PlaywrightTest &test);

    /// Adds a record for an `error` outside tests, such as a syntax error or a failed global setup.
    void addRunError(const Json &error);

    /// Reports a problem if the run was interrupted and no test failed.
    void finish();

private:
    void readSteps(const Json &parent, int depth, std::vector<Step> &steps);
    void fillDraft(const PlaywrightTest &test, const PlaywrightResult &result);

    ResultBuilder &m_builder;
    Arena m_scratch;
    TestDraft m_draft;
    bool m_isInterrupted = false;
};

} // namespace assay
