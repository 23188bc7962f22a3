#include "model/export/common/bufferedwriter.h"
#include "model/export/export.h"
#include "model/presentation/diagnostictext.h"
#include "tests/support/injection.h"
#include "tests/support/results.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>
#include <QXmlStreamReader>

using namespace assay;
using namespace assay::testing;

namespace {

QByteArray exportToBytes(ExportFormat format, const ExportScope &scope)
{
    QBuffer buffer;
    Task task;
    if (!buffer.open(QIODevice::WriteOnly) || !writeExport(buffer, format, scope, task))
        qFatal("exportToBytes: writeExport() failed");
    return buffer.data();
}

QJsonDocument exportToJson(const ExportScope &scope)
{
    return QJsonDocument::fromJson(exportToBytes(ExportFormat::Json, scope));
}

QByteArray toCompactJson(const QJsonValue &value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).chopped(1).sliced(1).replace('"', '\'');
}

QList<QByteArrayList> parseCsv(const QByteArray &csv)
{
    QList<QByteArrayList> rows{{{}}};
    bool quoted = false;
    for (qsizetype offset = 0; offset < csv.size(); ++offset) {
        if (csv[offset] == '"' && quoted && csv[offset + 1] == '"')
            rows.back().back() += csv[offset++];
        else if (csv[offset] == '"')
            quoted = !quoted;
        else if (csv[offset] == ',' && !quoted)
            rows.back().append(QByteArray());
        else if (csv[offset] == '\n' && !quoted && csv[offset - 1] == '\r')
            rows.append(QByteArrayList{{}});
        else if (csv[offset] != '\r' || quoted)
            rows.back().back() += csv[offset];
    }
    rows.removeLast();
    return rows;
}

/// Returns one line per test with its name, outcome, message and attempts.
QByteArrayList describeTests(const Snapshot &snapshot)
{
    QByteArrayList lines;
    for (const Record &record : snapshot.records) {
        const Test &test = *record.test;
        std::string line = formatFullName(test) + ' ' + std::string(getOutcomeKey(test.outcome)) + ' ';
        line += test.detail->message;
        for (const Attempt &attempt : test.detail->attempts)
            line.append(" after ").append(attempt.message);
        lines.append(QByteArray::fromStdString(line));
    }
    return lines;
}

const QByteArray allFieldsXml = R"(<testsuite name="shop" hostname="agent-1" timestamp="2026-03-01T10:00:00Z">
  <testcase classname="Cart" name="adds" time="0.012" file="cart.py" line="7">
    <properties><property name="owner" value="ada"/><property name="tag" value="fast"/>
      <property name="ticket" value="12"/></properties>
    <system-out>[[ATTACHMENT|shot.png]]</system-out></testcase>
  <testcase classname="Cart" name="twin"><failure type="Boom" message="a &quot;b&quot;&#10;c">at x</failure></testcase>
  <testcase classname="Cart" name="twin"/>
  <testcase classname="Cart" name="never"><failure message="first"/><rerunError message="second"/>
    <rerunFailure message="third"/></testcase>
  <testcase classname="Cart" name="late"><flakyFailure message="once"/><flakyError message="twice"/></testcase>
  <testcase classname="Cart" name="later"><skipped message="no time"/></testcase>
  <system-out>suite log</system-out>
</testsuite>)";

} // namespace

class TestExports : public QObject {
    Q_OBJECT

private slots:
    void parallelWritePreservesOrder()
    {
        std::string expected = "head ";
        std::string written;
        const std::string largeText(3'000'000, 'x');
        const auto formatItem = [&](size_t index) {
            return index % 7000 == 1500 ? largeText : std::to_string(index) + ' ';
        };
        for (size_t index = 0; index < 20'000; ++index)
            expected += formatItem(index);

        Task task;
        BufferedWriter out(written);
        (out << "head ").writeInParallel(20'000, task, [&](BufferedWriter &chunkWriter, size_t index) {
            chunkWriter << formatItem(index);
        });
        QVERIFY(out.flush());
        QVERIFY(written == expected);
        QCOMPARE(task.completed(), task.total());
    }

    void writerStopsOnSinkFailure()
    {
        int blocks = 0;
        std::atomic<size_t> formatted = 0;
        Task task;
        BufferedWriter out([&](Text) { return ++blocks < 3; });
        out.writeInParallel(10'000'000, task, [&](BufferedWriter &chunkWriter, size_t) { chunkWriter << ++formatted; });
        QVERIFY(!out.flush());
        QCOMPARE(blocks, 3);
        QVERIFY(formatted < 1'000'000);
    }

    void numberFormatIsLocaleIndependent()
    {
        const QLocale originalLocale;
        QLocale::setDefault(QLocale(QLocale::German));
        std::string written;
        BufferedWriter out(written);
        (out << 1234567 << ' ' << 12.000000000000002 << ' ' << 1e9 << ' ' << 0.000045 << ' ' << qQNaN()).flush();
        QLocale::setDefault(originalLocale);
        QCOMPARE(written.c_str(), "1234567 12 1000000000 0.000045 0");
    }

    void jsonContainsAllFields()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("shot.png"), "png");
        const QString path = directory.writeFile(QStringLiteral("results.xml"), allFieldsXml);
        const QJsonDocument json = exportToJson({loadTestTriage(directory.path())});
        QCOMPARE(json[u"version"].toInt(), 1);
        QCOMPARE(toCompactJson(json[u"totals"]), "{'failed':2,'passed':3,'skipped':1,'tests':6}");
        QCOMPARE(json[u"runs"][0][u"suites"][0][u"totals"], json[u"totals"]);

        const QJsonValue tests = json[u"runs"][0][u"tests"];
        QJsonObject first = tests[0].toObject();
        QCOMPARE(QFileInfo(first.take(u"source").toString()), QFileInfo(path));
        QVERIFY(first.take(u"started").toString().startsWith(u"2026-03-01T10:00:00"));
        QVERIFY(first.take(u"started_from_suite").toBool());
        QCOMPARE(toCompactJson(first),
                 "{'agent':'agent-1','attachments':[{'found':true,'path':'shot.png'}],'attempts':[],'class':'Cart',"
                 "'duration_ms':12,'file':'cart.py','id':'0','line':7,'name':'adds','outcome':'passed','owner':'ada',"
                 "'properties':[{'name':'ticket','value':'12'}],'stdout':'[[ATTACHMENT|shot.png]]','suite':'shop',"
                 "'tags':['fast']}");
        QCOMPARE(tests[1][u"message"].toString(), u"a \"b\"\nc");
        QCOMPARE(tests[1][u"timed"], false);
        QCOMPARE(tests[4][u"attempts"][1][u"outcome"].toString(), u"error");

        QStringList failed;
        for (const QJsonValueRef cause : json[u"causes"].toArray())
            failed += cause.toObject().value(u"tests").toVariant().toStringList();
        failed.sort();
        QCOMPARE(failed.join(u' '), u"1 3");
        QCOMPARE(json[u"flaky"].toArray().size(), 2);
    }

    void jsonListsProblems()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("TEST-a.xml"), makeJUnitXml("a", {"one", "two"}).chopped(20));
        const QJsonDocument json = exportToJson({loadTestTriage(directory.path())});
        QVERIFY(json[u"problems"][0][u"path"].toString().endsWith(u"TEST-a.xml"));
        QVERIFY(json[u"problems"][0][u"line"].toInt() > 0);
        QVERIFY(json[u"coverage"].isUndefined());
    }

    void jsonListsSourceFilePerAllureResult()
    {
        const TemporaryDirectory directory;
        QStringList paths;
        for (const QByteArray id : {"1", "2"}) {
            paths += directory.writeFile(QString::fromLatin1(id + "-result.json"),
                                         "{\"status\":\"passed\",\"name\":\"a\",\"uuid\":\"" + id + "\"}");
        }
        const QJsonValue tests = exportToJson({loadTestTriage(directory.path())})[u"runs"][0][u"tests"];
        QCOMPARE(QStringList({tests[0][u"source"].toString(), tests[1][u"source"].toString()}), paths);
    }

    void filterAppliesToAllSections()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("a.xml"), makeJUnitXml("cart", {{"adds", Failed, "no stock"},
                                                                           {"removes", Failed, "no stock"},
                                                                           {"lists", PassedOnRetry}}));
        directory.writeFile(QStringLiteral("b.xml"),
                            makeJUnitXml("user", {{"greets", Failed, "who"}, {"waves", PassedOnRetry}}));
        const TriagePtr triage = loadTestTriage(directory.path());
        const ExportScope scope{triage, std::vector{RecordId(1), RecordId(2)}, QStringLiteral("some")};

        const QJsonDocument json = exportToJson(scope);
        QCOMPARE(json[u"filter"].toString(), u"some");
        QCOMPARE(toCompactJson(json[u"totals"]), "{'failed':1,'passed':1,'skipped':0,'tests':2}");
        QCOMPARE(json[u"runs"][0][u"suites"].toArray().size(), 1);
        QCOMPARE(json[u"causes"].toArray().size(), 1);
        QCOMPARE(toCompactJson(json[u"causes"][0][u"tests"]), "['1']");
        QCOMPARE(json[u"flaky"].toArray().size(), 1);
        QCOMPARE(parseCsv(exportToBytes(ExportFormat::Csv, scope)).size(), 3);
        QCOMPARE(exportToBytes(ExportFormat::JUnit, scope).count("<testcase"), 2);

        const ExportScope emptyScope{triage, std::vector<RecordId>(), QStringLiteral("none")};
        QCOMPARE(toCompactJson(exportToJson(emptyScope)[u"runs"]), "[]");
        QVERIFY(exportToBytes(ExportFormat::Markdown, emptyScope).contains("`none`"));
    }

    void junitExportRoundTrips()
    {
        const TemporaryDirectory directory;
        const TriagePtr original = loadTestTriage(directory.writeFile(QStringLiteral("in/results.xml"), allFieldsXml));
        const TriagePtr copy = loadTestTriage(
            directory.writeFile(QStringLiteral("out/r.xml"), exportToBytes(ExportFormat::JUnit, {original})));
        const Snapshot &snapshot = copy->snapshot();
        QCOMPARE(describeTests(snapshot), describeTests(original->snapshot()));
        QVERIFY(describeTests(snapshot).contains("Cart.never failed third after first after second"));
        QVERIFY(snapshot.problems.empty());
        const TestDetail &first = snapshot.detail(RecordId(0));
        QVERIFY(first.owner == "ada" && first.tags.size() == 1 && first.attachments.size() == 1 && first.line == 7);
        QVERIFY(snapshot.getFileSuite(RecordId(0)).standardOutput == "suite log");
    }

    void junitListsProblemsWithoutChangingTotals()
    {
        const TemporaryDirectory directory;
        const TriagePtr truncated = loadTestTriage(
            directory.writeFile(QStringLiteral("in/TEST-a.xml"), makeJUnitXml("a", {"one", "two"}).chopped(20)));
        const QByteArray xml = exportToBytes(ExportFormat::JUnit, {truncated});
        QVERIFY(xml.contains("TEST-a.xml"));
        const TriagePtr copy = loadTestTriage(directory.writeFile(QStringLiteral("out/r.xml"), xml));
        QCOMPARE(copy->snapshot().totals, truncated->snapshot().totals);
        QCOMPARE(copy->snapshot().problems.size(), 1U);
        QVERIFY(formatDiagnostic(copy->snapshot().problems[0].diagnostic).contains(u"TEST-a.xml"));
    }

    void csvContainsOneRowPerTest()
    {
        const TemporaryDirectory directory;
        const auto rows = parseCsv(exportToBytes(
            ExportFormat::Csv, {loadTestTriage(directory.writeFile(QStringLiteral("r.xml"), allFieldsXml))}));
        QCOMPARE(rows.size(), 7);
        const auto getCell = [&](int row, const char *column) { return rows[row].value(rows[0].indexOf(column)); };
        QCOMPARE(getCell(1, "duration_ms"), "12");
        QCOMPARE(getCell(1, "tags"), "fast");
        QCOMPARE(getCell(2, "duration_ms"), "");
        QCOMPARE(getCell(2, "message"), "a \"b\"\nc");
        QCOMPARE(getCell(5, "attempts"), "2");
        QCOMPARE(getCell(5, "flaky"), "true");
    }

    void escapesUntrustedText_data() { addInjectionRows(); }
    void escapesUntrustedText()
    {
        QFETCH(QString, text);
        const TemporaryDirectory directory;
        const ExportScope scope{
            loadTestTriage(directory.writeFile(QStringLiteral("a.tunit-report.json"), makeSidecarWithText(text)))};
        for (const auto format : {ExportFormat::Json, ExportFormat::JUnit, ExportFormat::Csv, ExportFormat::Markdown})
            QCOMPARE(findControlSequence(exportToBytes(format, scope)), "");

        QCOMPARE(exportToJson(scope)[u"runs"][0][u"tests"][0][u"stdout"].toString(), text);

        const QByteArray xml = exportToBytes(ExportFormat::JUnit, scope);
        QXmlStreamReader strict(xml);
        while (!strict.atEnd())
            strict.readNext();
        QVERIFY2(!strict.hasError(), qPrintable(strict.errorString()));
        QCOMPARE(loadTestTriage(directory.writeFile(QStringLiteral("r.xml"), xml))->snapshot().totals,
                 (Totals{1, 1, 0}));

        const auto rows = parseCsv(exportToBytes(ExportFormat::Csv, scope));
        QCOMPARE(rows.size(), 3);
        for (const QByteArrayList &row : rows) {
            QCOMPARE(row.size(), rows[0].size());
            for (const QByteArray &cell : row)
                QVERIFY2(cell.trimmed().isEmpty() || !QByteArray("=+-@").contains(cell.trimmed()[0]), cell.constData());
        }
    }

    void replacesOutputFileAtomically()
    {
        const TemporaryDirectory directory;
        const QByteArray results = makeJUnitXml("cart", {"adds"});
        const QString input = directory.writeFile(QStringLiteral("in/r.xml"), results);
        const QString output = directory.writeFile(QStringLiteral("out/r.csv"), "old");
        const ExportScope scope{loadTestTriage(input)};

        Task cancelled;
        cancelled.cancel();
        QVERIFY(!exportToFile(output, ExportFormat::Csv, scope, cancelled).isEmpty());
        QCOMPARE(QFileInfo(output).size(), 3);
        QCOMPARE(QDir(directory.path(QStringLiteral("out"))).entryList(QDir::Files | QDir::Hidden).size(), 1);

        Task task;
        QVERIFY(exportToFile(input, ExportFormat::JUnit, scope, task).contains(u"r.xml"));
        QCOMPARE(QFileInfo(input).size(), results.size());
        QCOMPARE(exportToFile(output, ExportFormat::Csv, scope, task), QString());
        QCOMPARE(QFileInfo(output).size(), exportToBytes(ExportFormat::Csv, scope).size());
    }
};

QTEST_GUILESS_MAIN(TestExports)
#include "tst_exports.moc"
