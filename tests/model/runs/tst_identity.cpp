#include "model/results/volatiletokens.h"
#include "model/runs/storablekeys.h"
#include "model/session/incrementalloader.h"
#include "tests/support/junitreports.h"

#include <QFile>
#include <QRandomGenerator>
#include <QTest>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

namespace {

struct TestCase {
    QString name;
    bool fails = false;
    QString sourceFile;
};

QByteArray createSuite(const QList<TestCase> &cases, const QString &suiteAttributes = u"name='cart'"_s)
{
    QString xml = u"<testsuite timestamp='2026-03-01T10:00:00Z' %1>"_s.arg(suiteAttributes);
    for (const TestCase &testCase : cases) {
        xml += u"<testcase classname='cart' name=\"%1\" file='%2'>%3</testcase>"_s.arg(
            testCase.name.toHtmlEscaped(), testCase.sourceFile, testCase.fails ? u"<failure/>"_s : QString());
    }
    return (xml + u"</testsuite>"_s).toUtf8();
}

/// Loads each of `runs` as one run.
SnapshotPtr loadRuns(const QList<Files> &runs)
{
    const TemporaryDirectory directory;
    LoadOptions options{.runs = RunMode::Path};
    for (const Files &files : runs) {
        const QString name = u"run-%1/"_s.arg(options.paths.size());
        for (const auto &[path, content] : files)
            directory.writeFile(name + path, content);
        options.paths.append(directory.path(name));
    }
    return loadTestSnapshot(options);
}

QList<quint64> listTestKeys(const Snapshot &snapshot, quint32 run = 0)
{
    QList<quint64> keys;
    for (const RecordId record : snapshot.runs[RunId(run)].records)
        keys.append(quint64(snapshot.getTestKey(record)));
    return keys;
}

QList<quint64> computeKeys(const QList<TestCase> &cases)
{
    return listTestKeys(*loadRuns({{{u"junit.xml"_s, createSuite(cases)}}}));
}

bool areDistinct(const QList<quint64> &keys)
{
    return QSet(keys.begin(), keys.end()).size() == keys.size();
}

/// Lists every table of `snapshot`, except Run::key, which deliberately depends on earlier loads.
QStringList dumpSnapshot(const Snapshot &snapshot)
{
    QStringList lines{formatSnapshotOutline(snapshot), QString::number(snapshot.testCount)};
    for (const Run &run : snapshot.runs) {
        lines.append(u"run %1 %2 %3 %4"_s.arg(run.title, run.data->key.toString())
                         .arg(run.started.microseconds())
                         .arg(run.problems.size()));
    }
    for (const RecordId id : snapshot.records.ids()) {
        const Record &record = snapshot.records[id];
        lines.append(
            u"%1 %2 %3 %4 %5 %6 %7 %8"_s
                .arg(snapshot.getSourcePath(id), toQString(record.test->name), snapshot.getVariantKey(id).toString())
                .arg(quint64(snapshot.getTestKey(id)))
                .arg(int(record.test->outcome))
                .arg(quint32(record.suite))
                .arg(quint32(record.series))
                .arg(quint32(record.previous)));
    }
    for (const Problem &problem : snapshot.problems)
        lines.append(problem.path);
    return lines;
}

SnapshotPtr reloadSnapshot(IncrementalLoader &loader, const LoadOptions &options)
{
    Task task;
    loader.scanSources(options, {}, task);
    return loader.createSnapshot(options, task);
}

} // namespace

/// Tests the storable keys of tests, variants and runs, and the RunData that owns them.
class TestIdentity : public QObject {
    Q_OBJECT

private slots:
    void keyIgnoresOnlyVolatileTokens_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<bool>("expectEqual");
        const auto addEqual = [](const char *tag, const char *first, const char *second) {
            QTest::newRow(tag) << QString::fromUtf8(first) << QString::fromUtf8(second) << true;
        };
        const auto addDistinct = [](const char *tag, const char *first, const char *second) {
            QTest::newRow(tag) << QString::fromUtf8(first) << QString::fromUtf8(second) << false;
        };
        addEqual("Python address", "t[<A object at 0x7f31cb669fd0>]", "t[<A object at 0x000001D2B4A8F6D0>]");
        addEqual("Ruby address", "is #<Cart:0x000055d1a5fbc108>", "is #<Cart:0x00007f57e0355fd8>");
        addEqual("Go pointer", "TestA/&{0xc000123450}", "TestA/&{0xc0000a6018}");
        addEqual("identity hash", "[1] shop.Rate@1c4af82c", "[1] shop.Rate@cac736f");
        addEqual("array hash", "[1] [B@1c4af82c", "[1] [B@abcdefab");
        addEqual("lambda", "[1] A$$Lambda$14/0x0000000800c0b000@5e91993f",
                 "[1] A$$Lambda$17/0x00007f11c0c0b228@1b6d35");
        addEqual("mock", "[1] Mock for Clock, hashCode: 1234567", "[1] Mock for Clock, hashCode: 98765432");
        addEqual("UUID", "t[a831d9b4-da77-477f-ae50-684fac64b9a0]", "t[221d0616-5278-400b-a633-5d79fad42251]");
        addEqual("UUID without hyphens", "t[a831d9b4da77477fae50684fac64b9a0]", "t[221d06165278400ba6335d79fad42251]");
        addEqual("Python directory", "t[/tmp/tmpabcdefgh/a.csv]", "t[/tmp/tmp_6bcf414/a.csv]");
        addEqual("Node directory", "reads /tmp/shop-Ab3dEf/a", "reads /tmp/shop-x9YzQr/a");
        addEqual("pytest directory", "t[/tmp/pytest-of-ci/pytest-3/a]", "t[/tmp/pytest-of-ci/pytest-12/a]");
        addEqual("Windows directory", "t(C:\\Temp\\junit4815162342\\a)", "t(C:\\Temp\\junit99887766\\a)");
        addEqual("ISO time", "t[2026-03-01T10:00:02.705392+00:00]", "t[2026-03-01T10:00:05+00:00]");
        addEqual(".NET time", "T(at: 3/1/2026 10:00:02 AM)", "T(at: 3/1/2026 10:03:41 AM)");
        addEqual("Java time", "[1] Sun Mar 01 10:00:02 UTC 2026", "[1] Sun Mar 01 10:00:09 UTC 2026");
        addEqual("JavaScript time", "at Sun Mar 01 2026 10:00:02 GMT", "at Sun Mar 01 2026 10:00:09 GMT");
        addEqual("Python datetime", "t(datetime(2026, 3, 1, 10, 0, 2, 5))", "t(datetime(2026, 3, 1, 10, 0, 9, 77))");
        addEqual("Unix time", "creates user1772359202000", "creates user1772359209123");
        addEqual("duration", "loads (25ms)", "loads (310ms)");
        addEqual("browser version", "Firefox_133_0_(Linux).adds", "Firefox_134_0_(Linux).adds");
        addEqual("dumped pointer", "A/16-byte object <0C-31 00-80 63-55 00-00 05-00 00-00 00-00 00-00>",
                 "A/16-byte object <0C-C1 FB-A5 D1-55 00-00 05-00 00-00 00-00 00-00>");

        addDistinct("type before an address", "t[<A object at 0x7f31cb669fd0>]", "t[<B object at 0x7f31cb669fd0>]");
        addDistinct("32-bit mask", "t[0xffff0000]", "t[0x0000ffff]");
        addDistinct("48-bit limit", "t[0x7fffffffffff]", "t[0x7f0000000000]");
        addDistinct("email address", "t[Ann@abcdef.com]", "t[Ann@fedcba.com]");
        addDistinct("commit", "t[repo@1c4af82]", "t[repo@5e91993]");
        addDistinct("constant UUID", "t[00000000-0000-0000-0000-000000000001]",
                    "t[00000000-0000-0000-0000-000000000002]");
        addDistinct("fixed temporary file", "t[/tmp/input.txt]", "t[/tmp/output.txt]");
        addDistinct("fixed time", "t[2020-02-29T23:59:59.123456]", "t[2019-03-31T01:30:00.654321]");
        addDistinct("fixed date in the run's month", "t[2026-03-10]", "t[2026-03-11]");
        addDistinct("fixed Unix time", "t[1600000000]", "t[1500000000]");
        addDistinct("timeout", "expires in 100ms", "expires in 200ms");
        addDistinct("duration argument", "waits(100ms)", "waits(200ms)");
        addDistinct("browser", "Chrome 131.0 adds", "Firefox 131.0 adds");
        addDistinct("dumped integers", "A/8-byte object <05-00 00-00 07-00 00-00>",
                    "A/8-byte object <05-00 00-00 09-00 00-00>");
    }

    void keyIgnoresOnlyVolatileTokens()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QTEST(computeKeys({{first}}) == computeKeys({{second}}), "expectEqual");
        QVERIFY(areDistinct(computeKeys({{first}, {second}})));
    }

    void ordinaryKeyIsTheNoteKeyOfEarlierReleases()
    {
        QCOMPARE(computeKeys({{u"adds 2 items"_s}}), QList{computeTestKey("cart", "adds 2 items")});
        QCOMPARE(computeTestKey("shop.CartTest", "totalsPrice"), 0xa22f42df96b9bc15ULL);
    }

    void maskingAcceptsArbitraryNames()
    {
        constexpr Text fragments[] = {
            "0x",  "7f31cb669fd0", "A@", "/tmp/",    "tmp",  "2026",           "-03",    "-01", "T10:00", ":02.", " (",
            "ms)", "Chrome ",      "1.", "$$Lambda", "Mar ", "-byte object <", "00-00 ", ", ",  "ü",      "\\"};
        QRandomGenerator random(13);
        for (int round = 0; round < 3000; ++round) {
            std::string name;
            for (int count = random.bounded(12); count > 0; --count)
                name += fragments[random.bounded(int(std::size(fragments)))];
            std::string masked;
            if (maskVolatileTokens(name, Timestamp(1772359200'000'000, true), Volatility::Possible, masked))
                QVERIFY2(masked.size() <= name.size() && masked != name, name.c_str());
        }
    }

    void rowsWithAddressesMatchByPosition()
    {
        QCOMPARE(computeKeys({{u"t[<A at 0x7f31cb669fd0>]"_s}, {u"t[<A at 0x7f31cb66a120>]"_s}}),
                 computeKeys({{u"t[<A at 0x7f57e0356120>]"_s}, {u"t[<A at 0x7f57e0355fd0>]"_s}}));
    }

    void rowsWithConstantUuidsMatchByName()
    {
        const TestCase first{u"t[3f2b8c1e-7a44-4d09-9b6e-52c1d0a8e7f0]"_s};
        const TestCase second{u"t[c91d5e20-16b8-4f7a-a3d2-0e84b6f79c10]"_s};
        QCOMPARE(computeKeys({first, second}).first(), computeKeys({second, first}).last());

        const SnapshotPtr snapshot =
            loadRuns({{{u"a.xml"_s, createSuite({second})}}, {{u"a.xml"_s, createSuite({first, second})}}});
        QCOMPARE(snapshot->testCount, 2U);
        QCOMPARE(snapshot->records.back().previous, RecordId(0));
    }

    void equalNamesInOtherSourceFilesAreDistinct_data()
    {
        QTest::addColumn<Files>("base");
        QTest::addColumn<Files>("moved");
        const auto addRow = [](const char *tag, const auto &createFiles) {
            QTest::newRow(tag) << createFiles(u"/agent-1/"_s) << createFiles(u"/agent-2/work/"_s);
        };
        const QString name = u"rejects"_s;
        addRow("file of the test", [&](const QString &root) {
            return Files{{u"r.xml"_s, createSuite({{name, true, root + u"a.js"_s}, {name, false, root + u"b.js"_s}})}};
        });
        addRow("equal file names", [&](const QString &root) {
            return Files{{u"r.xml"_s,
                          createSuite({{name, true, root + u"a/index.js"_s}, {name, false, root + u"b/index.js"_s}})}};
        });
        addRow("file of the suite", [&](const QString &root) {
            return Files{
                {u"r.xml"_s, "<testsuites>" + createSuite({{name, true}}, u"name='cart' file='%1a.js'"_s.arg(root)) +
                                 createSuite({{name}}, u"name='cart' file='%1b.js'"_s.arg(root)) + "</testsuites>"}};
        });
        addRow("shards", [&](const QString &root) {
            return Files{{u"shard-1.xml"_s, createSuite({{name, true, root + u"a.js"_s}})},
                         {u"shard-2.xml"_s, createSuite({{name, false, root + u"b.js"_s}})}};
        });
    }

    void equalNamesInOtherSourceFilesAreDistinct()
    {
        QFETCH(Files, base);
        QFETCH(Files, moved);
        const SnapshotPtr snapshot = loadRuns({base, moved});
        QCOMPARE(snapshot->series.size(), 2U);
        QVERIFY(areDistinct(listTestKeys(*snapshot)));
        QCOMPARE(listTestKeys(*snapshot, 0), listTestKeys(*snapshot, 1));
    }

    void failurePreservesItsCauseIfTheClassNameIsVolatile()
    {
        const auto createKarmaReport = [](const QByteArray &version) -> QByteArray {
            return "<testsuite><testcase classname='Chrome_" + version +
                   "_(Linux).Price' name='groups digits'><failure>Expected '1200' to be '1,200'.</failure>"
                   "</testcase></testsuite>";
        };
        const TemporaryDirectory directory;
        directory.writeFile(u"run-1/r.xml"_s, createKarmaReport("131_0"));
        directory.writeFile(u"run-2/r.xml"_s, createKarmaReport("132_0"));
        const TriagePtr triage = loadTestTriage(directory.path());
        QCOMPARE(triage->snapshot().series.size(), 1U);
        QCOMPARE(triage->getCause(RecordId(1)), triage->getCause(RecordId(0)));
    }

    void repetitionsShareOneKey()
    {
        const QList<quint64> keys =
            computeKeys({{u"a"_s, true, u"helper.cpp"_s}, {u"a"_s}, {u"b"_s, true, u"b.cpp"_s}});
        QCOMPARE(keys[0], keys[1]);
    }

    void variantKeyIsIndependentOfOtherFiles()
    {
        const QByteArray xml = createSuite({{u"adds"_s}});
        const QString path = u"results-ubuntu-latest-jdk17-arm64-debug/junit.xml"_s;
        const SnapshotPtr snapshot =
            loadRuns({{{path, xml}}, {{path, xml}, {u"results-windows-chromium/junit.xml"_s, xml}}});
        const VariantKey expected{
            .system = u"Linux"_s, .runtime = u"jdk17"_s, .architecture = u"arm64"_s, .configuration = u"debug"_s};
        QCOMPARE(snapshot->getVariantKey(RecordId(0)).toString(), expected.toString());
        QCOMPARE(snapshot->getVariantKey(RecordId(1)), expected);
        QCOMPARE(snapshot->getVariantKey(RecordId(2)), (VariantKey{.system = u"Windows"_s, .browser = u"chromium"_s}));
    }

    void variantKeysDifferWithoutStructuredValues()
    {
        const SnapshotPtr snapshot =
            loadRuns({{{u"fast.xml"_s, createSuite({{u"a"_s}})}, {u"slow.xml"_s, createSuite({{u"a"_s, true}})}}});
        QCOMPARE(snapshot->getVariantKey(RecordId(0)), VariantKey{.qualifier = u"fast"_s});
        QCOMPARE(snapshot->getVariantKey(RecordId(1)), VariantKey{.qualifier = u"slow"_s});
    }

    void runKeyDependsOnContentAndNotOnPaths()
    {
        const QByteArray api = createSuite({{u"a"_s}});
        const QByteArray web = createSuite({{u"b"_s}});
        const SnapshotPtr snapshot = loadRuns(
            {{{u"1.xml"_s, api}, {u"2.xml"_s, web}}, {{u"x/a.xml"_s, web}, {u"x/b.xml"_s, api}}, {{u"1.xml"_s, api}}});
        QCOMPARE(snapshot->getRunKey(RunId(0)).toString().size(), 32);
        QCOMPARE(snapshot->getRunKey(RunId(0)), snapshot->getRunKey(RunId(1)));
        QVERIFY(snapshot->getRunKey(RunId(0)) != snapshot->getRunKey(RunId(2)));
    }

    void runKeyPrefersTheCiRun()
    {
        auto file = std::make_shared<ResultFile>();
        file->execution = {.runId = "41/2", .service = "github", .attempt = "3"};
        QCOMPARE(computeRunKey({file}).toString(), u"github/41%2F2/3");
    }

    void reloadRebuildsOnlyTheChangedRun()
    {
        const TemporaryDirectory directory;
        writeReports(directory,
                     {{.path = "run-1/r.xml", .passed = {"a", "b"}}, {.path = "run-2/r.xml", .passed = {"b", "a"}}});
        const LoadOptions options{.paths = {directory.path()}};
        IncrementalLoader loader;
        const SnapshotPtr before = reloadSnapshot(loader, options);
        writeReports(directory, {{.path = "run-2/r.xml", .passed = {"a"}, .failed = {"b"}}});
        const SnapshotPtr after = reloadSnapshot(loader, options);
        QCOMPARE(formatSnapshotOutline(*after), u"api 0/2 | api 1/2");
        QCOMPARE(after->runs[RunId(0)].data, before->runs[RunId(0)].data);
        QVERIFY(after->runs[RunId(1)].data != before->runs[RunId(1)].data);
    }

    void incrementalReloadEqualsFullLoad_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 8; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void incrementalReloadEqualsFullLoad()
    {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        const auto selectRandom = [&](const QStringList &values) { return values[random.bounded(values.size())]; };
        const QStringList names{u"adds"_s,
                                u"lists"_s,
                                u"t[<A at 0x7f31cb669fd0>]"_s,
                                u"t[<A at 0x7f31cb66a120>]"_s,
                                u"u[3f2b8c1e-7a44-4d09-9b6e-52c1d0a8e7f0]"_s,
                                u"u[c91d5e20-16b8-4f7a-a3d2-0e84b6f79c10]"_s};
        const TemporaryDirectory directory;
        const LoadOptions options{.paths = {directory.path()}, .runs = seed % 4 == 0 ? RunMode::File : RunMode::Auto};
        IncrementalLoader loader;
        for (int step = 0; step < 25; ++step) {
            QString path = selectRandom({u"run-1/"_s, u"run-2/"_s, u"run-3/"_s});
            path += selectRandom({u"linux/"_s, u"windows/"_s, QString()});
            path += selectRandom({u"shard-1.xml"_s, u"shard-2.xml"_s});
            QList<TestCase> cases;
            for (const QString &name : names) {
                if (random.bounded(3) > 0)
                    cases.append({name, random.bounded(4) == 0, selectRandom({u"a.js"_s, u"a.js"_s, u"b.js"_s})});
            }
            const QByteArray xml = createSuite(cases, selectRandom({u"name='api'"_s, u"name='web'"_s}));
            const int action = random.bounded(8);
            if (action < 2)
                QFile::remove(directory.path(path));
            else // The padding changes the size, because two writes may have the same modification time.
                directory.writeFile(path, xml.chopped(action == 2 ? 20 : 0) + QByteArray(1000L * step, ' '));
            QCOMPARE(dumpSnapshot(*reloadSnapshot(loader, options)), dumpSnapshot(*loadTestSnapshot(options)));
        }
    }
};

QTEST_GUILESS_MAIN(TestIdentity)
#include "tst_identity.moc"
