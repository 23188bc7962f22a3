#include "diagnosis.h"

#include "model/diagnosis/traces/matlab.h"
#include "model/diagnosis/traces/syntax.h"

#include <array>

namespace assay {

namespace {

constexpr size_t maxSummaryLength = 400;
constexpr size_t maxSearchedMessageBytes = 4096;

/// Returns the unqualified name of `type`, or empty if it is not a type name: runners also store "failure", a macro
/// name or a sentence there.
Text getShortTypeName(Text type)
{
    const Text name = scan::sliceAfterLast(type, ".$\\+");
    const bool isMeaningless =
        type.contains(" ") || std::ranges::none_of(name, scan::isLower) || scan::isUninformative(name);
    return isMeaningless ? Text() : name;
}

bool isAssertionType(Text type)
{
    return scan::containsAny(type, {"Assert", "Expectation", "Comparison", "Verification", "ConditionNotSatisfied",
                                    "MultipleFailures", "TestFailed", "CheckException", "Xunit.Sdk."});
}

constexpr Text attachmentMarkerPrefix = "[[ATTACHMENT|";

/// A marker names a file that differs from test to test, and is unrelated to the failure.
std::string removeAttachmentMarkers(Text text)
{
    std::string result;
    for (size_t start = text.find(attachmentMarkerPrefix); start != Text::npos;
         start = text.find(attachmentMarkerPrefix)) {
        result += text.substr(0, start);
        text.remove_prefix(start);
        while (!text.empty() && text.front() != '\n' && !scan::skipPrefix(text, "]]"))
            text.remove_prefix(1);
    }
    return result.append(text);
}

/// Formats `report` as "<test diagnostic>: verifyTrue failed. The value must evaluate to true."
std::string summarizeMatlabReport(const scan::MatlabReport &report)
{
    std::string summary = summarizeMessage(report.errorMessage.empty() ? report.testDiagnostic : report.errorMessage);
    if (!report.frameworkDiagnostic.empty() && (summary.empty() || report.expected.empty())) {
        summary.append(summary.empty() ? "" : ": ").append(getFirstLine(report.frameworkDiagnostic));
        if (const Text reason = getFirstLine(scan::sliceAfter(report.frameworkDiagnostic, "--> ")); !reason.empty())
            summary.append(" ").append(reason);
    }
    return summary;
}

/// Returns the first line of `log` with an error keyword, or else the first with a failure keyword.
std::optional<Text> findErrorLine(Text log)
{
    const auto findLineWithKeywords = [&](scan::Texts keywords) {
        return scan::findLine(log, [&](Text line) {
            return line.size() <= maxSearchedMessageBytes && scan::containsAny(line, keywords) &&
                   !scan::isUninformative(line);
        });
    };
    const std::optional<Text> error = findLineWithKeywords(
        {"error:", "error ", "Error:", "Error ", "ERROR", "atal", "FATAL", "Assertion", "Exception"});
    return error ? error : findLineWithKeywords({"fail", "Fail", "FAIL", "panic", "Aborted", "fault ("});
}

/// True for the generic messages that CTest and Bazel report for a failed program, whose output is more informative.
bool isExitStatusMessage(Text message)
{
    return scan::isUninformative(message) ||
           scan::startsWithAny(message, {"SEGFAULT", "OTHER_FAULT", "Child aborted", "Subprocess aborted",
                                         "Required regular expression not found", "Error regular expression found"});
}

} // namespace

std::string summarizeMessage(Text message)
{
    message = trimWhitespace(truncateUtf8(message, maxSearchedMessageBytes));
    std::string summary;
    while (!message.empty() && summary.size() < maxSummaryLength && (summary.empty() || summary.back() == ':')) {
        if (const Text line = trimWhitespace(takeLine(message)); line.find_first_not_of("-=_*") != Text::npos)
            summary.append(summary.empty() ? "" : " ").append(line);
    }
    return summary;
}

bool isGenericAssertion(Text line)
{
    return scan::startsWithAny(line,
                               {"expect(",     "Expected",         "expected",        "Expecting",        "assert ",
                                "assertion `", "assertion failed", "Assert.",         "Failed asserting", "Not equal",
                                "Should ",     "Value of",         "Compared values", "REQUIRE",          "CHECK",
                                "verify",      "assertEqual",      "Actual:",         "XCTAssert",        "(("}) ||
           (line.starts_with('\'') && line.contains("' returned FALSE"));
}

Diagnosis::Diagnosis(const Snapshot &snapshot, RecordId record, size_t maxBytes)
    : Diagnosis(snapshot.test(record), maxBytes,
                snapshot.getFile(record).tests.size() == 1 ? &snapshot.getFileSuite(record) : nullptr)
{
}

Diagnosis::Diagnosis(const Test &test, size_t maxBytes, const FileSuite *fallbackSuite)
{
    const TestDetail &detail = *test.detail;
    Exception outermost{detail.type, sanitizeText(detail.message, maxBytes), sanitizeText(detail.stackTrace, maxBytes)};

    // Some runners write the entire report to the message field.
    if (trimWhitespace(outermost.stackTrace).empty())
        outermost.stackTrace = outermost.message;
    constexpr size_t maxChainDepth = 32;
    std::vector<Exception> inner;
    for (const Exception &exception :
         detail.innerExceptions.last(std::min(maxChainDepth, detail.innerExceptions.size())))
        inner.push_back(
            {exception.type, sanitizeText(exception.message, maxBytes), sanitizeText(exception.stackTrace, maxBytes)});
    m_trace = parseTrace(outermost, inner, test.className, TraceDepth::Origin);
    summarizeTrace();
    if (!m_type.empty() || m_trace.findOriginFrame() || m_comparison)
        return;
    if (m_trace.language == TraceLanguage::Unknown && isExitStatusMessage(outermost.message) && !isSkip(test.outcome)) {
        if (const std::optional<Text> line = findErrorLine(outermost.stackTrace)) {
            m_summary = *line;
            m_message = {};
        }
    }
    if (!isExitStatusMessage(m_summary))
        return;
    const bool usesSuiteLog = fallbackSuite && detail.standardError.empty() && detail.standardOutput.empty();
    readLogs(test,
             std::array{sanitizeText(usesSuiteLog ? fallbackSuite->standardError : detail.standardError, maxBytes),
                        sanitizeText(usesSuiteLog ? fallbackSuite->standardOutput : detail.standardOutput, maxBytes)});
}

/// Strips control sequences from `text`. Above `maxBytes`, only the head and tail are retained, where failures are
/// reported.
Text Diagnosis::sanitizeText(Text text, size_t maxBytes)
{
    if (text.size() > maxBytes) {
        Text end = scan::sliceAfterPart(text, truncateUtf8(text, text.size() - maxBytes / 2));
        takeLine(end);
        text = m_copies.emplace_back(truncateUtf8(text, maxBytes / 2)).append("\n").append(end);
    }
    if (text.contains(attachmentMarkerPrefix.back()) && text.contains(attachmentMarkerPrefix))
        text = m_copies.emplace_back(removeAttachmentMarkers(text));
    return text.contains("\x1b") ? Text(m_copies.emplace_back(stripControlCharacters(text))) : text;
}

void Diagnosis::readLogs(const Test &test, std::span<const Text> logs)
{
    for (const Text log : logs) {
        ParsedTrace logged = parseTrace({.stackTrace = log}, {}, test.className, TraceDepth::Origin);
        const TraceSection &root = logged.sections.front();
        if (!getShortTypeName(root.type).empty() ||
            (logged.language != TraceLanguage::Unknown && !scan::isUninformative(root.message))) {
            m_trace = std::move(logged);
            summarizeTrace();
            return;
        }
        if (logged.language == TraceLanguage::Go || logged.language == TraceLanguage::Native)
            return; // The remaining lines are the runner's progress output.
    }

    // The output of a skipped or aborted test does not contain the reason.
    if (test.outcome != Outcome::Failed && test.outcome != Outcome::Error)
        return;
    for (const Text log : logs) {
        if (const std::optional<Text> line = findErrorLine(log)) {
            m_summary = *line;
            m_message = {};
            return;
        }
    }
    for (const Text log : logs) {
        if (m_summary.empty())
            m_summary = summarizeMessage(scan::sliceAfterLast(trimWhitespace(log), "\n"));
    }
}

void Diagnosis::summarizeTrace()
{
    const auto isInformative = [](const TraceSection &section) {
        return !section.type.empty() || !scan::isUninformative(section.message);
    };
    const auto found = std::ranges::find_if(m_trace.sections, isInformative);
    const TraceSection &root = found == m_trace.sections.end() ? m_trace.sections.front() : *found;
    const bool isMatlab = m_trace.language == TraceLanguage::Matlab;
    m_type = getShortTypeName(root.type);
    m_summary = isMatlab ? summarizeMatlabReport(scan::readMatlabReport(root.text)) : std::string();
    m_message = m_summary.empty() && !scan::isUninformative(root.message) ? root.message : Text();
    if (!m_message.empty())
        m_summary = summarizeMessage(m_message);

    const bool hasAssertionType = isAssertionType(root.type);
    if (hasAssertionType || m_type.empty())
        m_comparison = findComparison(isMatlab ? root.text : truncateUtf8(root.message, maxSearchedMessageBytes));
    if (!m_comparison && m_type.empty() &&
        (m_trace.language == TraceLanguage::Ruby || m_trace.language == TraceLanguage::Unknown))
        m_comparison = findComparison(truncateUtf8(scan::getSectionHeader(root), maxSearchedMessageBytes));
    m_isAssertion = hasAssertionType || m_comparison || (m_type.empty() && isGenericAssertion(m_summary));
}

bool Diagnosis::hasValuesInSummary() const
{
    const auto containsInOrder = [&](Text first, Text second) {
        return m_summary.contains(first) && scan::sliceAfter(m_summary, first).contains(second);
    };
    return m_comparison && m_trace.language != TraceLanguage::Matlab &&
           (containsInOrder(m_comparison->expected, m_comparison->actual) ||
            containsInOrder(m_comparison->actual, m_comparison->expected));
}

QString Diagnosis::formatSummary() const
{
    constexpr size_t maxValueLength = 120;
    QString summary = toSingleLine(m_summary, maxSummaryLength);
    if (!m_comparison || hasValuesInSummary())
        return summary;
    const QString expected = toSingleLine(m_comparison->expected, maxValueLength);
    const QString actual = toSingleLine(m_comparison->actual, maxValueLength);
    if (m_summary.empty() || isGenericAssertion(m_summary))
        return QStringLiteral("Expected %1 but was %2").arg(expected, actual);
    return QStringLiteral("%1 (expected %2 but was %3)").arg(summary, expected, actual);
}

} // namespace assay
