#include "formats.h"
#include "mocha.h"
#include "model/core/textscan.h"
#include "model/readers/common/values.h"
#include "runnersupport.h"

namespace assay {
namespace {

/// Reads mochawesome's JSON, including the output of mochawesome-merge and of Cypress.
class MochawesomeReader {
public:
    explicit MochawesomeReader(ResultBuilder &builder) : m_builder(builder) {}

    /// Cypress states the spec file only on the root suite, so `path` is that of the enclosing suite.
    void readSuite(const Json &suite, Text path)
    {
        path = selectNonEmpty(selectNonEmpty(suite["fullFile"].text(), suite["file"].text()), path);
        readHooks(suite["beforeHooks"], path);
        for (const Json &test : suite["tests"].items()) {
            const bool isPassed = test["pass"].isTrue() || test["state"].text() == "passed";
            readTest(test, path, isFailed(test) ? Outcome::Failed : isPassed ? Outcome::Passed : Outcome::Skipped);
        }
        for (const Json &child : suite["suites"].items())
            readSuite(child, path);
        readHooks(suite["afterHooks"], path);
    }

private:
    static bool isFailed(const Json &test) { return test["fail"].isTrue() || test["state"].text() == "failed"; }

    void readHooks(const Json &hooks, Text path)
    {
        for (const Json &hook : hooks.items()) {
            if (isFailed(hook))
                readTest(hook, path, Outcome::Error);
        }
    }

    void readTest(const Json &test, Text path, Outcome outcome)
    {
        if (test.isTruncated() || m_builder.isCancelled())
            return;
        m_draft.outcome = outcome;
        readMochaTest(test.members(), path, m_draft, m_builder);
        // The context is a JSON document in a string. It is optional, so its syntax errors are not problems of the
        // file.
        if (const Text context = test["context"].text(); !context.empty()) {
            ResultBuilder discardedProblems({}, {});
            for (const Json &entries : m_contextParser.parse(context, discardedProblems))
                readContext({}, entries);
        }
        m_builder.addTest(m_draft);
    }

    /// `entry` is a string, an object with `title` and `value`, or an array of entries.
    void readContext(Text title, const Json &entry)
    {
        const Text text = entry.text();
        if (entry.isArray()) {
            for (const Json &item : entry.items())
                readContext(title, item);
        } else if (entry["value"].exists()) {
            readContext(entry["title"].text(), entry["value"]);
        } else if (text.starts_with("data:image/") ||
                   (scan::endsWithAny(text, {".png", ".jpg", ".jpeg", ".gif", ".webp", ".mp4", ".webm"}) &&
                    !text.contains("://"))) {
            m_draft.attachments.push_back(
                createLinkedAttachment(text, title.starts_with("cypress-") ? Text() : title, m_scratch));
        } else {
            appendBlock(m_draft.standardOutput,
                        (title.empty() ? "" : std::string(title) + ": ") + entry.toDisplayString());
        }
    }

    ResultBuilder &m_builder;
    JsonParser m_contextParser;
    TestDraft m_draft;
    Arena m_scratch;
};

bool readMochawesome(const Json &root, ResultBuilder &builder)
{
    // Before version 4, `suites` is the only root suite.
    const Json stats = root["stats"];
    if (!stats["passes"].exists() || !(root["results"].isArray() || root["suites"].isObject()))
        return false;
    readMochaTimes(stats, builder);
    const size_t firstTest = builder.file().tests.size();
    MochawesomeReader reader(builder);
    reader.readSuite(root["suites"], {});
    for (const Json &suite : root["results"].items())
        reader.readSuite(suite, {});
    // Cypress can report more `tests` than it registers, so only the outcome counts are reliable.
    const qint64 failureCount = stats["failures"].toCount();
    if (!root.isTruncated())
        builder.validateHeaderCounts({stats["passes"].toCount() + failureCount, failureCount},
                                     builder.countTestsSince(firstTest));
    return true;
}

bool isLikelyMochawesome(std::string_view head, const QString & /*name*/)
{
    return containsQuotedKey(head, {"testsRegistered"}) ||
           (containsQuotedKey(head, {"marge", "afterHooks"}) && containsQuotedKey(head, {"results"}));
}

} // namespace

const JsonFormat mochawesomeFormat{"mochawesome", isLikelyMochawesome, readMochawesome, {.priority = 51}};

} // namespace assay
