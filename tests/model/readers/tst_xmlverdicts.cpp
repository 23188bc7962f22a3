#include "tests/support/readfile.h"
#include "tests/support/results.h"

#include <QTest>

using namespace assay;
using namespace assay::testing;

namespace {

void addRow(const char *name, const QByteArray &xml, const char *expected)
{
    QTest::newRow(name) << xml << QByteArray(expected);
}

QByteArray makeNodeReport(const QByteArray &body, int testCount, int failureCount, int cancelledCount = 0)
{
    return "<testsuites>" + body + "<!-- tests " + QByteArray::number(testCount) + " --><!-- fail " +
           QByteArray::number(failureCount) + " --><!-- cancelled " + QByteArray::number(cancelledCount) +
           " --><!-- skipped 0 --><!-- duration_ms 1.5 --></testsuites>";
}

QByteArray makePlatformSuite(const QByteArray &exitCode, const QByteArray &properties, const QByteArray &cases)
{
    return "<testsuite><properties><property name='test-framework-uid' value='x'/><property name='exit-code' value='" +
           exitCode + "'/>" + properties + "</properties>" + cases + "</testsuite>";
}

QByteArray makeFailedTrx(const QByteArray &summary)
{
    return "<TestRun id='1'><Results><UnitTestResult testName='a' outcome='Failed'/></Results>" + summary +
           "</TestRun>";
}

QByteArray makeExitCodeSummary(const QByteArray &exitCode)
{
    return "<ResultSummary outcome='Failed'><RunInfos><RunInfo outcome='Error'><Text>Exit code indicates failure: '" +
           exitCode + "'.</Text></RunInfo></RunInfos></ResultSummary>";
}

QByteArray makeCases(const CaseSpecs &cases)
{
    QByteArray xml;
    for (const CaseSpec &test : cases)
        xml += "<testcase classname='c' name='" + test.name + "'>" + (test.result == Failed ? "<failure/>" : "") +
               "</testcase>";
    return xml;
}

QByteArray makePytestSuite(int declaredCount, const QByteArray &cases)
{
    return "<testsuite name='pytest' tests='" + QByteArray::number(declaredCount) + "'>" + cases + "</testsuite>";
}

QByteArray makeGoSuite(const CaseSpecs &cases)
{
    return "<testsuites><testsuite><properties><property name='go.version' value='go1.25 linux/amd64'/></properties>" +
           makeCases(cases) + "</testsuite></testsuites>";
}

/// Each name in `rows` is a parameter value. A Failed row is an attempt that TestNG retried.
QByteArray makeTestNgRows(const CaseSpecs &rows)
{
    QByteArray xml = "<testng-results><class name='c'>";
    for (const CaseSpec &row : rows) {
        xml += QByteArray("<test-method name='m' ") +
               (row.result == Failed ? "status='SKIP' retried='true'" : "status='PASS'") + "><params><param><value>" +
               row.name + "</value></param></params></test-method>";
    }
    return xml + "</class></testng-results>";
}

} // namespace

/// Tests XML results whose verdict depends on more than their records.
class XmlVerdictsTest : public QObject {
    Q_OBJECT

private slots:
    void matchesRunnerVerdict_data();
    void matchesRunnerVerdict();
    void ignoresGoParentRerunForSubtests();
    void preservesText_data();
    void preservesText();
    void listsCoverageItemsAsRunAttachments();
    void reportsEveryTruncationOfRepeatedAttribute();
};

void XmlVerdictsTest::matchesRunnerVerdict_data()
{
    QTest::addColumn<QByteArray>("xml");
    QTest::addColumn<QByteArray>("expected");

    const QByteArray aborted = "<property name='run-status' value='aborted'/>";
    addRow("platform crash is one record",
           "<testsuites>" + makePlatformSuite("134", aborted, makeCases({"a"})) +
               makePlatformSuite("134", aborted, makeCases({{"b", Failed}})) + "</testsuites>",
           "a b:failed TestRun:error");
    addRow("platform exit code alone", makePlatformSuite("-1073741819", {}, makeCases({"a"})), "a TestRun:error");
    addRow("platform exit code of failed tests", makePlatformSuite("2", {}, makeCases({{"a", Failed}})), "a:failed");
    addRow("platform success", makePlatformSuite("0", {}, makeCases({"a"})), "a");
    addRow("TRX exit code of an abort", makeFailedTrx(makeExitCodeSummary("3")), "a:failed TestRun:error");
    addRow("TRX exit code of failed tests", makeFailedTrx(makeExitCodeSummary("2")), "a:failed");
    addRow("TRX failure limit", makeFailedTrx(makeExitCodeSummary("13")), "a:failed !");
    addRow("TRX aborted summary", makeFailedTrx("<ResultSummary outcome='Aborted'/>"), "a:failed TestRun:cancelled");

    const QByteArray passedParent = "<testsuite name='p'>" + makeCases({"a"}) + "</testsuite>";
    const QByteArray failedParent = "<testsuite name='q'>" + makeCases({{"b", Failed}}) + "</testsuite>";
    addRow("Node parent passes", makeNodeReport(passedParent, 2, 0), "a");
    addRow("Node parent fails", makeNodeReport(passedParent, 2, 1), "a p:error");
    addRow("Node parent times out", makeNodeReport(passedParent, 2, 0, 1), "a p:error");
    addRow("Node parent mirrors a subtest", makeNodeReport(failedParent, 2, 2), "b:failed");
    addRow("Node parent fails beside another", makeNodeReport(failedParent + passedParent, 4, 3), "b:failed a p:error");
    addRow("Node describe block is not counted", makeNodeReport(failedParent + passedParent, 3, 3),
           "b:failed a p:error");
    addRow("Node skipped describe block",
           makeNodeReport(failedParent + "<testcase name='s'><skipped/></testcase>", 2, 2), "b:failed s:skipped");
    addRow("Node file that needs repair", makeNodeReport(passedParent + "\x1b", 2, 1), "a p:error");

    const auto makeSkippedFailure = [](const QByteArray &attributes) -> QByteArray {
        return "<testsuite><testcase name='a'><skipped " + attributes +
               "/><failure>ERR_TEST_FAILURE</failure></testcase></testsuite>";
    };
    addRow("Node todo", makeSkippedFailure("type='todo'"), "a:skipped");
    addRow("Node throw after skip", makeSkippedFailure("type='skipped'"), "a:skipped");
    addRow("Catch2 mayfail", makeSkippedFailure("message='TEST_CASE tagged with !mayfail'"), "a:skipped");
    addRow("todo as a skip reason", makeSkippedFailure("type='pytest.skip' message='todo'"), "a:failed");

    const QByteArray flakyCase = "<testcase name='a' flaky='true'><failure>x</failure><error>y</error></testcase>";
    addRow("Flank flaky",
           "<testsuite failures='1' flakes='1'>" + flakyCase + makeCases({{"b", Failed}}) + "</testsuite>",
           "a+2 b:failed");
    addRow("flaky case that the header counts as failed", "<testsuite failures='1'>" + flakyCase + "</testsuite>",
           "a:error+1");

    addRow("pytest reruns, subtests make the header exact", makePytestSuite(3, makeCases({"a", "b", "b"})), "a b+1");
    addRow("pytest reruns, few subtests", makePytestSuite(3, makeCases({"a", "b", "b", {"b", Failed}})),
           "a b:failed+2");
    addRow("pytest reruns, many subtests", makePytestSuite(9, makeCases({"b", "a", "b"})), "a b+1");
    addRow("pytest teardown always fails",
           makePytestSuite(3, makeCases({"a", "a"}) + "<testcase classname='c' name='a'>"
                                                      "<error message='failed on teardown with x'/></testcase>"),
           "a:error+2");
    addRow("pytest file collected twice", makePytestSuite(5, makeCases({"a", "b", "a", "b", "c"})), "a b a b c");
    addRow("pytest repeats every test", makePytestSuite(4, makeCases({"a", "a", "b", "b"})), "a a b b");

    addRow("TestNG parallel rows", makeTestNgRows({{"x", Failed}, {"y", Failed}, "z", "y", "x"}), "m(z) m(y)+1 m(x)+1");
    addRow("TestNG attempt after its row", makeTestNgRows({"x", {"x", Failed}, "y"}), "m(x)+1 m(y)");
    addRow("TestNG parameters differ", makeTestNgRows({{"t1", Failed}, {"y", Failed}, "y", "t2", "z"}),
           "m(y)+1 m(t2)+1 m(z)");

    addRow("repeated attribute",
           "<testsuite><testcase name='a' time='1' time=\"1\" time='1'/>" + makeCases({{"b", Failed}}) + "</testsuite>",
           "a b:failed");
    addRow("repeated attribute disagrees",
           "<testsuite><testcase name='a' status='run' status='fail'/>" + makeCases({{"b", Failed}}) + "</testsuite>",
           "a b:failed !");
    addRow("repeated attribute is a prefix", "<testsuite><testcase name='ab' name='a'/></testsuite>", "ab !");
}

void XmlVerdictsTest::matchesRunnerVerdict()
{
    QFETCH(QByteArray, xml);
    QTEST(formatFileOutline(readBytes(xml)), "expected");
}

void XmlVerdictsTest::ignoresGoParentRerunForSubtests()
{
    const auto isFlaky = [](const CaseSpecs &cases, Text name) {
        const TriagePtr triage =
            loadTestTriage(TemporaryDirectory().writeFile(QStringLiteral("results.xml"), makeGoSuite(cases)));
        return triage->isFlaky(findRecordByName(triage->snapshot(), name));
    };
    const CaseSpecs reruns{{"T/x", Failed}, {"T/y", Failed}, {"T", Failed}, {"T/x", Failed}, {"T", Failed}, "T/y", "T"};
    QCOMPARE(formatFileOutline(readBytes(makeGoSuite(reruns))),
             "T/x:failed T/y:failed T:failed T/x:failed T:failed T/y T");
    QVERIFY(!isFlaky(reruns, "T"));
    QVERIFY(!isFlaky(reruns, "T/x"));
    QVERIFY(isFlaky(reruns, "T/y"));
    QVERIFY(isFlaky({{"T", Failed}, "T/x", "T/x", "T"}, "T"));
}

void XmlVerdictsTest::preservesText_data()
{
    QTest::addColumn<QByteArray>("xml");
    QTest::addColumn<QByteArray>("expected");
    const QByteArray aggregation =
        "<TestRun id='1'><Results><TestResultAggregation outcome='Failed'><Output><StdOut>seeded</StdOut><ErrorInfo>"
        "<Message>stopped</Message></ErrorInfo></Output><ResultFiles><ResultFile path='/s.log'/></ResultFiles>"
        "<InnerResults><UnitTestResult testName='b' outcome='Passed'/><UnitTestResult testName='a' outcome='Failed'>"
        "<Output><StdOut>own</StdOut></Output></UnitTestResult></InnerResults></TestResultAggregation></Results>"
        "</TestRun>";
    addRow("TRX aggregation", aggregation, ";out=seeded\nown;err=stopped;attachment=/s.log;");
    addRow(
        "NUnit failure output",
        "<test-run><test-case name='a' result='Failed'><failure><output>log</output></failure></test-case></test-run>",
        ";out=log;");
    addRow("NUnit label", "<test-run><test-case name='a' result='Failed' label='Took over 1ms.'/></test-run>",
           ";message=Took over 1ms.;");
    addRow("xUnit failure output",
           "<assemblies><test name='a' result='Fail'><failure><output>log</output></failure></test></assemblies>",
           ";out=log;");
    addRow("allowed failure",
           "<testsuite><testcase name='a'><skipped type='todo' message='later'/><failure message='differs'/></testcase>"
           "</testsuite>",
           ";message=differs\nlater;");
}

void XmlVerdictsTest::preservesText()
{
    QFETCH(QByteArray, xml);
    QFETCH(QByteArray, expected);
    const ResultFilePtr file = readBytes(xml);
    QVERIFY(file);
    const QByteArray fields = formatTestFields(*file, "a");
    QVERIFY2(fields.contains(expected), fields.constData());
}

void XmlVerdictsTest::listsCoverageItemsAsRunAttachments()
{
    const ResultFilePtr file =
        readBytes("<TestRun id='1'><TestSettings><Execution><CodeCoverage><Regular>"
                  "<CodeCoverageItem binaryFile='a.dll' pdbFile='a.pdb'/></Regular></CodeCoverage></Execution>"
                  "</TestSettings></TestRun>");
    QVERIFY(file);
    QCOMPARE(file->attachments.size(), 2U);
    QVERIFY(file->attachments[0].path == "a.dll" && file->attachments[1].path == "a.pdb");
}

void XmlVerdictsTest::reportsEveryTruncationOfRepeatedAttribute()
{
    const QByteArray xml = "<testsuite><testcase name='a' name='a' file='f' file='f'><failure/></testcase></testsuite>";
    for (qsizetype size = xml.indexOf("<testcase"); size < xml.size(); ++size)
        QVERIFY2(formatFileOutline(readBytes(xml.first(size))).endsWith('!'), xml.first(size).constData());
}

QTEST_GUILESS_MAIN(XmlVerdictsTest)
#include "tst_xmlverdicts.moc"
