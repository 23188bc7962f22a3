#include "model/presentation/diagnostictext.h"
#include "model/presentation/rerun/rerun.h"
#include "model/query/completion.h"
#include "model/query/query.h"
#include "tests/support/results.h"

#include <QRandomGenerator>
#include <QTest>

using namespace assay;
using namespace assay::testing;

namespace {

constexpr auto shopResults =
    "<testsuites><testsuite name='Cart suite' hostname='agent-7'>"
    "<testcase classname='shop.Cart' name='addsHat' time='3' file='cart/Cart.java'><properties>"
    "<property name='owner' value='Ana Lee'/><property name='tag' value='slow'/><property name='priority' value='1'/>"
    "<property name='ticket' value='AB-12'/></properties></testcase>"
    "<testcase classname='shop.Cart' name='ÄndertGröße' time='0.1'><failure type='DiskException' message='no space "
    "left'    >at shop.Log.write(Log.java:4)</failure><system-out>starting&#10;  retry 17 of "
    "/var/spool&#10;</system-out></testcase>"
    "<system-out>suite banner</system-out></testsuite><testsuite name='Bill'>"
    "<testcase classname='shop.Bill' name='pays' time='2'><properties><property name='tag' value='not-slow'/>"
    "<property name='priority' value='10'/></properties><flakyFailure message='first try'/></testcase>"
    "<testcase classname='shop.Bill' name='refunds'><skipped/></testcase></testsuite></testsuites>";

TriagePtr loadXml(const QByteArray &xml)
{
    return loadTestTriage(TemporaryDirectory().writeFile(QStringLiteral("junit.xml"), xml));
}

QString selectTestNames(const Triage &triage, const Query &query, Query::Depth depth = Query::Depth::FullText)
{
    QStringList names;
    for (const RecordId record :
         query.findMatchingRecords(triage, triage.snapshot().runs[triage.run].records, depth, std::stop_token())
             .value())
        names << toQString(triage.snapshot().test(record).name);
    return names.join(u' ');
}

QByteArray makeSingleTestXml(const QString &className, const QString &name, const QString &log = {})
{
    return QStringLiteral(
               "<testsuite><testcase classname=\"%1\" name=\"%2\"><system-out>%3</system-out></testcase></testsuite>")
        .arg(className.toHtmlEscaped(), name.toHtmlEscaped(), log)
        .toUtf8();
}

} // namespace

class TestQuery : public QObject {
    Q_OBJECT

private slots:
    void selectsMatchingRecords_data()
    {
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char *query, const char *expected) {
            QTest::newRow(query) << QString::fromUtf8(expected);
        };
        addRow("HAT", "addsHat");
        addRow("äNDERT", "ÄndertGröße");
        addRow("bill", "pays refunds");
        addRow("shop.cart.adds", "addsHat");
        addRow("cart -hat", "ÄndertGröße");
        addRow("\"no space\"", "ÄndertGröße");
        addRow("\"space no", "");
        addRow("Log.java", "ÄndertGröße");
        addRow("/var/spool", "ÄndertGröße");
        addRow("\"first try\"", "pays");
        addRow("banner", "");
        addRow("log:banner", "addsHat");
        addRow("message:retry", "");
        addRow("/retry \\d+/", "ÄndertGröße");
        addRow("/^(pays|adds)/", "addsHat pays");
        addRow("is:failed", "ÄndertGröße");
        addRow("-is:passed", "ÄndertGröße refunds");
        addRow("is:flaky,skipped", "pays refunds");
        addRow("is:new", "");
        addRow("has:log", "ÄndertGröße");
        addRow("suite:\"cart suite\" is:passed", "addsHat");
        addRow("class:bill name:/s$/ -name:ref", "pays");
        addRow("cause:space", "ÄndertGröße");
        addRow("type:disk", "ÄndertGröße");
        addRow("tag:SLOW", "addsHat");
        addRow("tag:/slow/", "addsHat pays");
        addRow("priority:1", "addsHat");
        addRow("owner:lee", "addsHat");
        addRow("agent:agent-7", "addsHat ÄndertGröße");
        addRow("file:cart/", "addsHat");
        addRow("property:ticket=ab", "addsHat");
        addRow("time:>2s", "addsHat");
        addRow("time:>=2", "addsHat pays");
        addRow("time:<150ms", "ÄndertGröße");
        addRow("time:1s..2.5s", "pays");
        addRow("bill tag: -", "pays refunds");
    }

    void selectsMatchingRecords()
    {
        const Query query(QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(formatOptionalDiagnostic(query.error()), u"");
        QTEST(selectTestNames(*m_shop, query), "expected");
    }

    void namesDepthExcludesText()
    {
        const Query query(QStringLiteral("space"));
        QVERIFY(query.searchesText() && !Query(QStringLiteral("is:failed name:a")).searchesText());
        QCOMPARE(selectTestNames(*m_shop, query, Query::Depth::Names), u"");
    }

    void reportsInvalidTerms()
    {
        for (const QStringView text : {u"is:broken", u"time:>soon", u"/(/"})
            QVERIFY(formatOptionalDiagnostic(Query(text.toString()).error()).contains(text.last(2)));
    }

    void explainsMatch()
    {
        const RecordId record = findRecordByName(m_shop->snapshot(), "ÄndertGröße");
        const Query::Match match = Query(QStringLiteral("cart /RETRY \\d+/"))
                                       .explainMatch(m_shop->snapshot(), record)
                                       .value_or(Query::Match());
        QCOMPARE(match.field, Query::Match::Field::Log);
        QCOMPARE(match.excerpt, u"retry 17 of /var/spool");
        QCOMPARE(match.excerpt.mid(match.start, match.length), u"retry 17");
        QVERIFY(!Query(QStringLiteral("cart")).explainMatch(m_shop->snapshot(), record));
    }

    void completesFieldsAndValues()
    {
        const auto getCompletions = [&](const char *term) {
            return findCompletions(*m_shop, QString::fromUtf8(term), std::stop_token()).value().join(u'|');
        };
        QCOMPARE(getCompletions("is:f"), u"is:failed|is:flaky|is:fixed");
        QCOMPARE(getCompletions("-ow"), u"-owner:");
        QCOMPARE(getCompletions("tag:sl"), u"tag:slow|tag:not-slow");
        QCOMPARE(getCompletions("owner:"), u"owner:\"Ana Lee\"");
        QCOMPARE(selectTestNames(*m_shop, Query(getCompletions("cause:"))), u"ÄndertGröße");
    }

    void findsMatchesAcrossChunkBoundaries()
    {
        for (const int position : {2040, 2300, 16380, 16400}) {
            const TriagePtr triage = loadXml(makeSingleTestXml(
                {}, QStringLiteral("a"), QString(position, u'x') + QStringLiteral("NeedlÉ") + QString(20'000, u'é')));
            QCOMPARE(selectTestNames(*triage, Query(QStringLiteral("needlé"))), u"a");
            QCOMPARE(selectTestNames(*triage, Query(QStringLiteral("/ne+dlé/"))), u"a");
        }
    }

    void abortsOnCatastrophicBacktracking()
    {
        const Query query(QStringLiteral("/(x+x+)+[yz]/"));
        QCOMPARE(selectTestNames(*loadXml(makeSingleTestXml({}, QStringLiteral("a"), QString(1'000'000, u'x'))), query),
                 u"");
        QVERIFY(formatOptionalDiagnostic(query.error()).contains(u"too long"));
    }

    void indexedSearchMatchesLinearSearch()
    {
        QRandomGenerator random(5);
        const auto generateRandomWord = [&](int size) {
            QString word;
            while (word.size() < size)
                word += QStringView(u"aAbZz.Éé@[").at(random.bounded(10));
            return word;
        };
        QByteArray xml = "<testsuite>";
        for (int index = 0; index < 9000; ++index)
            xml += "<testcase classname='" + generateRandomWord(index % 3).toUtf8() + "' name='" +
                   generateRandomWord(1 + index % 20).toUtf8() + "'/>";
        const TriagePtr triage = loadXml(xml + "</testsuite>");
        const IdRange<RecordId> range{RecordId(4000), RecordId(8500)};
        for (int round = 0; round < 60; ++round) {
            const QString word = generateRandomWord(1 + round % 4);
            std::vector<RecordId> expected;
            for (const RecordId record : range) {
                if (toQString(formatFullName(triage->snapshot().test(record))).contains(word, Qt::CaseInsensitive))
                    expected.push_back(record);
            }
            QCOMPARE(Query(word).findMatchingRecords(*triage, range, Query::Depth::Names, std::stop_token()).value(),
                     expected);
        }
    }

    void buildsRerunCommand_data()
    {
        QTest::addColumn<int>("runner");
        QTest::addColumn<QByteArray>("results");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](Runner runner, const char *className, const char *name, const char *expected) {
            QTest::newRow(name) << int(runner)
                                << makeSingleTestXml(QString::fromUtf8(className), QString::fromUtf8(name))
                                << QString::fromUtf8(expected);
        };
        addRow(Runner::Pytest, "tests.test_a.TestB", "test_c[it's $(x)]",
               "pytest './tests/test_a.py::TestB::test_c[it'\\''s $(x)]'");
        addRow(Runner::Maven, "a.B$C", "adds(int)[1]",
               "mvn test -Dsurefire.failIfNoSpecifiedTests=false -Dtest='a.B$C#adds'");
        addRow(Runner::Gradle, "a.B", "adds a hat", "./gradlew test --tests='a.B'");
        addRow(Runner::DotNet, "A.B", "Adds", "dotnet test --filter 'FullyQualifiedName=A.B.Adds'");
        addRow(Runner::DotNet, "A.B(1)", "Adds(\"a|b\")", "dotnet test --filter 'FullyQualifiedName~A.B\\(1\\).Adds'");
        addRow(Runner::CTest, "", "a.b+c", "ctest --output-on-failure -R '^(a\\.b\\+c)$'");
        addRow(Runner::GoogleTest, "All/A", "B-c/0", "./TEST_PROGRAM --gtest_filter='All/A.B?c/0'");
        addRow(Runner::Go, "x.org/a", "TestA/b_(c)", "go test 'x.org/a' -count=1 -run '^TestA$/^b_\\(c\\)$'");
        addRow(Runner::Go, "-exec=/x", "TestB", "go test ./... -count=1 -run '^TestB$'");
        addRow(Runner::Jest, "", "adds (1)", "npx jest -t '(^| )(adds \\(1\\))$'");
        addRow(Runner::Matlab, "A", "b\"); quit", "matlab -batch 'assertSuccess(runtests([\"A/b\"\"); quit\"]))'");
    }

    void buildsRerunCommand()
    {
        QFETCH(int, runner);
        QFETCH(QByteArray, results);
        QTEST(buildRerunCommand(loadXml(results)->snapshot(), std::vector{RecordId(0), RecordId(0)}, Runner(runner),
                                Shell::Posix),
              "expected");
    }

    void detectsRunner()
    {
        const std::vector<Runner> runners =
            rankRunners(m_shop->snapshot(), findRecordByName(m_shop->snapshot(), "ÄndertGröße"));
        QCOMPARE(runners.front(), Runner::Maven);
        QCOMPARE(runners.size(), 11U);
        QCOMPARE(rankRunners(loadXml(makeSingleTestXml(QStringLiteral("x.org/a"), QStringLiteral("TestA")))->snapshot(),
                             RecordId(0))
                     .front(),
                 Runner::Go);
    }

private:
    TriagePtr m_shop = loadXml(shopResults);
};

QTEST_GUILESS_MAIN(TestQuery)
#include "tst_query.moc"
