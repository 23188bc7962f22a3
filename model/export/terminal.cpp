#include "terminal.h"

#include "model/diagnosis/headline.h"
#include "model/export/common/exportedsuspects.h"
#include "model/export/common/runsummary.h"
#include "model/export/common/symptomsummary.h"
#include "model/presentation/causetext.h"
#include "model/presentation/display.h"
#include "model/presentation/statustext.h"
#include "terminalpage.h"

#include <algorithm>

namespace assay {

namespace {

/// Renders a summary or diff to a TerminalPage.
class TerminalReport {
    Q_DECLARE_TR_FUNCTIONS(TerminalReport)

    using Row = TerminalPage::Row;
    using enum TerminalPage::CellLayout;

public:
    TerminalReport(const ReportData &reportData, const TerminalStyle &style, const std::stop_token &stopToken)
        : m_reportData(reportData), m_snapshot(reportData.snapshot()), m_triage(reportData.triage()),
          m_summary(reportData, style.listAll ? SummaryLimits() : terminalLimits, stopToken),
          m_strings(m_summary.phrases), m_page(style), m_listsAll(style.listAll)
    {
    }

    const TerminalPage &renderSummary()
    {
        addTitle();
        addTotals();
        if (!m_summary.classification.isEmpty())
            m_page.addParagraph(0, m_summary.classification, TextStyle::Bold);
        addKnownIssues();
        addCauses();
        addFlakyTests();
        addChanges();
        addSuites();
        addRuns();
        addCoverage();
        addProblems();
        // Print the verdict last, because only the end of long output remains visible.
        m_page.addBlankLine();
        // --fail-on-failures includes earlier runs, so a passing verdict alone could contradict the exit status.
        const int earlierFailureCount = m_summary.totals.failed == 0 ? m_reportData.totals().failed : 0;
        addVerdict(
            m_summary.verdict,
            {earlierFailureCount > 0 ? tr("%Ln failed in earlier runs", nullptr, earlierFailureCount) : QString()});
        return m_page;
    }

    const TerminalPage &renderDiff()
    {
        const auto createRunRow = [this](const QString &role, RunId run) -> Row {
            const TotalsSummary row = m_summary.summarizeRun(run);
            return {{role, TextStyle::Faint},
                    {row.label, TextStyle::Bold, ElideMiddle},
                    {ReportStrings::formatVerdict(row.totals), makeStatusCell(row.status).textStyle}};
        };
        m_page.addTable(0, {createRunRow(tr("Base"), m_triage.baseline), createRunRow(tr("New"), m_triage.run)});
        addFilter();
        addKnownIssues();
        for (const ChangeSummary &change : m_summary.changes)
            addChangeList(change);
        if (!m_summary.slowdown.isEmpty()) {
            m_page.addBlankLine();
            m_page.addParagraph(0, m_summary.slowdown, TextStyle::Warning);
        }
        addCoverage();
        addProblems();
        m_page.addBlankLine();
        const int newFailureCount = m_summary.newFailureCount;
        addVerdict(newFailureCount > 0 ? tr("%Ln new failure(s)", nullptr, newFailureCount) : tr("No new failures"),
                   {newFailureCount == 0 && m_summary.totals.failed > 0 ? m_summary.verdict : QString(),
                    m_summary.notRunAgain});
        return m_page;
    }

private:
    static TerminalPage::Cell makeStatusCell(RunStatus status)
    {
        switch (status) {
        case RunStatus::Failed: return {QStringLiteral("✖"), TextStyle::Failure};
        case RunStatus::Incomplete: return {QStringLiteral("⚠"), TextStyle::Warning};
        case RunStatus::Passed: return {QStringLiteral("✔"), TextStyle::Success};
        case RunStatus::Empty: break;
        }
        return {QStringLiteral("○"), TextStyle::Faint};
    }

    void addTitle()
    {
        const Run &run = m_snapshot.runs[m_triage.run];
        Row cells{{m_strings.formatRunName(m_triage.run), TextStyle::Bold}};
        for (const QString &label : m_strings.formatRunLabels(m_triage.run))
            cells.push_back({label, TextStyle::Faint});
        cells.push_back({run.started.toDisplayString(), TextStyle::Faint});
        const auto storedCount = std::ranges::count_if(m_snapshot.runs, &Run::isStored);
        if (const auto openedCount = std::ssize(m_snapshot.runs) - storedCount; openedCount > 1)
            cells.push_back({tr("the newest of %Ln run(s)", nullptr, int(openedCount)), TextStyle::Faint});
        m_page.addInlineCells(0, cells);
        addFilter();
    }

    void addFilter()
    {
        if (!m_reportData.filter().isEmpty())
            m_page.addParagraph(0, tr("Only tests that match: %1").arg(m_reportData.filter()), TextStyle::Warning);
    }

    void addKnownIssues()
    {
        for (const QString &line : m_summary.knownIssues)
            m_page.addParagraph(0, line, TextStyle::Faint);
    }

    void addTotals()
    {
        const Totals &totals = m_reportData.primaryRun().totals;
        Row cells{
            {tr("%Ln test(s)", nullptr, totals.testCount()), TextStyle::Bold},
            {tr("%Ln failed", nullptr, totals.failed), totals.failed > 0 ? TextStyle::BoldFailure : TextStyle::Faint},
            // Do not use the success color if any test failed.
            {tr("%Ln passed", nullptr, totals.passed),
             m_summary.status == RunStatus::Passed ? TextStyle::Success : TextStyle::Plain},
            {tr("%Ln skipped", nullptr, totals.skipped), TextStyle::Faint}};
        if (!m_summary.flaky.empty())
            cells.push_back({tr("%Ln flaky", nullptr, m_summary.flaky.count()), TextStyle::Warning});
        cells.push_back({formatDuration(m_snapshot.runs[m_triage.run].durationMs), TextStyle::Faint});
        m_page.addInlineCells(0, cells);
    }

    void addVerdict(const QString &verdict, const QStringList &remarks)
    {
        const TerminalPage::Cell icon = makeStatusCell(m_summary.status);
        Row cells{{icon.text + u' ' + verdict,
                   m_summary.status == RunStatus::Failed ? TextStyle::BoldFailure : icon.textStyle}};
        for (const QString &note : describeIncompleteness(m_triage.verdicts[m_triage.run]) + remarks)
            cells.push_back({note, TextStyle::Warning});
        // These problems do not affect the status, but they do affect --fail-on-failures.
        if (const int count = m_summary.problems.count() - m_triage.verdicts[m_triage.run].problemCount; count > 0)
            cells.push_back({tr("%Ln problem(s) in other runs", nullptr, count), TextStyle::Warning});
        m_page.addInlineCells(0, cells);
    }

    void addOmittedCount(int indent, size_t omittedCount)
    {
        if (omittedCount > 0)
            m_page.addInlineCells(indent, {{ReportStrings::formatOmittedCount(omittedCount), TextStyle::Faint}});
    }

    void addCauses()
    {
        const SummarySection<CauseSummary> &causes = m_summary.causes;
        if (causes.empty())
            return;
        const int newCauseCount = int(std::ranges::count_if(causes.all, &CauseSummary::isNew));
        m_page.addHeading(tr("%Ln cause(s)", nullptr, causes.count()), TextStyle::Bold,
                          newCauseCount > 0 ? tr("%Ln new", nullptr, newCauseCount) : QString());
        for (const CauseSummary &cause : causes.filteredRows()) {
            if (&cause != &causes.all.front())
                m_page.addBlankLine();
            addCause(cause);
        }
        if (!causes.omitted().empty()) {
            m_page.addBlankLine();
            m_page.addParagraph(2,
                                tr("… and %Ln more cause(s); --all lists them", nullptr, int(causes.omitted().size())),
                                TextStyle::Faint);
        }
    }

    void addCause(const CauseSummary &cause)
    {
        Row bullet{{QStringLiteral("✖ ") + formatCount(cause.tests.count()) + u'×', TextStyle::BoldFailure}};
        if (cause.isNew)
            bullet.push_back({tr("NEW"), TextStyle::NewItem});
        m_page.addParagraph(4, cause.title, TextStyle::Bold, bullet);

        for (const QString &line : formatAttribution(m_triage, cause.id, cause.tests.all))
            m_page.addParagraph(4, line);
        if (addSymptoms(cause))
            return;
        const QString variation = describeVariation(m_snapshot, cause.tests.all);
        const QString message = formatHeadline(m_snapshot.test(cause.tests.all.front()));
        if (!variation.isEmpty())
            m_page.addTable(4, {{{tr("Varies in %1").arg(variation), TextStyle::Faint, ElideEnd}}});
        else if (!cause.title.contains(message.section(QLatin1String(": "), -1).remove(QLatin1String("assert "))))
            m_page.addTable(4, {{{message, TextStyle::Faint, ElideEnd}}});
        addFailedTests(4, cause.tests);
    }

    /// Returns false, and adds nothing, if `cause` has only one symptom.
    bool addSymptoms(const CauseSummary &cause)
    {
        const size_t maxSymptomCount = m_listsAll ? SummaryLimits::unlimited : 4;
        const size_t maxTestCount = m_listsAll ? SummaryLimits::unlimited : 2;
        const auto symptoms =
            summarizeSymptoms(m_triage.analysis->causes, cause.id, cause.tests.all, maxSymptomCount, maxTestCount);
        for (const SymptomSummary &symptom : symptoms.filteredRows()) {
            const QString count = QStringLiteral("▸ ") + formatCount(symptom.tests.count()) + u'×';
            m_page.addTable(4, {{{count + u' ' + symptom.title, TextStyle::Plain, ElideEnd}}});
            if (!symptom.evidence.isEmpty())
                m_page.addParagraph(6, tr("Evidence: %1").arg(symptom.evidence), TextStyle::Faint);
            addFailedTests(6, symptom.tests);
        }
        if (const auto omittedCount = int(symptoms.omitted().size()); omittedCount > 0)
            m_page.addParagraph(4, tr("… and %Ln more symptom(s)", nullptr, omittedCount), TextStyle::Faint);
        return !symptoms.empty();
    }

    void addFailedTests(int indent, const SummarySection<RecordId> &tests)
    {
        std::vector<Row> rows;
        for (const RecordId record : tests.filteredRows()) {
            rows.push_back(createTestRow(record));
            rows.back().front().text.prepend(QLatin1String("- "));
            rows.back().push_back(createBadgeCell(record));
        }
        m_page.addTable(indent, rows);
        addOmittedCount(indent, tests.omitted().size());
    }

    Row createTestRow(RecordId record) const
    {
        return {{m_strings.formatTestName(record), TextStyle::Plain, ElideMiddle},
                {m_strings.formatSuiteHint(record), TextStyle::Faint, ElideMiddle}};
    }

    TerminalPage::Cell createBadgeCell(RecordId record) const
    {
        const TextStyle textStyle = m_triage.isNewFailure(record) ? TextStyle::NewItem
                                    : m_triage.isFlaky(record)    ? TextStyle::Warning
                                                                  : TextStyle::Faint;
        return {m_strings.formatFailureBadge(record), textStyle, ElideEnd};
    }

    void addFlakyTests()
    {
        const SummarySection<FlakyTest> &flaky = m_summary.flaky;
        if (flaky.empty())
            return;
        m_page.addHeading(tr("%Ln flaky test(s)", nullptr, flaky.count()));
        for (const FlakyTest &test : flaky.filteredRows()) {
            Row row = createTestRow(test.record);
            row.front().text.prepend(QStringLiteral("↻ "));
            row.front().textStyle = TextStyle::Warning;
            m_page.addTable(2, {row});
            m_page.addParagraph(4, describeEvidence(m_snapshot, test), TextStyle::Faint);
        }
        addOmittedCount(2, flaky.omitted().size());
    }

    static TextStyle getChangeStyle(const ChangeCategory &category)
    {
        switch (category.kind) {
        case ChangeCategory::NewFailures: return TextStyle::BoldFailure;
        case ChangeCategory::Fixed: return TextStyle::Success;
        case ChangeCategory::StillFailing: return TextStyle::Failure;
        case ChangeCategory::Slower: return TextStyle::Warning;
        default: return TextStyle::Plain;
        }
    }

    void addChanges()
    {
        if (m_triage.baseline == RunId::None)
            return;
        m_page.addHeading(tr("Changes against %1").arg(m_strings.formatRunName(m_triage.baseline)));
        Row counts;
        for (const ChangeSummary &change : m_summary.changes)
            counts.push_back({change.category.formatCount(change.tests.all.size()), getChangeStyle(change.category)});
        if (!m_summary.notRunAgain.isEmpty())
            counts.push_back({m_summary.notRunAgain, TextStyle::Warning});
        if (!m_summary.slowdown.isEmpty())
            counts.push_back({m_summary.slowdown, TextStyle::Warning});
        if (counts.empty())
            counts.push_back({tr("No changes"), TextStyle::Faint});
        m_page.addInlineCells(2, counts);
    }

    void addChangeList(const ChangeSummary &change)
    {
        const ChangeCategory &category = change.category;
        m_page.addHeading(category.title(),
                          getChangeStyle(category) == TextStyle::Plain ? TextStyle::Bold : getChangeStyle(category),
                          formatCount(change.tests.count()));
        const bool failing =
            category.kind == ChangeCategory::NewFailures || category.kind == ChangeCategory::StillFailing;
        std::vector<Row> rows;
        for (const RecordId record : change.tests.filteredRows()) {
            const QString note = m_strings.formatChangeNote(category.kind, record);
            Row row = createTestRow(record);
            if (failing) {
                row.push_back({m_triage.isFlaky(record) ? tr("FLAKY") : QString(), TextStyle::Warning});
                m_page.addTable(2, {row});
                if (!note.isEmpty())
                    m_page.addTable(4, {{{note, TextStyle::Faint, ElideEnd}}});
            } else {
                row.push_back({note, TextStyle::Faint});
                rows.push_back(row);
            }
        }
        m_page.addTable(2, rows);
        addOmittedCount(2, change.tests.omitted().size());
    }

    static Row createTotalsHeader()
    {
        Row row{{}, {{}, TextStyle::Faint, ElideMiddle}};
        for (const QString &title : {tr("tests"), tr("failed"), tr("passed"), tr("skipped"), tr("time")})
            row.push_back({title, TextStyle::Faint, AlignRight});
        return row;
    }

    static Row createTotalsRow(const TotalsSummary &row)
    {
        const auto createCountCell = [](int value, TextStyle textStyle) -> TerminalPage::Cell {
            return {formatCount(value), value > 0 ? textStyle : TextStyle::Faint, AlignRight};
        };
        return {makeStatusCell(row.status),
                {toSingleLine(row.label.toStdString()), TextStyle::Plain, ElideMiddle},
                createCountCell(row.totals.testCount(), TextStyle::Plain),
                createCountCell(row.totals.failed, TextStyle::Failure),
                createCountCell(row.totals.passed, TextStyle::Plain),
                createCountCell(row.totals.skipped, TextStyle::Plain),
                {formatDuration(row.durationMs), TextStyle::Faint, AlignRight}};
    }

    void addTotalsTable(std::span<const TotalsSummary> items)
    {
        std::vector<Row> rows{createTotalsHeader()};
        for (const TotalsSummary &item : items)
            rows.push_back(createTotalsRow(item));
        m_page.addTable(2, rows);
    }

    void addSuites()
    {
        const SummarySection<TotalsSummary> &suites = m_summary.suites;
        if (suites.empty())
            return;
        const auto failing = [](std::span<const TotalsSummary> parts) {
            const int count = int(std::ranges::count(parts, RunStatus::Failed, &TotalsSummary::status));
            return count > 0 ? tr("%Ln failing", nullptr, count) : tr("none failing");
        };
        m_page.addHeading(tr("%Ln suite(s)", nullptr, suites.count()), TextStyle::Bold, failing(suites.all));
        addTotalsTable(suites.filteredRows());
        if (const auto rest = suites.omitted(); !rest.empty())
            m_page.addInlineCells(2, {{ReportStrings::formatOmittedCount(rest.size()), TextStyle::Faint},
                                      {failing(rest), TextStyle::Faint}});
    }

    void addRuns()
    {
        const SummarySection<TotalsSummary> &runs = m_summary.runs;
        if (runs.empty())
            return;
        m_page.addHeading(tr("%Ln run(s)", nullptr, runs.count()), TextStyle::Bold,
                          tr("%1 in all").arg(ReportStrings::formatVerdict(m_reportData.totals())));
        addTotalsTable(runs.filteredRows());
        addOmittedCount(2, runs.omitted().size());
    }

    void addCoverage()
    {
        Row cells;
        for (const QString &part : m_summary.coverage)
            cells.push_back({part});
        if (cells.empty())
            return;
        m_page.addHeading(tr("Coverage"));
        m_page.addInlineCells(2, cells);
    }

    void addProblems()
    {
        const SummarySection<Problem> &problems = m_summary.problems;
        if (problems.empty())
            return;
        m_page.addHeading(tr("%Ln problem(s)", nullptr, problems.count()), TextStyle::Warning);
        for (const Problem &problem : problems.filteredRows())
            m_page.addParagraph(4, ReportStrings::formatProblem(problem), TextStyle::Plain,
                                {{QStringLiteral("⚠"), TextStyle::Warning}});
        addOmittedCount(2, problems.omitted().size());
    }

    const ReportData &m_reportData;
    const Snapshot &m_snapshot;
    const Triage &m_triage;
    const RunSummary m_summary;
    const ReportStrings &m_strings;
    TerminalPage m_page;
    bool m_listsAll;
};

} // namespace

std::string renderTerminalSummary(const ReportData &reportData, const TerminalStyle &style,
                                  const std::stop_token &stopToken)
{
    return TerminalReport(reportData, style, stopToken).renderSummary().toUtf8();
}

std::string renderTerminalDiff(const ReportData &reportData, const TerminalStyle &style,
                               const std::stop_token &stopToken)
{
    return TerminalReport(reportData, style, stopToken).renderDiff().toUtf8();
}

} // namespace assay
