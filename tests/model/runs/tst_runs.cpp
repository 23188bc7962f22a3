#include "tests/support/junitreports.h"

#include <QTest>

using namespace assay;
using namespace assay::testing;

namespace {

/// `fields` is JSON with single quotes.
QByteArray createTUnitReport(const QByteArray &fields, const QByteArray &status = "passed")
{
    QByteArray json = "{'schemaVersion':1,'assemblyName':'Api'," + fields +
                      ",'groups':[{'className':'Cart','namespace':'Shop','tests':["
                      "{'id':'1','displayName':'Adds','className':'Cart','status':'" +
                      status +
                      "'},"
                      "{'id':'2','displayName':'Lists','className':'Cart','status':'passed'}]}]}";
    return json.replace('\'', '"');
}

QByteArray createTrx(const QByteArray &start, const QByteArray &className, const QByteArray &outcome)
{
    QByteArray results;
    QByteArray definitions;
    for (const QByteArray name : {"Adds", "Lists"}) {
        results += "<UnitTestResult testId='" + name + "' testName='" + name + "' outcome='" +
                   (name == "Adds" ? outcome : QByteArray("Passed")) + "'/>";
        definitions += "<UnitTest id='" + name + "' name='" + name + "' storage='" + className +
                       ".dll'><TestMethod className='Shop." + className + "' name='" + name + "'/></UnitTest>";
    }
    return "<TestRun xmlns='http://microsoft.com/schemas/VisualStudio/TeamTest/2010'><Times start='2026-03-01T" +
           start + "Z' finish='2026-03-01T" + start + ".5Z'/><Results>" + results + "</Results><TestDefinitions>" +
           definitions + "</TestDefinitions></TestRun>";
}

QString formatTotals(const Snapshot &snapshot)
{
    QStringList runs;
    for (const Run &run : snapshot.runs)
        runs.append(QStringLiteral("%1/%2").arg(run.totals.failed).arg(run.totals.testCount()));
    return runs.join(u' ');
}

QString joinTitles(const Snapshot &snapshot)
{
    QStringList titles;
    for (const Run &run : snapshot.runs)
        titles.append(run.title);
    return titles.join(u'|');
}

} // namespace

/// Tests grouping by the metadata in files, run titles, and the options and edits that override inference.
class TestRuns : public QObject {
    Q_OBJECT

private slots:
    void groupsAccumulatedTrxFilesByTime()
    {
        const TemporaryDirectory directory;
        for (const auto &[time, className, outcome] : {std::tuple("10:00:00", "Cart", "Passed"),
                                                       {"10:00:02", "Stock", "Passed"},
                                                       {"10:20:00", "Stock", "Failed"},
                                                       {"10:20:03", "Cart", "Passed"},
                                                       {"10:30:00", "Stock", "Passed"}}) {
            const QString timeSuffix = QString::fromUtf8(time).replace(u':', u'_');
            directory.writeFile(QStringLiteral("TestResults/ann_box_2026-03-01_%1.trx").arg(timeSuffix),
                                createTrx(time, className, outcome));
        }
        QCOMPARE(formatTotals(*loadTestSnapshot({.paths = {directory.path()}})), u"0/4 1/4 0/2");
    }

    void treatsAssemblyPathsAsVariants_data()
    {
        QTest::addColumn<QByteArray>("firstAssembly");
        QTest::addColumn<QByteArray>("secondAssembly");
        QTest::addColumn<QString>("expected");
        QTest::newRow("frameworks") << QByteArray("bin/release_net48/A") << QByteArray("bin/release_net8.0/A")
                                    << "A (net48) 1/2, A (net8.0) 0/2";
        QTest::newRow("architectures") << QByteArray("bin/x64/Debug/net8.0/A") << QByteArray("bin/x86/Debug/net8.0/A")
                                       << "A (x64) 1/2, A (x86) 0/2";
        QTest::newRow("a linked class") << QByteArray("bin/A") << QByteArray("bin/B") << "A 1/2, B 0/2";
        QTest::newRow("the same assembly") << QByteArray("bin/A") << QByteArray("bin/A") << "A 1/2 | A 0/2";
    }

    void treatsAssemblyPathsAsVariants()
    {
        QFETCH(QByteArray, firstAssembly);
        QFETCH(QByteArray, secondAssembly);
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("ci_box_2026-03-01_10_00_00.trx"),
                            createTrx("10:00:00", "Cart", "Failed").replace("Cart.dll", firstAssembly.append(".dll")));
        directory.writeFile(QStringLiteral("ci_box_2026-03-01_10_00_01.trx"),
                            createTrx("10:00:01", "Cart", "Passed").replace("Cart.dll", secondAssembly.append(".dll")));
        QTEST(formatSnapshotOutline(*loadTestSnapshot({.paths = {directory.path()}})), "expected");
    }

    void titlesDownloadsByStartTime()
    {
        const TemporaryDirectory directory;
        writeReports(directory,
                     {{.path = "shard-1.zip/r.xml", .passed = {"a"}, .started = "2026-03-01T10:00:00Z"},
                      {.path = "shard-2.zip/r.xml", .passed = {"b"}, .started = "2026-03-01T10:01:00Z"},
                      {.path = "shard-1 (1).zip/r.xml", .passed = {"a"}, .started = "2026-03-02T10:00:00Z"},
                      {.path = "shard-2 (1).zip/r.xml", .passed = {"b"}, .started = "2026-03-02T10:01:00Z"}});
        QCOMPARE(joinTitles(*loadTestSnapshot({.paths = {directory.path()}})),
                 u"2026-03-01 10:00:00|2026-03-02 10:00:00");
    }

    void attributesUnreadableFileToRun_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("belongsToOlderRun");
        QTest::newRow("by directory") << "run-1/TEST-2.xml" << true;
        QTest::newRow("by number") << "TEST-web-1.xml" << true;
        QTest::newRow("to the newest by default") << "TEST-web.xml" << false;
    }

    void attributesUnreadableFileToRun()
    {
        QFETCH(QString, path);
        QFETCH(bool, belongsToOlderRun);
        const TemporaryDirectory directory;
        writeReports(directory, {{.path = "run-1/r.xml", .passed = {"a"}}, {.path = "run-2/r.xml", .failed = {"a"}}});
        directory.writeFile(path, {});
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        QCOMPARE(snapshot->problems.size(), 1U);
        QCOMPARE(snapshot->runs.front().problems.size(), belongsToOlderRun ? 1U : 0U);
        QCOMPARE(snapshot->runs.back().problems.size(), belongsToOlderRun ? 0U : 1U);
    }

    void countsTwoFormatsOnce()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("a.trx"), createTrx("10:00:00", "Cart", "Passed"));
        directory.writeFile(QStringLiteral("Api-linux-net9.0.tunit-report.json"),
                            createTUnitReport("'machineName':'m'"));
        SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        QCOMPARE(formatTotals(*snapshot), u"0/2");
        QCOMPARE(snapshot->files.size(), 1U);
        QVERIFY(snapshot->files[0]->format == "tunit");

        directory.writeFile(QStringLiteral("a.trx"), createTrx("10:00:00", "Cart", "Failed"));
        QCOMPARE(formatTotals(*loadTestSnapshot({.paths = {directory.path()}})), u"1/2");
    }

    void retainsTwoFormatsOfOtherSystems()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("windows.trx"), createTrx("10:00:00", "Cart", "Passed"));
        directory.writeFile(QStringLiteral("a.tunit-report.json"),
                            createTUnitReport("'operatingSystem':'Ubuntu 24.04'"));
        QCOMPARE(formatTotals(*loadTestSnapshot({.paths = {directory.path()}})), u"0/4");
    }

    void mergesFormatsAcrossDirectoriesOnlyWithEqualDurations()
    {
        const TemporaryDirectory directory;
        const auto createTestNgReport = [](const QByteArray &milliseconds) -> QByteArray {
            return "<testng-results><suite name='s'><test name='t'><class name='A'><test-method name='a' status='PASS' "
                   "duration-ms='" +
                   milliseconds + "'/></class></test></suite></testng-results>";
        };
        writeReports(
            directory,
            {{.path = "x/TEST-A.xml", .suite = "A", .passed = {"a"}}}); // This report has a duration of 250 ms.
        directory.writeFile(QStringLiteral("y/testng-results.xml"), createTestNgReport("250"));
        QCOMPARE(formatTotals(*loadTestSnapshot({.paths = {directory.path()}})), u"0/1");
        directory.writeFile(QStringLiteral("y/testng-results.xml"), createTestNgReport("900"));
        QCOMPARE(formatTotals(*loadTestSnapshot({.paths = {directory.path()}})), u"0/2");
    }

    void separatesCommits()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("x/a.tunit-report.json"), createTUnitReport("'commitSha':'aaaaaaa1'"));
        directory.writeFile(QStringLiteral("y/a.tunit-report.json"),
                            createTUnitReport("'commitSha':'bbbbbbb2'", "failed"));
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        QCOMPARE(formatTotals(*snapshot), u"0/2 1/2");
        QCOMPARE(snapshot->runs.back().commit, u"bbbbbbb2");
        QVERIFY(snapshot->runs.back().reason.value.contains(u"bbbbbbb"));
    }

    void seriesContinueAcrossHostsAndPatchVersions()
    {
        const TemporaryDirectory directory;
        const auto writeReport = [&](const char *name, const QByteArray &system, const QByteArray &runtime) {
            directory.writeFile(QString::fromUtf8(name),
                                createTUnitReport("'machineName':'" + QByteArray(name) + "','operatingSystem':'" +
                                                  system + "','runtimeVersion':'" + runtime + "'"));
        };
        writeReport("run-1/a.json", "Ubuntu 24.04.2 LTS", ".NET 9.0.7");
        writeReport("run-1/b.json", "Microsoft Windows 10.0.20348", ".NET 9.0.6");
        writeReport("run-2/b.json", "Microsoft Windows 10.0.26100", ".NET 9.0.8");
        writeReport("run-3/a.json", "Ubuntu 24.04.3 LTS", ".NET 10.0.0");
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        QCOMPARE(formatSnapshotOutline(*snapshot),
                 u"Api (Linux) 0/2, Api (Windows) 0/2 | Api (Windows) 0/2 | Api (Linux) 0/2");
        QCOMPARE(snapshot->series.size(), 4U);
        QCOMPARE(snapshot->testCount, 2U);
    }

    void equalNamesInOtherSuitesAreSeparateSeries()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("a.xml"),
                            "<testsuite name='one'><testcase classname='A' name='x'><failure/></testcase></testsuite>");
        directory.writeFile(QStringLiteral("b.xml"),
                            "<testsuite name='two'><testcase classname='A' name='x'/></testsuite>");
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        QCOMPARE(formatSnapshotOutline(*snapshot), u"one 1/1, two 0/1");
        QCOMPARE(snapshot->series.size(), 2U);
    }

    void equalNamesInOtherSourceFilesAreShards()
    {
        const TemporaryDirectory directory;
        const auto createCypressReport = [](const QByteArray &spec, const QByteArray &body) -> QByteArray {
            return "<testsuites name='Mocha Tests'><testsuite name='Root Suite' file='" + spec +
                   "'/><testsuite name='form'><testcase classname='loads' name='form loads'>" + body +
                   "</testcase></testsuite></testsuites>";
        };
        directory.writeFile(QStringLiteral("results-1.xml"), createCypressReport("login.cy.js", "<failure/>"));
        directory.writeFile(QStringLiteral("results-2.xml"), createCypressReport("signup.cy.js", ""));
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        QCOMPARE(formatSnapshotOutline(*snapshot), u"form 1/2");
        QCOMPARE(snapshot->testCount, 2U);
    }

    void durationIsWallClockTime()
    {
        const TemporaryDirectory directory;
        writeReports(directory,
                     {{.path = "a.xml", .passed = {"a"}, .started = "2026-03-01T10:00:00Z", .durationSeconds = 60},
                      {.path = "b.xml", .passed = {"b"}, .started = "2026-03-01T10:00:10Z", .durationSeconds = 60}});
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        QCOMPARE(snapshot->runs.front().durationMs, 70'000);
        QCOMPARE(snapshot->suites.front().durationMs, 70'000);
        QCOMPARE(snapshot->runs.front().finished.toIso().substr(11, 8), "10:01:10");
    }

    void mergesCoverageIntoMatchingRun()
    {
        const TemporaryDirectory directory;
        writeReports(directory, {{.path = "r-101.xml", .passed = {"a"}}, {.path = "r-102.xml", .failed = {"a"}}});
        const QString lcov = directory.writeFile(QStringLiteral("lcov-101.info"), "SF:a.c\nDA:1,1\nend_of_record\n");
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        QCOMPARE(snapshot->runs.size(), 2U);
        QCOMPARE(snapshot->runs.front().files.size(), 2U);
        QCOMPARE(formatTotals(*loadTestSnapshot({.paths = {lcov}})), u"0/0");
        QCOMPARE(loadTestSnapshot({.paths = {directory.path()}, .runs = RunMode::File})->runs.size(), 2U);
    }

    void appliesRunModeAndTitleOptions()
    {
        const TemporaryDirectory directory;
        writeReports(directory, {{.path = "run-1/a.xml", .passed = {"a"}},
                                 {.path = "run-1/w.xml", .suite = "web", .passed = {"w"}},
                                 {.path = "run-2/a.xml", .failed = {"a"}}});
        const QStringList paths{directory.path(QStringLiteral("run-1")), directory.path(QStringLiteral("run-2"))};
        QCOMPARE(joinTitles(*loadTestSnapshot({.paths = {directory.path()}})), u"run-1|run-2");
        QCOMPARE(joinTitles(*loadTestSnapshot({.paths = paths, .runs = RunMode::File})), u"run-1/a|w|run-2/a");
        QCOMPARE(formatTotals(*loadTestSnapshot({.paths = {paths[1], paths[1]}, .runs = RunMode::Path})), u"1/1 1/1");
        const QString label = QStringLiteral("Nightly");
        const SnapshotPtr one =
            loadTestSnapshot({.paths = paths, .runs = RunMode::One, .title = label, .platform = label});
        QCOMPARE(formatTotals(*one), u"1/3");
        QCOMPARE(one->runs.front().title, label);
        QCOMPARE(one->runs.front().platform, label);
    }

    void appliesEdits()
    {
        const TemporaryDirectory directory;
        writeReports(directory, {{.path = "run-1/a.xml", .passed = {"a"}},
                                 {.path = "run-1/w.xml", .suite = "web", .passed = {"w"}},
                                 {.path = "run-2/a.xml", .failed = {"a"}}});
        LoadOptions options{.paths = {directory.path()}};
        const auto getRunKey = [&](quint32 run) { return loadTestSnapshot(options)->runs[RunId(run)].key; };
        options.edits.split.insert(getRunKey(0));
        QCOMPARE(formatSnapshotOutline(*loadTestSnapshot(options)), u"api 0/1 | web 0/1 | api 1/1");
        options.edits.merged.append({getRunKey(2), getRunKey(1)});
        QCOMPARE(formatSnapshotOutline(*loadTestSnapshot(options)), u"api 0/1 | api 1/1, web 0/1");
        options.edits.titles.insert(getRunKey(1), QStringLiteral("Mine"));
        options.edits.closed.insert(getRunKey(0));
        QCOMPARE(joinTitles(*loadTestSnapshot(options)), u"Mine");
    }
};

QTEST_GUILESS_MAIN(TestRuns)
#include "tst_runs.moc"
