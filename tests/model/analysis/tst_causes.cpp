#include "model/presentation/causetext.h"
#include "tests/support/results.h"
#include "tracesamples.h"

#include <QRandomGenerator>
#include <QTest>

using namespace assay;
using namespace assay::testing;

namespace {

/// A frame of a JVM trace in the package "shop".
struct JvmFrame {
    QByteArray method; ///< "Class.method"
    int line = 1;
};

struct Failure {
    QByteArray testName;
    QByteArray heading;           ///< The text of the trace before `frames`.
    std::vector<JvmFrame> frames; ///< Innermost first.
};

using Failures = std::vector<Failure>;

QByteArray makeFailingSuite(const Failures &failures)
{
    QByteArray xml = "<testsuite name='shop'>";
    for (const Failure &failure : failures) {
        QByteArray trace = failure.heading + '\n';
        for (const auto &[method, line] : failure.frames)
            trace += "\tat shop." + method + '(' + method.split('.')[0] + ".java:" + QByteArray::number(line) + ")\n";
        xml += "<testcase classname='shop' name='" + failure.testName + "'><failure>" +
               QString::fromUtf8(trace).toHtmlEscaped().toUtf8() + "</failure></testcase>";
    }
    return xml + "</testsuite>";
}

TriagePtr loadFailures(const Failures &failures)
{
    return loadTestTriage(TemporaryDirectory().writeFile(QStringLiteral("TEST-shop.xml"), makeFailingSuite(failures)));
}

Cause loadFirstCause(const Failures &failures)
{
    return loadFailures(failures)->analysis->causes.all.front();
}

/// Returns "ab c" if tests a and b share a symptom and c has a different one.
QString formatGroups(const Triage &triage)
{
    QStringList groups;
    for (const Symptom &symptom : triage.analysis->causes.symptoms) {
        QStringList names;
        for (const RecordId record : symptom.records)
            names << toQString(triage.snapshot().test(record).name);
        names.sort();
        groups << names.join(QString());
    }
    groups.sort();
    return groups.join(u' ');
}

QStringList collectKeysAndTitles(const Triage &triage)
{
    QStringList all;
    for (const Cause &cause : triage.analysis->causes.all)
        all << cause.key + cause.title;
    return all;
}

} // namespace

class TestCauses : public QObject {
    Q_OBJECT

private slots:
    void groupsFailuresBySymptom_data()
    {
        QTest::addColumn<Failures>("failures");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char *name, const Failures &failures, const char *expected) {
            QTest::newRow(name) << failures << QString::fromUtf8(expected);
        };
        addRow("varying parts",
               {{"a",
                 "IOException: lease 7f3a for ana@x.org ended Jan 4 10:00 in /tmp/q1/z9",
                 {{"Pool.open"}, {"Cart.add"}}},
                {"b",
                 "IOException: lease 99 for li@y.org ended Feb 11 09:12 in /tmp/k2/a1",
                 {{"Pool.open"}, {"Bill.pay"}}}},
               "ab");
        addRow("wrappers",
               {{"a", "IOException: bad padding", {{"Codec.read"}}},
                {"b",
                 "JobException: job failed\n\tat shop.Job.run(Job.java:1)\nCaused by: IOException: bad padding",
                 {{"Codec.read"}}},
                {"c", "JobException: job 12 stopped: bad padding", {{"Queue.poll"}}}},
               "abc");
        addRow("a wrapper seen once",
               {{"a", "RotaException: the north ward has no rota", {{"Rota.find"}}},
                {"b", "JobException: job failed: the south ward has no rota", {{"Job.run"}}}},
               "ab");
        addRow("only wrapped",
               {{"a", "JobException: job failed: the rota has no nurse", {{"Job.run"}}},
                {"b", "WebException: request failed: the rota has no nurse", {{"Web.serve"}}},
                {"c", "JobException: job failed: the pump is not primed", {{"Job.run"}}},
                {"d", "WebException: request failed: the pump is not primed", {{"Web.serve"}}}},
               "ab cd");
        addRow("same message from different code",
               {{"a", "NullPointerException", {{"Cart.add"}}},
                {"b", "NullPointerException", {{"Bill.pay"}}},
                {"c", "StateException: illegal move", {{"Cart.add"}}},
                {"d", "StateException: illegal move", {{"Bill.pay"}}}},
               "a b c d");
        addRow("environment error",
               {{"a", "IOException: No space left on device", {{"Log.write"}}},
                {"b", "IOException: No space left on device", {{"Feed.write"}}}},
               "ab");
        addRow("same missing resource",
               {{"a", "SqlException: unknown field orders.tax", {{"Report.sum"}}},
                {"b", "SqlException: unknown field orders.tax", {{"Export.rows"}}}},
               "ab");
        addRow("guard helper",
               {{"a", "ArgumentException: Value is required", {{"Checks.given"}, {"Cart.add"}, {"Web.a"}}},
                {"b", "ArgumentException: Value is required", {{"Checks.given"}, {"Cart.add"}, {"Web.b"}}},
                {"c", "ArgumentException: Value is required", {{"Checks.given"}, {"Bill.pay"}, {"Web.a"}}}},
               "ab c");
        addRow("validator is not a guard helper",
               {{"a", "RuleException: Quantity must be even", {{"Rules.validate"}, {"Cart.add"}}},
                {"b", "RuleException: Quantity must be even", {{"Rules.validate"}, {"Bill.pay"}}}},
               "ab");
        addRow("status codes",
               {{"a", "HttpException: server answered 503 after 12 ms", {{"Client.read"}}},
                {"b", "HttpException: server answered 503 after 404 ms", {{"Client.read"}}},
                {"c", "HttpException: server answered 401 after 12 ms", {{"Client.read"}}}},
               "ab c");
        addRow("names",
               {{"a", "KeyException: the setting MAIL_HOST is not set", {{"Env.get"}}},
                {"b", "KeyException: the setting MAIL_HOST is not set", {{"Env.get"}}},
                {"c", "KeyException: the setting TAX_URL is not set", {{"Env.get"}}}},
               "ab c");
        addRow("words that vary",
               {{"a", "RotaException: ward north has no rota for Monday night", {{"Rota.find"}}},
                {"b", "RotaException: ward south has no rota for Friday night", {{"Rota.find"}}}},
               "ab");
        addRow("names with a digit",
               {{"a", "KeyException: the setting S3_BUCKET is not set", {{"Env.get"}}},
                {"b", "KeyException: the setting S3_BUCKET is not set", {{"Env.get"}}},
                {"c", "KeyException: the setting DB2_HOST is not set", {{"Env.get"}}}},
               "ab c");
        addRow("values of several words",
               {{"a", "MapException: unknown depot Graz", {{"Geo.find"}}},
                {"b", "MapException: unknown depot San Luis Obispo", {{"Geo.find"}}},
                {"c", "MapException: unknown route kind", {{"Geo.find"}}}},
               "ab c");
        addRow("HTML body as a value",
               {{"a", "JsonException: the answer is no JSON: <html><body>Moved</body>", {{"Json.read"}}},
                {"b", "JsonException: the answer is no JSON: <!DOCTYPE html><title>Sign in</title>", {{"Json.read"}}}},
               "ab");
        addRow("a helper's argument",
               {{"a", "SyncException: gave up waiting for the broker", {{"Sync.block"}, {"Queue.start"}, {"Web.a"}}},
                {"b", "SyncException: gave up waiting for the broker", {{"Sync.block"}, {"Queue.start"}, {"Web.b"}}},
                {"c", "SyncException: gave up waiting for the cache", {{"Sync.block"}, {"Store.start"}, {"Web.a"}}},
                {"d", "SyncException: gave up waiting for the cache", {{"Sync.block"}, {"Store.start"}, {"Web.b"}}}},
               "ab cd");
        addRow("wait helper",
               {{"a", "TimeoutException: not met within 51 ms", {{"Waits.waitUntil"}, {"Pump.prime"}, {"Web.a"}}},
                {"b", "TimeoutException: not met within 57 ms", {{"Waits.waitUntil"}, {"Pump.prime"}, {"Web.b"}}},
                {"c", "TimeoutException: not met within 51 ms", {{"Waits.waitUntil"}, {"Door.lock"}, {"Web.a"}}}},
               "ab c");
        addRow("wrappers without a colon",
               {{"a", "PumpException: the pump is dry", {{"Pump.prime"}}},
                {"b", "JobException: job stopped - the pump is dry", {{"Job.run"}}},
                {"c", "JobException: One or more errors occurred. (the pump is dry)", {{"Task.join"}}}},
               "abc");
        addRow(
            "Japanese",
            {{"a", "SlotException: 患者「山田」の予約枠が見つかりません（7月15日）", {{"Slots.find"}}},
             {"b", "JobException: 処理に失敗しました：患者「佐藤」の予約枠が見つかりません（11月2日）", {{"Job.run"}}},
             {"c", "SlotException: 診察室12は使用中です", {{"Slots.find"}}}},
            "ab c");
        addRow("Go assertions with custom messages",
               {{"a", "    a_test.go:3: the truck should be locked after the trip"},
                {"b", "    a_test.go:9: the trailer should be locked after the trip"}},
               "a b");
        addRow("XCTest",
               {{"a", "CartTests.m:32: ((false) is true) failed"}, {"b", "CartTests.m:40: ((false) is true) failed"}},
               "a b");
        addRow("assertions by source location",
               {{"a", "AssertionError: expected: <3> but was: <2>", {{"CartTest.adds", 5}}},
                {"b", "AssertionError: expected: <9> but was: <1>", {{"CartTest.adds", 5}}},
                {"c", "AssertionError: expected: <3> but was: <2>", {{"BillTest.pays", 5}}}},
               "ab c");
        addRow("assertion helper",
               {{"a", "AssertionError: expected: <3> but was: <2>", {{"Money.assertSum"}, {"CartTest.adds"}}},
                {"b", "AssertionError: expected: <9> but was: <1>", {{"Money.assertSum"}, {"BillTest.pays"}}}},
               "a b");
        addRow("assertions by distinctive values",
               {{"a", "AssertionError: expected: <live.example> but was: <staging.example>", {{"CartTest.adds"}}},
                {"b", "AssertionError: expected: <live.example> but was: <staging.example>", {{"BillTest.pays"}}}},
               "ab");
        addRow("Go tests propagate errors",
               {{"a", "    a_test.go:3: Load() error = job failed: the pump is not primed"},
                {"b", "    b_test.go:9: unexpected error: the pump is not primed"},
                {"c", "    a_test.go:5: got 2, want 3"},
                {"d", "    a_test.go:7: got 2, want 3"}},
               "ab c d");
        addRow("Go parent",
               {{"P", "=== RUN   P\n--- FAIL: P (0.00s)"}, {"P/a", "    a_test.go:5: got 2, want 3"}, {"q", ""}},
               "PP/a q");
    }

    void groupsFailuresBySymptom()
    {
        QFETCH(Failures, failures);
        const TriagePtr triage = loadFailures(failures);
        QTEST(formatGroups(*triage), "expected");

        std::ranges::reverse(failures);
        const TriagePtr reversed = loadFailures(failures);
        QTEST(formatGroups(*reversed), "expected");
        QCOMPARE(collectKeysAndTitles(*reversed), collectKeysAndTitles(*triage));
    }

    void formatsCauseTitleAndVariation()
    {
        const TriagePtr triage =
            loadFailures({{"a", "java.net.ConnectException: refused by db.lan:5432", {{"Pool.open"}}},
                          {"b", "java.net.ConnectException: refused by db.lan:5433", {{"Pool.open"}}},
                          {"c", "java.net.ConnectException: refused by db.lan:5434", {{"Pool.open"}}}});
        const Cause &cause = triage->analysis->causes.all.front();
        QCOMPARE(cause.title, u"ConnectException: refused by db.lan:…, in Pool.open");
        QCOMPARE(describeVariation(triage->snapshot(), cause.records), u"port: 5432, 5433 and 1 more");
        QCOMPARE(describeVariation(triage->snapshot(), std::span(cause.records).first(1)), u"");
    }

    void titleOmitsWrapperBeforeFullWidthColon()
    {
        QCOMPARE(loadFirstCause({{"a", "JobException: 処理に失敗しました：ポンプ12が止まっています", {{"Job.run"}}},
                                 {"b", "JobException: 要求は無効です：ポンプ7が止まっています", {{"Job.run"}}}})
                     .title,
                 u"ポンプ…が止まっています, in Job.run");
    }

    void readsSuiteLogForSingleTestFile()
    {
        const TriagePtr triage = loadTestTriage(TemporaryDirectory().writeFile(
            QStringLiteral("test.xml"),
            "<testsuite><testcase name='a'><error message='exited with error code 1'/></testcase>"
            "<system-out>starting\nerror: no stock\n</system-out></testsuite>"));
        QCOMPARE(triage->analysis->causes.all.front().title, u"error: no stock");
    }

    void causeKeyIsStableAcrossDownloads()
    {
        QCOMPARE(loadFirstCause({{"x", "IOException: lease 12 ended", {{"Pool.open", 40}, {"Cart.add"}}}}).key,
                 loadFirstCause({{"a", "IOException: lease 77 ended", {{"Pool.open", 52}, {"Bill.pay"}}},
                                 {"b", "JobException: job failed: lease 3 ended", {{"Job.run"}}},
                                 {"c", "IOException: lease 5 ended", {{"Pool.open", 52}}}})
                     .key);
        QCOMPARE(loadFirstCause({{"a", "AssertionError: expected: <3> but was: <2>", {{"CartTest.adds", 5}}}}).key,
                 loadFirstCause({{"a", "AssertionError: expected: <3> but was: <1>", {{"CartTest.adds", 9}}}}).key);
        QVERIFY(loadFirstCause({{"a", "NullPointerException", {{"Cart.add"}}}}).key !=
                loadFirstCause({{"a", "NullPointerException", {{"Bill.pay"}}}}).key);
    }

    void causeIsStableWhenLineNumberChanges()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("run-1/TEST-shop.xml"),
                            makeFailingSuite({{"a", "AssertionError: too few", {{"CartTest.adds", 5}}},
                                              {"b", "IOException: full", {{"Log.write"}}}}));
        directory.writeFile(QStringLiteral("run-2/TEST-shop.xml"),
                            makeFailingSuite({{"a", "AssertionError: too few", {{"CartTest.adds", 8}}},
                                              {"b", "NullPointerException", {{"Log.write"}}}}));
        const TriagePtr triage = loadTestTriage(directory.path());
        const RecordId changed = findRecordByName(triage->snapshot(), "b");
        QCOMPARE(triage->changes.stillFailing.size(), 2U);
        QCOMPARE(triage->changes.causeChanged, std::vector{changed});
        QVERIFY(triage->isNewCause(triage->getCause(changed)));
        QVERIFY(!triage->isNewCause(triage->getCause(findRecordByName(triage->snapshot(), "a"))));
        QCOMPARE(findCausesInRun(triage->analysis->causes, triage->snapshot().runs.back()).size(), 2U);
    }

    void assignsEachRandomFailureToExactlyOneCause()
    {
        const QByteArrayList fragments{"job failed",
                                       ": ",
                                       " = ",
                                       "err",
                                       "'a b'",
                                       "\"",
                                       "12",
                                       "/x/y.txt",
                                       "db.lan:1",
                                       "http://h.org",
                                       "é",
                                       " ",
                                       "[",
                                       "503",
                                       "a.cpp:3",
                                       "IOException",
                                       "\n\tat shop.A.b(A.java:1)",
                                       "\n\tat shop.Checks.require(Checks.java:1)",
                                       "\n",
                                       "not set",
                                       "expected: <",
                                       "> but was: <",
                                       "「",
                                       "」",
                                       "：",
                                       "予約",
                                       "„",
                                       "“",
                                       ". (",
                                       " - ",
                                       "<html"};
        QRandomGenerator random(11);
        Failures failures;
        for (int index = 0; index < 3000; ++index) {
            QByteArray text =
                index % 10 == 0
                    ? QByteArrayView(traceSamples[random.bounded(quint32(traceSamples.size()))].trace).toByteArray()
                    : QByteArray();
            for (int count = random.bounded(9); count > 0; --count)
                text += fragments[random.bounded(int(fragments.size()))];
            failures.push_back({QByteArray::number(index), text});
        }
        const TriagePtr triage = loadFailures(failures);
        QSet<QString> keys;
        size_t assignedCount = 0;
        for (const CauseId id : triage->analysis->causes.all.ids()) {
            const Cause &cause = triage->analysis->causes.all[id];
            QVERIFY(cause.title.size() <= 160);
            QVERIFY(!cause.title.isEmpty() && !describeVariation(triage->snapshot(), cause.records).contains(u'\n'));
            assignedCount += size_t(
                std::ranges::count(cause.records, id, [&](RecordId record) { return triage->getCause(record); }));
            keys.insert(cause.key);
        }
        QCOMPARE(assignedCount, size_t(failures.size()));
        QCOMPARE(size_t(keys.size()), triage->analysis->causes.all.size());

        std::ranges::shuffle(failures, random);
        const TriagePtr shuffled = loadFailures(failures);
        QCOMPARE(formatGroups(*shuffled), formatGroups(*triage));
        QCOMPARE(collectKeysAndTitles(*shuffled), collectKeysAndTitles(*triage));
    }
};

QTEST_GUILESS_MAIN(TestCauses)
#include "tst_causes.moc"
