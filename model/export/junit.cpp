#include "junit.h"

#include "model/export/common/recordtext.h"
#include "model/export/common/reportstrings.h"
#include "model/export/common/xmloutput.h"
#include "model/presentation/englishtextscope.h"

#include <unordered_set>
#include <utility>

namespace assay {

namespace {

void writeJUnitTime(BufferedWriter &out, double milliseconds)
{
    if (milliseconds >= 0)
        out << " time=\"" << milliseconds / 1000 << '"';
}

/// Writes one <testcase>.
class JUnitCaseWriter {
public:
    JUnitCaseWriter(BufferedWriter &out, const Test &test) : m_out(out), m_test(test), m_detail(*test.detail) {}

    void write()
    {
        m_out << "    <testcase";
        writeXmlAttribute(m_out, "classname", m_test.className);
        writeXmlAttribute(m_out, "name", m_test.name);
        writeJUnitTime(m_out, m_test.durationMs);
        writeOptionalAttribute(m_out, "timestamp", m_test.started.toIso());
        writeOptionalAttribute(m_out, "file", m_detail.file);
        writeOptionalAttribute(m_out, "owner", m_detail.owner);
        if (m_detail.line > 0)
            m_out << " line=\"" << m_detail.line << '"';
        if (m_test.detail == &noDetail && m_test.outcome == Outcome::Passed) {
            m_out << "/>\n";
            return;
        }
        m_out << ">\n";
        writeProperties();
        writeAttempts();
        m_out << "    </testcase>\n";
    }

private:
    void writeProperties()
    {
        if (m_detail.owner.empty() && m_detail.priority.empty() && m_detail.tags.empty() && m_detail.properties.empty())
            return;
        const auto writeProperty = [this](Text name, Text value) {
            writeXmlAttribute(m_out << "        <property", "name", name);
            writeXmlAttribute(m_out, "value", value);
            m_out << "/>\n";
        };
        m_out << "      <properties>\n";
        if (!m_detail.owner.empty())
            writeProperty("owner", m_detail.owner);
        if (!m_detail.priority.empty())
            writeProperty("priority", m_detail.priority);
        for (const Text tag : m_detail.tags)
            writeProperty("tag", tag);
        for (const Property &property : m_detail.properties)
            writeProperty(property.name, property.value);
        m_out << "      </properties>\n";
    }

    /// In the Surefire dialect, a test that never passed reports its first attempt as the failure and the others as
    /// reruns.
    void writeAttempts()
    {
        std::string trace;
        const Attempt last{m_test.outcome,
                           m_test.durationMs,
                           m_detail.type,
                           m_detail.message,
                           formatFullTrace(m_detail, trace),
                           m_detail.standardOutput,
                           m_detail.standardError};
        const bool rerun = isFailure(last.outcome) && !m_detail.attempts.empty();
        const Attempt &primaryAttempt = rerun ? m_detail.attempts.front() : last;
        if (isFailure(last.outcome))
            writeOutcomeElement(primaryAttempt.outcome == Outcome::Failed ? "failure" : "error", primaryAttempt);
        else if (isSkip(last.outcome))
            writeOutcomeElement("skipped", primaryAttempt);
        for (const Attempt &attempt : m_detail.attempts.subspan(rerun ? 1 : 0))
            writeRetryElement(rerun ? "rerun" : "flaky", attempt);
        if (rerun)
            writeRetryElement("rerun", last);

        std::string storage;
        writeXmlElement(m_out, "      ", "system-out", appendAttachmentMarkers(primaryAttempt.standardOutput, storage));
        writeXmlElement(m_out, "      ", "system-err", primaryAttempt.standardError);
    }

    void writeOutcomeElement(Text element, const Attempt &attempt)
    {
        m_out << "      <" << element;
        // JUnit has no element for timed out, cancelled or inconclusive tests, so the `type` attribute encodes the
        // outcome.
        const bool hasJUnitElement = attempt.outcome <= Outcome::Error || attempt.outcome == Outcome::Skipped;
        writeOptionalAttribute(
            m_out, "type", attempt.type.empty() && !hasJUnitElement ? getOutcomeKey(attempt.outcome) : attempt.type);
        writeOptionalAttribute(m_out, "message", attempt.message);
        writeXmlText(m_out << '>', attempt.stackTrace);
        m_out << "</" << element << ">\n";
    }

    void writeRetryElement(Text prefix, const Attempt &attempt)
    {
        const Text kind = attempt.outcome == Outcome::Failed ? "Failure" : "Error";
        m_out << "      <" << prefix << kind;
        writeOptionalAttribute(m_out, "type", attempt.type);
        writeOptionalAttribute(m_out, "message", attempt.message);
        writeJUnitTime(m_out, attempt.durationMs);
        m_out << ">\n";
        writeXmlElement(m_out, "        ", "stackTrace", attempt.stackTrace);
        writeXmlElement(m_out, "        ", "system-out", attempt.standardOutput);
        writeXmlElement(m_out, "        ", "system-err", attempt.standardError);
        m_out << "      </" << prefix << kind << ">\n";
    }

    /// Returns `log` plus one marker line per attached file, unless the test's logs already contain markers.
    Text appendAttachmentMarkers(Text log, std::string &storage) const
    {
        const Text markerPrefix = "[[ATTACHMENT|";
        if (m_detail.attachments.empty() || log.contains(markerPrefix) ||
            m_detail.standardOutput.contains(markerPrefix) || m_detail.standardError.contains(markerPrefix))
            return log;
        storage = log;
        for (const Attachment &attachment : m_detail.attachments) {
            if (attachment.content.empty() && !attachment.path.empty())
                storage.append("\n").append(markerPrefix).append(attachment.path).append("]]");
        }
        return storage;
    }

    BufferedWriter &m_out;
    const Test &m_test;
    const TestDetail &m_detail;
};

/// Writes the JUnit document, grouping the records by suite.
class JUnitDocumentWriter {
public:
    explicit JUnitDocumentWriter(const ReportData &reportData)
        : m_reportData(reportData), m_snapshot(reportData.snapshot()), m_suites(m_snapshot.suites.size())
    {
        std::unordered_set<const char *> assignedLogs;
        const FileSuite *previous = nullptr;
        for (const RecordId record : reportData.records()) {
            SuiteContent &suite = m_suites[m_snapshot.records[record].suite];
            suite.records.push_back(record);
            const Outcome outcome = m_snapshot.test(record).outcome;
            suite.counts.add(outcome);
            m_counts.add(outcome);

            // Nested suites share the log of their parent suite, which is written only once.
            const FileSuite &fileSuite = m_snapshot.getFileSuite(record);
            if (std::exchange(previous, &fileSuite) == &fileSuite)
                continue;
            if (!fileSuite.standardOutput.empty() && assignedLogs.insert(fileSuite.standardOutput.data()).second)
                suite.standardOutput.push_back(fileSuite.standardOutput);
            if (!fileSuite.standardError.empty() && assignedLogs.insert(fileSuite.standardError.data()).second)
                suite.standardError.push_back(fileSuite.standardError);
        }
    }

    void write(BufferedWriter &out, Task &task) const
    {
        std::vector<RecordId> order;
        order.reserve(m_reportData.records().size());
        for (const SuiteContent &suite : m_suites)
            order.append_range(suite.records);

        out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites";
        if (m_reportData.runs().size() == 1) {
            const Run &run = m_snapshot.runs[m_reportData.runs().front().id];
            writeOptionalAttribute(out, "name", run.title.toStdString());
            writeJUnitTime(out, run.durationMs);
            writeOptionalAttribute(out, "timestamp", run.started.toIso());
        }
        m_counts.write(out);
        out << ">\n";
        out.writeInParallel(order.size(), task, [&](BufferedWriter &chunkWriter, size_t index) {
            const RecordId record = order[index];
            const SuiteContent &suite = m_suites[m_snapshot.records[record].suite];
            if (record == suite.records.front())
                openSuite(chunkWriter, suite);
            JUnitCaseWriter(chunkWriter, m_snapshot.test(record)).write();
            if (record == suite.records.back())
                closeSuite(chunkWriter, suite);
        });
        writeProblems(out);
        out << "</testsuites>\n";
    }

private:
    struct Counts {
        Totals totals;
        int failures = 0; ///< The remaining failed tests count as errors.

        void add(Outcome outcome)
        {
            totals.add(outcome);
            failures += outcome == Outcome::Failed;
        }

        void write(BufferedWriter &out) const
        {
            out << " tests=\"" << totals.testCount() << "\" failures=\"" << failures << "\" errors=\""
                << totals.failed - failures << "\" skipped=\"" << totals.skipped << '"';
        }
    };

    struct SuiteContent {
        std::vector<RecordId> records;
        Counts counts;
        std::vector<Text> standardOutput;
        std::vector<Text> standardError;
    };

    void openSuite(BufferedWriter &out, const SuiteContent &content) const
    {
        const Suite &suite = m_snapshot.getSuite(content.records.front());
        const FileSuite &fileSuite = m_snapshot.getFileSuite(content.records.front());
        writeXmlAttribute(out << "  <testsuite", "name", suite.label.toStdString());
        content.counts.write(out);
        writeJUnitTime(out, suite.durationMs);
        writeOptionalAttribute(out, "timestamp", fileSuite.started.toIso());
        writeOptionalAttribute(out, "hostname", fileSuite.machine);
        out << ">\n";
        if (m_reportData.runs().size() > 1) {
            writeXmlAttribute(out << "    <properties><property name=\"run\"", "value",
                              m_snapshot.runs[suite.run].title.toStdString());
            out << "/></properties>\n";
        }
    }

    static void closeSuite(BufferedWriter &out, const SuiteContent &content)
    {
        const auto writeLogs = [&out](Text element, const std::vector<Text> &logs) {
            if (logs.empty())
                return;
            out << "    <" << element << '>';
            for (const Text &log : logs)
                writeXmlText(out << (&log == logs.data() ? "" : "&#10;"), log);
            out << "</" << element << ">\n";
        };
        writeLogs("system-out", content.standardOutput);
        writeLogs("system-err", content.standardError);
        out << "  </testsuite>\n";
    }

    /// Writes the problems in a suite without tests, so that the totals are unaffected.
    void writeProblems(BufferedWriter &out) const
    {
        if (m_snapshot.problems.empty())
            return;
        const EnglishTextScope english;
        std::string lines;
        for (const Problem &problem : m_snapshot.problems)
            lines += ReportStrings::formatProblem(problem).toStdString() + '\n';
        Counts().write(out << "  <testsuite name=\"" << junitProblemsSuite << '"');
        writeXmlElement(out << ">\n", "    ", "system-err", lines);
        out << "  </testsuite>\n";
    }

    const ReportData &m_reportData;
    const Snapshot &m_snapshot;
    IdVector<SuiteId, SuiteContent> m_suites;
    Counts m_counts;
};

} // namespace

void writeJUnit(BufferedWriter &out, const ReportData &reportData, Task &task)
{
    JUnitDocumentWriter(reportData).write(out, task);
}

} // namespace assay
