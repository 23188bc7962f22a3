#include "model/presentation/statustext.h"
#include "model/session/loader.h"
#include "tests/support/results.h"

#include <QTest>

using namespace assay;
using namespace assay::testing;

namespace {

/// Each element of `runs` lists the tests of one suite.
TriagePtr loadRuns(const QList<CaseSpecs> &runs)
{
    const TemporaryDirectory directory;
    for (qsizetype index = 0; index < runs.size(); ++index) {
        // Files with identical content would be deduplicated.
        const QByteArray number = QByteArray::number(index + 1);
        directory.writeFile(QString::fromUtf8("run-" + number + "/TEST-shop.xml"),
                            makeJUnitXml("shop", runs[index]) + "<!-- " + number + " -->");
    }
    return loadTestTriage(directory.path());
}

/// Loads one run per element of `results`, which are those of the test "a".
TriagePtr loadHistory(const QList<CaseResult> &results)
{
    QList<CaseSpecs> runs;
    for (const CaseResult result : results)
        runs.append(CaseSpecs{"stable", {"a", result}});
    return loadRuns(runs);
}

QString joinTestNames(const Triage &triage, const std::vector<RecordId> &records)
{
    QStringList names;
    for (const RecordId record : records)
        names << toQString(triage.snapshot().test(record).name);
    return names.join(u' ');
}

QByteArray makeTimedTestCase(const QByteArray &name, double seconds)
{
    return "<testcase classname='shop' name='" + name + "' time='" + QByteArray::number(seconds) + "'/>";
}

} // namespace

class TestTriage : public QObject {
    Q_OBJECT

private slots:
    void findsFlakyByHistory_data()
    {
        QTest::addColumn<bool>("isFlaky");
        QTest::addColumn<QList<CaseResult>>("results");
        QTest::newRow("always passes") << false << QList{Passed, Passed, Passed, Passed};
        QTest::newRow("always fails") << false << QList{Failed, Failed, Failed, Failed};
        QTest::newRow("starts failing") << false << QList{Passed, Passed, Failed, Failed};
        QTest::newRow("is fixed") << false << QList{Failed, Failed, Passed, Passed};
        QTest::newRow("fails and is fixed") << false << QList{Passed, Failed, Failed, Passed};
        QTest::newRow("fails between skips") << false << QList{Failed, Skipped, Failed, Skipped, Failed, Skipped};
        QTest::newRow("passes between skips") << false << QList{Passed, Skipped, Passed, Skipped, Passed};
        QTest::newRow("alternates") << true << QList{Passed, Failed, Passed, Failed};
        QTest::newRow("alternates across a skip") << true << QList{Failed, Passed, Skipped, Failed, Passed};
        QTest::newRow("passes on retry") << true << QList{PassedOnRetry};
        QTest::newRow("fails after a retry") << true << QList{PassedOnRetry, Failed, Failed};
    }

    void findsFlakyByHistory()
    {
        QFETCH(QList<CaseResult>, results);
        const TriagePtr triage = loadHistory(results);
        QTEST(triage->isFlaky(findRecordByName(triage->snapshot(), "a")), "isFlaky");
        QTEST(triage->analysis->flaky.tests.size() == 1, "isFlaky");
    }

    void reportsFlakinessEvidence()
    {
        const TriagePtr triage = loadHistory({Passed, Failed, PassedOnRetry, Failed});
        const FlakyTest &test = triage->analysis->flaky.tests.front();
        QVERIFY(test.retry && test.history && !test.repeat);
        QCOMPARE(test.flips, 3);
        QCOMPARE(test.failureRate, 0.6);
        QCOMPARE(test.lostMs, 250.0);
        QCOMPARE(test.record, findRecordByName(triage->snapshot(), "a"));
        QCOMPARE(describeEvidence(triage->snapshot(), test),
                 u"Passed on a retry. Changed outcome 3 times in 4 run(s). Turned 2 run(s) red.");
    }

    void findsMixedRepeats()
    {
        const TriagePtr triage = loadRuns({{{"a", Failed}, "a", {"b", Failed}, {"b", Failed}, "c", "c"}});
        QCOMPARE(triage->analysis->flaky.tests.size(), 1U);
        QVERIFY(triage->analysis->flaky.tests.front().repeat);
    }

    void findsMixedOutcomesOnOneCommit()
    {
        Snapshot snapshot = loadHistory({Passed, Failed})->snapshot();
        const Task task;
        snapshot.runs.front().commit = QStringLiteral("1a2b");
        snapshot.runs.back().commit = QStringLiteral("3c4d");
        QVERIFY(findFlakyTests(snapshot, Lineage(snapshot), task).value().tests.empty());
        snapshot.runs.back().commit = snapshot.runs.front().commit;
        QVERIFY(findFlakyTests(snapshot, Lineage(snapshot), task).value().tests.at(0).history);
    }

    void recentFlipsScoreHigher()
    {
        const auto computeScore = [](const QList<CaseResult> &outcomes) {
            return loadHistory(outcomes)->analysis->flaky.tests.at(0).score;
        };
        QVERIFY(computeScore({Passed, Passed, Passed, Passed, Passed, Failed, Passed, Failed}) >
                computeScore({Failed, Passed, Failed, Passed, Passed, Passed, Passed, Passed}));
        QCOMPARE(computeScore({PassedOnRetry}), 0.5);
    }

    void listsChanges()
    {
        const TriagePtr triage = loadRuns({{"same",
                                            "other",
                                            "broke",
                                            {"repaired", Failed},
                                            {"stuck", Failed},
                                            {"muted", Failed},
                                            {"woke", Skipped},
                                            "gone",
                                            {"retried", Failed}},
                                           {"same",
                                            "other",
                                            {"broke", Failed},
                                            "repaired",
                                            {"stuck", Failed},
                                            {"muted", Skipped},
                                            {"woke", Failed},
                                            {"fresh", Failed},
                                            {"retried", Failed},
                                            "retried"}});
        QCOMPARE(joinTestNames(*triage, triage->changes.newFailures), u"broke woke fresh");
        QCOMPARE(joinTestNames(*triage, triage->changes.fixed), u"repaired");
        QCOMPARE(joinTestNames(*triage, triage->changes.flaky), u"retried");
        QCOMPARE(joinTestNames(*triage, triage->changes.stillFailing), u"stuck");
        QCOMPARE(joinTestNames(*triage, triage->changes.added), u"fresh");
        QCOMPARE(joinTestNames(*triage, triage->changes.removed), u"gone");
        QVERIFY(triage->isNewFailure(findRecordByName(triage->snapshot(), "broke")));
        QVERIFY(!triage->isNewFailure(findRecordByName(triage->snapshot(), "stuck")));
    }

    void hasNoChangesWithoutBaseline()
    {
        const TriagePtr triage = loadRuns({{{"a", Failed}}});
        QVERIFY(triage->changes.added.empty() && !triage->isNewFailure(RecordId(0)) && !triage->isNewCause(CauseId(0)));
    }

    void jobsNotRerunAreNotReportedAsRemoved()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("run-1/TEST-api.xml"),
                            makeJUnitXml("api", {{"a", Failed}, "b", "c", "d", "gone"}));
        directory.writeFile(QStringLiteral("run-1/TEST-web.xml"), makeJUnitXml("web", {"e", "f"}));
        directory.writeFile(QStringLiteral("run-2/TEST-api.xml"), makeJUnitXml("api", {"a", "b", "c", "d"}));
        const TriagePtr triage = loadTestTriage(directory.path());
        QCOMPARE(joinTestNames(*triage, triage->changes.removed), u"gone");
    }

    void reportsDeletedClass()
    {
        const TemporaryDirectory directory;
        for (const QByteArray &name : QByteArrayList{"Cart", "Bill", "Old"}) {
            directory.writeFile(QString::fromUtf8("run-1/TEST-" + name + ".xml"),
                                makeJUnitXml(name, {{"in" + name, Failed}}));
            if (name != "Old")
                directory.writeFile(QString::fromUtf8("run-2/TEST-" + name + ".xml"),
                                    makeJUnitXml(name, {"in" + name}));
        }
        const TriagePtr triage = loadTestTriage(directory.path());
        QCOMPARE(joinTestNames(*triage, triage->changes.removed), u"inOld");
    }

    void shardsNotRerunAreNotReportedAsRemoved()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("run-1/shard-a/junit.xml"),
                            makeJUnitXml("pytest", {{"a", Failed}, "b", "c", "d", "gone"}));
        directory.writeFile(QStringLiteral("run-1/shard-b/junit.xml"), makeJUnitXml("pytest", {"e", "f"}));
        directory.writeFile(QStringLiteral("run-2/shard-a/junit.xml"), makeJUnitXml("pytest", {"a", "b", "c", "d"}));
        Task task;
        const LoadOptions options{
            .paths = {directory.path(QStringLiteral("run-1")), directory.path(QStringLiteral("run-2"))},
            .runs = RunMode::Path};
        const TriagePtr triage = makeTriage(analyzeSnapshot(loadSnapshot(options, task), task), task);
        QCOMPARE(joinTestNames(*triage, triage->changes.removed), u"gone");
    }

    void reportsSlowerOnlyAboveNoise()
    {
        const TemporaryDirectory directory;
        const std::array noisyDurations{1.0, 5.0, 1.0, 4.0};
        for (size_t run = 0; run < noisyDurations.size(); ++run) {
            const double factor = run + 1 == noisyDurations.size() ? 10 : 1 + double(run) / 100;
            directory.writeFile(QStringLiteral("run-%1/TEST-shop.xml").arg(run + 1),
                                "<testsuite name='shop'>" + makeTimedTestCase("slow", factor) +
                                    makeTimedTestCase("tiny", factor / 1000) +
                                    makeTimedTestCase("swings", noisyDurations[run]) + "</testsuite>");
        }
        const TriagePtr triage = loadTestTriage(directory.path());
        QCOMPARE(joinTestNames(*triage, triage->changes.slower), u"slow");
    }

    void findsFirstRunOfFailureStreak()
    {
        const TriagePtr triage = loadHistory({Failed, Passed, Failed, Skipped, Failed});
        QCOMPARE(triage->findFirstFailingRun(findRecordByName(triage->snapshot(), "a")), RunId(2));
        QCOMPARE(triage->findFirstFailingRun(findRecordByName(triage->snapshot(), "stable")), RunId::None);
    }
};

QTEST_GUILESS_MAIN(TestTriage)
#include "tst_triage.moc"
