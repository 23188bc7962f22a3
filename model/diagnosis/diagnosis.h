#pragma once

#include "comparison.h"
#include "model/core/lazyvalue.h"
#include "model/diagnosis/traces/stacktrace.h"
#include "model/results/snapshot.h"

#include <list>

namespace assay {

namespace grouping {
struct FailureOrigin;
}

/// Returns the first line of `message`, joined with the following lines while it ends with a colon.
std::string summarizeMessage(Text message);

/// True if `line` starts with a test framework's generic assertion prefix, which does not identify the failure.
bool isGenericAssertion(Text line);

/// The failure reason of one record, extracted from its message, stack trace or log.
class Diagnosis {
    Q_DISABLE_COPY_MOVE(Diagnosis)

public:
    /// Reads at most about `maxBytes` of each text field.
    Diagnosis(const Test &test, size_t maxBytes) : Diagnosis(test, maxBytes, nullptr) {}

    /// If `record` is the only test in its file, also reads the suite log, where Bazel stores the program output.
    Diagnosis(const Snapshot &snapshot, RecordId record, size_t maxBytes);

    ~Diagnosis() = default;

    /// Frames far from the failure origin may be omitted.
    const ParsedTrace &trace() const { return m_trace; }

    /// The unqualified type name of the root exception; empty if the record has no meaningful type.
    Text type() const { return m_type; }

    /// The root cause's message as one short line; empty if the message is uninformative.
    Text summary() const { return m_summary; }

    /// Returns the root cause's complete message; summary() if that is a line of a log.
    Text message() const { return m_message.empty() ? Text(m_summary) : m_message; }

    /// The result of findFailureOrigin(), which several steps need.
    const LazyValue<grouping::FailureOrigin> &originCache() const { return m_origin; }
    bool isAssertion() const { return m_isAssertion; }
    const std::optional<Comparison> &comparison() const { return m_comparison; }

    /// True if summary() contains both values of comparison().
    bool hasValuesInSummary() const;

    /// Returns summary(), with the expected and actual values appended if it does not contain them.
    QString formatSummary() const;

private:
    Diagnosis(const Test &test, size_t maxBytes, const FileSuite *fallbackSuite);

    Text sanitizeText(Text text, size_t maxBytes);
    void readLogs(const Test &test, std::span<const Text> logs);
    void summarizeTrace();

    std::list<std::string> m_copies;
    ParsedTrace m_trace;
    Text m_type;
    Text m_message;
    std::string m_summary;
    std::optional<Comparison> m_comparison;
    LazyValue<grouping::FailureOrigin> m_origin;
    bool m_isAssertion = false;
};

} // namespace assay
