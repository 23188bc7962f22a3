#include "tests/support/layouts.h"

#include <QTest>

using namespace assay;
using namespace assay::testing;

namespace {

/// Returns a JUnit suite. Its tests have the class `suite`.
QByteArray createSuite(const QByteArray &suite, const QByteArrayList &passed, const QByteArrayList &failed = {},
                       const QByteArray &attributes = {})
{
    QByteArray xml = "<testsuite name='" + suite + "' " + attributes + '>';
    for (const QByteArray &name : passed + failed) {
        xml += "<testcase classname='" + suite + "' name='" + name + "' time='0.25'>" +
               (failed.contains(name) ? "<failure/>" : "") + "</testcase>";
    }
    return xml + "</testsuite>";
}

struct TrxResult {
    QByteArray assembly;
    QByteArray name;
    QByteArray outcome;
    QByteArray startTime; ///< Start time as "hh:mm:ss".
};

QByteArray createTrx(const QByteArray &runId, const QList<TrxResult> &results)
{
    QByteArray resultsXml;
    QByteArray definitionsXml;
    for (const auto &[assembly, name, outcome, startTime] : results) {
        resultsXml += "<UnitTestResult testId='" + name + "' testName='" + name + "' outcome='" + outcome +
                      "' duration='00:00:00.25' startTime='2026-03-01T" + startTime + "Z'/>";
        definitionsXml += "<UnitTest id='" + name + "' name='" + name + "' storage='" + assembly +
                          ".dll'><TestMethod className='" + assembly + ".Tests' name='" + name + "'/></UnitTest>";
    }
    return "<TestRun id='" + runId + "' xmlns='http://microsoft.com/schemas/VisualStudio/TeamTest/2010'>" +
           "<Times start='2026-03-01T" + results.first().startTime + "Z'/><Results>" + resultsXml +
           "</Results><TestDefinitions>" + definitionsXml + "</TestDefinitions></TestRun>";
}

QByteArray replaceSingleQuotes(QByteArray json)
{
    return json.replace('\'', '"');
}

void addFilesRow(const char *tag, std::initializer_list<std::pair<const char *, QByteArray>> files,
                 const char *expected)
{
    Files converted;
    for (const auto &[name, content] : files)
        converted.append({QString::fromUtf8(name), content});
    QTest::newRow(tag) << converted << QString::fromUtf8(expected);
}

void addMergedReportRows()
{
    const QByteArray api = createSuite("api", {"a"}, {"b"}, "timestamp='2026-03-01T10:00:00'");
    const QByteArray web = createSuite("web", {"w"}, {}, "timestamp='2026-03-01T10:00:05'");
    const QByteArray merged = "<testsuites>" + web + api + "</testsuites>";
    addFilesRow("a merged report and all its inputs", {{"all.xml", merged}, {"r-1.xml", api}, {"r-2.xml", web}},
                "api 1/2, web 0/1");
    addFilesRow("a merged report and only one of its inputs",
                {{"all.xml", merged}, {"api.xml", api}, {"x.xml", createSuite("x", {"x"})}},
                "api (all) 1/2, api (api) 1/2, web 0/1, x 0/1");

    const TrxResult adds{"Api", "Adds", "Failed", "10:00:01"};
    const TrxResult rounds{"Core", "Rounds", "Passed", "10:00:00"};
    addFilesRow("a merged TRX",
                {{"Api.trx", createTrx("1", {adds})},
                 {"Core.trx", createTrx("2", {rounds})},
                 {"merged/merged-3.trx", createTrx("3", {rounds, adds})}},
                "Api 1/1, Core 0/1");
    addFilesRow("a merged TRX with one input",
                {{"Api.trx", createTrx("1", {adds})}, {"merged/merged-3.trx", createTrx("3", {adds})}}, "Api 1/1");
}

void addRetryRows()
{
    const QByteArray first =
        createTrx("1", {{"Api", "Lists", "Passed", "10:00:00"}, {"Api", "Adds", "Failed", "10:00:01"}});
    const TrxResult retry{"Api", "Adds", "Passed", "10:00:05"};
    addFilesRow("the last attempt's TRX, moved", {{"Retries/x/1/Api.trx", first}, {"Api.trx", createTrx("1", {retry})}},
                "Api 0/2");
    addFilesRow("the last attempt's TRX, copied",
                {{"Retries/x/1/Api.trx", first},
                 {"Retries/x/2/Api.trx", createTrx("2", {retry})},
                 {"Api.trx", createTrx("2", {retry})}},
                "Api 0/2");
    addFilesRow("a TRX of another execution beside Retries",
                {{"Retries/x/1/Api.trx", first}, {"Api.trx", createTrx("2", {{"Api", "Adds", "Passed", "20:00:00"}})}},
                "Api 1/2 | Api 0/1");
    addFilesRow("the last attempt's JUnit file, moved",
                {{"Retries/x/1/r.xml", createSuite("api", {"a"}, {"b"})}, {"r.xml", createSuite("api", {"b"})}},
                "api 0/2");
}

void addCrossFormatRows()
{
    addFilesRow("groups in the name or in the class",
                {{"r.tap", "TAP version 13\n    not ok 1 adds\n    1..1\nnot ok 1 cart\n1..1\n"},
                 {"r.xml", createSuite("a.test.js", {}, {"cart > adds"})}},
                "a.test.js 1/1");
    addFilesRow("groups repeated in the name",
                {{"r.json", replaceSingleQuotes("{'results':{'tool':{'name':'jest'},'tests':["
                                                "{'name':'cart adds','suite':'a.js > cart','status':'passed'}]}}")},
                 {"r.xml", createSuite("cart adds", {"cart adds"})}},
                "jest 0/1");
    addFilesRow("Go's parent tests",
                {{"r.json", replaceSingleQuotes("{'Action':'fail','Package':'p','Test':'TestA/b'}\n"
                                                "{'Action':'fail','Package':'p'}\n")},
                 {"r.xml", createSuite("p", {}, {"TestA/b", "TestA"})}},
                "p 1/1");

    const auto createFeature = [](const QByteArray &firstName, const QByteArray &secondName) {
        return replaceSingleQuotes("[{'keyword':'Feature','name':'Cart','elements':[{'name':'" + firstName +
                                   "','line':1,'steps':[]},{'name':'" + secondName + "','line':2,'steps':[]}]}]");
    };
    const QByteArray feature = createFeature("Adds", "Adds");
    addFilesRow("Cucumber's rows with indexes",
                {{"r.json", feature}, {"r.xml", createSuite("Cart", {"Adds", "Adds[1]"})}}, "Cart 0/2");
    addFilesRow("Cucumber's rows with numbers",
                {{"r.json", feature}, {"r.xml", createSuite("Cart", {"Adds - #1.1", "Adds - #1.2"})}}, "Cart 0/2");
    addFilesRow("Cucumber's rows with a rule and named examples",
                {{"r.json", feature},
                 {"r.xml", createSuite("Cart", {"Stock - Adds - Few - #1.1", "Stock - Adds - Many - #2.1"})}},
                "Cart 0/2");
    addFilesRow("Cucumber's rows with interpolated names",
                {{"r.json", createFeature("Adds 1", "Adds 2")},
                 {"r.xml", createSuite("Cart", {"Adds &lt;n> - #1.1: Adds 1", "Adds &lt;n> - #1.2: Adds 2"})}},
                "Cart 0/2");

    addFilesRow("Allure with a display name and without fixture time",
                {{"allure-results/1-result.json",
                  replaceSingleQuotes("{'uuid':'1','name':'Pays by card','fullName':'tests.test_cart#test_pays',"
                                      "'status':'failed','start':1772359200000,'stop':1772359200010}")},
                 {"reports/junit/r.xml", createSuite("tests.test_cart", {}, {"test_pays"})}},
                "tests.test_cart 1/1");
}

void addDistinctFileRows()
{
    const QByteArray passing = "<testsuite><testcase name='a'/></testsuite>";
    const QByteArray failing = "<testsuite><testcase name='a'><failure/></testcase></testsuite>";
    addFilesRow("unnamed suites", {{"api.xml", passing}, {"web.xml", "<testsuite><testcase name='b'/></testsuite>"}},
                "api 0/1, web 0/1");
    addFilesRow("unnamed variants", {{"fast.xml", passing}, {"slow.xml", failing}}, "fast 0/1, slow 1/1");
    addFilesRow("CTest's cost data", {{"r.xml", passing}, {"CTestCostData.txt", "ok 1 0.01\n---\n"}}, "r 0/1");
    addFilesRow("Playwright's projects in CTRF",
                {{"r.json",
                  replaceSingleQuotes("{'results':{'tool':{'name':'playwright'},'tests':["
                                      "{'name':'a','suite':'desk > a.js','filePath':'/a.js','status':'passed'},"
                                      "{'name':'a','suite':'phone > a.js','filePath':'/a.js','status':'failed'}]}}")}},
                "a.js (desk) 0/1, a.js (phone) 1/1");

    const QByteArray first = "SF:a.c\nDA:1,1\nDA:2,0\nend_of_record\n";
    const QByteArray second = "SF:a.c\nDA:1,0\nDA:2,1\nend_of_record\n";
    addFilesRow("two runs of coverage", {{"run-1/lcov.info", first}, {"run-2/lcov.info", second}}, " | ");
    addFilesRow("two shards of coverage", {{"cov-1/lcov.info", first}, {"cov-2/lcov.info", second}}, "");
}

} // namespace

/// Tests files that may contain the same results as other files. `expected` is the result of formatSnapshotOutline().
class TestDuplicates : public QObject {
    Q_OBJECT

private slots:
    void countsEachExecutionOnce_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("expected");
        addMergedReportRows();
        addRetryRows();
        addCrossFormatRows();
        addDistinctFileRows();
    }

    void countsEachExecutionOnce()
    {
        QFETCH(Files, files);
        const TemporaryDirectory directory;
        writeFileTree(directory, files);
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        QTEST(formatSnapshotOutline(*snapshot), "expected");
        QCOMPARE(formatSnapshotProblems(*snapshot, directory), QString());
    }
};

QTEST_GUILESS_MAIN(TestDuplicates)
#include "tst_duplicates.moc"
