#include "model/presentation/history/knownissuestore.h"
#include "model/store/history/historydatabase.h"
#include "tests/support/datedreports.h"
#include "tests/support/platformskips.h"
#include "windowdriver.h"

#include <QStatusBar>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

class TestHistoryWindow : public WindowTestBase {
    Q_OBJECT

    QString getHistoryPath() const { return m_configDirectory->path(u"history.sqlite"_s); }

    void restartWithHistory()
    {
        restartWindow();
        windowDriver().window.setHistoryPath(getHistoryPath());
        windowDriver().waitUntilIdle();
    }

    std::vector<StoredRunInfo> listRuns() const
    {
        return HistoryDatabase::read(getHistoryPath(), [](HistoryDatabase &history) { return history.listRuns(); })
            .value();
    }

    void recordAndDeleteNightlies()
    {
        const QString nightly = writeNightlies(*m_resultsDirectory);
        windowDriver().dropPaths({nightly});
        restartWithHistory();
        QVERIFY(QDir(nightly).removeRecursively());
    }

private slots:
    void init()
    {
        resetFixture();
        restartWithHistory();
    }

    void cleanup() { closeWindow(); }

    void restartedWindowClassifiesAndFiltersByCount()
    {
        recordAndDeleteNightlies();
        windowDriver().dropPaths({writePullRequest(*m_resultsDirectory)});
        QCOMPARE(windowDriver().titleSummary(), u"3 failed of 4");
        windowDriver().clickButton(u"1 also failing on main");
        QCOMPARE(windowDriver().joinRowNames(), u"broken");
        windowDriver().clickButton(u"1 flaky");
        QCOMPARE(windowDriver().joinRowNames(), u"racy");
        windowDriver().clickButton(u"1 new");
        QCOMPARE(windowDriver().joinRowNames(), u"adds");
        windowDriver().clickButton(u"1 new");
        QCOMPARE(windowDriver().window.centerPane().filter().query, QString());
    }

    void welcomePageOpensRecentProject()
    {
        recordAndDeleteNightlies();
        windowDriver().clickButton(u"Cart · run-5");
        QCOMPARE(windowDriver().titleSummary(), u"1 failed of 4");
        QCOMPARE(windowDriver().triage().failures.counts(), (ClassificationCounts{0, 1, 0}));
    }

    void historyViewRenamesPinsAndDeletes()
    {
        recordAndDeleteNightlies();
        windowDriver().triggerMenuItem(u"File", u"History");
        windowDriver().clickButton(u"Rename");
        auto *editor = QApplication::activeModalWidget()->findChild<QLineEdit *>();
        QTest::keyClicks(editor, u"release"_s);
        QTest::keyClick(editor, Qt::Key_Return);
        QTRY_COMPARE(listRuns().back().title, u"release");
        windowDriver().waitUntilIdle();
        windowDriver().clickButton(u"Pin");
        QVERIFY(listRuns().back().isPinned);
        windowDriver().clickButton(u"Delete");
        windowDriver().clickButton(u"Yes");
        QCOMPARE(listRuns().size(), 4U);
    }

    void sampleIsNotRecorded()
    {
        windowDriver().clickButton(u"Try the Sample");
        QVERIFY(windowDriver().window.workspace().triage());
        QVERIFY(!QFileInfo::exists(getHistoryPath()));
    }

    void sampleShowsClassificationLogComparisonAndSuspect()
    {
        windowDriver().clickButton(u"Try the Sample");
        const auto hasText = [this](QStringView text) {
            return collectAccessibleText(windowDriver().window).contains(text);
        };
        QVERIFY(hasText(u"5 also failing on main"));
        QTRY_VERIFY(hasText(u"Lines that differ from run-411"));
        SKIP_ON_WINDOWS_WITHOUT_GIT();
        QTRY_VERIFY(hasText(u"warehouses.find(region).orElseThrow()"));
        windowDriver().pressKey(Qt::Key_B, Qt::ControlModifier);
        QTRY_VERIFY(hasText(u"Take stock from the nearest warehouse"));
        windowDriver().pressKey(Qt::Key_2, Qt::ControlModifier);
        const QString cause = windowDriver().currentListView().testModel().makeRowText(0).summary;
        QVERIFY2(cause.contains(u"3 symptom") && cause.contains(u"@shop/inventory"), qPrintable(cause));
        QCOMPARE(Settings(m_configDirectory->path(QStringLiteral("settings.ini"))).projectCheckouts().size(), 0);
    }

    void preferenceTurnsRecordingOff()
    {
        windowDriver().triggerMenuItem(u"File", u"Preferences");
        windowDriver().clickButton(u"Record the runs");
        windowDriver().clickButton(u"OK");
        openRuns();
        QVERIFY(!QFileInfo::exists(getHistoryPath()));
    }

    void damagedHistoryIsReportedAndResultsOpen()
    {
        m_configDirectory->writeFile(u"history.sqlite"_s, QByteArray(5000, 'x'));
        openRuns();
        QCOMPARE(windowDriver().titleSummary(), u"3 failed of 8");
        QVERIFY((windowDriver().window.statusBar()->currentMessage() + collectAccessibleText(windowDriver().window))
                    .contains(u"is damaged"));
        QCOMPARE(QFileInfo(getHistoryPath()).size(), 5000);
    }

    void marksAllSelectedCausesAsKnownIssues()
    {
        const TemporaryDirectory checkout;
        windowDriver().window.workspace().setCheckout(checkout.path());
        windowDriver().dropPaths({writePullRequest(*m_resultsDirectory)});
        windowDriver().clickRow(0);
        windowDriver().clickRow(1, Qt::ShiftModifier);
        windowDriver().pressKey(Qt::Key_K, Qt::ControlModifier);
        windowDriver().clickButton(u"Share with the team");
        windowDriver().clickButton(u"Save");
        QCOMPARE(readKnownIssues(getKnownIssuesPath(checkout.path())).issues.size(), 2U);
        QCOMPARE(windowDriver().triage().knownFailures->issueIndexes.size(), 2U);
        QCOMPARE(windowDriver().titleSummary(), u"3 failed of 4");
    }
};

QTEST_MAIN(TestHistoryWindow)
#include "tst_historywindow.moc"
