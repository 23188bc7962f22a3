#include "model/readers/formats/fragments.h"
#include "tests/support/readfile.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

using namespace assay;
using namespace assay::testing;

/// Tests each format's reader on complete and truncated files.
class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void parsesTestNamesAndOutcomes_data();
    void parsesTestNamesAndOutcomes();
    void parsesTestFields_data();
    void parsesTestFields();
    void handlesProducerDialects_data();
    void handlesProducerDialects();
    void readsSpans();
    void mergesAllureDirectory();
    void truncatedFileAlwaysReportsProblem_data() { parsesTestNamesAndOutcomes_data(); }
    void truncatedFileAlwaysReportsProblem();
    void toleratesRandomCorruption_data() { parsesTestNamesAndOutcomes_data(); }
    void toleratesRandomCorruption();
};

namespace {

QString getRowName()
{
    return QString::fromUtf8(QTest::currentDataTag());
}

} // namespace

void FormatsTest::parsesTestNamesAndOutcomes_data()
{
    QTest::addColumn<QByteArray>("expected");
    const auto addRow = [](const char *file, const char *expected) { QTest::newRow(file) << QByteArray(expected); };
    addRow("junit.xml", "adds syncs+1 ships:skipped totals:failed");
    addRow("nunit2.xml", "Adds(1.5) Guesses:inconclusive Ships:skipped Totals:failed");
    addRow("nunit3.xml", "Adds Totals:error CartTests:error");
    addRow("xunit.xml", "Adds(item: \"tea\") Ships:skipped Totals:failed test-class-cleanup:error");
    addRow("results.trx", "Adds Totals (1) Totals (2):failed Stops:error TestRun:error");
    addRow("ctest.xml", "loads old:skipped writes:error solves:timeout");
    addRow("testng.xml", "syncs(shop.Item)+1 totals:failed tearDown:error");
    addRow("qttest.xml", "initTestCase totals(known) totals(old):skipped totals(wrong):failed");
    addRow("opentest.xml", "adds() ships():skipped totals():failed");
    addRow("shop.tunit-report.json", "Syncs+1 Waits:timeout Totals:error");
    addRow("ctrf.json", "syncs+2 guesses:inconclusive totals:failed");
    addRow("cucumber.json", "Adds Adds #2:inconclusive Totals:failed");
    addRow("gotest.json", "TestAdds TestTotals/a/b:failed TestHangs:failed");
    addRow("cart.tap", "adds # of items ships:skipped guesses:skipped totals:failed");
    addRow("1-result.json", "totals(2):error");
}

void FormatsTest::parsesTestNamesAndOutcomes()
{
    QFETCH(QByteArray, expected);
    const QByteArray bytes = loadReaderFixture(getRowName());
    QCOMPARE(formatFileOutline(readBytes(bytes, getRowName())), expected);
    QCOMPARE(formatFileOutline(readBytes(bytes, QStringLiteral("unnamed"))), expected);
    QCOMPARE(formatFileOutline(readBytes("\xEF\xBB\xBF" + QByteArray(bytes).replace("\n", "\r\n"), getRowName())),
             expected);

    QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    QCOMPARE(formatFileOutline(readBytes(utf16(QString::fromUtf8(bytes)), getRowName())), expected);
}

void FormatsTest::parsesTestFields_data()
{
    QTest::addColumn<QString>("file");
    QTest::addColumn<QByteArray>("test");
    QTest::addColumn<QByteArray>("expected");
    const auto addRow = [](const char *file, const char *test, const char *expected) {
        QTest::addRow("%s %s", file, test) << QString::fromUtf8(file) << QByteArray(test) << QByteArray(expected);
    };
    addRow("junit.xml", "adds",
           "format=junit;commit=4f2a9c1;suite=shop.CartTest;runtime=Java 17;system=Linux;machine=agent-1;"
           "suite-log=suite log;ms=250;out=added größe 42\n[[ATTACHMENT|shots/cart.png]];owner=checkout;"
           "file=CartTest.java;line=12;tag=fast;attachment=shots/cart.png");
    addRow("junit.xml", "syncs", "try=reset");
    addRow("junit.xml", "totals", "ms=17;type=AssertionError;message=expected 12 & got 0");
    addRow("nunit2.xml", "Adds(1.5)",
           "format=nunit2;suite=Shop.Tests;machine=agent-1;class=Shop.CartTests;ms=75;tag=cart");
    addRow("nunit2.xml", "Ships", "message=no carrier");
    addRow("nunit3.xml", "Adds",
           "format=nunit3;runtime=net8.0;system=Ubuntu 24.04;out=added;owner=checkout;attachment=/tmp/cart.png");
    addRow("nunit3.xml", "Totals", "type=System.IO.IOException;trace=at Shop.Cart.Total()");
    addRow("nunit3.xml", "CartTests", "message=TearDown : the port stayed open");
    addRow("xunit.xml", "Totals", "format=xunit;runtime=net9.0;system=Windows;message=Expected: 12\nActual: 0");
    addRow("xunit.xml", "Adds(item: \"tea\")", "file=CartTests.cs;line=12;tag=fast");
    addRow("results.trx", "Adds",
           "format=trx;suite=Shop.Tests;runtime=net8.0;system=Linux;machine=agent-1;class=Shop.CartTests;ms=62500;"
           "owner=checkout;priority=1;tag=fast;attachment=run_1/In/d1/agent-1\\cart.png;suite-log=slow disk");
    addRow("results.trx", "Totals (1)", "class=Shop.CartTests;agent=agent-2");
    addRow("results.trx", "Totals (2)", "message=Expected 12;trace=at Totals();err=oops");
    addRow("results.trx", "TestRun", "message=Test host process crashed");
    addRow("ctest.xml", "loads", "format=ctest;system=Linux;machine=agent-1;class=mesh;ms=250;tag=fast;attachment=PNG");
    addRow("ctest.xml", "solves", "message=Timeout;trace=residual grew;out=residual grew");
    addRow("testng.xml", "syncs(shop.Item)", "format=testng;suite=cart;class=shop.CartTest;ms=12;tag=fast;try=reset");
    addRow("qttest.xml", "initTestCase", "format=qttest;runtime=Qt 6.4.2;ms=1.5");
    addRow("qttest.xml", "totals(known)", "out=qdebug: adding");
    addRow("qttest.xml", "totals(wrong)", "message=differs;file=tst_cart.cpp;line=30");
    addRow("opentest.xml", "adds()",
           "format=opentest;suite=JUnit Jupiter;runtime=Java 21;system=Linux;class=shop.CartTest;ms=250;out=added");
    addRow("opentest.xml", "totals()", "type=AssertionError;message=expected 12");
    addRow("shop.tunit-report.json", "Syncs",
           "format=tunit;commit=4f2a9c1;runtime=.NET 9.0.8;class=Shop.CartTests;started=2026-03-02T09:15:00Z;ms=12.5;"
           "owner=checkout;tag=fast;try=reset;trace-id=t1");
    addRow("shop.tunit-report.json", "Totals", "type=Shop.CartException;inner=locked");
    addRow("ctrf.json", "syncs",
           "format=ctrf;commit=4f2a9c1;runtime=webkit;system=linux;class=cart.spec.ts;out=one\ntwo");
    addRow("ctrf.json", "guesses", "class=cart > prices");
    addRow("cucumber.json", "Adds", "format=cucumber;class=Cart;ms=2.5;file=cart.feature;line=4;tag=@shop");
    addRow("cucumber.json", "Totals",
           "message=no cart;step=Given a cart:failed;step=Then it adds up:skipped;attachment=PNG");
    addRow("gotest.json", "TestTotals/a/b", "format=gotest;class=shop/cart;message=cart_test.go:30: got 0");
    addRow("cart.tap", "adds # of items", "format=tap;class=cart;ms=25");
    addRow("cart.tap", "totals", "suite=cart;class=cart;message=expected 12;file=cart.js;line=30");
    addRow("1-result.json", "totals(2)",
           "format=allure;machine=agent-1;class=shop.CartTest;ms=40;owner=checkout;step=>look:passed;"
           "attachment=1-attachment.png");
}

void FormatsTest::parsesTestFields()
{
    QFETCH(QString, file);
    QFETCH(QByteArray, test);
    QFETCH(QByteArray, expected);
    const QByteArray actual = formatTestFields(*readBytes(loadReaderFixture(file), file), test.constData());
    for (const QByteArray &field : expected.split(';'))
        QVERIFY2(actual.contains(';' + field + ';'), (field + " is not in " + actual).constData());
    QVERIFY(!actual.contains("secret"));
}

void FormatsTest::handlesProducerDialects_data()
{
    QTest::addColumn<QByteArray>("content");
    QTest::addColumn<QByteArray>("expected");
    const auto addRow = [](const char *name, const QByteArray &content, const char *expected) {
        QTest::newRow(name) << QByteArray(content).replace('`', '"') << QByteArray(expected);
    };
    addRow("NUnit 2 without results",
           "<test-results><test-suite name='s' success='False'><results><test-case name='a' executed='False'/>"
           "<test-case name='b' executed='True'/></results></test-suite></test-results>",
           "a:skipped b");
    addRow("NUnit assembly that did not load",
           "<test-run result='Failed'><test-suite type='Assembly' name='a.dll' result='Failed' "
           "label='Invalid'/></test-run>",
           "a.dll:error");
    addRow("NUnit suite that repeats its parent's failure",
           "<test-suite name='f' result='Failed' site='SetUp'><test-suite name='m' result='Failed' site='Parent'/>"
           "<test-case name='a' result='Failed' site='Parent'/></test-suite>",
           "a:failed");
    addRow("TAP with color codes", "TAP version 13\n\x1b[32mok\x1b[0m 1 a\n\x1b[31mnot ok 2 b\x1b[0m\n1..2\n",
           "a b:failed");
    addRow("TAP from prove", "TAP version 13\n1..1\nok 1 a\nok\nb.t ..\n1..1\nok 1 b\nok\n", "a b");
    addRow("UTF-16 after UTF-8", "<testsuite/>" + QByteArray("<\0a\0>\0<\0/\0a\0>\0", 14), "!");
    addRow("Go test whose end event is inside its output",
           "{`Action`:`output`,`Package`:`p`,`Test`:`A`,`Output`:`dots...--- PASS: A (0.00s)`}\n"
           "{`Action`:`run`,`Package`:`p`,`Test`:`B`}\n{`Action`:`fail`,`Package`:`p`}\n",
           "A B:failed");
    addRow(
        "CTRF summary that counts expected failures",
        "{`results`:{`summary`:{`tests`:1,`failed`:1},`tests`:[{`name`:`a`,`status`:`passed`,`rawStatus`:`failed`}]}}",
        "a");
    addRow("NUnit header", "<test-run total='2'><test-case name='a' result='Passed'/></test-run>", "a !");
    addRow("xUnit.net 1", "<assembly total='1'><class name='c'><test name='a' result='Skip'/></class></assembly>",
           "a:skipped");
    addRow("TRX parent that failed without a failed child",
           "<TestRun id='1'><Results><UnitTestResult testName='p' outcome='Failed'><InnerResults>"
           "<UnitTestResult testName='r' outcome='Passed'/></InnerResults></UnitTestResult></Results></TestRun>",
           "r p:failed");
    addRow("TRX exit code with no failed test",
           "<TestRun id='1'><ResultSummary><RunInfos><RunInfo outcome='Error'><Text>Exit code indicates failure</Text>"
           "</RunInfo></RunInfos></ResultSummary></TestRun>",
           "TestRun:error");
    addRow("TRX failed run without results", "<TestRun id='1'><ResultSummary outcome='Failed'/></TestRun>",
           "TestRun:failed");
    addRow("TRX aborted", "<TestRun id='1'><ResultSummary outcome='Aborted'/></TestRun>", "TestRun:cancelled");
    addRow(
        "TestNG retry without a final attempt",
        "<testng-results><class name='c'><test-method name='a' status='SKIP' retried='true'/></class></testng-results>",
        "a:failed");
    addRow("Open Test Reporting hierarchy",
           "<h:execution xmlns:h='opentest4j'><h:root name='r'><result status='ERRORED'/>"
           "<h:child name='a' duration='PT1.5S'><result status='SUCCESSFUL'/></h:child></h:root></h:execution>",
           "r:error a");
    addRow("Open Test Reporting parent cycle",
           "<events xmlns='opentest4j'><started id='1' parentId='1' name='a'/><started id='2' parentId='1' name='b'/>"
           "</events>",
           "b:cancelled");
    addRow("CTRF list that ends with the final attempt",
           "{`results`:{`tool`:{},`tests`:[{`name`:`a`,`status`:`passed`,`retries`:1,"
           "`retryAttempts`:[{`status`:`failed`},{`status`:`passed`}]}]}}",
           "a+1");
    addRow("behave's background",
           "[{`keyword`:`Feature`,`location`:`a.feature:1`,`elements`:[{`type`:`background`,`steps`:[{`name`:`x`}]},"
           "{`type`:`scenario`,`name`:`a`,`steps`:[{`result`:{`status`:`passed`}}]}]}]",
           "a");
    addRow("Go build failure",
           "{`ImportPath`:`p [p.test]`,`Action`:`build-fail`}\n{`Action`:`fail`,`Package`:`p`,`FailedBuild`:`p "
           "[p.test]`}\n",
           "p:error");
    addRow("Go build failure in plain text", "FAIL\tp [build failed]\n{`Action`:`skip`,`Package`:`q`}\n", "p:error");
    addRow("Go benchmark", "{`Action`:`run`,`Test`:`BenchmarkA`}\n{`level`: oops\n{`Action`:`pass`}\n", "BenchmarkA");
    addRow("Go repeat",
           "{`Action`:`run`,`Test`:`A`}\n{`Action`:`fail`,`Test`:`A`}\n{`Action`:`run`,`Test`:`A`}\n"
           "{`Action`:`pass`,`Test`:`A`}\n{`Action`:`fail`}\n",
           "A:failed A");
    addRow("TAP short plan", "1..2\nok 1 a\n", "a !");
    addRow("TAP bail out", "1..1\nok 1 a\nBail out! no database\n", "a !");
    addRow("TAP skips all", "1..0 # SKIP no database\n", "");
    addRow("TAP failure marked as a skip", "1..2\nok\nnot ok 2 issue #12 # SKIP\n", "1 issue #12:skipped");
    addRow("TAP parent that failed without a failed subtest",
           "TAP version 14\n    ok 1 a\n    1..1\nnot ok 1 p\n1..1\n", "a p:failed");
    addRow("TAP buffered subtest", "TAP version 13\nnot ok 1 p {\n    not ok 1 a\n    1..1\n}\n1..1\n", "a:failed");
    addRow("TAP unterminated YAML block", "1..2\nok 1 a\n  ---\n  x: 1\nnot ok 2 b\n", "a b:failed");
}

void FormatsTest::handlesProducerDialects()
{
    QFETCH(QByteArray, content);
    QFETCH(QByteArray, expected);
    QCOMPARE(formatFileOutline(readBytes(content, QStringLiteral("results"))), expected);
}

void FormatsTest::readsSpans()
{
    const QString name = QStringLiteral("shop.tunit-report.json");
    const ResultFilePtr file = readBytes(loadReaderFixture(name), name);
    QCOMPARE(file->spans.size(), 1);
    QVERIFY(file->spans[0].name == "GET /cart");
    QCOMPARE(file->spans[0].startMs, 1772442900000.5);
    QVERIFY(file->spans[0].failed);
}

void FormatsTest::mergesAllureDirectory()
{
    const auto parseFragment = [](const char *name, const char *json) {
        return readBytes(QByteArray(json).replace('`', '"'), QString::fromUtf8(name));
    };
    const std::vector<ResultFilePtr> merged = mergeFragments({
        parseFragment("a/2-result.json",
                      "{`uuid`:`2`,`historyId`:`h`,`name`:`a`,`status`:`passed`,`start`:1772442902000}"),
        parseFragment("junit.xml", "<testsuite><testcase name='other'/></testsuite>"),
        parseFragment("a/1-result.json",
                      "{`uuid`:`1`,`historyId`:`h`,`name`:`a`,`status`:`broken`,`start`:1772442901000}"),
        parseFragment("a/3-result.json",
                      "{`uuid`:`3`,`historyId`:`i`,`name`:`b`,`status`:`passed`,`start`:1772442903000}"),
        parseFragment("a/4-container.json",
                      "{`uuid`:`4`,`children`:[`1`],`befores`:[{`name`:`early`,`status`:`broken`}]}"),
        parseFragment("a/5-container.json",
                      "{`uuid`:`5`,`children`:[`2`],`befores`:[{`name`:`open`,`status`:`passed`}]}"),
        parseFragment("a/6-container.json",
                      "{`uuid`:`6`,`children`:[`3`],`afters`:[{`name`:`close`,`status`:`broken`}]}"),
        parseFragment("b/7-result.json", "{`uuid`:`7`,`historyId`:`h`,`name`:`a`,`status`:`failed`}"),
        parseFragment("b/8-result.json", "{`uuid`:`8`,`historyId`:`i`,`na"),
    });
    QCOMPARE(merged.size(), 3);
    QCOMPARE(formatFileOutline(merged[0]), "a+1 b close:error");
    QVERIFY(formatTestFields(*merged[0], "a").endsWith(";step=open:passed;"));
    QCOMPARE(formatFileOutline(merged[1]), "other");
    QCOMPARE(formatFileOutline(merged[2]), "a:failed !");
}

void FormatsTest::truncatedFileAlwaysReportsProblem()
{
    const QByteArray original = loadReaderFixture(getRowName()).trimmed();
    // `malformed` requires the sanitizer, and `utf16Bytes` must also be decoded.
    const QByteArray malformed = QByteArray(original).replace("otals", "ot\x1b\xff"
                                                                       "als");
    QStringEncoder utf16(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom);
    const QByteArray utf16Bytes = utf16(QString::fromUtf8(original));
    QRandomGenerator random(20260302);
    for (const QByteArray &bytes : {original, malformed, utf16Bytes}) {
        size_t previousTestCount = 0;
        for (qsizetype size = 0; size < bytes.size(); size += bytes == original ? 1 : random.bounded(1, 8)) {
            const ResultFilePtr file = readBytes(bytes.first(size), getRowName());
            const QByteArray failureMessage =
                "truncated at " + QByteArray::number(size) + ": " + formatFileOutline(file);
            QVERIFY2(file || previousTestCount == 0, failureMessage.constData());
            QVERIFY2(!file || !file->problems.empty(), failureMessage.constData());
            previousTestCount = file ? file->tests.size() : 0;
        }
    }
}

void FormatsTest::toleratesRandomCorruption()
{
    const QByteArray original = loadReaderFixture(getRowName());
    QRandomGenerator random(7);
    for (int iteration = 0; iteration < 300; ++iteration) {
        QByteArray bytes = original;
        for (int mutation = 0; mutation < 3; ++mutation) {
            const QByteArray chunk = original.mid(random.bounded(original.size()), random.bounded(40));
            bytes.replace(random.bounded(bytes.size()), random.bounded(20), chunk + char(random.bounded(256)));
        }
        const ResultFilePtr file = readBytes(bytes, getRowName());
        for (const Test &test : file ? file->tests : std::vector<Test>()) {
            QVERIFY(test.suite < file->suites.size());
            QVERIFY(QByteArray::fromStdString(formatFullName(test).append(test.detail->message)).isValidUtf8());
        }
    }
}

QTEST_GUILESS_MAIN(FormatsTest)
#include "tst_formats.moc"
