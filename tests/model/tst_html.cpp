#include "model/export/html/html.h"
#include "tests/support/results.h"

#include <QBuffer>
#include <QTest>

using namespace assay;
using namespace assay::testing;

/// HTML report tests that do not require a browser. tests/report tests the page itself.
class HtmlTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        CaseSpecs tests;
        for (int number = 0; number < 5000; ++number)
            tests.emplace_back("test" + QByteArray::number(number), number % 5 == 0 ? Failed : Passed, "disk full");
        m_directory.writeFile(QStringLiteral("TEST-cart.xml"), makeJUnitXml("Cart", tests));
        m_scope.triage = loadTestTriage(m_directory.path());
    }

    void outputIsDeterministic() { QCOMPARE(renderReport(m_scope), renderReport(m_scope)); }

    void truncatesSummaryWithOmittedCount()
    {
        const QByteArray html = renderReport(m_scope);
        QCOMPARE(html.count("Cart.test"), 10);
        QVERIFY(html.contains("and 990 more"));
    }

    void countsOnlyRecordsInScope()
    {
        const QByteArray html = renderReport({m_scope.triage, {{RecordId(0), RecordId(1)}}, QStringLiteral("<two>")});
        QVERIFY(html.contains("1 failed of 2 "));
        QVERIFY(html.contains("included: &lt;two&gt;"));
    }

    void writesNothingWhenCancelled()
    {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        Task task;
        task.cancel();
        QVERIFY(!writeHtml(buffer, m_scope, task));
        QVERIFY(buffer.data().isEmpty());
    }

    void failsOnDeviceError()
    {
        QBuffer closed;
        Task task;
        QTest::ignoreMessage(QtWarningMsg, "QIODevice::write (QBuffer): device not open");
        QVERIFY(!writeHtml(closed, m_scope, task));
        QVERIFY(task.total() > 0);
        QCOMPARE(task.completed(), task.total());
    }

private:
    static QByteArray renderReport(const ExportScope &scope)
    {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        Task task;
        if (!writeHtml(buffer, scope, task))
            qFatal("renderReport: writeHtml() failed");
        return buffer.data();
    }

    TemporaryDirectory m_directory;
    ExportScope m_scope;
};

QTEST_GUILESS_MAIN(HtmlTest)
#include "tst_html.moc"
