#pragma once

#include "coverage.h"
#include "formattraits.h"
#include "keys.h"
#include "model/core/arena.h"
#include "model/core/lazyvalue.h"
#include "problem.h"
#include "test.h"

#include <QStringList>

#include <array>
#include <vector>

namespace assay {

struct FileOutline;

/// The location of a file: on disk, or inside possibly nested archives.
struct Location {
    QString diskPath;    ///< Absolute path; "-" for standard input.
    QStringList entries; ///< The entry's name in each archive, outermost first.

    /// Returns `diskPath` and `entries` joined by slashes.
    QString path() const { return entries.isEmpty() ? diskPath : diskPath + u'/' + entries.join(u'/'); }
    bool operator==(const Location &) const = default;
};

/// A suite as declared in one result file.
struct FileSuite {
    Text name;            ///< Stable across runs: an assembly, class or file name, without a date.
    Text runtime;         ///< The runtime or browser: ".NET 9.0.8", "net8.0", "Java 17", "chromium".
    Text operatingSystem; ///< Copied verbatim from the file.
    Text machine;         ///< Host name; empty for placeholders such as "localhost".
    Timestamp started;
    double durationMs = unknownDuration;
    Text standardOutput;
    Text standardError;
    std::span<const Property> properties;
    Text framework;     ///< Lowercase name of the framework that wrote the file, such as "vitest", if known.
    Text architecture;  ///< CPU architecture from the path of a .NET assembly, such as "x64".
    Text configuration; ///< "Debug" or "Release", from the path of a .NET assembly.
    /// True for an assembly: equal test names in differently named assemblies are distinct tests.
    bool isAssembly = false;
    Text sourceFile; ///< The source file of the suite's tests, if the suite states one.
};

/// A timed operation in a trace.
struct Span {
    Text traceId;
    Text id;
    Text parentId;
    Text name;
    Text kind;
    Text statusMessage;
    double startMs = 0; ///< Milliseconds since the Unix epoch, UTC.
    double durationMs = 0;
    bool failed = false;
    std::span<const Property> tags; ///< The span's tags, including its events and links.
};

/// Metadata about the test execution that produced a result file.
struct Execution {
    Text title;
    Text runId; ///< A CI run or build id shared by all files of the run; never a per-file id.
    Text commit;
    Text branch;
    Text baseBranch; ///< The target of `pullRequest`, if a CI service states it.
    Text pullRequest;
    Text repository;      ///< The repository, in the form "owner/name".
    Text lineUrlTemplate; ///< Contains {path} and {line} placeholders. Untrusted input, like `artifactUrl`.
    Text artifactUrl;
    Timestamp started;
    Timestamp finished;
    Text service;   ///< The CI service that issued `runId`, if known. See RunKey.
    Text attempt;   ///< The attempt of `runId`.
    Text sessionId; ///< The runner's id for one invocation, shared by the files of its retries.
};

/// The parsed contents of one file. Immutable after parsing; copies share the string storage.
struct ResultFile {
    Location location;
    Text format; ///< The reader's id, such as "junit".
    std::array<quint64, 2> digest{};
    Execution execution;
    std::vector<FileSuite> suites;
    std::vector<Test> tests;
    std::vector<Attachment> attachments; ///< Run-level attachments.
    std::vector<Span> spans;
    std::vector<CoveredFile> coverage;
    std::vector<Problem> problems;
    /// Owns the memory that every Text and span in this struct references.
    std::vector<std::shared_ptr<const Arena>> storage;
    /// True if the file contains the earlier results of tests that a partial re-run did not execute.
    bool isCarriedOver = false;
    FormatTraits traits;
    AmbiguousKeys ambiguousKeys;      ///< The qualifiers that are already applied to Test::key.
    LazyValue<FileOutline> outline{}; ///< See getOutline().
    /// A copy without credentials for each RedactionDepth; null if there are none to remove.
    std::array<LazyValue<std::shared_ptr<const ResultFile>>, 2> redactedCopies{};
};

using ResultFilePtr = std::shared_ptr<const ResultFile>;

} // namespace assay
