#include "model/export/common/runsummary.h"
#include "model/export/export.h"
#include "model/export/markdown.h"
#include "model/export/terminal.h"
#include "tests/support/layouts.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

namespace {

/// Each inner list is a run, and each of its elements is the content of one job's result file.
using RunFiles = QList<QByteArrayList>;

TriagePtr loadRunFiles(const RunFiles &runs)
{
    const TemporaryDirectory directory;
    LoadOptions options;
    options.runs = RunMode::Path;
    for (qsizetype run = 0; run < runs.size(); ++run) {
        for (qsizetype job = 0; job < runs[run].size(); ++job)
            directory.writeFile(u"run-%1/job-%2/junit.xml"_s.arg(run).arg(job), runs[run][job]);
        options.paths << directory.path(u"run-%1"_s.arg(run));
    }
    const Task task;
    return makeTriage(analyzeSnapshot(loadTestSnapshot(options), task), task);
}

QByteArray makeTruncatedFile(const CaseSpecs &tests)
{
    const QByteArray xml = makeJUnitXml("cart", tests);
    return xml.first(xml.lastIndexOf("<testcase"));
}

QByteArray exportReport(ExportFormat format, const ExportScope &scope)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    Task task;
    return writeExport(buffer, format, scope, task) ? buffer.data() : QByteArray();
}

} // namespace

class TestRunStatus : public QObject {
    Q_OBJECT

private slots:
    void everyExportReportsTheSameStatus_data()
    {
        QTest::addColumn<RunFiles>("runs");
        QTest::addColumn<QString>("statuses");
        QTest::addColumn<QByteArray>("reason");
        const auto addRow = [](const char *name, const RunFiles &runs, const char *statuses, const char *reason = "") {
            QTest::newRow(name) << runs << QString::fromUtf8(statuses) << QByteArray(reason);
        };
        const QByteArray passing = makeJUnitXml("cart", {"a", "b", "c"});
        const QByteArray failing = makeJUnitXml("cart", {"a", "b", {"c", Failed}});
        const QByteArray otherJob = makeJUnitXml("user", {"d", "e"});
        addRow("passed", {{passing}}, "passed");
        addRow("failed", {{failing}}, "failed");
        addRow("all skipped", {{makeJUnitXml("cart", {{"a", Skipped}, {"b", Skipped}})}}, "empty");
        addRow("truncated", {{passing}, {makeTruncatedFile({"a", "b", "c"})}}, "passed incomplete",
               "may hide failures");
        addRow("truncated and failed", {{makeTruncatedFile({{"a", Failed}, "b", "c"})}}, "failed", "may hide failures");
        addRow("problem in the baseline", {{makeTruncatedFile({"a", "b", "c"})}, {passing}}, "incomplete passed");
        addRow("failure absent", {{failing}, {makeJUnitXml("cart", {"a", "b"})}}, "failed incomplete",
               "failed in the baseline");
        addRow("failure skipped", {{failing}, {makeJUnitXml("cart", {"a", "b", {"c", Skipped}})}}, "failed incomplete",
               "failed in the baseline");
        addRow("failure fixed", {{failing}, {passing}}, "failed passed");
        const QByteArray collectionError = "<testsuite name='cart'><testcase name='module' time='0'><error "
                                           "message='ImportError'/></testcase></testsuite>";
        addRow("collection error fixed", {{collectionError}, {passing}}, "failed passed");
        addRow("passing test deleted", {{passing}, {makeJUnitXml("cart", {"a", "b"})}}, "passed passed");
        addRow("job missing", {{passing, otherJob}, {passing}}, "passed incomplete", "a job is missing");
        addRow("failed job re-run", {{failing, otherJob}, {passing}}, "failed passed");
    }

    void everyExportReportsTheSameStatus()
    {
        QFETCH(RunFiles, runs);
        QFETCH(QString, statuses);
        QFETCH(QByteArray, reason);
        const ExportScope scope{loadRunFiles(runs)};
        QStringList actual;
        const QJsonArray exportedRuns =
            QJsonDocument::fromJson(exportReport(ExportFormat::Json, scope))[u"runs"].toArray();
        for (const auto &run : exportedRuns)
            actual << run[u"status"].toString();
        QCOMPARE(actual.join(u' '), statuses);

        const qsizetype index =
            QStringList{u"failed"_s, u"incomplete"_s, u"empty"_s, u"passed"_s}.indexOf(actual.last());
        const QByteArray terminal =
            QByteArray::fromStdString(renderTerminalSummary(ReportData(scope), {}, std::stop_token()));
        const QByteArray verdict = terminal.sliced(terminal.lastIndexOf("\n\n")).simplified();
        QVERIFY2(verdict.startsWith(QByteArrayList{"✖", "⚠", "○", "✔"}.at(index)), verdict.constData());
        QVERIFY(verdict.contains(reason));
        const QByteArray markdown = exportReport(ExportFormat::Markdown, scope);
        QVERIFY(markdown.startsWith("### " + QByteArrayList{"❌", "⚠️", "⚪", "✅"}.at(index)));
        QVERIFY(markdown.contains(reason));
        const QByteArray html = exportReport(ExportFormat::Html, scope);
        const QByteArray plainSummary = html.sliced(html.indexOf("<header data-state="));
        QVERIFY(plainSummary.startsWith("<header data-state=" + actual.last().toUtf8()));
        QVERIFY(plainSummary.contains(reason));
    }

    void missingJobCountsOnlyOnAnotherCommit()
    {
        const TriagePtr triage = loadRunFiles(
            {{makeJUnitXml("cart", {{"a", Failed}}), makeJUnitXml("user", {"b", "c"})}, {makeJUnitXml("cart", {"a"})}});
        Snapshot snapshot = triage->snapshot();
        snapshot.runs[RunId(0)].commit = u"abc1234def"_s;
        snapshot.runs[RunId(1)].commit = u"abc1234"_s;
        QCOMPARE(computeVerdict(snapshot, RunId(1), RunId(0)).status, RunStatus::Passed);
        snapshot.runs[RunId(1)].commit = u"fff0000"_s;
        const RunVerdict verdict = computeVerdict(snapshot, RunId(1), RunId(0));
        QCOMPARE(verdict.status, RunStatus::Incomplete);
        QCOMPARE(verdict.missingJobTestCount, 2);
    }

    void statusDependsOnTheSelectedBaseline()
    {
        const TriagePtr triage = loadRunFiles({{makeJUnitXml("cart", {"a", {"b", Failed}})},
                                               {makeJUnitXml("cart", {"a", "c"})},
                                               {makeJUnitXml("cart", {"a", "c", "d"})}});
        QCOMPARE(triage->verdicts[RunId(2)].status, RunStatus::Passed);
        QCOMPARE(makeTriage(triage->analysis, RunId(2), RunId(0), std::stop_token())->verdicts[RunId(2)].status,
                 RunStatus::Incomplete);
    }

    void unreadTestsAreNotRemoved()
    {
        const ExportScope scope{
            loadRunFiles({{makeJUnitXml("cart", {"a", "b", "c"})}, {makeTruncatedFile({"a", "b", "c"})}})};
        QVERIFY(scope.triage->changes.removed.empty());
        QCOMPARE(ReportData(scope).countTestsNotRerun(), 1);
    }

    void diffOfAFailedRunIsNotGreen()
    {
        const ExportScope scope{loadRunFiles(
            {{makeJUnitXml("cart", {"a", {"b", Failed}})}, {makeJUnitXml("cart", {"a", {"b", Failed}, "c"})}})};
        const ReportData view(scope);
        QVERIFY(renderMarkdownDiff(view, std::stop_token()).starts_with("### ❌ No new failures"));
        QVERIFY(renderTerminalDiff(view, {}, std::stop_token()).contains("✖ No new failures · 1 failed of 3"));
    }

    void summaryPreservesNewCausesBeyondTheLimit()
    {
        const CaseSpecs known = {{"a", Failed, "no stock"},
                                 {"b", Failed, "no stock"},
                                 {"c", Failed, "no stock"},
                                 {"d", Failed, "card declined"},
                                 {"e", Failed, "card declined"}};
        const ExportScope scope{loadRunFiles({{makeJUnitXml("cart", known + CaseSpecs{"f"})},
                                              {makeJUnitXml("cart", known + CaseSpecs{{"f", Failed, "disk full"}})}})};
        const ReportData view(scope);
        const RunSummary summary(view, {.causes = 1}, std::stop_token());
        QCOMPARE(summary.causes.shownCount, size_t(2));
        QVERIFY(summary.causes.filteredRows().back().title.contains(u"disk full"));
        QCOMPARE(summary.causes.omitted().size(), size_t(1));
    }
};

QTEST_GUILESS_MAIN(TestRunStatus)
#include "tst_runstatus.moc"
