#include "redaction.h"

#include "model/analysis/knownfailures.h"
#include "model/core/platform.h"
#include "model/export/common/credentials.h"

#include <QThreadPool>

#include <algorithm>

namespace assay {
namespace {

/// Redacts one result file. Each redact() overload updates its argument in place and returns true if it changed.
class FileRedactor {
public:
    explicit FileRedactor(RedactionDepth depth) : m_depth(depth) {}

    /// Returns null if `file` contains no credential.
    ResultFilePtr redactFile(const ResultFilePtr &file)
    {
        Execution execution = file->execution;
        std::span<const FileSuite> suites = file->suites;
        std::span<const Test> tests = file->tests;
        std::span<const Attachment> attachments = file->attachments;
        std::span<const Span> spans = file->spans;
        if (!redactAll(execution, suites, tests, attachments, spans))
            return nullptr;
        auto copy = std::make_shared<ResultFile>(*file);
        copy->execution = execution;
        copy->suites.assign_range(suites);
        copy->tests.assign_range(tests);
        copy->attachments.assign_range(attachments);
        copy->spans.assign_range(spans);
        copy->storage.push_back(m_arena);
        return copy;
    }

private:
    bool redactAll(auto &...values) { return (int(redact(values)) + ...) > 0; }

    bool replaceText(Text &text, std::optional<std::string> replacement)
    {
        if (replacement)
            text = m_arena->adopt(*replacement);
        return replacement.has_value();
    }

    template <typename T>
    bool redact(std::span<const T> &values)
    {
        std::vector<T> copies;
        for (size_t index = 0; index < values.size(); ++index) {
            if (T value = values[index]; redact(value)) {
                if (copies.empty())
                    copies.assign_range(values);
                copies[index] = value;
            }
        }
        if (!copies.empty())
            values = m_arena->copy(std::span<const T>(copies));
        return !copies.empty();
    }

    bool redact(Text &text) { return !text.empty() && replaceText(text, redactCredentials(text)); }
    bool redact(Property &property)
    {
        return replaceText(property.value, redactPropertyValue(property.name, property.value));
    }
    bool redact(Exception &exception) { return redactAll(exception.type, exception.message, exception.stackTrace); }
    bool redact(Step &step) { return redactAll(step.name, step.message); }
    bool redact(Span &span) { return redactAll(span.name, span.statusMessage, span.tags); }
    bool redact(FileSuite &suite)
    {
        return redactAll(suite.name, suite.standardOutput, suite.standardError, suite.properties);
    }

    /// Embedded content is redacted when an export includes it, as the content of attached files is.
    bool redact(Attachment &attachment) { return redactAll(attachment.path, attachment.title); }

    bool redact(Execution &execution)
    {
        return redactAll(execution.title, execution.repository, execution.lineUrlTemplate, execution.artifactUrl);
    }

    bool redact(Attempt &attempt)
    {
        return redactAll(attempt.type, attempt.message, attempt.stackTrace, attempt.standardOutput,
                         attempt.standardError, attempt.steps);
    }

    bool redact(Test &test)
    {
        // Consecutive tests share one copy of their class name.
        if (test.className.data() != m_className.data() || test.className.size() != m_className.size()) {
            m_className = m_redactedClassName = test.className;
            redact(m_redactedClassName);
        }
        test.className = m_redactedClassName;
        const bool isNameChanged = redact(test.name) || m_redactedClassName.data() != m_className.data();
        const bool isNeeded =
            m_depth == RedactionDepth::AllText || isFailure(test.outcome) || !test.detail->attempts.empty();
        if (test.detail == &noDetail || !isNeeded)
            return isNameChanged;
        TestDetail detail = *test.detail;
        if (!redactAll(detail.type, detail.message, detail.stackTrace, detail.standardOutput, detail.standardError,
                       detail.innerExceptions, detail.tags, detail.properties, detail.attachments, detail.attempts,
                       detail.steps))
            return isNameChanged;
        test.detail = m_arena->create(detail);
        return true;
    }

    RedactionDepth m_depth;
    Text m_className;
    Text m_redactedClassName;
    std::shared_ptr<Arena> m_arena = std::make_shared<Arena>();
};

ResultFilePtr getRedactedFile(const ResultFilePtr &file, RedactionDepth depth)
{
    const ResultFilePtr &copy =
        file->redactedCopies[size_t(depth)].getOrCompute([&] { return FileRedactor(depth).redactFile(file); });
    return copy ? copy : file;
}

bool redactString(QString &text)
{
    const auto redacted = redactCredentials(text.toStdString());
    if (redacted)
        text = QString::fromStdString(*redacted);
    return redacted.has_value();
}

bool redactProblems(std::vector<Problem> &problems)
{
    bool isChanged = false;
    for (Problem &problem : problems) {
        for (Diagnostic::Argument &argument : problem.diagnostic.arguments) {
            if (auto *text = std::get_if<QString>(&argument))
                isChanged |= redactString(*text);
        }
    }
    return isChanged;
}

} // namespace

void redactInBackground(std::vector<ResultFilePtr> files, RedactionDepth depth)
{
    QThreadPool::globalInstance()->start([files = std::move(files), depth] {
        platform::lowerThreadPriority();
        for (const ResultFilePtr &file : files)
            getRedactedFile(file, depth);
    });
}

SnapshotPtr redactSnapshot(const SnapshotPtr &snapshot, RedactionDepth depth, const std::stop_token &stopToken)
{
    std::vector<ResultFilePtr> files = snapshot->files;
    parallelFor(files.size(), stopToken, [&](size_t index) { files[index] = getRedactedFile(files[index], depth); });
    if (stopToken.stop_requested())
        return nullptr;
    std::vector<Problem> problems = snapshot->problems;
    if (!redactProblems(problems) && files == snapshot->files)
        return snapshot;

    auto redacted = std::make_shared<Snapshot>(*snapshot);
    for (Record &record : redacted->records)
        record.test = &files[record.file]->tests[record.test - snapshot->files[record.file]->tests.data()];
    redacted->files = std::move(files);
    redacted->problems = std::move(problems);
    for (Suite &suite : redacted->suites) {
        for (QString *text : {&suite.name, &suite.label, &suite.description})
            redactString(*text);
    }
    for (Run &run : redacted->runs) {
        redactString(run.title);
        redactProblems(run.problems);
    }
    return redacted;
}

TriagePtr redactTriage(const TriagePtr &triage, RedactionDepth depth, const std::stop_token &stopToken)
{
    const SnapshotPtr snapshot = redactSnapshot(triage->analysis->snapshot, depth, stopToken);
    if (!snapshot)
        return nullptr;
    const bool isUnchanged = snapshot == triage->analysis->snapshot;
    if (isUnchanged && !triage->knownFailures)
        return triage;
    const TriagePtr rebuilt = isUnchanged ? triage
                                          : makeTriage(replaceSnapshot(*triage->analysis, snapshot, stopToken),
                                                       triage->run, triage->baseline, stopToken);
    if (!rebuilt)
        return nullptr;
    auto redacted = std::make_shared<Triage>(*rebuilt);
    if (triage->knownFailures) {
        auto known = std::make_shared<KnownFailures>(*triage->knownFailures);
        for (KnownIssue &issue : known->issues) {
            for (QString *text : {&issue.title, &issue.note, &issue.link})
                redactString(*text);
        }
        redacted->knownFailures = std::move(known);
    }
    redacted->attribution = triage->attribution;
    return redacted;
}

} // namespace assay
