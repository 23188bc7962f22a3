#pragma once

#include "model/core/task.h"
#include "model/results/resultfile.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace assay {

/// A test under construction. The data that its Text members reference must stay valid until ResultBuilder::addTest().
struct TestDraft {
    Text name;
    Text className;
    Outcome outcome = Outcome::Passed;
    Timestamp started;
    double durationMs = unknownDuration;
    quint32 suite = 0;
    Text type;
    Text owner;
    Text priority;
    Text agent;
    Text file;
    int line = 0;
    int retries = 0; ///< The retry count, for formats that do not record individual attempts.
    std::string message;
    std::string stackTrace;
    std::string standardOutput;
    std::string standardError;
    std::vector<Exception> innerExceptions;
    std::vector<Text> tags;
    std::vector<Property> properties;
    std::vector<Attachment> attachments;
    std::vector<Attempt> attempts;
    std::vector<Step> steps;
    std::vector<Text> traceIds;
    std::vector<Property> privateProperties;
    Text method;

    /// Merges `other` into `outcome` with precedence failure > skip > pass. Within one category, the existing outcome
    /// is retained.
    void mergeOutcome(Outcome other);

    /// Appends the message and stack trace of `reason`, a failure or skip reason, to the existing ones.
    void addReason(const Exception &reason);

    /// Stores an owner, priority or category trait in its dedicated field, and any other trait as a property.
    void addTrait(Text traitName, Text value);
};

/// Appends `block` to `text` on a new line, unless `block` is blank.
void appendBlock(std::string &text, Text block);

/// Test and failure counts, either declared by a header or counted from the records.
struct TestCounts {
    qint64 tests = 0;
    qint64 failures = 0;
};

/// The maximum number of tests, and of suites, in one file.
constexpr size_t maxRecordsPerFile = 2'000'000;

/// Builds one ResultFile and owns its string storage. Used by all readers.
class ResultBuilder {
public:
    ResultBuilder(const Location &location, const std::stop_token &stopToken);

    /// Returns true if a stop is requested or the file exceeds maxRecordsPerFile, so that every reader stops at that
    /// limit.
    bool isCancelled() const { return m_stopToken.stop_requested() || exceedsRecordLimit(); }

    bool exceedsRecordLimit() const
    {
        return std::max({m_file->tests.size(), m_file->suites.size(), m_bufferedRecordCount}) > maxRecordsPerFile;
    }

    /// Counts toward maxRecordsPerFile a record that a reader stores outside the builder.
    void countBufferedRecord() { ++m_bufferedRecordCount; }

    ResultFile &file() { return *m_file; }
    Arena &arena() { return *m_arena; }

    /// Returns a copy of `text` with the lifetime of the file.
    Text store(Text text) { return m_arena->copy(text); }

    /// Like store(), but takes ownership of a large buffer. Clears `text`.
    Text adopt(std::string &text);

    /// Like store(), but equal strings share one copy.
    Text intern(Text text);

    std::span<const Property> store(std::span<const Property> properties);
    Attachment store(const Attachment &attachment);
    Attempt store(const Attempt &attempt);

    quint32 addSuite(Text name);

    /// Returns the index of the suite with `name` and `runtime`. A new suite is initialized from the file's first
    /// suite, which therefore acts as a template.
    quint32 findOrAddSuite(Text name, Text runtime = {});

    FileSuite &suite(quint32 index) { return m_file->suites[index]; }

    /// Sets the machine name of `suite`, ignoring placeholders such as "localhost".
    void setMachine(quint32 suite, Text machine);

    /// Appends `properties` to `suite`, and extracts the operating system, runtime and commit from well-known property
    /// names.
    void addSuiteProperties(quint32 suite, std::span<const Property> properties);

    /// Copies `draft` into the file and resets it for the next test.
    void addTest(TestDraft &draft);

    /// Returns the writable detail of a previously added `test`. Any Text assigned to it must come from store() or
    /// intern().
    TestDetail &getMutableDetail(Test &test);

    /// Counts the tests and failures from index `firstTest` to the end.
    TestCounts countTestsSince(size_t firstTest) const;

    /// Reports a problem if a count in `declared` exceeds the corresponding count in `actual`.
    void validateHeaderCounts(TestCounts declared, TestCounts actual);

    void addProblem(const Diagnostic &diagnostic, int line = 0);
    void reportTruncation(int line);
    void reportDepthLimit(int line);

    /// Discards all parsed data before a second parse attempt.
    void reset();

    std::shared_ptr<ResultFile> finish(Text format);

private:
    const TestDetail *storeDetail(TestDraft &draft);
    void removeUnusedSuites();

    std::stop_token m_stopToken;
    std::shared_ptr<ResultFile> m_file;
    std::shared_ptr<Arena> m_arena;
    std::unordered_set<Text> m_interned;
    std::map<std::pair<Text, Text>, quint32> m_namedSuites;
    Text m_lastClassName;
    size_t m_bufferedRecordCount = 0;
};

/// Maximum nesting depth of XML elements, JSON values and subtests.
constexpr int maxNestingDepth = 512;

} // namespace assay
