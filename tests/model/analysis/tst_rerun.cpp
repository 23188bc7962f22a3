#include "model/presentation/rerun/rerun.h"
#include "tests/support/results.h"

#include <QTest>

using namespace assay;
using namespace assay::testing;

namespace {

QByteArray makeCase(const QByteArray &className, const QByteArray &name, const QByteArray &trace = {})
{
    return "<testcase classname='" + className + "' name='" + name + "'>" +
           (trace.isEmpty() ? QByteArray() : "<failure>" + trace + "</failure>") + "</testcase>";
}

QByteArray makeReport(const QByteArray &rootAttributes, const QByteArray &body)
{
    return "<testsuites " + rootAttributes + "><testsuite>" + body + "</testsuite></testsuites>";
}

QByteArray makeTrx(const QByteArray &name, const QByteArray &adapter)
{
    return "<TestRun id='1'><Results><UnitTestResult testId='1' outcome='Failed' testName='" + name +
           "'/></Results><TestDefinitions><UnitTest id='1'><TestMethod className='Shop.Cart' name='Adds' "
           "adapterTypeName='executor://" +
           adapter + "'/></UnitTest></TestDefinitions></TestRun>";
}

/// Returns the command for the first record at `path`, from the detected runner; empty if there is none.
QString makeDetectedCommand(const QString &path)
{
    const TriagePtr triage = loadTestTriage(path);
    const std::optional<Runner> runner = detectRunner(triage->snapshot(), RecordId(0));
    return runner ? buildRerunCommand(triage->snapshot(), std::vector{RecordId(0)}, *runner, Shell::Posix) : QString();
}

} // namespace

class RerunTest : public QObject {
    Q_OBJECT

private slots:
    void selectsTestWithItsRunner_data();
    void selectsTestWithItsRunner();
    void namesGradleProjectAndTask();
    void quotesForPowerShell_data();
    void quotesForPowerShell();
};

void RerunTest::selectsTestWithItsRunner_data()
{
    QTest::addColumn<QByteArray>("xml");
    QTest::addColumn<QString>("expected");
    const auto addRow = [](const char *name, const QByteArray &xml, const char *expected) {
        QTest::newRow(name) << xml << QString::fromUtf8(expected);
    };
    const auto makePytestReport = [](const QByteArray &body) { return makeReport("name='pytest tests'", body); };
    addRow("pytest capitalized module", makePytestReport(makeCase("tests.Cart_test", "test_a")),
           "pytest './tests/Cart_test.py::test_a'");
    addRow("pytest lower-case class", makePytestReport(makeCase("tests.test_cart.cart_checks", "test_a")),
           "pytest './tests/test_cart.py::cart_checks::test_a'");
    addRow("pytest dotted directory in the trace",
           makePytestReport(makeCase("api.v1.2.test_cart.TestA", "test_a", "E no\napi/v1.2/test_cart.py:3: Failed")),
           "pytest './api/v1.2/test_cart.py::TestA::test_a'");
    addRow("pytest dotted directory without a trace", makePytestReport(makeCase("api.v1.2.test_cart", "test_a[1]")),
           "pytest -k 'test_a'");
    addRow("pytest collection error",
           "<testsuite name='pytest'>" + makeCase("", "tests.test_cart", "no module") + "</testsuite>",
           "pytest './tests/test_cart.py'");

    const QByteArray go = "<properties><property name='go.version' value='go1.25'/></properties>";
    addRow("Go benchmark", makeReport({}, go + makeCase("x.org/a", "BenchmarkSum-8")),
           "go test 'x.org/a' -count=1 -run '^$' -bench '^BenchmarkSum$'");
    addRow("Go package failure", makeReport({}, go + makeCase("x.org/a", "TestMain")), "go test 'x.org/a' -count=1");

    const QByteArray jvmTrace = "java.lang.AssertionError\n\tat shop.Cart.adds(Cart.java:3)";
    const char *wholeClass = "mvn test -Dsurefire.failIfNoSpecifiedTests=false -Dtest='shop.Cart'";
    addRow("display name with a dot", makeReport({}, makeCase("shop.Cart", "loads cart.json", jvmTrace)), wholeClass);
    addRow("display name with parentheses", makeReport({}, makeCase("shop.Cart", "pays (guest)", jvmTrace)),
           wholeClass);
    addRow("one-word display name", makeReport({}, makeCase("shop.Cart", "Checkout", jvmTrace)), wholeClass);
    addRow("display name as the class", makeReport({}, makeCase("A cart", "adds()", jvmTrace)), "");
    addRow("TRX display name", makeTrx("Checkout", "mstestadapter/v2"),
           "dotnet test --filter 'FullyQualifiedName~Shop.Cart.Adds'");
    addRow("xUnit display name",
           "<assemblies><test name='Checkout' type='Shop.Cart' method='Adds' result='Fail'/></assemblies>",
           "dotnet test --filter 'FullyQualifiedName~Shop.Cart.Adds'");
    addRow("TUnit TRX", makeTrx("Adds", "TUnitExtension/1.0"), "dotnet run -- --treenode-filter '/*/*/(Cart)/(Adds)'");
    addRow("aborted TRX run", "<TestRun id='1'><ResultSummary outcome='Aborted'/></TestRun>", "");

    addRow("Vitest", makeReport("name='vitest tests'", makeCase("src/a.test.ts", "Cart &gt; adds")),
           "npx vitest run 'src/a.test.ts' -t '(^| )(Cart( > | )adds)$'");
    addRow("Playwright", makeReport("id='' name=''", makeCase("a.spec.ts", "Cart › adds")),
           "npx playwright test 'a\\.spec\\.ts' -g '(^| )(Cart (.* )?adds)( @|$)'");
    addRow("Jest file that fails to load",
           makeReport("name='jest tests'", makeCase("Test suite failed to run", "src/a.test.js")),
           "npx jest --runTestsByPath 'src/a.test.js'");
    addRow("Mocha", makeReport("name='Mocha Tests'", makeCase("Cart", "adds a hat")), "");
    addRow("MATLAB pass beside a failure",
           makeReport({}, makeCase("tCart", "test_adds") +
                              makeCase("tCart", "sums",
                                       "Verification failed in tCart/sums.\n    ---------------------\n"
                                       "    Framework Diagnostic:\n    ---------------------\n    verifyTrue failed.\n"
                                       "    ------------------\n    Stack Information:\n    ------------------\n"
                                       "    In /src/tCart.m (tCart.sums) at 9")),
           "matlab -batch 'assertSuccess(runtests([\"tCart/test_adds\"]))'");
    addRow("no evidence of the runner", makeReport({}, makeCase("tCart", "test_adds")), "");
}

void RerunTest::selectsTestWithItsRunner()
{
    QFETCH(QByteArray, xml);
    const TemporaryDirectory directory;
    QTEST(makeDetectedCommand(directory.writeFile(QStringLiteral("results.xml"), xml)), "expected");
}

void RerunTest::namesGradleProjectAndTask()
{
    const TemporaryDirectory directory;
    const QString path =
        directory.writeFile(QStringLiteral("app/build/test-results/testDebugUnitTest/TEST-shop.Cart.xml"),
                            makeReport({}, makeCase("shop.Cart", "adds()")));
    QCOMPARE(makeDetectedCommand(path), u"./gradlew testDebugUnitTest --tests='shop.Cart.adds'");
    directory.writeFile(QStringLiteral("settings.gradle.kts"), "include(\"app\")");
    QCOMPARE(makeDetectedCommand(path), u"./gradlew -p './app' testDebugUnitTest --tests='shop.Cart.adds'");
}

void RerunTest::quotesForPowerShell_data()
{
    QTest::addColumn<int>("runner");
    QTest::addColumn<QByteArray>("testCase");
    QTest::addColumn<QString>("expected");
    const auto addRow = [](const char *name, Runner runner, const QByteArray &testCase, const char *expected) {
        QTest::newRow(name) << int(runner) << testCase << QString::fromUtf8(expected);
    };
    addRow("single quotes are doubled", Runner::Pytest, makeCase("test_cart", "test_a[&apos;’$(x)]"),
           "pytest './test_cart.py::test_a[''’’$(x)]'");
    addRow("double quote falls back to the function", Runner::Pytest, makeCase("test_cart", "test_a[\"x\"]"),
           "pytest -k 'test_a'");
    addRow("options with dots are quoted", Runner::Maven, makeCase("shop.Cart", "adds"),
           "mvn test '-Dsurefire.failIfNoSpecifiedTests=false' '-Dtest=shop.Cart#adds'");
    addRow("Gradle wrapper", Runner::Gradle, makeCase("shop.Cart", "adds"),
           ".\\gradlew.bat test '--tests=shop.Cart.adds'");
    addRow("pattern cannot leave the quotes of cmd.exe", Runner::Jest, makeCase("a", "\" &amp; x %PATH%"),
           "npx jest -t '(^| )(. & x .PATH.)$'");
    addRow("path with an operator of cmd.exe is omitted", Runner::Vitest, makeCase("a&amp;x.test.ts", "adds"),
           "npx vitest run -t '(^| )(adds)$'");
    addRow("GoogleTest wildcard", Runner::GoogleTest, makeCase("Cart", "Adds/\"x\""),
           "./TEST_PROGRAM '--gtest_filter=Cart.Adds/?x?'");
    addRow("MATLAB without double quotes", Runner::Matlab, makeCase("tCart", "adds"),
           "matlab -batch 'assertSuccess(runtests({''tCart/adds''}))'");
}

void RerunTest::quotesForPowerShell()
{
    QFETCH(int, runner);
    QFETCH(QByteArray, testCase);
    const TemporaryDirectory directory;
    const TriagePtr triage = loadTestTriage(directory.writeFile(QStringLiteral("r.xml"), makeReport({}, testCase)));
    QTEST(buildRerunCommand(triage->snapshot(), std::vector{RecordId(0)}, Runner(runner), Shell::PowerShell),
          "expected");
}

QTEST_GUILESS_MAIN(RerunTest)
#include "tst_rerun.moc"
