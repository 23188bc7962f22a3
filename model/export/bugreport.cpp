#include "export.h"
#include "model/diagnosis/log/logcontent.h"
#include "model/export/common/exportedsuspects.h"
#include "model/export/common/logexcerpt.h"
#include "model/export/common/markdowntext.h"
#include "model/export/common/recordtext.h"
#include "model/export/common/reportstrings.h"
#include "model/export/common/sourcelink.h"
#include "model/presentation/display.h"
#include "model/presentation/history/historytext.h"
#include "model/presentation/rerun/rerun.h"
#include "model/presentation/statustext.h"

namespace assay {

namespace {

/// Formats one failure as Markdown, within the 65,536-character limit of a GitHub issue.
class BugReport {
    Q_DECLARE_TR_FUNCTIONS(BugReport)

public:
    BugReport(const Triage &triage, RecordId record)
        : m_triage(triage), m_snapshot(triage.snapshot()), m_strings(triage), m_record(record),
          m_test(m_snapshot.test(record)), m_detail(*m_test.detail)
    {
    }

    QString render()
    {
        m_text = QStringLiteral("### %1\n\n").arg(markdown::formatCode(m_strings.formatTestName(m_record)));
        addFields();
        if (const CauseId cause = m_triage.getCause(m_record); cause != CauseId::None)
            addBlock(tr("Suspects"), formatAttribution(m_triage, cause, {&m_record, 1}).join(u'\n').toStdString(),
                     3000);
        if (const std::optional<Runner> runner = detectRunner(m_snapshot, m_record))
            addBlock(tr("Re-run"), buildRerunCommand(m_snapshot, {&m_record, 1}, *runner).toStdString(), 3000);
        std::string trace;
        addBlock(tr("Message"), m_detail.message, 5000);
        addBlock(tr("Stack trace"), formatFullTrace(m_detail, trace), 20'000);
        PassingLogFinder finder(m_snapshot);
        for (const LogExcerpt &excerpt : extractFailureExcerpts(m_snapshot, finder, m_record))
            addBlock(markdown::formatLabel(excerpt.title), excerpt.text, 8000);
        addLog(tr("Standard output"), m_detail.standardOutput);
        addLog(tr("Standard error"), m_detail.standardError);
        return toQString(markdown::finalizeDocument(m_text));
    }

private:
    void addField(const QString &name, const QString &content)
    {
        if (!content.isEmpty())
            m_text += QStringLiteral("- **%1:** %2\n").arg(name, content);
    }

    void addFields()
    {
        const RunId run = m_snapshot.getRunId(m_record);
        const QString badge = m_strings.formatFailureBadge(m_record);
        addField(tr("Outcome"),
                 getOutcomeLabel(m_test.outcome) +
                     (badge.isEmpty() ? QString() : QStringLiteral(" (%1)").arg(markdown::formatLabel(badge))));
        if (const CauseId cause = m_triage.getCause(m_record); cause != CauseId::None) {
            const Cause &found = m_triage.analysis->causes.all[cause];
            const int otherTestCount = int(found.findRecordsInRun(m_snapshot.runs[run]).size()) - 1;
            const QString title = markdown::formatCode(found.title);
            addField(tr("Cause"), otherTestCount > 0
                                      ? tr("%1, as for %Ln other test(s)", nullptr, otherTestCount).arg(title)
                                      : title);
        }
        if (const KnownIssue *issue = m_triage.findSharedIssue(m_record))
            addField(tr("Known issue"), markdown::formatCode(describeKnownIssue(*issue)));
        addField(tr("Exception"), markdown::formatCode(toSingleLine(m_detail.type)));
        const Suite &suite = m_snapshot.getSuite(m_record);
        addField(tr("Suite"), markdown::formatLabel(suite.description.isEmpty() ? suite.label : suite.description));
        addField(tr("Run"),
                 markdown::formatLabel(
                     (QStringList{m_strings.formatRunName(run)} + m_strings.formatRunLabels(run)).join(u", ")));
        if (const RunId first = m_triage.findFirstFailingRun(m_record);
            first != RunId::None && m_snapshot.runs.size() > 1) {
            addField(tr("First failing run"),
                     markdown::formatLabel(
                         (QStringList{m_strings.formatRunName(first)} + m_strings.formatRunLabels(first)).join(u", ")));
        }
        if (!m_detail.file.empty()) {
            const QString line = m_detail.line > 0 ? u':' + QString::number(m_detail.line) : QString();
            addField(tr("Source"), markdown::formatLink(markdown::formatCode(toSingleLine(m_detail.file) + line),
                                                        buildSourceUrl(m_snapshot, m_record)));
        }
        addField(tr("Started"), toQString(m_test.started.toIso()));
        addField(tr("Duration"), formatDuration(m_test.durationMs));
        if (!m_detail.attempts.empty())
            addField(tr("Attempts"), formatCount(qint64(m_detail.attempts.size()) + 1));
    }

    void addBlock(const QString &title, Text content, qsizetype maxCharacters)
    {
        if (!trimWhitespace(content).empty())
            m_text += QStringLiteral("\n**%1**\n\n%2").arg(title, markdown::formatCodeBlock(content, maxCharacters));
    }

    /// Truncates a long `log` from the start, because its end is closest to the failure.
    void addLog(const QString &title, Text log)
    {
        constexpr size_t maxBytes = 8000;
        log = trimEmptyLogSections(log);
        if (log.size() <= maxBytes) {
            addBlock(title, log, maxBytes);
            return;
        }
        Text tail = log.substr(truncateUtf8(log, log.size() - maxBytes).size());
        if (const size_t lineEnd = tail.find('\n'); lineEnd < maxBytes / 2)
            tail.remove_prefix(lineEnd + 1);
        addBlock(tr("%1 (the end only)").arg(title), tail, qsizetype(tail.size()));
    }

    const Triage &m_triage;
    const Snapshot &m_snapshot;
    ReportStrings m_strings;
    RecordId m_record;
    const Test &m_test;
    const TestDetail &m_detail;
    QString m_text;
};

} // namespace

QString formatFailureAsMarkdown(const Triage &triage, RecordId record)
{
    return BugReport(triage, record).render();
}

} // namespace assay
