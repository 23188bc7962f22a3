#include "model/presentation/diagnostictext.h"
#include "model/readers/common/values.h"
#include "tests/support/readfile.h"
#include "tests/support/results.h"

#include <QTest>
#include <QUrl>

using namespace assay;
using namespace assay::testing;
using namespace std::string_literals;

/// Tests malformed runner output, unsupported files and resource limits.
class MalformedInputTest : public QObject {
    Q_OBJECT

private slots:
    void repairsMalformedText_data();
    void repairsMalformedText();
    void repairsMalformedStructure_data();
    void repairsMalformedStructure();
    void preservesLogAcrossChunks();
    void decodesDeclaredCodePage();
    void reportsErrorLineNumber();
    void rejectsInputExceedingLimit_data();
    void rejectsInputExceedingLimit();
    void ignoresExternalEntities();
    void stopsWhenCancelled();
    void describesUnsupportedFiles_data();
    void describesUnsupportedFiles();
    void parsesDurations_data();
    void parsesDurations();
    void parsesDates_data();
    void parsesDates();
};

namespace {

QByteArray createCtrfDocument(const QByteArray &tests)
{
    return QByteArray("{`results`:{`tool`:{},`tests`:[" + tests + "]}}").replace('`', '"');
}

} // namespace

void MalformedInputTest::repairsMalformedText_data()
{
    QTest::addColumn<QByteArray>("content");
    QTest::addColumn<QByteArray>("expected");
    const auto addXmlRows = [](const char *name, const std::string &input, const std::string &expected) {
        const QByteArray text = QByteArray::fromStdString(input);
        QTest::addRow("XML text: %s", name)
            << "<testsuite><testcase><skipped>" + text + "</skipped></testcase></testsuite>"
            << QByteArray::fromStdString(expected);
        if (!text.contains("CDATA")) {
            QTest::addRow("XML attribute: %s", name)
                << "<testsuite><testcase><skipped message='" + text + "'/></testcase></testsuite>"
                << QByteArray::fromStdString(expected);
        }
    };
    addXmlRows("raw controls", "\x1b[31mred\0!"s, "\x1b[31mred\0!"s);
    addXmlRows("references", "&#27;[0m&#x0;&#x41;&lt;", "\x1b[0m\0A<"s);
    addXmlRows("surrogates", "&#xD83D;&#xDE00; &#xD83D; &#xFFFF; &#x110000;", "😀 � � �");
    addXmlRows("ampersands", "R&D &nbsp; &#; a&", "R&D &nbsp; &#; a&");
    addXmlRows("comparisons", "1 < 2 ]]> 0", "1 < 2 ]]> 0");
    addXmlRows("bad bytes", "größe \xff\xEF\xBF\xBF!", "größe ��!");
    addXmlRows("CDATA", "<![CDATA[\x1b &#27; & <a>]]>", "\x1b &#27; & <a>");

    const auto addJsonRow = [](const char *name, const QByteArray &input, const QByteArray &expected) {
        QTest::addRow("JSON: %s", name) << createCtrfDocument("{`status`:`skipped`,`message`:`" + input + "`}")
                                        << expected;
    };
    addJsonRow("raw controls", "\x1b[0m\ta", "\x1b[0m\ta");
    addJsonRow("lone surrogate", "\\ud83d\\ude00 \\ud83d", "😀 �");
    addJsonRow("bad escape", "C:\\users\\x", "C:\\users\\x");
    addJsonRow("bad byte", "a\xff", "a�");
}

void MalformedInputTest::repairsMalformedText()
{
    QFETCH(QByteArray, content);
    QFETCH(QByteArray, expected);
    const ResultFilePtr file = readBytes(content);
    QCOMPARE(formatFileOutline(file), ":skipped");
    QCOMPARE(QByteArray::fromStdString(std::string(file->tests[0].detail->message)), expected);
}

void MalformedInputTest::repairsMalformedStructure_data()
{
    QTest::addColumn<QByteArray>("content");
    QTest::addColumn<QByteArray>("expected");
    const auto addRow = [](const char *name, const QByteArray &content, const char *expected) {
        QTest::newRow(name) << content << QByteArray(expected);
    };
    const QByteArray a = "<?xml version='1.0'?>\n<testsuite><testcase name='a'/></testsuite>\n";
    const QByteArray b = "<testsuite><testcase name='b'><failure/></testcase></testsuite>\n";
    addRow("text around", "Loading <default>\n" + a + "it's done", "a");
    addRow("a quote after", a + "'done", "a");
    addRow("long text before", QByteArray("building\n").repeated(1000) + b, "b:failed");
    addRow("long comment before", "<!--" + QByteArray(5000, 'x') + a.mid(22) + "-->" + b, "b:failed");
    addRow("zeros after", a + QByteArray(9, '\0'), "a");
    addRow("several roots", a + "\xEF\xBB\xBF" + a + b, "a a b:failed");
    addRow("second document truncated", a + "<?xml version='1.0'?>\n", "a !");
    addRow("second root truncated", a + "<testsu", "a !");
    addRow("root of another format", a + "<test-run/>", "a !");
    addRow("record outside the root", a + "<testcase name='b'><failure/></testcase>", "a !");
    addRow("declares UTF-16", "<?xml version='1.0' encoding='utf-16'?>" + b, "b:failed");
    addRow("declaration in a log",
           "<testsuite><testcase name='é'><system-out><![CDATA[\n<?xml version='1.0' encoding='latin1'?>]]>"
           "</system-out></testcase></testsuite>",
           "é");
    addRow("DOCTYPE", "<!DOCTYPE testsuite [<!ENTITY n 'a'>]><testsuite><testcase name='&n;'/></testsuite>", "a");
    addRow("records in an external entity",
           "<!DOCTYPE testsuite [<!ENTITY more SYSTEM 'more.xml'>]><testsuite><testcase name='a'/>&more;</testsuite>",
           "a !");
    addRow("markup in a trace",
           "<testsuite><testcase name='a'><failure>at Cart.<init></failure></testcase><testcase name='b'/></testsuite>",
           "a:failed b !");
    addRow("quote in a value", "<testsuite><testcase name='it's'><failure/></testcase></testsuite>", "it's:failed !");
    addRow("truncated inside a record", "<testsuite><testcase name='a'/><testcase name='b'><system-out>x", "a !");

    const QByteArray json = createCtrfDocument("{`name`:`a`,`status`:`passed`}");
    addRow("JSON: text around", "[INFO] starting\n" + json + "\ndone", "a");
    addRow("JSON: long text before", QByteArray("building\n").repeated(1000) + json, "a");
    addRow("JSON: several documents", json + json, "a a");
    addRow("JSON: nonstandard numbers",
           createCtrfDocument("{`name`:`a`,`status`:`passed`,`duration`:NaN,`n`:99999999999999999999999,},"), "a");
    addRow("JSON: syntax error in the middle",
           createCtrfDocument("{`name`:`a`,`status`:`passed`},{`name`:oops},{`name`:`c`}"), "a !");
    addRow("JSON: truncated inside a record",
           createCtrfDocument("{`name`:`a`,`status`:`passed`},{`status`:`passed`,`name`:`b`}").chopped(4), "a !");
}

void MalformedInputTest::repairsMalformedStructure()
{
    QFETCH(QByteArray, content);
    QFETCH(QByteArray, expected);
    QCOMPARE(formatFileOutline(
                 readBytes(content, content.contains("results") ? QStringLiteral("r.json") : QStringLiteral("r.xml"))),
             expected);
}

void MalformedInputTest::preservesLogAcrossChunks()
{
    for (const char *line : {"größe ]] fine\n", "größe ]] \x1b[0m\n"}) {
        const QByteArray log = QByteArray(line).repeated(600'000);
        const ResultFilePtr file =
            readBytes("<testsuite><testcase name='" + QByteArray(9'000'000, 'n') + "'><system-out><![CDATA[" + log +
                      "]]></system-out></testcase></testsuite>");
        QVERIFY(file->problems.empty());
        QCOMPARE(file->tests.at(0).name.size(), 9'000'000);
        QVERIFY(file->tests.at(0).detail->standardOutput == log.toStdString());
    }
}

void MalformedInputTest::decodesDeclaredCodePage()
{
    QCOMPARE(formatFileOutline(
                 readBytes("<?xml version='1.0' encoding='windows-1252'?><testsuite><testcase name='\x80\xe9'/>"
                           "</testsuite>")),
             "€é");
}

void MalformedInputTest::reportsErrorLineNumber()
{
    const auto getFirstProblem = [](const QByteArray &bytes) { return readBytes(bytes)->problems.at(0); };
    const Problem syntaxError =
        getFirstProblem("text\n<?xml version='1.0'?>\n<!--\n-->\n<testsuite>\x1b\n<a b='1' b='2'/>\n");
    QCOMPARE(syntaxError.line, 6);
    QCOMPARE(syntaxError.path, u"/results/results.xml");
    QVERIFY(!syntaxError.truncated);
    const Problem truncation = getFirstProblem("<testsuite>\n<testcase>\n<fail");
    QCOMPARE(truncation.line, 3);
    QVERIFY(truncation.truncated);
    QCOMPARE(getFirstProblem(createCtrfDocument("\n\n?\n")).line, 3);
}

void MalformedInputTest::rejectsInputExceedingLimit_data()
{
    QTest::addColumn<QByteArray>("content");
    QTest::addColumn<QString>("limit");
    QByteArray exponentialEntities = "<!ENTITY e0 'ha'>";
    QByteArray chain;
    QByteArray subtests = "TAP version 14\n";
    for (int level = 1; level < 1000; ++level) {
        const QByteArray name = "<!ENTITY e" + QByteArray::number(level) + " '";
        const QByteArray reference = "&e" + QByteArray::number(level - 1) + ';';
        exponentialEntities += level < 12 ? name + reference.repeated(10) + "'>" : QByteArray();
        chain += name + reference + "'>";
        subtests += QByteArray(level, ' ') + "ok\n";
    }
    const auto createDocumentWithDtd = [](const QByteArray &declarations) {
        return QByteArray("<!DOCTYPE t [" + declarations + "]><testsuite><testcase name='&e11;'/></testsuite>");
    };
    QTest::newRow("XML depth") << QByteArray("<testsuite>").repeated(200'000) << "512";
    QTest::newRow("repaired XML depth") << "<testsuite>&" + QByteArray("<a></b>").repeated(200'000) << "512";
    QTest::newRow("record size") << "<testsuite><testcase>" + QByteArray("<a/>").repeated(1'000'001) << "One record";
    QTest::newRow("JSON depth") << createCtrfDocument(QByteArray(200'000, '[')) << "512";
    QTest::newRow("TAP depth") << subtests << "512";
    QTest::newRow("entity expansion") << createDocumentWithDtd(exponentialEntities) << "8 MiB";
    QTest::newRow("entity chain") << createDocumentWithDtd(chain) << "100";
    QTest::newRow("default value") << createDocumentWithDtd("<!ATTLIST testcase a CDATA '" + QByteArray(999, 'x') +
                                                            "'>")
                                   << "DOCTYPE";
}

void MalformedInputTest::rejectsInputExceedingLimit()
{
    QFETCH(QByteArray, content);
    QFETCH(QString, limit);
    const ResultFilePtr file = readBytes(content);
    QVERIFY(file && !file->problems.empty());
    QVERIFY2(formatDiagnostic(file->problems.back().diagnostic).contains(limit),
             qPrintable(formatDiagnostic(file->problems.back().diagnostic)));
}

void MalformedInputTest::ignoresExternalEntities()
{
    const TemporaryDirectory directory;
    const QByteArray url = QUrl::fromLocalFile(directory.writeFile(QStringLiteral("private"), "secret")).toEncoded();
    const ResultFilePtr file =
        readBytes("<!DOCTYPE t SYSTEM '" + url + "' [<!ENTITY x SYSTEM '" + url +
                  "'>]><testsuite><testcase name='a'><failure>[&x;&nbsp;]</failure></testcase></testsuite>");
    QCOMPARE(formatTestFields(*file, "a"), ";format=junit;trace=[&nbsp;];");
    QCOMPARE(formatFileOutline(file), "a:failed !");
}

void MalformedInputTest::stopsWhenCancelled()
{
    Task task;
    task.cancel();
    QVERIFY(readResults("<testsuite><testcase/></testsuite>", {}, task)->tests.empty());
}

void MalformedInputTest::describesUnsupportedFiles_data()
{
    QTest::addColumn<QByteArray>("content");
    QTest::addColumn<QString>("expectedDescription");
    const auto addRow = [](const char *name, const QByteArray &content, const char *expectedDescription) {
        QTest::newRow(name) << content << QString::fromUtf8(expectedDescription);
    };
    addRow("results.mat", "MATLAB 5.0 MAT-file", "producingJUnitFormat");
    addRow("results.mldatx", "PK\x03\x04", "producingJUnitFormat");
    addRow("report.pdf", "%PDF-1.7", "JUnit XML");
    addRow("index.html", "<!DOCTYPE html>\n<html><body>\n<testsuite>", "JUnit XML");
    addRow("pom.xml", "<?xml version='1.0'?>\n<project>\n<testsuite/></project>", "<project>");
    addRow("README.md", "An example:\n<testsuite><testcase/></testsuite>", "text");
    addRow("package.json", "{\"name\": \"shop\"}", "JSON");
    addRow("go.txt", "ok  \tshop/cart\t0.1s\n", "text");
    addRow("program", QByteArray("\x7f\0\0", 3), "binary");
    addRow("empty.xml", "", "empty");
    // These share a root element or key with a result format, so only a full parse rejects them.
    addRow("cppunit.xml", "<TestRun><FailedTests/></TestRun>", "");
    addRow("Build.xml", "<Site BuildName='b'><Build/></Site>", "");
    addRow("allure1.xml", "<ns2:test-suite start='1'/>", "");
    addRow("app.manifest", "<assembly manifestVersion='1.0'/>", "");
    addRow("steps.xml", "<TestCase name='a'><Step/></TestCase>", "");
    addRow("search.json", "{\"results\": [], \"tool\": 1}", "");
}

void MalformedInputTest::describesUnsupportedFiles()
{
    QFETCH(QByteArray, content);
    QFETCH(QString, expectedDescription);
    const QString name = QString::fromUtf8(QTest::currentDataTag());
    QCOMPARE(formatFileOutline(readBytes(content, name)), "none");
    const QString description =
        sniffFormat(content.toStdString(), name)
            .description.transform([](const Diagnostic &diagnostic) { return formatDiagnostic(diagnostic); })
            .value_or(QString());
    QVERIFY2(description.contains(expectedDescription), qPrintable(description));
}

void MalformedInputTest::parsesDurations_data()
{
    QTest::addColumn<double>("expected");
    QTest::newRow("4.5e-05") << 0.045;
    QTest::newRow("1,234.56") << 1234560.0;
    QTest::newRow("1.234,56") << 1234560.0;
    QTest::newRow("1,234,567") << 1234567000.0;
    QTest::newRow("0,797") << 797.0;
    QTest::newRow("1.5s") << 1500.0;
    QTest::newRow("1.02:03:04.5") << 93784500.0;
    for (const char *unknown : {"-1", "NaN", " ", "1e999", "3 weeks"})
        QTest::newRow(unknown) << unknownDuration;
}

void MalformedInputTest::parsesDurations()
{
    QFETCH(double, expected);
    QCOMPARE(parseDuration(QTest::currentDataTag()), expected);
}

void MalformedInputTest::parsesDates_data()
{
    QTest::addColumn<QString>("expected");
    QTest::newRow("2026-03-02T10:15:00.1234567+01:00") << "2026-03-02T09:15:00.123Z";
    QTest::newRow("2026-03-02 09:15:00") << "2026-03-02T09:15:00";
    QTest::newRow("2026-03-02T09:15:00 CST") << "2026-03-02T09:15:00";
    for (const char *equivalent :
         {"Mon, 02 Mar 2026 09:15:00 GMT", "2 Mar 2026, 09:15:00 UTC", "1772442900000", "1772442900"})
        QTest::newRow(equivalent) << "2026-03-02T09:15:00Z";
    for (const char *invalid : {"1970-01-01T00:00:00", "0001-01-01 00:00:00Z", "2018-38-06", "03/02/2026", "tbd", "0"})
        QTest::newRow(invalid) << "";
}

void MalformedInputTest::parsesDates()
{
    QFETCH(QString, expected);
    QCOMPARE(QString::fromStdString(parseTimestamp(QTest::currentDataTag()).toIso()), expected);
}

QTEST_GUILESS_MAIN(MalformedInputTest)
#include "tst_malformedinput.moc"
