#include "windowdriver.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace assay;
using namespace assay::testing;

namespace {

/// Four failures: two symptoms of one cause, and two locator timeouts that are causes of their own.
QString getResultsPath()
{
    return getFixturePath("notes-v1/TEST-depot.xml");
}

QByteArray runCommand(const QString &commandLine)
{
    QProcess process;
    process.start(QStringLiteral(ASSAY_PROGRAM), commandLine.split(u' ') << getResultsPath());
    process.waitForFinished();
    return process.readAllStandardOutput();
}

} // namespace

class TestCauseViews : public WindowTestBase {
    Q_OBJECT

    void openCausesView()
    {
        windowDriver().dropPaths({getResultsPath()});
        windowDriver().triggerMenuItem(u"View", u"Causes");
    }

    size_t countCauses() { return windowDriver().currentListView().testModel().listing()->groups.size(); }

    /// Clicks the last row that displays `title`, or starts with it.
    void clickTitle(QStringView title, Qt::KeyboardModifiers modifiers = {})
    {
        const TestListModel &model = windowDriver().currentListView().testModel();
        int row = model.rowCount() - 1;
        while (row > 0 && !model.makeRowText(row).title.startsWith(title))
            --row;
        windowDriver().clickRow(row, modifiers);
    }

private slots:
    void init() { resetFixture(); }
    void cleanup() { closeWindow(); }

    void mergeCanBeUndoneAndSurvivesRestart()
    {
        openCausesView();
        QCOMPARE(countCauses(), 3U);
        clickTitle(u"zooms");
        clickTitle(u"filters", Qt::ControlModifier);
        windowDriver().pressKey(Qt::Key_M, Qt::ControlModifier);
        QTRY_COMPARE(countCauses(), 2U);
        windowDriver().pressKey(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(countCauses(), 3U);
        windowDriver().triggerMenuItem(u"Causes", u"Redo");
        QTRY_COMPARE(countCauses(), 2U);

        restartWindow();
        openCausesView();
        QCOMPARE(countCauses(), 2U);
    }

    void splitMakesSymptomItsOwnCause()
    {
        openCausesView();
        clickTitle(u"reportsDistance");
        windowDriver().pressKey(Qt::Key_U, Qt::ControlModifier);
        QTRY_COMPARE(countCauses(), 4U);
        windowDriver().pressKey(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(countCauses(), 3U);
    }

    void summariesShowSymptomsWithEvidence()
    {
        for (const QString &command : {QStringLiteral("summary"), QStringLiteral("export --format markdown")}) {
            const QByteArray output = runCommand(command).simplified();
            QVERIFY2(output.contains("expected: <12 km>") && output.contains("also mentions IllegalStateException"),
                     output);
        }
    }

    void jsonListsSymptomsOfEachCause()
    {
        const QJsonValue cause =
            QJsonDocument::fromJson(runCommand(QStringLiteral("export --format json")))[u"causes"][0];
        QCOMPARE(cause[u"tests"].toArray().size(), 2);
        QCOMPARE(cause[u"symptoms"].toArray().size(), 2);
        QCOMPARE(cause[u"symptoms"][0][u"title"], cause[u"title"]);
        QCOMPARE(cause[u"symptoms"][1][u"tests"][0], cause[u"tests"][1]);
        QCOMPARE(cause[u"symptoms"][1][u"evidence"][0][u"kind"].toString(), u"mentioned_type");
    }
};

QTEST_MAIN(TestCauseViews)
#include "tst_causeviews.moc"
