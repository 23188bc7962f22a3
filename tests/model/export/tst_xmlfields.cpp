#include "model/diagnosis/headline.h"
#include "model/export/export.h"
#include "tests/support/results.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace assay;
using namespace assay::testing;

namespace {

TriagePtr loadXml(const QByteArray &xml)
{
    return loadTestTriage(TemporaryDirectory().writeFile(QStringLiteral("results.xml"), xml));
}

QByteArray exportBytes(const TriagePtr &triage, ExportFormat format)
{
    QBuffer buffer;
    Task task;
    const bool isWritten = buffer.open(QIODevice::WriteOnly) && writeExport(buffer, format, {.triage = triage}, task);
    return isWritten ? buffer.data() : QByteArray();
}

QJsonValue exportFirstRun(const TriagePtr &triage)
{
    return QJsonDocument::fromJson(exportBytes(triage, ExportFormat::Json))[u"runs"][0];
}

} // namespace

/// Tests that fields of XML results are preserved from the file to an export.
class XmlFieldsTest : public QObject {
    Q_OBJECT

private slots:
    void omitsCTestEnvironmentFromExports()
    {
        const TriagePtr triage =
            loadXml("<Site BuildName='b'><Testing><Test Status='failed'><Name>logs_in</Name><Results>"
                    "<NamedMeasurement name='Environment'><Value>A=private-1</Value></NamedMeasurement>"
                    "<NamedMeasurement name='Command Line'><Value>run private-2</Value></NamedMeasurement>"
                    "</Results></Test></Testing></Site>");
        QCOMPARE(triage->snapshot().detail(RecordId(0)).privateProperties.size(), 2U);
        for (const ExportFormat format : {ExportFormat::Json, ExportFormat::JUnit, ExportFormat::Csv}) {
            const QByteArray bytes = exportBytes(triage, format);
            QVERIFY(bytes.contains("logs_in"));
            QVERIFY(!bytes.contains("private-"));
        }
    }

    void marksStartTimeTakenFromSuite()
    {
        const TriagePtr triage = loadXml("<testsuite timestamp='2026-03-02T09:00:00Z'><testcase name='a'/>"
                                         "<testcase name='b' timestamp='2026-03-02T09:00:05Z'/></testsuite>");
        const QJsonValue tests = exportFirstRun(triage)[u"tests"];
        QVERIFY(tests[0][u"started"].toString().startsWith(u"2026-03-02T09:00:00"));
        QVERIFY(tests[0][u"started_from_suite"].toBool());
        QVERIFY(tests[1][u"started"].toString().startsWith(u"2026-03-02T09:00:05"));
        QVERIFY(tests[1][u"started_from_suite"].isUndefined());
        QVERIFY(!triage->snapshot().test(RecordId(0)).started.isValid());
    }

    void listsResultFileAsRunAttachment()
    {
        const QJsonValue attachment = exportFirstRun(loadXml(makeJUnitXml("Cart", {"adds"})))[u"attachments"][0];
        QCOMPARE(attachment[u"path"].toString(), u"results.xml");
        QVERIFY(attachment[u"is_result_file"].toBool());
    }

    void roundTripsOwnerAttribute()
    {
        const QByteArray xml =
            exportBytes(loadXml("<testsuite><testcase name='a' owner='Ana'/></testsuite>"), ExportFormat::JUnit);
        QVERIFY(xml.contains(" owner=\"Ana\""));
        const TriagePtr triage = loadXml(xml);
        const TestDetail &detail = triage->snapshot().detail(RecordId(0));
        QVERIFY(detail.owner == "Ana");
        QVERIFY(detail.properties.empty());
    }

    void omitsAttachmentMarkerFromHeadline()
    {
        const TriagePtr triage = loadXml("<testsuite><testcase name='a'><failure/><system-out>opening the page\n"
                                         "[[ATTACHMENT|failed.png]]</system-out></testcase></testsuite>");
        QCOMPARE(formatHeadline(triage->snapshot().test(RecordId(0))), u"opening the page");
    }
};

QTEST_GUILESS_MAIN(XmlFieldsTest)
#include "tst_xmlfields.moc"
