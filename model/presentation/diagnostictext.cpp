#include "diagnostictext.h"

#include "englishtextscope.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

namespace assay {
namespace {

const char *getMessageTemplate(DiagnosticCode code)
{
    using enum DiagnosticCode;
    switch (code) {
    case ImportedProblem: return "%1";
    case HeaderTestCountMismatch:
        return QT_TRANSLATE_NOOP("Diagnostic", "The header declares more tests (%1) than the file contains (%2).");
    case HeaderFailureCountMismatch:
        return QT_TRANSLATE_NOOP("Diagnostic", "The header declares more failures (%1) than the file contains (%2).");
    case TruncatedFile:
        return QT_TRANSLATE_NOOP("Diagnostic", "The file is truncated. Only its complete records were read.");
    case NestingLimit: return QT_TRANSLATE_NOOP("Diagnostic", "The nesting depth exceeds the limit of %1 levels.");
    case InvalidCompressedOutput:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "The compressed output of %1 is damaged, or exceeds the limit of 256 MiB per file.");
    case FailureLimitReached:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "The run stopped at --maximum-failed-tests, so some tests may not have run.");
    case JsonValueLimit:
        return QT_TRANSLATE_NOOP(
            "Diagnostic", "The JSON exceeds the limit of %1 values, or one for every %2 bytes, and was not read.");
    case InvalidJson: return QT_TRANSLATE_NOOP("Diagnostic", "The JSON is not valid here. What follows was not read.");
    case JsonParserError: return QT_TRANSLATE_NOOP("Diagnostic", "The JSON could not be read (%1).");
    case InvalidCoverageRecord: return QT_TRANSLATE_NOOP("Diagnostic", "This coverage record cannot be read: %1");
    case CoverageLineLimit:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "The coverage profile exceeds the limit of %1 lines and was read only in part.");
    case UnexplainedRunFailure:
        return QT_TRANSLATE_NOOP(
            "Diagnostic",
            "The runner reported that the run failed or was interrupted, but the file contains no failed test.");
    case UnsupportedResultFormat:
        return QT_TRANSLATE_NOOP(
            "Diagnostic", "This is output of %1 in a format that Assay cannot read. To get a readable file, run: %2");
    case MatlabDataFile:
        return QT_TRANSLATE_NOOP(
            "Diagnostic",
            "This is a MATLAB data file, which only MATLAB can read. Have the run write JUnit XML instead: give the "
            "test task TestResults=\"results.xml\", or add XMLPlugin.producingJUnitFormat to the runner.");
    case HtmlOrPdfReport:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "This is an HTML or PDF report, which is made for reading and contains no result "
                                 "data. Have the run write JUnit XML as well: in MATLAB, give the test task "
                                 "TestResults=\"results.xml\", or add XMLPlugin.producingJUnitFormat to the runner.");
    case EmptyFile: return QT_TRANSLATE_NOOP("Diagnostic", "The file is empty.");
    case UnknownXmlFormat:
        return QT_TRANSLATE_NOOP(
            "Diagnostic",
            "This is XML with the root element <%1>, but in no result or coverage format that Assay reads.");
    case XmlWithoutRoot: return QT_TRANSLATE_NOOP("Diagnostic", "This is XML that ends before its first element.");
    case UnknownJsonFormat:
        return QT_TRANSLATE_NOOP("Diagnostic", "This is JSON, but in no result format that Assay reads.");
    case BinaryFile: return QT_TRANSLATE_NOOP("Diagnostic", "This is a binary file, not a result file.");
    case UnknownTextFormat:
        return QT_TRANSLATE_NOOP("Diagnostic", "This is text, but in no result format that Assay reads.");
    case RecordLimit:
        return QT_TRANSLATE_NOOP("Diagnostic", "The file exceeds the limit of %1 tests or suites and was not read.");
    case OutOfMemory: return QT_TRANSLATE_NOOP("Diagnostic", "There is not enough memory to read this file.");
    case TapBailOut: return QT_TRANSLATE_NOOP("Diagnostic", "The run was aborted: %1");
    case TapPlanMismatch:
        return QT_TRANSLATE_NOOP("Diagnostic", "The plan (%1) differs from the number of tests that ran (%2).");
    case TapIdOutsidePlan: return QT_TRANSLATE_NOOP("Diagnostic", "The test point id %1 is outside the plan 1..%2.");
    case TapMisplacedPlan:
        return QT_TRANSLATE_NOOP("Diagnostic", "The plan is neither before the first test point nor after the last.");
    case NewerTUnitSchema:
        return QT_TRANSLATE_NOOP(
            "Diagnostic", "This TUnit report has a newer schema version than Assay knows, so it may be misread.");
    case DamagedXml:
        return QT_TRANSLATE_NOOP("Diagnostic", "The XML is damaged here, so a record may be missing or wrong.");
    case RecordElementLimit: return QT_TRANSLATE_NOOP("Diagnostic", "One record exceeds the limit of %1 elements.");
    case EntityExpansionLimit:
        return QT_TRANSLATE_NOOP("Diagnostic", "The file's DOCTYPE exceeds the limit for entity expansion: 100 "
                                               "declarations, which may add 8 MiB or double the file.");
    case MalformedXml:
        return QT_TRANSLATE_NOOP("Diagnostic", "The XML is not well-formed (%1). The rest of the file was not read.");
    case MixedFormats:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "The file also contains a document of another format, which was not read.");
    case MissingLinkTarget:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "The target of this link, %1, is missing, excluded or not a result file.");
    case HardLinkLimit:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "This archive was read only in part: its hard links exceed the limit of %1 records.");
    case FileSizeLimit:
        return QT_TRANSLATE_NOOP("Diagnostic", "This file was not read: it exceeds the size limit of %1.");
    case ArchiveEntryLimit:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "This archive was read only in part: it exceeds the limit of %1 entries.");
    case ArchiveNameLimit:
        return QT_TRANSLATE_NOOP(
            "Diagnostic", "This archive was read only in part: a name in it exceeds the limit of %1 characters.");
    case EncryptedArchive:
        return QT_TRANSLATE_NOOP("Diagnostic", "This archive is encrypted. Extract it with its password first.");
    case ArchiveDepthLimit:
        return QT_TRANSLATE_NOOP(
            "Diagnostic", "This archive was not read: it exceeds the depth limit of %1 archives inside each other.");
    case DamagedArchive: return QT_TRANSLATE_NOOP("Diagnostic", "This archive is truncated or damaged.");
    case ArchiveError: return QT_TRANSLATE_NOOP("Diagnostic", "This archive is truncated or damaged (%1).");
    case ArchiveWithoutFiles: return QT_TRANSLATE_NOOP("Diagnostic", "This archive contains no files.");
    case UnreadableArchiveEntry:
        return QT_TRANSLATE_NOOP("Diagnostic", "This entry of the archive could not be decompressed (%1).");
    case CompressionRatioLimit:
        return QT_TRANSLATE_NOOP(
            "Diagnostic",
            "This file was not read: it decompresses to more than %1, over the limit of %2 times its compressed size.");
    case ArchiveRemainderSkipped: return QT_TRANSLATE_NOOP("Diagnostic", "The rest of this archive was not read.");
    case DecompressedSizeLimit:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "This archive was read only in part: it exceeds the decompressed size limit of %1.");
    case GlobLimit:
        return QT_TRANSLATE_NOOP("Diagnostic", "This pattern exceeds the limit of %1 characters or %2 alternatives.");
    case NotARegularFile:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "This is a pipe or a device, not a file. To read standard input, name “-”.");
    case PathNotFound: return QT_TRANSLATE_NOOP("Diagnostic", "There is no such file or directory.");
    case GlobWithoutMatches: return QT_TRANSLATE_NOOP("Diagnostic", "Nothing matches this pattern.");
    case UnreadableDirectory: return QT_TRANSLATE_NOOP("Diagnostic", "This directory could not be read.");
    case BrokenLink: return QT_TRANSLATE_NOOP("Diagnostic", "This link leads to no file.");
    case EmptyResultFile: return QT_TRANSLATE_NOOP("Diagnostic", "This result file is empty.");
    case UnreadableResultFile:
        return QT_TRANSLATE_NOOP("Diagnostic", "This file has a result’s name, but is truncated or unreadable.");
    case EmptyArchive: return QT_TRANSLATE_NOOP("Diagnostic", "This archive is empty or truncated.");
    case InvalidArchiveHeader:
        return QT_TRANSLATE_NOOP("Diagnostic", "This file has an archive’s extension but no valid archive header. It "
                                               "is damaged, or an error page from a download.");
    case ReadError: return QT_TRANSLATE_NOOP("Diagnostic", "This file could not be read (%1).");
    case ExcludedTUnitReport:
        return QT_TRANSLATE_NOOP(
            "Diagnostic", "TUnit has withdrawn this report: its .excluded file lists its publicationGeneration.");
    case FileWithoutResults:
        return QT_TRANSLATE_NOOP("Diagnostic", "This file contains no test results in a format that Assay reads.");
    case ArchiveWithoutResults: return QT_TRANSLATE_NOOP("Diagnostic", "This archive contains no test results.");
    case UnsupportedUrl:
        return QT_TRANSLATE_NOOP("Diagnostic", "This is not the URL of a run, a job or a pull request on GitHub, "
                                               "Gitea, GitLab, Azure Pipelines or Jenkins.");
    case DownloadCancelled: return QT_TRANSLATE_NOOP("Diagnostic", "The download was cancelled.");
    case NetworkError:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "%1 could not be reached (%2). Check the connection and the proxy settings.");
    case RequestTimeout: return QT_TRANSLATE_NOOP("Diagnostic", "%1 did not answer in time. Try again later.");
    case Unauthorized:
        return QT_TRANSLATE_NOOP("Diagnostic", "%1 denied access. Supply a token that may read this run through: %2.");
    case SignInPage:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "%1 sent a sign-in page instead of data. Supply a valid token through: %2.");
    case UrlNotFound:
        return QT_TRANSLATE_NOOP(
            "Diagnostic",
            "The run or a part of it was not found on %1. It may have been deleted, or may need a token through: %2.");
    case ArtifactExpired:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "An artifact has expired (%1), so its tests are missing. Run the job again.");
    case RateLimited:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "The rate limit of %1 is exhausted. Try again in %2 seconds, or supply a token.");
    case HttpStatus: return QT_TRANSLATE_NOOP("Diagnostic", "%1 answered with HTTP status %2. Try again later.");
    case InvalidReply:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "%1 sent a reply that is malformed, too large or leads to another server.");
    case DigestMismatch:
        return QT_TRANSLATE_NOOP("Diagnostic", "An artifact from %1 does not match its digest. Try again.");
    case NoCiRuns: return QT_TRANSLATE_NOOP("Diagnostic", "%1 has no run for this URL yet.");
    case OtherRunInDirectory:
        return QT_TRANSLATE_NOOP("Diagnostic", "%1 contains another downloaded run. Choose an empty directory.");
    case WriteError: return QT_TRANSLATE_NOOP("Diagnostic", "Could not write %1: %2");
    case ArtifactNotDownloaded:
        return QT_TRANSLATE_NOOP("Diagnostic", "The artifact %1 could not be downloaded, so its tests are missing.");
    case ArtifactSkipped:
        return QT_TRANSLATE_NOOP("Diagnostic", "The artifact %1 was skipped, because it does not look like results. "
                                               "--artifact with its name adds it.");
    case OfflineCopy:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "The service could not be reached, so this is the copy from the last download.");
    case CiRunInProgress: return QT_TRANSLATE_NOOP("Diagnostic", "The CI run had not finished when it was downloaded.");
    case CiRunListsMissing:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "The list of jobs, artifacts or tests could not be downloaded completely.");
    case TlsError:
        return QT_TRANSLATE_NOOP("Diagnostic", "The TLS connection to %1 failed (%2). If it uses a private certificate "
                                               "authority, install its certificate or name it in SSL_CERT_FILE.");
    case ProxyError:
        return QT_TRANSLATE_NOOP(
            "Diagnostic", "The proxy did not connect to %1 (%2). Check https_proxy and the system's proxy settings.");
    case TokenRequiresTls:
        return QT_TRANSLATE_NOOP(
            "Diagnostic", "%1 requires a token, which Assay sends over TLS only. Use an https URL, and supply: %2.");
    case KeychainUnavailable:
        return QT_TRANSLATE_NOOP("Diagnostic", "The token for %1 could not be stored in the system's keychain, so it "
                                               "is used until Assay exits. To avoid the question, supply: %2.");
    case NewerRunManifest:
        return QT_TRANSLATE_NOOP("Diagnostic", "A newer release of Assay downloaded this run, so it may be misread. "
                                               "Update Assay, or download the run again.");
    case JobLogExpired: return QT_TRANSLATE_NOOP("Diagnostic", "The log of the job %1 has expired. Run the job again.");
    case InvalidRegularExpression:
        return QT_TRANSLATE_NOOP("Diagnostic", "The regular expression /%1/ is not valid: %2.");
    case RegularExpressionTimeout:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "The regular expression /%1/ takes too long on some text, so matches may be missing.");
    case UnknownSearchValue: return QT_TRANSLATE_NOOP("Diagnostic", "“%1” is not one of these: %2.");
    case InvalidSearchDuration:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "“%1” is not a time. Write it like time:>2s, time:<150ms or time:1s..5s.");
    case UnreadableStoreFile: return QT_TRANSLATE_NOOP("Diagnostic", "Could not read %1: %2");
    case StoreFileSizeLimit: return QT_TRANSLATE_NOOP("Diagnostic", "%1 is not a regular file of at most 16 MB.");
    case StoreWriteSizeLimit:
        return QT_TRANSLATE_NOOP("Diagnostic", "%1 would be larger than 16 MB, so it was not saved.");
    case InvalidStoreJson: return QT_TRANSLATE_NOOP("Diagnostic", "Line %2 of %1 is not valid JSON (%3).");
    case NewerStoreFile: return QT_TRANSLATE_NOOP("Diagnostic", "A newer release of Assay wrote %1.");
    case NotANotesFile: return QT_TRANSLATE_NOOP("Diagnostic", "%1 is not a notes file.");
    case NotesFileLocked:
        return QT_TRANSLATE_NOOP("Diagnostic", "Another window is saving the notes in %1. Try again.");
    case NotesDirectoryNotWritable:
        return QT_TRANSLATE_NOOP("Diagnostic", "Could not save the notes in %1: its directory is not writable.");
    case MissingKnownIssueArray: return QT_TRANSLATE_NOOP("Diagnostic", "%1 has no \"issues\" array.");
    case KnownIssueWithoutCriteria:
        return QT_TRANSLATE_NOOP("Diagnostic", "Known issue %2 in %1 has no \"cause\", \"test\" or \"query\".");
    case InvalidKnownIssueExpiry:
        return QT_TRANSLATE_NOOP("Diagnostic",
                                 "The \"expires\" of known issue %2 in %1 is not a date such as 2030-12-31.");
    case InvalidKnownIssueQuery:
        return QT_TRANSLATE_NOOP("Diagnostic", "A known issue in %1 has the invalid query \"%2\". %3");
    }
    return "";
}

QString formatArgument(const Diagnostic::Argument &argument, const QLocale &locale)
{
    if (const auto *number = std::get_if<qint64>(&argument))
        return locale.toString(*number);
    if (const auto *size = std::get_if<ByteCount>(&argument))
        return locale.formattedDataSize(size->bytes, 0);
    return std::get<QString>(argument);
}

} // namespace

QString formatDiagnostic(const Diagnostic &diagnostic)
{
    const bool isEnglish = EnglishTextScope::isActive();
    const char *source = getMessageTemplate(diagnostic.code);
    const QString pattern = isEnglish ? QString::fromUtf8(source) : QCoreApplication::translate("Diagnostic", source);
    const QLocale locale = isEnglish || QLocale() == QLocale::c() ? QLocale(QLocale::English) : QLocale();
    // Substitutes in one pass, because chained QString::arg() calls would substitute a "%2" inside an untrusted
    // argument.
    QString text;
    for (qsizetype position = 0; position < pattern.size(); ++position) {
        const bool isPlaceholder = pattern[position] == u'%' && position + 1 < pattern.size();
        const auto index = size_t(isPlaceholder ? pattern[position + 1].digitValue() - 1 : -1);
        if (index < diagnostic.arguments.size()) {
            text += formatArgument(diagnostic.arguments[index], locale);
            ++position;
        } else {
            text += pattern[position];
        }
    }
    return text;
}

QString formatOptionalDiagnostic(const std::optional<Diagnostic> &diagnostic)
{
    return diagnostic ? formatDiagnostic(*diagnostic) : QString();
}

QString formatErrorMessage(const std::expected<void, Diagnostic> &result)
{
    return result ? QString() : formatDiagnostic(result.error());
}

QString formatWriteError(const QString &path, const std::expected<void, QString> &result)
{
    return result ? QString()
                  : formatDiagnostic({DiagnosticCode::WriteError, QDir::toNativeSeparators(path), result.error()});
}

} // namespace assay
