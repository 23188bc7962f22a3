#include "markdown.h"

#include "model/analysis/coverage/runcoverage.h"
#include "model/export/common/exportedsuspects.h"
#include "model/export/common/markdowntext.h"
#include "model/export/common/runsummary.h"
#include "model/export/common/sourcelink.h"
#include "model/export/common/symptomsummary.h"
#include "model/presentation/display.h"
#include "model/presentation/statustext.h"

#include <map>

namespace assay {

namespace {

/// Renders a summary or diff as Markdown.
class MarkdownReport {
    Q_DECLARE_TR_FUNCTIONS(MarkdownReport)

    /// No more causes are added once the text reaches this many characters (at most 3 bytes each).
    static constexpr qsizetype maxTextLength = 200'000;

public:
    MarkdownReport(const ReportData &reportData, const std::stop_token &stopToken)
        : m_reportData(reportData), m_snapshot(reportData.snapshot()), m_triage(reportData.triage()),
          m_primaryRun(reportData.primaryRun()), m_summary(reportData, markdownLimits, stopToken),
          m_strings(m_summary.phrases)
    {
    }

    QString renderSummary(MarkdownStyle style)
    {
        const QString title = m_primaryRun.id == RunId::None ? QString() : m_snapshot.runs[m_primaryRun.id].title;
        addTitle(
            tr("%1 (%Ln suite(s))", nullptr, m_summary.suites.count())
                .arg(title.isEmpty() ? tr("Test results") : tr("Test results: %1").arg(markdown::formatLabel(title))));
        if (m_primaryRun.id != RunId::None)
            addTotals();
        addFilterAndProblems();
        addChangeCounts();
        addCoverage();
        addSuites();
        addRuns();
        addFlakyTests();
        addDiagnosis();
        addCauses(style);
        m_text += QLatin1String("---\n");
        return m_text;
    }

    QString renderDiff()
    {
        const int newFailureCount = m_summary.newFailureCount;
        addTitle(newFailureCount > 0 ? tr("%Ln new failure(s)", nullptr, newFailureCount) : tr("No new failures"));
        addTable(createTotalsHeader(tr("Run")), 1,
                 {createTotalsRow(m_summary.summarizeRun(m_triage.baseline), tr("Base: %1")),
                  createTotalsRow(m_summary.summarizeRun(m_triage.run), tr("New: %1"))});
        addFilterAndProblems();
        addChangeCounts();
        addCoverage();
        for (const ChangeSummary &change : m_summary.changes) {
            addHeading(QStringLiteral("%1 (%2)").arg(change.category.title(), formatCount(change.tests.count())));
            addList(change.tests, [&](RecordId record) {
                const QString note = markdown::formatLabel(m_strings.formatChangeNote(change.category.kind, record));
                return joinParts({formatTestLink(record), markdown::formatLabel(m_strings.formatSuiteHint(record)),
                                  m_triage.isFlaky(record) ? tr("FLAKY") : QString(), note});
            });
        }
        return m_text;
    }

private:
    static QString joinParts(QStringList parts)
    {
        parts.removeAll(QString());
        return parts.join(u" · ");
    }

    static QString formatBold(const QString &content) { return QStringLiteral("**%1**").arg(content); }

    void addParagraph(const QString &content) { m_text += content + QLatin1String("\n\n"); }
    void addHeading(const QString &content) { addParagraph(QLatin1String("#### ") + content); }

    static QString getStatusEmoji(RunStatus status)
    {
        switch (status) {
        case RunStatus::Failed: return QStringLiteral("❌");
        case RunStatus::Incomplete: return QStringLiteral("⚠️");
        case RunStatus::Passed: return QStringLiteral("✅");
        case RunStatus::Empty: break;
        }
        return QStringLiteral("⚪");
    }

    void addTitle(const QString &content)
    {
        addParagraph(QLatin1String("### ") + getStatusEmoji(m_summary.status) + u' ' + content);
    }

    void addOmittedCount(size_t omittedCount)
    {
        if (omittedCount > 0)
            addParagraph(ReportStrings::formatOmittedCount(omittedCount));
    }

    /// Columns from index `firstNumericColumn` onward are right-aligned.
    void addTable(const QStringList &header, qsizetype firstNumericColumn, const QList<QStringList> &rows)
    {
        m_text += markdown::formatTableRow(header);
        m_text += markdown::formatTableRow(QStringList(firstNumericColumn, QStringLiteral("---")) +
                                           QStringList(header.size() - firstNumericColumn, QStringLiteral("---:")));
        for (const QStringList &row : rows)
            m_text += markdown::formatTableRow(row);
        m_text += u'\n';
    }

    template <typename Item, typename Describe>
    void addList(const SummarySection<Item> &items, const Describe &describe)
    {
        for (const Item &item : items.filteredRows())
            m_text += QLatin1String("- ") + describe(item) + u'\n';
        m_text += u'\n';
        addOmittedCount(items.omitted().size());
    }

    QString formatRunLabel(RunId run) const { return markdown::formatLabel(m_strings.formatRunName(run)); }
    QString formatSuiteLabel(SuiteId suite) const { return markdown::formatLabel(m_snapshot.suites[suite].label); }

    QString formatTestLink(RecordId record) const
    {
        return markdown::formatLink(markdown::formatCode(m_strings.formatTestName(record)),
                                    buildSourceUrl(m_snapshot, record, LinkServer::FromEnvironment));
    }

    void addTotals()
    {
        const Totals &totals = m_primaryRun.totals;
        QStringList parts{formatBold(tr("%Ln test(s)", nullptr, totals.testCount())),
                          tr("%Ln suite(s)", nullptr, int(m_primaryRun.suites.size())),
                          formatDuration(m_snapshot.runs[m_primaryRun.id].durationMs)};
        if (totals.testCount() > 0)
            parts.append(tr("%1 passed").arg(formatBold(formatCoveragePercent({totals.passed, totals.testCount()}))));
        for (const QString &label : m_strings.formatRunLabels(m_primaryRun.id))
            parts.append(markdown::formatLabel(label));
        addParagraph(joinParts(parts));
        if (totals.passed == totals.testCount())
            return;

        const auto countOutcome = [this](Outcome outcome) {
            return int(std::ranges::count(m_primaryRun.records, outcome,
                                          [this](RecordId record) { return m_snapshot.test(record).outcome; }));
        };
        QStringList breakdown;
        if (const int timedOut = countOutcome(Outcome::Timeout))
            breakdown.append(tr("%Ln timed out", nullptr, timedOut));
        if (const int cancelled = countOutcome(Outcome::Cancelled))
            breakdown.append(tr("%Ln cancelled", nullptr, cancelled));
        const QString failed = QStringLiteral("❌ ") + formatBold(tr("%Ln failed", nullptr, totals.failed)) +
                               (breakdown.isEmpty() ? QString() : QStringLiteral(" (%1)").arg(breakdown.join(u", ")));
        addParagraph(joinParts({tr("%Ln passed", nullptr, totals.passed), totals.failed > 0 ? failed : QString(),
                                totals.skipped > 0 ? tr("%Ln skipped", nullptr, totals.skipped) : QString()}));
    }

    void addFilterAndProblems()
    {
        if (!m_reportData.filter().isEmpty())
            addParagraph(tr("Only tests that match: %1").arg(markdown::formatCode(m_reportData.filter())));
        for (const QString &note : m_summary.verdictNotes)
            addParagraph(QStringLiteral("⚠️ ") + formatBold(note));
        if (m_summary.problems.empty())
            return;
        addParagraph(tr("Problems:"));
        addList(m_summary.problems,
                [](const Problem &problem) { return markdown::formatCode(ReportStrings::formatProblem(problem)); });
    }

    void addChangeCounts()
    {
        if (m_triage.baseline == RunId::None)
            return;
        QStringList counts;
        for (const ChangeSummary &change : m_summary.changes) {
            const QString count = change.category.formatCount(change.tests.all.size());
            counts.append(change.category.kind == ChangeCategory::NewFailures ? formatBold(count) : count);
        }
        if (!m_summary.notRunAgain.isEmpty())
            counts.append(m_summary.notRunAgain);
        if (!m_summary.slowdown.isEmpty())
            counts.append(markdown::formatLabel(m_summary.slowdown));
        addParagraph(
            tr("Against %1: %2")
                .arg(formatRunLabel(m_triage.baseline), counts.isEmpty() ? tr("no changes") : joinParts(counts)));
    }

    void addCoverage()
    {
        QStringList parts = m_summary.coverage;
        std::ranges::transform(parts, parts.begin(), markdown::formatLabel);
        if (!parts.isEmpty())
            addParagraph(tr("Coverage: %1").arg(joinParts(parts)));
    }

    static QStringList createTotalsHeader(const QString &subject)
    {
        return {subject, tr("Tests"), tr("Passed"), tr("Failed"), tr("Skipped"), tr("Duration")};
    }

    /// `labelFormat` has %1 for the row's label.
    static QStringList createTotalsRow(const TotalsSummary &row, const QString &labelFormat = QStringLiteral("%1"))
    {
        const Totals &totals = row.totals;
        return {getStatusEmoji(row.status) + u' ' + labelFormat.arg(markdown::formatLabel(row.label)),
                formatCount(totals.testCount()),
                formatCount(totals.passed),
                totals.failed > 0 ? formatBold(formatCount(totals.failed)) : formatCount(0),
                formatCount(totals.skipped),
                formatDuration(row.durationMs)};
    }

    void addSuites()
    {
        const SummarySection<TotalsSummary> &suites = m_summary.suites;
        if (suites.empty())
            return;
        const auto formatReportLink = [this](const TotalsSummary &part) {
            const Text url = m_snapshot.files[m_snapshot.suites[part.suite].file]->execution.artifactUrl;
            return isHttpUrl(toQString(url)) ? markdown::formatLink(tr("Open"), toQString(url)) : QString();
        };
        const bool linked = std::ranges::any_of(suites.filteredRows(),
                                                [&](const auto &part) { return !formatReportLink(part).isEmpty(); });
        QList<QStringList> rows;
        for (const TotalsSummary &part : suites.filteredRows()) {
            rows.append(createTotalsRow(part));
            if (linked)
                rows.back().append(formatReportLink(part));
        }
        addTable(createTotalsHeader(tr("Suite")) + QStringList(linked ? 1 : 0, tr("Report")), 1, rows);
        addOmittedCount(suites.omitted().size());
    }

    void addRuns()
    {
        if (m_summary.runs.empty())
            return;
        addHeading(tr("Runs"));
        QList<QStringList> rows;
        for (const TotalsSummary &run : m_summary.runs.filteredRows())
            rows.append(createTotalsRow(run));
        addTable(createTotalsHeader(tr("Run")), 1, rows);
        addOmittedCount(m_summary.runs.omitted().size());
    }

    void addFlakyTests()
    {
        const SummarySection<FlakyTest> &flaky = m_summary.flaky;
        if (flaky.empty())
            return;
        addHeading(QStringLiteral("🔁 ") + tr("%Ln flaky test(s)", nullptr, flaky.count()));
        QList<QStringList> rows;
        for (const FlakyTest &flakyTest : flaky.filteredRows()) {
            const Test &test = m_snapshot.test(flakyTest.record);
            rows.append({formatTestLink(flakyTest.record), formatSuiteLabel(m_snapshot.records[flakyTest.record].suite),
                         markdown::formatLabel(describeEvidence(m_snapshot, flakyTest)),
                         formatCount(qint64(test.detail->attempts.size()) + 1), formatDuration(test.durationMs)});
        }
        addTable({tr("Test"), tr("Suite"), tr("Evidence"), tr("Attempts"), tr("Duration")}, 3, rows);
        addOmittedCount(flaky.omitted().size());
    }

    /// Returns the most frequent value of `projection` among the first 100,000 records of `cause`. Ties are resolved in
    /// favor of the value that reaches the count first.
    template <typename Projection>
    static auto findMostFrequent(const CauseSummary &cause, const Projection &projection)
    {
        auto best = projection(cause.tests.all.front());
        std::map<decltype(best), int> counts;
        for (const RecordId record : takePrefix(cause.tests.all, 100'000)) {
            if (const int count = ++counts[projection(record)]; count > counts[best])
                best = projection(record);
        }
        return best;
    }

    static QString formatCauseSize(const CauseSummary &cause)
    {
        return tr("%Ln test(s)", nullptr, cause.tests.count());
    }
    static QString formatNewBadge(const CauseSummary &cause) { return cause.isNew ? tr("NEW") : QString(); }

    void addDiagnosis()
    {
        if (m_summary.causes.empty())
            return;
        addHeading(tr("Quick diagnosis"));
        for (const CauseSummary &cause : takePrefix(m_summary.causes.all, 3)) {
            const auto getSuiteId = [this](RecordId record) { return m_snapshot.records[record].suite; };
            const SuiteId suite = findMostFrequent(cause, getSuiteId);
            const bool isSingleSuite =
                size_t(std::ranges::count(cause.tests.all, suite, getSuiteId)) == cause.tests.all.size();
            m_text +=
                QLatin1String("- ") +
                joinParts({formatBold(formatCauseSize(cause)), formatNewBadge(cause), markdown::formatCode(cause.title),
                           (isSingleSuite ? tr("in %1") : tr("most often in %1")).arg(formatSuiteLabel(suite))}) +
                u'\n';
        }
        m_text += u'\n';
    }

    void addCauses(MarkdownStyle style)
    {
        const std::vector<CauseSummary> &causes = m_summary.causes.all;
        if (causes.empty())
            return;
        addHeading(tr("Failures by Cause"));
        size_t shown = 0;
        for (; shown < causes.size() && m_text.size() < maxTextLength; ++shown)
            addCause(causes[shown], style);
        if (shown < causes.size())
            addParagraph(tr("… and %Ln more cause(s)", nullptr, int(causes.size() - shown)));
    }

    void addCause(const CauseSummary &cause, MarkdownStyle style)
    {
        const QString title = toSingleLine(cause.title.toStdString(), 1000);
        if (style == MarkdownStyle::Collapsible) {
            // This is an HTML block until the next blank line, so Markdown syntax is not interpreted.
            const QString code = QStringLiteral("<code>%1</code>").arg(title.toHtmlEscaped());
            addParagraph(QStringLiteral("<details>\n<summary>%1</summary>")
                             .arg(joinParts({formatCauseSize(cause), formatNewBadge(cause), code})));
        } else {
            addParagraph(joinParts(
                {formatBold(formatCauseSize(cause)), formatNewBadge(cause), formatBold(markdown::formatCode(title))}));
        }
        // Uses a code span, so that an owner or issue number in a subject triggers no notification.
        for (const QString &line : formatAttribution(m_triage, cause.id, cause.tests.all))
            addParagraph(markdown::formatCode(line));
        constexpr size_t maxSymptomCount = 10;
        const auto symptoms = summarizeSymptoms(m_triage.analysis->causes, cause.id, cause.tests.all, maxSymptomCount);
        if (!symptoms.empty()) {
            addParagraph(tr("%Ln symptom(s):", nullptr, symptoms.count()));
            addList(symptoms, [](const SymptomSummary &symptom) {
                return joinParts({tr("%Ln test(s)", nullptr, symptom.tests.count()),
                                  markdown::formatCode(symptom.title),
                                  symptom.evidence.isEmpty() ? QString() : markdown::formatCode(symptom.evidence)});
            });
            addParagraph(tr("Tests:"));
        }
        addList(cause.tests, [this](RecordId record) {
            return joinParts({formatTestLink(record), markdown::formatLabel(m_strings.formatSuiteHint(record)),
                              formatDuration(m_snapshot.test(record).durationMs),
                              markdown::formatLabel(m_strings.formatFailureBadge(record))});
        });
        const auto getMessage = [this](RecordId record) {
            const TestDetail &detail = m_snapshot.detail(record);
            return truncateUtf8(
                trimWhitespace(trimWhitespace(detail.message).empty() ? detail.stackTrace : detail.message), 8000);
        };
        const Text message =
            symptoms.empty() ? findMostFrequent(cause, getMessage) : getMessage(symptoms.all.front().tests.all.front());
        if (!message.empty())
            m_text += markdown::formatCodeBlock(message, 1000) + u'\n';
        if (style == MarkdownStyle::Collapsible)
            addParagraph(QStringLiteral("</details>"));
    }

    const ReportData &m_reportData;
    const Snapshot &m_snapshot;
    const Triage &m_triage;
    const ReportData::FilteredRun &m_primaryRun;
    const RunSummary m_summary;
    const ReportStrings &m_strings;
    QString m_text;
};

} // namespace

std::string renderMarkdownSummary(const ReportData &reportData, MarkdownStyle style, const std::stop_token &stopToken)
{
    return markdown::finalizeDocument(MarkdownReport(reportData, stopToken).renderSummary(style));
}

std::string renderMarkdownDiff(const ReportData &reportData, const std::stop_token &stopToken)
{
    return markdown::finalizeDocument(MarkdownReport(reportData, stopToken).renderDiff());
}

} // namespace assay
