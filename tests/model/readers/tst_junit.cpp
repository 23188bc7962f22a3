#include "tests/support/readfile.h"

#include <QTest>

using namespace assay;
using namespace assay::testing;

/// Tests the JUnit XML reader on each dialect.
class JUnitTest : public QObject {
    Q_OBJECT

private slots:
    void parsesOutcomesAndValidatesCounts_data();
    void parsesOutcomesAndValidatesCounts();
    void parsesTestFields_data();
    void parsesTestFields();
    void summarizesMatlabDiagnostics_data();
    void summarizesMatlabDiagnostics();
};

void JUnitTest::parsesOutcomesAndValidatesCounts_data()
{
    QTest::addColumn<QByteArray>("xml");
    QTest::addColumn<QByteArray>("expected");
    const auto addRow = [](const char *name, const char *xml, const char *expected) {
        QTest::newRow(name) << QByteArray(xml) << QByteArray(expected);
    };
    addRow("no tests", "<testsuites/>", "");
    addRow("failure overrides skip", "<testsuite><testcase name='a'><skipped/><error/></testcase></testsuite>",
           "a:error");
    addRow("status alone",
           "<testsuite><testcase name='a' status='notrun'/><testcase name='b' status='run' result='skipped'/>"
           "<testcase name='c' status='fail'/></testsuite>",
           "a:skipped b:skipped c:failed");
    addRow("alternative status values",
           "<testsuite><testcase name='a' status='NotExecuted'/><testcase name='b' status='timed_out'/></testsuite>",
           "a:skipped b:timeout");
    addRow("alternative failure elements",
           "<testsuite><testcase name='a'><Failure/></testcase><testcase name='b'><errors><error/></errors></testcase>"
           "<testcase name='c'><errors/></testcase></testsuite>",
           "a:failed b:error c");
    addRow("CTest's missing program",
           "<testsuite><testcase name='a' status='notrun'><skipped message='Unable to find executable'/></testcase>"
           "</testsuite>",
           "a:error");
    addRow("Surefire counts every attempt",
           "<testsuite tests='3' failures='3'><testcase name='a'><failure/><rerunFailure/><rerunError/></testcase>"
           "</testsuite>",
           "a:error+2");
    addRow("duplicate name is not a retry",
           "<testsuite tests='2'><testcase name='a'><failure/></testcase><testcase name='a'/></testsuite>",
           "a:failed a");
    addRow("pytest reruns",
           "<testsuite name='pytest' tests='2'><testcase name='a'/><testcase name='b'/><testcase name='a'/>"
           "<testcase name='a'/></testsuite>",
           "b a+2");
    addRow("pytest duplicates",
           "<testsuite name='pytest' tests='2'><testcase name='a'/><testcase name='a'/></testsuite>", "a a");
    addRow("pytest subtests", "<testsuite name='pytest' tests='9'><testcase name='a'/></testsuite>", "a");
    addRow("Catch2 counts assertions", "<testsuite hostname='tbd' tests='26'><testcase name='a'/></testsuite>", "a");
    addRow("QUnit counts assertions", "<testsuite tests='3'><testcase name='a' tests='3'/></testsuite>", "a");
    addRow("Mocha omits pending tests",
           "<testsuites tests='2' skipped='1'><testsuite tests='2'><testcase name='a'/></testsuite></testsuites>", "a");
    addRow("WebdriverIO counts a failure twice",
           "<testsuite tests='1' failures='1' errors='1'><testcase name='a'><error/></testcase></testsuite>",
           "a:error");
    addRow("header declares missing tests",
           "<testsuites><testsuite tests='2'><testcase name='a'/></testsuite></testsuites>", "a !");
    addRow("Mocha counts filtered tests",
           "<testsuites tests='1'><testsuite tests='5'><testcase name='a'/></testsuite></testsuites>", "a");
    addRow("Qt 5 counts warnings",
           "<testsuite tests='1' errors='3'><properties><property name='QTestVersion'/></properties>"
           "<testcase name='a' result='pass'/></testsuite>",
           "a");
    addRow("Bazel's interrupted run",
           "<testsuite><testcase name='a' status='run' result='interrupted'/>"
           "<testcase name='b' status='notrun' result='cancelled'/></testsuite>",
           "a:cancelled b:skipped");
    addRow("Eclipse's export",
           "<testrun tests='1'><testsuite><testcase name='a' ignored='true'/></testsuite></testrun>", "a:skipped");
    addRow("header declares a missing failure", "<testsuite tests='1' errors='1'><testcase name='a'/></testsuite>",
           "a !");
    addRow("suite-level error", "<testsuite name='s' errors='1'><error message='m'/><testcase name='a'/></testsuite>",
           "a s:error");
    addRow("suite-level error repeated by a case",
           "<testsuite name='s'><error message='m'/><testcase name='a'><error message='m'/></testcase></testsuite>",
           "a:error");
    addRow("nested and wrapped",
           "<testsuite><testsuite><cases><testcase name='a'><testcase name='b'><failure/></testcase></testcase></cases>"
           "</testsuite></testsuite>",
           "a b:failed");
}

void JUnitTest::parsesOutcomesAndValidatesCounts()
{
    QFETCH(QByteArray, xml);
    QFETCH(QByteArray, expected);
    QCOMPARE(formatFileOutline(readBytes(xml)), expected);
}

void JUnitTest::parsesTestFields_data()
{
    QTest::addColumn<QByteArray>("xml");
    QTest::addColumn<QByteArray>("expected");
    const auto addRow = [](const char *name, const char *xml, const char *expected) {
        QTest::newRow(name) << QByteArray(xml) << ";format=junit;" + QByteArray(expected) + ';';
    };
    addRow("every failure's text",
           "<testsuite><testcase name='x a'><failure message='m1'>t1</failure><failure message='m2'>t2</failure>"
           "</testcase></testsuite>",
           "message=m1\nm2;trace=t1\nt2");
    addRow("the last rerun is final",
           "<testsuite><testcase name='x a'><failure message='first'/><rerunFailure message='last'>"
           "<system-out>log</system-out></rerunFailure></testcase></testsuite>",
           "message=last;out=log;try=first");
    addRow("HTML that was not escaped",
           "<testsuite><testcase name='x a'><failure>got <b>1</b> more</failure></testcase></testsuite>",
           "trace=got 1 more");
    addRow("Mocha's class", "<testsuite><testcase name='x a' classname='a'/></testsuite>", "class=x");
    addRow("Node's class", "<testsuite name='s'><testcase name='x a' classname='test'/></testsuite>",
           "suite=s;class=s");
    addRow("PHPUnit's rows",
           "<testsuite name='C'><testsuite name='C::m'><testcase name='x a'/></testsuite></testsuite>",
           "suite=C;class=C");
    addRow("a time in the suite's name", "<testsuite name='C-20260302091500'><testcase name='x a'/></testsuite>",
           "suite=C;class=C");
    addRow("Playwright's project",
           "<testsuites id='' name=''><testsuite hostname='phone'><testcase name='x a'/></testsuite></testsuites>",
           "runtime=phone");
    addRow("Go's version",
           "<testsuite hostname='localhost'><properties><property name='go.version' value='go1.22 linux/amd64'/>"
           "</properties><testcase name='x a'/></testsuite>",
           "runtime=go1.22;system=linux/amd64");
}

void JUnitTest::parsesTestFields()
{
    QFETCH(QByteArray, xml);
    QFETCH(QByteArray, expected);
    QCOMPARE(formatTestFields(*readBytes(xml), "x a"), expected);
}

void JUnitTest::summarizesMatlabDiagnostics_data()
{
    QTest::addColumn<QByteArray>("element");
    QTest::addColumn<QByteArray>("sections");
    QTest::addColumn<QString>("expected");
    const auto createSection = [](const QByteArray &heading, const QByteArray &body) {
        const QByteArray separatorLine = "    " + QByteArray(heading.size(), '-') + '\n';
        return QByteArray(separatorLine + "    " + heading + '\n' + separatorLine + "    " + body + '\n');
    };
    const QByteArray framework =
        createSection("Framework Diagnostic:", "verifyEqual failed.\n    --> The values differ.");
    QTest::newRow("verification") << QByteArray("failure") << framework << "verifyEqual failed. The values differ.";
    QTest::newRow("with a diagnostic") << QByteArray("failure")
                                       << createSection("Test Diagnostic:", "Wrong sum") + framework
                                       << "Wrong sum: verifyEqual failed. The values differ.";
    QTest::newRow("error") << QByteArray("error")
                           << createSection("Error ID:", "'MATLAB:sizes'") +
                                  createSection("Error Details:", "Error using vertcat\n    The sizes differ.")
                           << "The sizes differ.";
    QTest::newRow("assumption") << QByteArray("skipped") << createSection("Test Diagnostic:", "No GPU") << "No GPU";
}

void JUnitTest::summarizesMatlabDiagnostics()
{
    QFETCH(QByteArray, element);
    QFETCH(QByteArray, sections);
    QFETCH(QString, expected);
    const QByteArray separatorLine(80, '=');
    const ResultFilePtr file =
        readBytes("<testsuite><testcase name='a'><" + element + '>' + separatorLine + "\nIn T/a.\n" + sections +
                  separatorLine + "</" + element + "></testcase></testsuite>");
    QCOMPARE(toQString(file->tests.at(0).detail->message), expected);
    QVERIFY(file->tests.at(0).detail->stackTrace.contains("In T/a."));
}

QTEST_GUILESS_MAIN(JUnitTest)
#include "tst_junit.moc"
