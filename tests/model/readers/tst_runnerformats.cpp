#include "model/readers/formats/runnersupport.h"
#include "tests/support/readfile.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

using namespace assay;
using namespace assay::testing;

/// Tests the readers of runners' native formats, and of the coverage formats that accompany them.
class RunnerFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void parsesFixture_data();
    void parsesFixture();
    void readsOtherEncodingsAndLineEndings_data() { parsesFixture_data(); }
    void readsOtherEncodingsAndLineEndings();
    void truncatedFileAlwaysReportsProblem_data() { parsesFixture_data(); }
    void truncatedFileAlwaysReportsProblem();
    void toleratesRandomCorruption_data() { parsesFixture_data(); }
    void toleratesRandomCorruption();
    void parsesTestFields_data();
    void parsesTestFields();
    void handlesProducerDialects_data();
    void handlesProducerDialects();
    void shortensTestPathIndependentlyOfCheckout();
};

namespace {

QString getRowName()
{
    return QString::fromUtf8(QTest::currentDataTag());
}

/// Formats the tests of `file`, then its coverage as "path line=hits(covered branches/total branches)".
QByteArray formatOutline(const ResultFilePtr &file)
{
    QByteArray outline = formatFileOutline(file);
    for (const CoveredFile &covered : file ? file->coverage : std::vector<CoveredFile>()) {
        outline += QByteArrayView(covered.path);
        for (const CoveredLine &line : covered.lines) {
            outline += ' ' + QByteArray::number(line.number) + '=' + QByteArray::number(line.hits);
            if (line.branchesTotal > 0)
                outline +=
                    '(' + QByteArray::number(line.branchesCovered) + '/' + QByteArray::number(line.branchesTotal) + ')';
        }
    }
    return outline.replace("cart › ", "").replace("cart > totals > ", "").replace("cart totals ", "");
}

} // namespace

void RunnerFormatsTest::parsesFixture_data()
{
    QTest::addColumn<QByteArray>("expected");
    const auto addRow = [](const char *file, const char *expected) { QTest::newRow(file) << QByteArray(expected); };
    for (const char *file : {"playwright.html", "playwright-blob.jsonl"}) {
        addRow(file,
               "has a title @smoke applies a coupon:failed+1 looks right:failed+1 syncs+1 rounds was fixed:failed+1 "
               "prints:skipped has a title @smoke applies a coupon");
    }
    addRow("playwright.json", "has a title @smoke has a title @smoke applies a coupon:failed+1 applies a coupon looks "
                              "right:failed+1 syncs+1 rounds was fixed:failed+1 prints:skipped");
    addRow("jest.json", "adds rounds:failed+1 syncs+1 prints:skipped ships:skipped opens unit/hook.test.js:error "
                        "unit/broken.test.js:error");
    addRow("vitest.json",
           "adds rounds:failed syncs+1 prints:skipped ships:skipped database > opens:skipped vt/hook.test.mjs:error");
    addRow("mocha.json",
           "adds rounds:failed syncs+1 prints:skipped cart database \"before all\" hook for \"opens\":error");
    addRow("mochawesome.json", "adds rounds:failed syncs prints:skipped cart database \"before all\" hook for "
                               "\"opens\":error cart database opens:skipped");
    addRow("rspec.json", "Cart totals adds Cart totals rounds:failed Cart totals syncs:failed Cart totals "
                         "prints:skipped Cart totals is expected to be odd "
                         "An error occurred in an `after(:context)` hook.:error");
    addRow("cucumber.ndjson", "Adds Rounds:failed+1 Syncs+1 Totals Totals #2:failed+1");
    addRow("robot.xml", "Adds Rounds:failed Prints:skipped Opens:failed");
    addRow("dart.json", "cart adds cart syncs+1 cart renders:error cart prints:skipped cart leaks:error");
    addRow("gocover.out", "shop/cart.go 3=3 4=3 6=0 7=0");
    addRow("clover.xml", "src/cart.js 3=2 4=0(0/2) 5=7(1/2)");
    addRow("opencover.xml", "C:/shop/Cart.cs 3=2(1/2) 4=0");
    addRow("istanbul.json", "src/cart.js 3=2(1/2) 5=0");
}

void RunnerFormatsTest::parsesFixture()
{
    QFETCH(QByteArray, expected);
    QCOMPARE(formatOutline(readBytes(loadReaderFixture(getRowName()), getRowName())), expected);
}

void RunnerFormatsTest::readsOtherEncodingsAndLineEndings()
{
    QFETCH(QByteArray, expected);
    const QByteArray bytes = loadReaderFixture(getRowName());
    QCOMPARE(formatOutline(readBytes("\xEF\xBB\xBF" + QByteArray(bytes).replace("\n", "\r\n"), getRowName())),
             expected);
    QCOMPARE(formatOutline(readBytes(QByteArray(bytes).replace("\n", "\r"), getRowName())), expected);
    QStringEncoder encoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    QCOMPARE(formatOutline(readBytes(encoder(QString::fromUtf8(bytes)), getRowName())), expected);
}

void RunnerFormatsTest::truncatedFileAlwaysReportsProblem()
{
    if (getRowName() == u"gocover.out") { // A profile has no terminator, so only an incomplete line is detectable.
        QVERIFY(readBytes("mode: set\na.go:1.1,2.2 1 1\na.go:3.1,", getRowName())->problems.at(0).truncated);
        return;
    }
    const QByteArray bytes = loadReaderFixture(getRowName());
    int recognizedCount = 0;
    // The end of the HTML report, a closing tag and the archive's directory, contains no results.
    const qsizetype maxSize = getRowName().endsWith(u".html") ? bytes.size() - 300 : bytes.size() - 2;
    for (qsizetype size = 1; size < maxSize; size += 1 + bytes.size() / 150) {
        const ResultFilePtr file = readBytes(bytes.first(size), getRowName());
        QVERIFY2(!file || !file->problems.empty(), QByteArray::number(size));
        recognizedCount += file ? 1 : 0;
    }
    QVERIFY(recognizedCount > 50);
}

void RunnerFormatsTest::toleratesRandomCorruption()
{
    const QByteArray original = loadReaderFixture(getRowName());
    QRandomGenerator random(7);
    const auto getRandomOffset = [&](const QByteArray &bytes) { return random.bounded(int(bytes.size())); };
    for (int iteration = 0; iteration < 100; ++iteration) {
        QByteArray bytes = original;
        for (int edit = 0; edit < 3; ++edit)
            bytes.replace(getRandomOffset(bytes), random.bounded(12),
                          original.mid(getRandomOffset(original), random.bounded(12)));
        const ResultFilePtr file = readBytes(bytes, getRowName());
        for (const Test &test : file ? file->tests : std::vector<Test>()) {
            QVERIFY(test.suite < file->suites.size());
            QVERIFY(QByteArrayView(test.name).isValidUtf8() && QByteArrayView(test.detail->message).isValidUtf8());
        }
    }
}

void RunnerFormatsTest::parsesTestFields_data()
{
    QTest::addColumn<QString>("file");
    QTest::addColumn<QByteArray>("name");
    QTest::addColumn<QByteArrayList>("fragments");
    const auto addRow = [](const char *file, const char *name, const QByteArrayList &fragments) {
        QTest::addRow("%s %s", file, name) << QString::fromUtf8(file) << QByteArray(name) << fragments;
    };
    for (const char *file :
         {"playwright.html", "playwright.json", "playwright-blob.jsonl", "../secondformats/playwright-junit.xml"}) {
        addRow(file, "cart › looks right",
               {";runtime=desktop;", ";class=cart.spec.js;",
                "try=Error: expect(page).toHaveScreenshot(expected) failed", "cart.spec.js:12:57"});
        addRow(file, "cart › was fixed", {"Expected to fail, but passed."});
        addRow(file, "cart › applies a coupon", {";runtime=phone;", "attempt "});
    }
    addRow("playwright.html", "cart › looks right",
           {";step=Expect \"toHaveScreenshot(cart.png)\":failed;", ";attachment=data/"});
    addRow("playwright-blob.jsonl", "cart › applies a coupon",
           {";step=check the total:passed;step=>Expect \"toHaveText\" locator('#total'):passed;",
            R"(;attachment={"coupon":"TEA"};)"});
    addRow("playwright.json", "cart › looks right",
           {"looks-right-desktop-retry1/cart-expected.png;", ";step=Expect \"toHaveScreenshot(cart.png)\":failed;"});
    addRow("playwright.json", "cart › prints", {";message=No printer;", ";line=16;"});
    addRow("playwright.json", "cart › has a title @smoke", {";tag=smoke;"});
    addRow("../secondformats/playwright-junit.xml", "cart › looks right",
           {";step=Expect \"toHaveScreenshot(cart.png)\":failed;",
            "cart.spec.js:12:57;attachment=", "retry1/cart-expected.png;"});
    addRow("jest.json", "cart totals rounds",
           {";class=unit/cart.test.js;", "Expected: 2\nReceived: 1.5;trace=", ";line=5;"});
    addRow("jest.json", "unit/hook.test.js", {";message=cleanup failed;"});
    addRow("vitest.json", "cart > totals > syncs", {";try=Error: offline;"});
    addRow("mocha.json", "cart totals rounds", {";class=cart totals;", ";type=AssertionError;", "1.5 !== 2"});
    addRow("mochawesome.json", "cart totals rounds", {";out=second try;", ";attachment=shots/rounds.png;"});
    addRow("rspec.json", "Cart totals syncs",
           {";class=spec.cart_spec;", ";type=IOError;message=offline;", ";file=spec/cart_spec.rb;line=5;"});
    addRow("cucumber.ndjson", "Rounds",
           {";class=Cart;", ";tag=@shop;", ";out=created;", ";attachment=receipt;",
            ";step=Then the total is 2:failed;step=And a cart:skipped;"});
    addRow("robot.xml", "Rounds",
           {";class=Shop.Cart;", ";ms=11;", ";attachment=shot 1.png;",
            ";step=FOR:failed;step=>ITER  2:failed;step=>>Should Be Equal  ${n}  1:failed;step=Log  never:skipped;"});
    addRow("robot.xml", "Opens", {";message=Parent suite teardown failed:\ncleanup failed;"});
    addRow("dart.json", "cart renders",
           {";class=test/cart_test.dart;", ";ms=3;message=Expected: one widget\n", ";trace=#4 ", ";line=9;"});
}

void RunnerFormatsTest::parsesTestFields()
{
    QFETCH(QString, file);
    QFETCH(QByteArray, name);
    QFETCH(QByteArrayList, fragments);
    const QByteArray fields = formatTestFields(*readBytes(loadReaderFixture(file), file), name.toStdString());
    for (const QByteArray &fragment : std::as_const(fragments))
        QVERIFY2(fields.contains(fragment), fragment + " is not in " + fields);
}

void RunnerFormatsTest::handlesProducerDialects_data()
{
    QTest::addColumn<QByteArray>("content");
    QTest::addColumn<QByteArray>("expected");
    const auto addRow = [](const char *description, QByteArray content, const char *expected) {
        QTest::newRow(description) << content.replace('\'', '"') << QByteArray(expected);
    };
    const auto createPlaywrightReport = [](const QByteArray &results, const QByteArray &errors = {}) {
        return "{'config':{'rootDir':''},'suites':[{'title':'a.js','specs':[{'title':'t','tests':[{'results':[" +
               results + "]}]}]}],'errors':[" + errors + "]}";
    };
    addRow("Playwright: serial retry skips a failed test",
           createPlaywrightReport("{'status':'timedOut'},{'status':'skipped'}"), "t:timeout+1");
    addRow("Playwright: serial retry fails a passed test",
           createPlaywrightReport("{'status':'passed'},{'status':'failed'}"), "t+1");
    addRow("Playwright: interrupted", createPlaywrightReport("{'status':'interrupted'}"), "t:inconclusive !");
    addRow("Playwright: error outside tests", createPlaywrightReport("", "{'message':'setup'}"),
           "t:skipped setup:error");
    addRow("Playwright: HTML without data", "<!DOCTYPE html><html><title>Playwright Test Report</title></html>", "!");
    addRow("Jest: failure without a failed test", "{'numTotalTests':0,'success':false,'testResults':[]}", "!");
    addRow("Jest: missing records",
           "{'numTotalTests':2,'testResults':[{'assertionResults':[{'title':'t','status':'passed'}]}]}", "t !");
    addRow("Jest: after console output",
           "> jest --json\n\n{'numTotalTests':1,'testResults':[{'testResults':[{'title':'t','status':'todo'}]}]}",
           "t:skipped");
    addRow("Mocha: duplicate titles",
           "{'stats':{'passes':1,'pending':0},'tests':[{'title':'t','duration':1,'err':{}},{'title':'t','err':{'code':'"
           "ERR_MOCHA_TIMEOUT'}}],"
           "'failures':[{'title':'t'}],'passes':[{'title':'t'}]}",
           "t t:timeout");
    addRow("RSpec: error without a message",
           "{'examples':[],'summary':{'example_count':0,'errors_outside_of_examples_count':1}}",
           "An error occurred outside of examples.:error");
    addRow("Cucumber: parse error",
           "{'meta':{'protocolVersion':'1','implementation':{}}}\n{'parseError':{'source':{'uri':'a.feature'},'message'"
           ":'m'}}\n{'testRunFinished':{}}",
           "a.feature:error");
    addRow("Robot: merged reruns",
           "<robot generator='Rebot'><suite name='s'><test name='t'><status status='PASS'>*HTML* New status: "
           "PASS&lt;hr>Old status: FAIL&lt;br>"
           "Old message: b&lt;hr>Old status: FAIL</status></test><kw type='teardown'><status "
           "status='FAIL'/></kw></suite></robot>",
           "t+2");
    addRow("Robot: teardown fails after skips",
           "<robot generator='Robot'><suite name='s'><test name='t'><status status='SKIP'/></test><kw "
           "type='TEARDOWN'><status status='FAIL'/></kw></suite></robot>",
           "t:skipped Suite teardown:error");
    addRow("Dart: events in an array",
           "[{'protocolVersion':'0','runnerVersion':null,'type':'start'},\n{'type':'done','success':false}]", "!");
    addRow("Gherkin stream is not a run", "{'source':{'data':''}}\n", "none");
    addRow("Clover: one name in two packages",
           "<coverage><project><package name='a.b'><file name='C.java'><line num='1' count='1'/></file></package>"
           "<package name='d'><file name='C.java'><line num='1' count='0'/></file></package></project></coverage>",
           "a/b/C.java 1=1d/C.java 1=0");
    addRow("other HTML is not a report", "<html><meta content='dark light'></html>", "none");
    addRow("URDF is not Robot Framework", "<robot name='arm'><link/></robot>", "none");
    addRow("Sonar's coverage is not Clover", "<coverage version='1'><file path='a'/></coverage>", "none");
    addRow("YAML is not a Go profile", "mode: set\nname: shop\n", "none");
    addRow("Go: oversized block", "mode: set\na.go:1.1,2000000000.1 1 1\n", "!");
}

void RunnerFormatsTest::handlesProducerDialects()
{
    QFETCH(QByteArray, content);
    QFETCH(QByteArray, expected);
    QCOMPARE(formatOutline(readBytes(content, content.contains('{') ? QStringLiteral("a.json") : QStringLiteral("a"))),
             expected);
}

void RunnerFormatsTest::shortensTestPathIndependentlyOfCheckout()
{
    QCOMPARE(shortenTestPath("/home/runner/work/shop/shop/src/cart/a.test.js"), "src/cart/a.test.js");
    QCOMPARE(shortenTestPath(R"(D:\a\shop\shop\src\cart\a.test.js)"), "src/cart/a.test.js");
    QCOMPARE(shortenTestPath("/ci/packages/web/src/a.test.js"), "packages/web/src/a.test.js");
    QCOMPARE(shortenTestPath("/ci/cart/__tests__/a.js"), "cart/__tests__/a.js");
    QCOMPARE(shortenTestPath("/a.js"), "a.js");
    QCOMPARE(shortenTestPath("./web/src/a.js"), "web/src/a.js");
}

QTEST_GUILESS_MAIN(RunnerFormatsTest)
#include "tst_runnerformats.moc"
