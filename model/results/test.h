#pragma once

#include "outcome.h"
#include "timestamp.h"

#include <span>

namespace assay {

/// Sentinel for a duration that the file does not specify.
constexpr double unknownDuration = -1;

struct Property {
    Text name;
    Text value;
};

struct Attachment {
    static constexpr int finalAttempt = -1;

    Text path;      ///< Verbatim from the file: relative, or absolute on another machine, with either separator.
    Text title;     ///< Optional name or description.
    Text mediaType; ///< Optional MIME type.
    Text content;   ///< The binary content, if it is embedded in the result file.
    int attemptIndex = finalAttempt; ///< An index into TestDetail::attempts.
};

struct Exception {
    Text type;
    Text message;
    Text stackTrace;
};

/// A step of a scenario. Steps are stored in depth-first order.
struct Step {
    Text name;
    Text message;
    double durationMs = unknownDuration;
    int depth = 0;
    Outcome outcome = Outcome::Passed;
};

/// An earlier attempt of a retried test.
struct Attempt {
    Outcome outcome = Outcome::Failed;
    double durationMs = unknownDuration;
    Text type;
    Text message;
    Text stackTrace;
    Text standardOutput;
    Text standardError;
    std::span<const Step> steps = {};
};

/// Optional test fields other than the name and outcome. Most tests have none of them.
struct TestDetail {
    Text type;    ///< The outermost exception's type.
    Text message; ///< The failure message or skip reason.
    Text stackTrace;
    Text standardOutput;
    Text standardError;
    Text owner;
    Text priority;
    Text agent; ///< Empty if it equals the suite's machine.
    Text file;
    int line = 0;
    /// True for a parent that was rerun for its subtests, which does not indicate flakiness.
    bool isRerunForSubtests = false;
    /// The name of the test's own result file, if its ResultFile was merged from the files of a directory.
    Text fragment;
    /// Outermost first; set if the format lists them separately from the stack trace.
    std::span<const Exception> innerExceptions;
    std::span<const Text> tags;
    std::span<const Property> properties;
    std::span<const Attachment> attachments;
    std::span<const Attempt> attempts; ///< Excludes the final attempt. Oldest first.
    std::span<const Step> steps;
    std::span<const Text> traceIds; ///< The traces whose spans in ResultFile::spans this test owns.
    /// Properties that are displayed but never exported, because they may contain secrets.
    std::span<const Property> privateProperties;
    Text method; ///< The test method, if the file states it and the test's name is a display name.
};

inline constexpr TestDetail noDetail{};

/// One test record of a result file.
struct Test {
    Text name;
    Text className;
    const TestDetail *detail = &noDetail; ///< Points to the test's details; never null.
    quint64 key = 0; ///< The identity hash from assignTestKeys(). For storage, use Snapshot::getTestKey().
    Timestamp started;
    double durationMs = unknownDuration;
    quint32 suite = 0; ///< An index into ResultFile::suites.
    Outcome outcome = Outcome::Passed;
};

/// Returns a hash of `className` and `name` that is stable across files and releases.
quint64 computeTestKey(Text className, Text name);

/// Returns "class.name", or only the name if it already starts with the class name.
std::string formatFullName(const Test &test);

} // namespace assay
