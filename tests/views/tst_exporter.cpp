#include "tests/support/results.h"
#include "views/dialogs/export/exportdialog.h"
#include "views/dialogs/export/exporter.h"
#include "views/dialogs/export/pdfreport.h"
#include "views/widgets/common/workspace.h"

#include <QBuffer>
#include <QDesktopServices>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>
#include <QProgressBar>
#include <QPushButton>
#include <QTest>

using namespace assay;
using namespace assay::testing;

namespace {

QByteArray readFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QAbstractButton *findButton(const QWidget *parent, const char *prefix)
{
    for (QAbstractButton *button : parent->findChildren<QAbstractButton *>()) {
        if (button->isVisibleTo(parent) && button->text().remove(u'&').startsWith(QLatin1String(prefix)))
            return button;
    }
    return nullptr;
}

void clickButton(const QWidget *parent, const char *prefix)
{
    QAbstractButton *button = findButton(parent, prefix);
    QVERIFY2(button, prefix);
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
}

/// Exports `results` as PDF and returns the output of pdftotext, with a form feed after each page.
QString extractPdfText(const TemporaryDirectory &results)
{
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    Task task;
    if (!writePdf(pdf, {.triage = loadTestTriage(results.path())}, task))
        return {};
    QProcess reader;
    reader.start(
        QStringLiteral("pdftotext"),
        {QStringLiteral("-layout"), results.writeFile(QStringLiteral("a.pdf"), pdf.data()), QStringLiteral("-")});
    return reader.waitForFinished() ? QString::fromUtf8(reader.readAll()) : reader.errorString();
}

/// A window with two runs loaded and the export dialog open.
struct ExportFixture {
    explicit ExportFixture(const QString &filterDescription = {})
    {
        directory.writeFile(QStringLiteral("in/run-1/TEST-cart.xml"),
                            makeJUnitXml("Cart", {"adds", "pays", "retired"}));
        input = directory.writeFile(QStringLiteral("in/run-2/TEST-cart.xml"),
                                    makeJUnitXml("Cart", {"adds", {"pays", Failed}, {"ships", Failed}}));
        workspace.setTriage(loadTestTriage(directory.path(QStringLiteral("in"))));
        const Snapshot &snapshot = workspace.triage()->snapshot();
        window.show();
        exporter.start({findRecordByName(snapshot, "ships"), findRecordByName(snapshot, "pays")}, filterDescription);
        dialog = window.findChild<ExportDialog *>();
    }

    void typePath(const QString &path) const
    {
        auto *edit = dialog->findChild<QLineEdit *>();
        edit->selectAll();
        QTest::keyClicks(edit, path);
    }

    QString message() const { return dialog->findChild<QLabel *>(QStringLiteral("message"))->text(); }
    bool isDone() const { return findButton(dialog, "Open") != nullptr; }

    TemporaryDirectory directory;
    QString input;
    Workspace workspace{directory.path(QStringLiteral("notes.json"))};
    QWidget window;
    Exporter exporter{workspace, &window};
    QPointer<ExportDialog> dialog;
};

} // namespace

class ExporterTest : public QObject {
    Q_OBJECT

public slots:
    void onUrlOpened(const QUrl &url) { m_openedUrl = url; }

private slots:
    void writesEachFormat_data()
    {
        QTest::addColumn<QString>("extension");
        QTest::addColumn<QByteArray>("signature");
        QTest::newRow("HTML") << "html" << QByteArray("<!DOCTYPE html>");
        QTest::newRow("PDF") << "pdf" << QByteArray("%PDF-");
        QTest::newRow("Markdown") << "md" << QByteArray("### ");
        QTest::newRow("JSON") << "json" << QByteArray("\"version\"");
        QTest::newRow("JUnit") << "xml" << QByteArray("<testsuites");
        QTest::newRow("CSV") << "csv" << QByteArray("outcome,run,");
    }

    void writesEachFormat()
    {
        QFETCH(QString, extension);
        QFETCH(QByteArray, signature);
        ExportFixture fixture;
        fixture.typePath(fixture.directory.path(QStringLiteral("out.html")));
        clickButton(fixture.dialog, QTest::currentDataTag());
        clickButton(fixture.dialog, "Export");
        QTRY_VERIFY(fixture.isDone());
        QVERIFY(readFile(fixture.directory.path(QStringLiteral("out.") + extension)).contains(signature));
    }

    void exportsSelectedScope_data()
    {
        QTest::addColumn<int>("tests");
        QTest::addColumn<int>("failed");
        QTest::newRow("All runs") << 6 << 2;
        QTest::newRow("This run") << 3 << 2;
        QTest::newRow("Current filter") << 2 << 2;
    }

    void exportsSelectedScope()
    {
        ExportFixture fixture(QStringLiteral("is:failed"));
        // Simulate a watched directory changing while the dialog is open.
        fixture.workspace.setTriage({});
        fixture.typePath(fixture.directory.path(QStringLiteral("out")));
        clickButton(fixture.dialog, "JUnit");
        clickButton(fixture.dialog, QTest::currentDataTag());
        QTest::keyClick(fixture.dialog, Qt::Key_Return);
        QTRY_VERIFY(fixture.isDone());
        const Totals totals = loadTestTriage(fixture.directory.path(QStringLiteral("out.xml")))->snapshot().totals;
        QTEST(totals.testCount(), "tests");
        QTEST(totals.failed, "failed");
    }

    void filterScopeIsDisabledWithoutFilter()
    {
        const ExportFixture fixture;
        QVERIFY(!findButton(fixture.dialog, "Current filter")->isEnabled());
    }

    void opensExportedFile()
    {
        ExportFixture fixture;
        const QString path = fixture.directory.path(QStringLiteral("out.html"));
        fixture.typePath(path);
        clickButton(fixture.dialog, "Export");
        QTRY_VERIFY(fixture.isDone());
        QDesktopServices::setUrlHandler(QStringLiteral("file"), this, "onUrlOpened");
        clickButton(fixture.dialog, "Open");
        QDesktopServices::unsetUrlHandler(QStringLiteral("file"));
        QCOMPARE(m_openedUrl, QUrl::fromLocalFile(path));
        QTRY_VERIFY(!fixture.dialog);
    }

    void confirmsBeforeOverwriting()
    {
        ExportFixture fixture;
        const QString path = fixture.directory.writeFile(QStringLiteral("out.html"), "old");
        fixture.typePath(path);
        for (const char *answer : {"Cancel", "Replace"}) {
            QCOMPARE(readFile(path), "old");
            clickButton(fixture.dialog, "Export");
            QTRY_VERIFY(fixture.dialog->findChild<QMessageBox *>());
            clickButton(fixture.dialog->findChild<QMessageBox *>(), answer);
            QTRY_VERIFY(!fixture.dialog->findChild<QMessageBox *>() && !fixture.exporter.isBusy());
        }
        QVERIFY(readFile(path).startsWith("<!DOCTYPE html>"));
    }

    void neverOverwritesInputFile()
    {
        for (const char *format : {"JUnit", "PDF"}) {
            ExportFixture fixture;
            const QByteArray before = readFile(fixture.input);
            clickButton(fixture.dialog, format);
            fixture.typePath(fixture.input);
            clickButton(fixture.dialog, "Export");
            QTRY_VERIFY(fixture.message().contains(u"not overwritten"));
            QCOMPARE(readFile(fixture.input), before);
        }
    }

    void reportsWriteError()
    {
        ExportFixture fixture;
        fixture.typePath(fixture.input + QStringLiteral("/out.html"));
        clickButton(fixture.dialog, "Export");
        QTRY_VERIFY(fixture.message().startsWith(u"Could not write"));
        QVERIFY(findButton(fixture.dialog, "Export"));
    }

    void showsProgressAndCancels()
    {
        ExportFixture fixture;
        const QString path = fixture.directory.path(QStringLiteral("out.html"));
        fixture.typePath(path);
        clickButton(fixture.dialog, "Export");
        QVERIFY(fixture.exporter.isBusy());
        QVERIFY(fixture.dialog->findChild<QProgressBar *>()->isVisible());
        clickButton(fixture.dialog, "Cancel");
        QVERIFY(!fixture.exporter.isBusy());
        QTRY_VERIFY(!fixture.dialog);
        QVERIFY(!QFile::exists(path));
    }

    void pdfHasTotalsCausesAndFailures()
    {
        const TemporaryDirectory results;
        results.writeFile(
            QStringLiteral("TEST-cart.xml"),
            makeJUnitXml("Cart", {"adds", {"pays", Failed, "&lt;b>card declined"}, {"ships", PassedOnRetry}}));
        const QString text = extractPdfText(results);
        for (const char *expected : {"1 failed of 3", "<b>card declined", "Cart.pays", "Flaky tests", "Cart.ships"})
            QVERIFY2(text.contains(QLatin1String(expected)), qPrintable(text));
        QCOMPARE(text.count(u'\f'), 1);
    }

    void pdfExplainsAnIncompleteRun()
    {
        const TemporaryDirectory results;
        results.writeFile(QStringLiteral("run-1/TEST-cart.xml"),
                          makeJUnitXml("Cart", {"adds", "removes", "lists", {"pays", Failed}}));
        results.writeFile(QStringLiteral("run-2/TEST-cart.xml"), makeJUnitXml("Cart", {"adds", "removes", "lists"}));
        const QString text = extractPdfText(results);
        QVERIFY2(text.contains(u"failed in the baseline did not run"), qPrintable(text));
    }

    void pdfIsPaginatedAndReportsOmittedCount()
    {
        CaseSpecs tests;
        for (int number = 0; number < 500; ++number)
            tests.emplace_back("test" + QByteArray::number(number), Failed, "disk full");
        const TemporaryDirectory results;
        results.writeFile(QStringLiteral("TEST-cart.xml"), makeJUnitXml("Cart", tests));
        const QString text = extractPdfText(results);
        QVERIFY2(text.contains(u"475 more") && text.contains(u"page 2"), qPrintable(text));
        QCOMPARE(text.count(u'\f'), 2);
    }

private:
    QUrl m_openedUrl;
};

QTEST_MAIN(ExporterTest)
#include "tst_exporter.moc"
