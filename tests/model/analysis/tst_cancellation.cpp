#include "model/analysis/coverage/coveragetree.h"
#include "model/analysis/timing/timing.h"
#include "model/export/common/exportedsuspects.h"
#include "model/export/export.h"
#include "model/export/redaction.h"
#include "model/presentation/attribution/owners.h"
#include "model/presentation/history/knownissuematching.h"
#include "model/query/completion.h"
#include "model/query/query.h"
#include "tests/support/datedreports.h"
#include "tests/support/reports.h"

#include <QBuffer>
#include <QTest>

using namespace assay;
using namespace assay::testing;

/// Tests that a cancelled operation returns an error or null instead of a partial result.
class TestCancellation : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_directory.writeFile(QStringLiteral("nightly/run-5/lcov.info"), makeLcovSection("a.c", {{1, 1}}));
        m_triage = loadTestTriage(writeNightlies(m_directory));
        m_task.cancel();
    }

    void analysisHasNoResult()
    {
        const Snapshot &snapshot = m_triage->snapshot();
        QVERIFY(!analyzeSnapshot(m_triage->analysis->snapshot, m_task));
        QVERIFY(!findFlakyTests(snapshot, m_triage->analysis->lineage, m_task));
        QVERIFY(!computeVerdicts(snapshot, m_triage->analysis->lineage, m_task));
        QVERIFY(!makeTriage(m_triage->analysis, m_task));
        QVERIFY(!buildTiming(m_triage, m_task));
        QVERIFY(!buildTimeline(snapshot, m_triage->run, m_task));
        QVERIFY(!compareTiming(*m_triage, m_task));
        QVERIFY(!buildCoverageTree(snapshot, m_triage->run, m_triage->baseline, m_task));
        QVERIFY(computeCoverageTotals(snapshot, m_triage->run, {}));
        QVERIFY(!computeCoverageTotals(snapshot, m_triage->run, m_task));
    }

    void laterStagesAcceptTheNullResult()
    {
        QVERIFY(!makeTriage(nullptr, m_task));
        QVERIFY(!applyAnnotations(nullptr, {}, m_task));
        QVERIFY(!attachCheckout(nullptr, nullptr, m_task));
        QVERIFY(!attachSuspects(nullptr, true, m_task));
    }

    void queryReturnsError()
    {
        const Query query(QStringLiteral("is:failed"));
        QVERIFY(!query.findMatchingRecords(*m_triage, m_triage->snapshot().records.ids(), Query::Depth::Names, m_task));
        QVERIFY(!findCompletions(*m_triage, QStringLiteral("class:"), m_task));
    }

    void redactionReturnsNoUnredactedText()
    {
        QVERIFY(!redactSnapshot(m_triage->analysis->snapshot, RedactionDepth::AllText, m_task));
        QVERIFY(!redactTriage(m_triage, RedactionDepth::AllText, m_task));
    }

    void exportFailsWithoutOutput()
    {
        using enum ExportFormat;
        for (const ExportFormat format : {Html, Json, JUnit, Csv, Markdown}) {
            QBuffer output;
            QVERIFY(output.open(QIODevice::WriteOnly));
            QVERIFY(!writeExport(output, format, {m_triage}, m_task));
            QCOMPARE(output.size(), 0);
        }
    }

private:
    TemporaryDirectory m_directory;
    TriagePtr m_triage;
    Task m_task;
};

QTEST_GUILESS_MAIN(TestCancellation)
#include "tst_cancellation.moc"
