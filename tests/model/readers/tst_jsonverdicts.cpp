#include "model/readers/formats/fragments.h"
#include "tests/support/readfile.h"

#include <QTest>

using namespace assay;
using namespace assay::testing;

namespace {

constexpr qint64 baseTimeMs = 1'780'000'000'000;
constexpr qint64 hourMs = 3'600'000;

/// `json` has backticks in place of double quotes.
ResultFilePtr readJson(QByteArray json, const QByteArray &name = "results.json")
{
    return readBytes(json.replace('`', '"'), QString::fromUtf8(name));
}

ResultFilePtr readCtrf(const QByteArray &tests, const QByteArray &otherMembers = {})
{
    return readJson("{`reportFormat`:`CTRF`,`results`:{`tool`:{`name`:`t`},`tests`:[" + tests + "]" +
                    (otherMembers.isEmpty() ? "" : ",") + otherMembers + "}}");
}

/// A result that takes one second, whose uuid is its name, host and `offsetMs`.
ResultFilePtr makeAllureResult(const QByteArray &name, const QByteArray &status, qint64 offsetMs,
                               const QByteArray &host = "h")
{
    const QByteArray uuid = name + host + QByteArray::number(offsetMs);
    return readJson("{`uuid`:`" + uuid + "`,`historyId`:`" + name + "`,`name`:`" + name + "`,`status`:`" + status +
                        "`,`statusDetails`:{`message`:`m`},`labels`:[{`name`:`host`,`value`:`" + host +
                        "`}],`start`:" + QByteArray::number(baseTimeMs + offsetMs) +
                        ",`stop`:" + QByteArray::number(baseTimeMs + offsetMs + 1000) + "}",
                    uuid + "-result.json");
}

/// A line of `go test -json`.
struct GoEvent {
    QByteArray action;
    QByteArray test; ///< Empty for an event of the package.
    QByteArray output;
    QByteArray key;
    QByteArray value;
};

ResultFilePtr readGoEvents(const QList<GoEvent> &events)
{
    QByteArray text;
    for (const GoEvent &event : events) {
        text += "{`Action`:`" + event.action + "`,`Package`:`p`";
        if (!event.test.isEmpty())
            text += ",`Test`:`" + event.test + "`";
        if (!event.key.isEmpty())
            text += ",`Key`:`" + event.key + "`,`Value`:`" + event.value + "`";
        if (!event.output.isEmpty())
            text += ",`Output`:`" + event.output + "\\n`";
        text += "}\n";
    }
    return readJson(text);
}

} // namespace

class JsonVerdictsTest : public QObject {
    Q_OBJECT

private slots:
    void ctrfErrorOutsideTestsIsARecord_data();
    void ctrfErrorOutsideTestsIsARecord();
    void ctrfErrorReportedByATestIsNotRepeated();
    void ctrfPreservesAssertionFailures();
    void ctrfKeyIgnoresXunitIds();
    void ctrfReportsOfOneExecutionMerge();
    void tunitPreservesUnobservedExceptions();
    void allureGlobalErrorIsARecord();
    void allureConcurrentHostsAreNotRetries();
    void allureOverlapOnOneHostIsNotARetry();
    void allureRetryMayChangeHost();
    void allureDirectorySplitsIntoExecutions();
    void goFinishedBenchmarksPass();
    void goCrashedBenchmarkFails();
    void goAttributesBecomeProperties();
    void goTimeoutMovesToTheRunningTest();
    void goParentThatFailedCountsInEveryExecution();
};

void JsonVerdictsTest::ctrfErrorOutsideTestsIsARecord_data()
{
    QTest::addColumn<QByteArray>("members");
    QTest::addColumn<QByteArray>("expected");
    const auto addRow = [](const char *name, const QByteArray &members, const QByteArray &expected) {
        QTest::newRow(name) << members << expected;
    };
    addRow("specification", "`errors`:[{`message`:`x`}]", "a Error outside any test:error");
    addRow("Playwright", "`extra`:{`errors`:[{`message`:`x`,`stack`:`y`}]}", "a Error outside any test:error");
    addRow("xUnit.net", "`extra`:{`suites`:[{`errors`:[{`name`:`C`,`type`:`fatal`}]}]}", "a fatal:error");
    addRow("empty lists", "`errors`:[],`extra`:{`errors`:[],`suites`:[{`errors`:[]}]}", "a");
    addRow("incomplete", "`environment`:{`extra`:{`incomplete`:true}}", "a Test host:error");
    addRow("aborted", "`environment`:{`extra`:{`runStatus`:`aborted`}}", "a Test host:error");
    addRow("exit code 3", "`environment`:{`extra`:{`testApplication`:`t.dll`,`exitCode`:3}}", "a Test host:error");
    addRow("exit code 0", "`environment`:{`extra`:{`testApplication`:`t.dll`,`exitCode`:0}}", "a");
}

void JsonVerdictsTest::ctrfErrorOutsideTestsIsARecord()
{
    QFETCH(const QByteArray, members);
    QTEST(formatFileOutline(readCtrf("{`name`:`a`,`status`:`passed`}", members)), "expected");
}

void JsonVerdictsTest::ctrfErrorReportedByATestIsNotRepeated()
{
    QCOMPARE(formatFileOutline(readCtrf("{`name`:`a`,`status`:`failed`,`message`:`x`}", "`errors`:[{`message`:`x`}]")),
             "a:failed");
}

void JsonVerdictsTest::ctrfPreservesAssertionFailures()
{
    const ResultFilePtr file =
        readCtrf("{`name`:`a`,`status`:`failed`,`message`:`first`,`assertionFailures`:[{`message`:`first`,`expected`:1,"
                 "`actual`:[2]},{`message`:`second`,`trace`:`at f`}],`retries`:1,"
                 "`retryAttempts`:[{`status`:`failed`,`assertionFailures`:[{`message`:`earlier`}]}]}");
    QVERIFY(formatTestFields(*file, "a")
                .endsWith(";message=first\nExpected: 1\nActual: [2]\nsecond;trace=at f;try=earlier;"));
}

void JsonVerdictsTest::ctrfKeyIgnoresXunitIds()
{
    const auto readWithId = [](char digit) {
        const QByteArray id(64, digit);
        return readCtrf("{`name`:`N.C.M`,`status`:`passed`,`suite`:[`" + id + "`,`" + id + "`,`N.C`,`M`]," +
                            "`extra`:{`type`:`N.C`}}",
                        "`extra`:{`suites`:[{`id`:`" + id + "`,`filePath`:`/b/N.dll`,`targetFramework`:`net9.0`}]}");
    };
    QCOMPARE(readWithId('a')->tests[0].key, readWithId('b')->tests[0].key);
    QVERIFY(formatTestFields(*readWithId('a'), "N.C.M").contains(";suite=N.dll;runtime=net9.0;class=N.C;"));
}

void JsonVerdictsTest::ctrfReportsOfOneExecutionMerge()
{
    const auto readReport = [](const QByteArray &runId, const QByteArray &tests) {
        return readJson("{`reportFormat`:`CTRF`,`runId`:`" + runId + "`,`results`:{`tests`:[" + tests + "]}}");
    };
    const QByteArray stable = "{`name`:`a`,`executionId`:`1`,`status`:`passed`},";
    const QByteArray retry = "{`name`:`b`,`executionId`:`2`,`status`:`passed`,`start`:1780000009000";
    const ResultFilePtr initial =
        readReport("r", stable + "{`name`:`b`,`executionId`:`2`,`status`:`failed`,`start`:1780000000000}");
    const ResultFilePtr rerun = readReport("r", retry + "}");
    const ResultFilePtr merged = readReport("r", stable + retry + ",`retries`:1}");
    for (const auto &joined : {mergeFragments({rerun, initial}), mergeFragments({initial, merged, rerun})}) {
        QCOMPARE(joined.size(), 1);
        QCOMPARE(formatFileOutline(joined[0]), "a b+1");
    }
    QCOMPARE(mergeFragments({initial, readReport("other", retry + "}")}).size(), 2);
}

void JsonVerdictsTest::tunitPreservesUnobservedExceptions()
{
    const ResultFilePtr file =
        readJson("{`schemaVersion`:1,`assemblyName`:`A`,`unobservedTaskExceptions`:[{`type`:`E`,`message`:`outer`,"
                 "`innerException`:{`type`:`F`,`message`:`inner`}}],"
                 "`groups`:[{`tests`:[{`displayName`:`a`,`status`:`passed`}]}]}");
    QCOMPARE(formatFileOutline(file), "a");
    QCOMPARE(toQString(file->suites[0].standardError), u"Unobserved task exception: E: outer\n ---> F: inner");
}

void JsonVerdictsTest::allureGlobalErrorIsARecord()
{
    const auto joined =
        mergeFragments({makeAllureResult("a", "broken", 0),
                        readJson("{`errors`:[{`message`:`m`},{`message`:`hook`}],`attachments`:[{`source`:`log.txt`}]}",
                                 "1-globals.json")});
    QCOMPARE(joined.size(), 1);
    QCOMPARE(formatFileOutline(joined[0]), "a:error Error outside any test:error");
    QVERIFY(joined[0]->tests[1].detail->message == "hook");
    QCOMPARE(joined[0]->attachments.size(), 1);
    QCOMPARE(formatFileOutline(readJson("{`errors`:[1]}", "app-globals.json")), "none");
}

void JsonVerdictsTest::allureConcurrentHostsAreNotRetries()
{
    const auto joined =
        mergeFragments({makeAllureResult("a", "passed", 0, "x"), makeAllureResult("a", "passed", 500, "y"),
                        makeAllureResult("b", "failed", 1000, "x"), makeAllureResult("b", "passed", 3000, "y")});
    QCOMPARE(formatFileOutline(joined[0]), "a a b:failed b");
    QCOMPARE(joined[0]->suites.size(), 2);
}

void JsonVerdictsTest::allureOverlapOnOneHostIsNotARetry()
{
    const auto joined = mergeFragments({makeAllureResult("a", "passed", 0), makeAllureResult("a", "failed", 500),
                                        makeAllureResult("a", "passed", 2000)});
    QCOMPARE(formatFileOutline(joined[0]), "a a+1");
    QVERIFY(joined[0]->tests[0].suite != joined[0]->tests[1].suite);
}

void JsonVerdictsTest::allureRetryMayChangeHost()
{
    const auto joined =
        mergeFragments({makeAllureResult("a", "failed", 0, "x"), makeAllureResult("a", "passed", 1000, "y")});
    QCOMPARE(formatFileOutline(joined[0]), "a+1");
}

void JsonVerdictsTest::allureDirectorySplitsIntoExecutions()
{
    const auto joined =
        mergeFragments({makeAllureResult("a", "passed", 24 * hourMs), makeAllureResult("a", "failed", 0),
                        makeAllureResult("b", "passed", hourMs),
                        readJson("{`uuid`:`c`,`children`:[`ah0`],`afters`:[{`name`:`close`,`status`:`broken`,"
                                 "`statusDetails`:{`message`:`leak`}}]}",
                                 "c-container.json")});
    QCOMPARE(joined.size(), 2);
    QCOMPARE(formatFileOutline(joined[0]), "a:failed b close:error");
    QCOMPARE(formatFileOutline(joined[1]), "a");
    QCOMPARE(joined[0]->execution.started.microseconds(), baseTimeMs * 1000);
    QCOMPARE(joined[0]->execution.finished.microseconds(), (baseTimeMs + hourMs + 1000) * 1000);
    QVERIFY(joined[0]->location != joined[1]->location);
}

void JsonVerdictsTest::goFinishedBenchmarksPass()
{
    QCOMPARE(formatFileOutline(readGoEvents({{"run", "BenchmarkA"},
                                             {"run", "BenchmarkA/x"},
                                             {"run", "BenchmarkB"},
                                             {"fail", "BenchmarkB"},
                                             {"run", "BenchmarkC"},
                                             {"output", "BenchmarkC", "BenchmarkC-4 10 3 ns/op"},
                                             {"fail"}})),
             "BenchmarkA/x BenchmarkB:failed BenchmarkC");
}

void JsonVerdictsTest::goCrashedBenchmarkFails()
{
    QCOMPARE(formatFileOutline(readGoEvents({{"run", "BenchmarkA"},
                                             {"run", "BenchmarkB"},
                                             {"output", "BenchmarkB", "BenchmarkB-4 10 3 ns/op"},
                                             {"output", "BenchmarkB", "panic: nil map\\n\\ngoroutine 1"},
                                             {"fail"}})),
             "BenchmarkA BenchmarkB:failed");
}

void JsonVerdictsTest::goAttributesBecomeProperties()
{
    const ResultFilePtr file = readGoEvents({{"run", "T"},
                                             {.action = "attr", .test = "T", .key = "owner", .value = "billing"},
                                             {"run", "T/a"},
                                             {.action = "attr", .test = "T/a", .key = "ticket", .value = "B-7"},
                                             {"pass", "T/a"},
                                             {"pass", "T"},
                                             {"pass"}});
    QVERIFY(formatTestFields(*file, "T/a").contains(";owner=billing;property=ticket:B-7;"));
}

void JsonVerdictsTest::goTimeoutMovesToTheRunningTest()
{
    const ResultFilePtr file =
        readGoEvents({{"run", "A"},
                      {"run", "B"},
                      {"output", "B", R"(panic: test timed out after 1s\n\trunning tests:\n\t\tA (1s)\n\ngoroutine 1)"},
                      {"pass", "B"},
                      {"fail"}});
    QCOMPARE(formatFileOutline(file), "A:failed B");
    QVERIFY(formatTestFields(*file, "A").contains(";message=panic: test timed out after 1s;"));
    QVERIFY(!formatTestFields(*file, "B").contains("panic"));
}

void JsonVerdictsTest::goParentThatFailedCountsInEveryExecution()
{
    const QList<GoEvent> passing{{"run", "T"}, {"run", "T/a"}, {"pass", "T/a"}, {"pass", "T"}, {"pass"}};
    const QList<GoEvent> failing{{"run", "T"}, {"run", "T/a"}, {"pass", "T/a"}, {"fail", "T"}, {"fail"}};
    QCOMPARE(formatFileOutline(readGoEvents(failing + passing)), "T:failed T/a T T/a");
    QCOMPARE(formatFileOutline(readGoEvents(passing + failing)), "T T/a T:failed T/a");
    QCOMPARE(formatFileOutline(readGoEvents(passing + passing)), "T/a T/a");
}

QTEST_GUILESS_MAIN(JsonVerdictsTest)
#include "tst_jsonverdicts.moc"
