#include "model/presentation/diagnostictext.h"
#include "model/session/loader.h"
#include "tests/support/results.h"

#include <QFile>
#include <QTest>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

/// Tests loading the directories that runners upload from CI.
class RunnerArtifactsTest : public QObject {
    Q_OBJECT

private slots:
    void countsOneExecutionOnce_data()
    {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<int>("testCount");
        QTest::addColumn<int>("failureCount");
        const auto addRow = [](const QString &files, int testCount, int failureCount) {
            QTest::newRow(qPrintable(files)) << files.split(u' ') << testCount << failureCount;
        };
        addRow(u"playwright.html playwright.json playwright-blob.jsonl ../secondformats/playwright-junit.xml"_s, 9, 3);
        addRow(u"playwright.html ../secondformats/playwright-junit.xml"_s, 9, 3);
        addRow(u"vitest.json ../secondformats/vitest-junit.xml"_s, 7, 2);
        addRow(u"jest.json ../secondformats/jest-junit.xml"_s, 8, 3);
        addRow(u"cucumber.ndjson ../secondformats/cucumber.json"_s, 5, 2);
    }

    void countsOneExecutionOnce()
    {
        QFETCH(QStringList, files);
        const TemporaryDirectory directory;
        for (const QString &name : std::as_const(files)) {
            QFile file(getFixturePath("readers/") + u'/' + name);
            QVERIFY(file.open(QIODevice::ReadOnly));
            // Uses distant directories, so that only the durations identify the files as one execution.
            const QString fileName = name.section(u'/', -1);
            directory.writeFile(QString(fileName).remove(u'.') + u"/report/"_s + fileName, file.readAll());
        }
        const TriagePtr triage = loadTestTriage(directory.path());
        const Snapshot &snapshot = triage->snapshot();
        QCOMPARE(snapshot.runs.size(), 1U);
        QTEST(snapshot.runs[RunId(0)].totals.testCount(), "testCount");
        QTEST(snapshot.runs[RunId(0)].totals.failed, "failureCount");
        QVERIFY(snapshot.problems.empty());
    }

    void explainsUnreadableResultsOnlyIfNothingIsReadable()
    {
        const TemporaryDirectory directory;
        directory.writeFile(u"Shop.xcresult/Info.plist"_s, "x");
        directory.writeFile(u"Shop.xcresult/Data/data.0"_s, "x");
        Task task;
        const SnapshotPtr snapshot = loadSnapshot({.paths = {directory.path()}}, task);
        QCOMPARE(snapshot->problems.size(), 1U);
        QCOMPARE(snapshot->problems[0].path, directory.path(u"Shop.xcresult"_s));
        QVERIFY(formatDiagnostic(snapshot->problems[0].diagnostic).contains(u"xcresultparser"));

        directory.writeFile(u"junit.xml"_s, makeJUnitXml("shop", {"adds"}));
        QVERIFY(loadSnapshot({.paths = {directory.path()}}, task)->problems.empty());
    }
};

QTEST_GUILESS_MAIN(RunnerArtifactsTest)
#include "tst_runnerartifacts.moc"
