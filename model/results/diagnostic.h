#pragma once

#include <QString>

#include <variant>
#include <vector>

namespace assay {

/// Identifies a message of formatDiagnostic().
enum class DiagnosticCode {
    ImportedProblem, ///< A problem that Assay wrote into a JUnit export, as text.
    HeaderTestCountMismatch,
    HeaderFailureCountMismatch,
    TruncatedFile,
    NestingLimit,
    InvalidCompressedOutput,
    FailureLimitReached,
    JsonValueLimit,
    InvalidJson,
    JsonParserError,
    InvalidCoverageRecord,
    CoverageLineLimit,
    UnexplainedRunFailure,
    UnsupportedResultFormat,
    MatlabDataFile,
    HtmlOrPdfReport,
    EmptyFile,
    UnknownXmlFormat,
    XmlWithoutRoot,
    UnknownJsonFormat,
    BinaryFile,
    UnknownTextFormat,
    RecordLimit,
    OutOfMemory,
    TapBailOut,
    TapPlanMismatch,
    TapIdOutsidePlan,
    TapMisplacedPlan,
    NewerTUnitSchema,
    DamagedXml,
    RecordElementLimit,
    EntityExpansionLimit,
    MalformedXml,
    MixedFormats,
    MissingLinkTarget,
    HardLinkLimit,
    FileSizeLimit,
    ArchiveEntryLimit,
    ArchiveNameLimit,
    EncryptedArchive,
    ArchiveDepthLimit,
    DamagedArchive,
    ArchiveError,
    ArchiveWithoutFiles,
    UnreadableArchiveEntry,
    CompressionRatioLimit,
    ArchiveRemainderSkipped,
    DecompressedSizeLimit,
    GlobLimit,
    NotARegularFile,
    PathNotFound,
    GlobWithoutMatches,
    UnreadableDirectory,
    BrokenLink,
    EmptyResultFile,
    UnreadableResultFile,
    EmptyArchive,
    InvalidArchiveHeader,
    ReadError,
    ExcludedTUnitReport,
    FileWithoutResults,
    ArchiveWithoutResults,
    UnsupportedUrl,
    DownloadCancelled,
    NetworkError,
    RequestTimeout,
    Unauthorized,
    SignInPage,
    UrlNotFound,
    ArtifactExpired,
    RateLimited,
    HttpStatus,
    InvalidReply,
    DigestMismatch,
    NoCiRuns,
    OtherRunInDirectory,
    WriteError,
    ArtifactNotDownloaded,
    ArtifactSkipped,
    OfflineCopy,
    CiRunInProgress,
    CiRunListsMissing,
    TlsError,
    ProxyError,
    TokenRequiresTls,
    KeychainUnavailable,
    NewerRunManifest,
    JobLogExpired,
    InvalidRegularExpression,
    RegularExpressionTimeout,
    UnknownSearchValue,
    InvalidSearchDuration,
    UnreadableStoreFile,
    StoreFileSizeLimit,
    StoreWriteSizeLimit,
    InvalidStoreJson,
    NewerStoreFile,
    NotANotesFile,
    NotesFileLocked,
    NotesDirectoryNotWritable,
    MissingKnownIssueArray,
    KnownIssueWithoutCriteria,
    InvalidKnownIssueExpiry,
    InvalidKnownIssueQuery,
};

/// A diagnostic argument that is displayed as a data size.
struct ByteCount {
    qint64 bytes = 0;
    bool operator==(const ByteCount &) const = default;
};

/// A message about an input in language-independent form. The presentation layer turns it into text.
struct Diagnostic {
    using Argument = std::variant<qint64, ByteCount, QString>;

    template <typename... Values>
    Diagnostic(DiagnosticCode diagnosticCode, const Values &...values)
        : code(diagnosticCode), arguments{toArgument(values)...}
    {
    }

    bool operator==(const Diagnostic &) const = default;

    DiagnosticCode code;
    std::vector<Argument> arguments; ///< The values of %1, %2 and so on.

private:
    static Argument toArgument(qint64 number) { return number; }
    static Argument toArgument(ByteCount size) { return size; }
    static Argument toArgument(const QString &text) { return text; }
};

} // namespace assay
