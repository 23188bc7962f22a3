#include "views/panes/problems/problempanel.h"
#include "views/panes/sidebar/sidebar.h"
#include "views/widgets/common/searchbox.h"
#include "windowdriver.h"

#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QTreeView>

using namespace assay;
using namespace assay::testing;

/// Tests the main window's workflows through simulated user input.
class WindowTest : public WindowTestBase {
    Q_OBJECT

private slots:
    void init() { resetFixture(); }
    void cleanupTestCase() { closeWindow(); }

    void dropShowsFirstFailureWithTraceAndLog()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("deep/TEST-Pool.xml"), R"(<testsuite name="Pool"><testcase name="closes"/>
            <testcase name="opens"><failure message="refused">java.net.ConnectException: refused
	at shop.db.Pool.open(Pool.java:88)</failure><system-out>dialling port 5432</system-out></testcase></testsuite>)");
        QVERIFY(collectAccessibleText(windowDriver().window).contains(u"Drop test results here"));
        windowDriver().dropPaths({directory.path()});
        QCOMPARE(windowDriver().titleSummary(), u"1 failed of 2");
        QCOMPARE(windowDriver().currentTestName(), u"opens");
        QTRY_VERIFY(collectAccessibleText(windowDriver().window).contains(u"Pool.java:88"));
        QTRY_VERIFY(collectAccessibleText(windowDriver().window).contains(u"dialling port 5432"));
    }

    void secondDropAddsResults()
    {
        windowDriver().dropPaths({m_resultsDirectory->path(QStringLiteral("run-1"))});
        QCOMPARE(windowDriver().titleSummary(), u"2 failed of 7");
        windowDriver().dropPaths({m_resultsDirectory->path(QStringLiteral("run-2"))});
        QCOMPARE(windowDriver().titleSummary(), u"3 failed of 8");
        QCOMPARE(windowDriver().triage().snapshot().runs.size(), 2U);
        QCOMPARE(windowDriver().currentTestName(), u"signsIn");
        windowDriver().pressKey(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(windowDriver().window.windowTitle(), u"Assay");
        windowDriver().clickButton(u"run-1");
        QCOMPARE(windowDriver().titleSummary(), u"2 failed of 7");
    }

    void sampleOpensAndIsReplacedByDrop()
    {
        windowDriver().clickButton(u"Try the Sample");
        QCOMPARE(windowDriver().titleSummary(), u"15 failed of 62");
        QCOMPARE(windowDriver().triage().snapshot().runs.size(), 6U);
        QVERIFY(windowDriver().triage().snapshot().problems.empty());
        openRuns();
        QCOMPARE(windowDriver().triage().snapshot().runs.size(), 2U);
    }

    void malformedFileIsReportedAndOthersLoad()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("good.xml"), makeJUnitXml("Cart", {"adds"}));
        directory.writeFile(QStringLiteral("cut.xml"),
                            "<testsuite name='s'>\n<testcase name='a'/>\n<testcase name='b'><fail");
        windowDriver().dropPaths({directory.path()});
        QVERIFY(windowDriver().findWidget<ProblemPanel>().isVisible());
        const QAbstractItemModel &problems =
            *windowDriver().findWidget<ProblemPanel>().findChild<QTreeView *>()->model();
        QVERIFY(problems.index(0, ProblemModel::FileSection).data().toString().endsWith(u"cut.xml"));
        QCOMPARE(problems.index(0, ProblemModel::LineSection).data().toString(), u"3");
        QVERIFY(windowDriver().joinRowNames().contains(u"adds"));
        QVERIFY(collectAccessibleText(windowDriver().window).contains(u"may hide failures"));
    }

    void missingJobMakesTheRunIncomplete()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("run-1/cart.xml"), makeJUnitXml("Cart", {"adds", "removes", "lists"}));
        directory.writeFile(QStringLiteral("run-1/user.xml"), makeJUnitXml("User", {"greets"}));
        directory.writeFile(QStringLiteral("run-2/cart.xml"),
                            makeJUnitXml("Cart", {"adds", "removes", "lists", "pays"}));
        windowDriver().dropPaths({directory.path()});
        QVERIFY(windowDriver().window.windowTitle().startsWith(u"0 failed of 4 (incomplete)"));
        QVERIFY(collectAccessibleText(windowDriver().window).contains(u"because a job is missing"));
    }

    void directoryWithoutResultsShowsMessage()
    {
        windowDriver().dropPaths({m_configDirectory->path()});
        QVERIFY(collectAccessibleText(windowDriver().window).contains(u"No results found"));
    }

    void cancelRestoresPreviousResults()
    {
        openRuns();
        const TemporaryDirectory other;
        windowDriver().window.open({.paths = {other.writeFile(QStringLiteral("a.xml"), makeJUnitXml("Other", {"a"}))}});
        windowDriver().pressKey(Qt::Key_Escape);
        QCOMPARE(windowDriver().titleSummary(), u"3 failed of 8");
    }

    void searchesIncrementallyAndCompletesFields()
    {
        openRuns();
        windowDriver().pressKey(Qt::Key_Slash);
        windowDriver().typeText(QStringLiteral("SIGNS"));
        QCOMPARE(windowDriver().joinRowNames(), u"signsIn signsOut");
        windowDriver().pressKey(Qt::Key_Escape);
        QCOMPARE(windowDriver().currentListView().testModel().rowCount(), 8);

        windowDriver().pressKey(Qt::Key_Slash);
        windowDriver().typeText(QStringLiteral("sum"));
        QCOMPARE(windowDriver().joinRowNames(), u"totals");
        QCOMPARE(windowDriver().currentTestName(), u"totals");
        QVERIFY(windowDriver().currentListView().testModel().makeRowText(0).matchLength > 0);

        windowDriver().pressKey(Qt::Key_A, Qt::ControlModifier);
        windowDriver().typeText(QStringLiteral("is:fl"));
        QTRY_VERIFY(QApplication::activePopupWidget());
        windowDriver().pressKey(Qt::Key_Down);
        windowDriver().pressKey(Qt::Key_Return);
        QCOMPARE(windowDriver().findWidget<SearchBox>().text(), u"is:flaky ");
        QCOMPARE(windowDriver().joinRowNames(), u"waits");
    }

    void filtersByOutcomeAndSuite()
    {
        openRuns();
        windowDriver().clickButton(u"3 failed");
        QCOMPARE(windowDriver().joinRowNames(), u"signsIn signsOut totals");
        QTreeView &tree = *windowDriver().findWidget<Sidebar>().findChild<QTreeView *>();
        windowDriver().clickItem(tree, tree.model()->index(1, 0));
        QCOMPARE(windowDriver().joinRowNames(), u"totals");
        QVERIFY(collectAccessibleText(windowDriver().window).contains(u"Showing 1 of 8 · failed · Cart"));
        windowDriver().clickButton(u"Show All");
        QCOMPARE(windowDriver().currentListView().testModel().rowCount(), 8);
    }

    void sortsGroupsAndTogglesColumns()
    {
        openRuns();
        const QHeaderView &header = *windowDriver().currentListView().horizontalHeader();
        windowDriver().clickWidget(header.viewport(), {header.sectionViewportPosition(int(Column::Name)) + 40, 5});
        QCOMPARE(windowDriver().joinRowNames(), u"adds joins merges ships signsIn signsOut totals waits");
        windowDriver().pressKey(Qt::Key_2, Qt::ControlModifier);
        windowDriver().triggerMenuItem(u"Group By", u"Suite");
        QCOMPARE(windowDriver().window.centerPane().view(), View::Tests);
        QCOMPARE(windowDriver().joinRowNames(), u"[] joins signsIn signsOut [] adds merges ships totals waits");
        windowDriver().clickRow(0);
        QCOMPARE(windowDriver().joinRowNames(), u"[] [] adds merges ships totals waits");
        windowDriver().pressKey(Qt::Key_Right);
        QCOMPARE(windowDriver().currentListView().testModel().rowCount(), 10);
        QVERIFY(windowDriver().currentListView().isColumnHidden(int(Column::Owner)));
        windowDriver().triggerMenuItem(u"Columns", u"Owner");
        QVERIFY(!windowDriver().currentListView().isColumnHidden(int(Column::Owner)));
    }

    void groupsByEachField()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("a.xml"), R"(<test-run><test-suite type="Assembly" name="Shop">
            <test-case name="adds" classname="Cart" result="Failed"><properties><property name="Category" value="quick"/>
            <property name="Author" value="payments"/></properties><failure><message>wrong sum</message></failure>
            </test-case></test-suite></test-run>)");
        windowDriver().dropPaths({directory.path()});
        QStringList titles;
        for (const char16_t *field : {u"Cause", u"Suite", u"Class", u"File", u"Owner", u"Tag", u"Outcome"}) {
            windowDriver().triggerMenuItem(u"Group By", field);
            titles << windowDriver().currentListView().testModel().makeRowText(0).title;
        }
        QCOMPARE(titles.join(u'|'), u"wrong sum|Shop|Cart|(not given)|payments|quick|Failed");
    }

    void longDurationFitsColumnWidth()
    {
        const TemporaryDirectory directory;
        windowDriver().dropPaths({directory.writeFile(QStringLiteral("a.xml"),
                                                      "<testsuite><testcase name='slow' time='2878'/></testsuite>")});
        const QString duration =
            windowDriver().currentListView().testModel().index(0, int(Column::Duration)).data().toString();
        QVERIFY(windowDriver().currentListView().fontMetrics().horizontalAdvance(duration) + 12 <=
                windowDriver().currentListView().columnWidth(int(Column::Duration)));
    }

    void failureNavigationWrapsAround()
    {
        openRuns();
        QStringList visited;
        for (const Qt::Key key : {Qt::Key_F8, Qt::Key_N, Qt::Key_F8, Qt::Key_P}) {
            windowDriver().pressKey(key);
            visited << windowDriver().currentTestName();
        }
        QCOMPARE(visited.join(u' '), u"signsOut totals signsIn totals");
    }

    void historyNavigatesBackAndForward()
    {
        openRuns();
        windowDriver().pressKey(Qt::Key_J, Qt::ControlModifier);
        QCOMPARE(windowDriver().window.centerPane().view(), View::Causes);
        QCOMPARE(windowDriver().joinRowNames(), u"[] signsIn signsOut [] totals");

        const QRect strip = windowDriver().currentListView().visualRect(
            windowDriver().currentListView().testModel().index(4, int(Column::History)));
        windowDriver().clickWidget(windowDriver().currentListView().viewport(), {strip.left() + 8, strip.center().y()});
        QCOMPARE(windowDriver().runTitle(), u"run-1");
        QCOMPARE(windowDriver().currentTestName(), u"totals");
        QCOMPARE(windowDriver().titleSummary(), u"3 failed of 8");

        windowDriver().pressKey(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(windowDriver().runTitle(), u"run-2");
        QCOMPARE(windowDriver().window.centerPane().view(), View::Causes);
        windowDriver().pressKey(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(windowDriver().runTitle(), u"run-1");
    }

    void anyRunCanBeSelectedAsBaseline()
    {
        openRuns();
        windowDriver().pressKey(Qt::Key_4, Qt::ControlModifier);
        QCOMPARE(windowDriver().joinRowNames(), u"[] signsIn signsOut [] merges [] totals [] joins");
        windowDriver().pressKey(Qt::Key_Down, Qt::AltModifier);
        QVERIFY(collectAccessibleText(windowDriver().window).contains(u"No baseline"));
        for (QComboBox *box : windowDriver().window.findChildren<QComboBox *>()) {
            if (box->accessibleName() == u"Baseline")
                box->setFocus();
        }
        windowDriver().pressKey(Qt::Key_Up);
        QCOMPARE(windowDriver().joinRowNames(), u"[] merges [] signsIn signsOut [] totals [] joins");
    }

    void runsCanBeRenamedMergedSplitAndClosed()
    {
        openRuns();
        windowDriver().triggerMenuItem(u"Run", u"Rename");
        windowDriver().typeText(QStringLiteral("nightly"));
        windowDriver().pressKey(Qt::Key_Return);
        QCOMPARE(windowDriver().runTitle(), u"nightly");
        windowDriver().triggerMenuItem(u"Run", u"Merge");
        QCOMPARE(windowDriver().titleSummary(), u"5 failed of 15");
        windowDriver().triggerMenuItem(u"Run", u"Split");
        QCOMPARE(windowDriver().titleSummary(), u"3 failed of 8");
        windowDriver().triggerMenuItem(u"Run", u"Close");
        QCOMPARE(windowDriver().titleSummary(), u"2 failed of 7");
        windowDriver().triggerMenuItem(u"Run", u"Undo");
        QCOMPARE(windowDriver().runTitle(), u"run-2");
    }

    void copiesNamesFailuresAndCommands()
    {
        openRuns();
        windowDriver().clickRow(1, Qt::ShiftModifier);
        const QClipboard &clipboard = *QApplication::clipboard();
        windowDriver().pressKey(Qt::Key_C, Qt::ControlModifier);
        QTRY_COMPARE(clipboard.text(), u"User.signsIn\nUser.signsOut");
        windowDriver().pressKey(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(clipboard.text().contains(u"no server"));
        windowDriver().triggerMenuItem(u"Copy Re-run Command For", u"Gradle");
        QTRY_VERIFY(clipboard.text().contains(u"--tests"));
        QVERIFY(clipboard.text().contains(u"signsIn") && clipboard.text().contains(u"signsOut"));
    }

    void knownCausePersistsAndCountsAsFailed()
    {
        openRuns();
        windowDriver().pressKey(Qt::Key_K, Qt::ControlModifier);
        windowDriver().typeText(QStringLiteral("The server is being moved"));
        windowDriver().clickButton(u"Save");

        const TemporaryDirectory laterResults;
        laterResults.writeFile(QStringLiteral("user.xml"),
                               makeJUnitXml("User", {{"joins", Failed, "no server"}, {"leaves", Failed, "bad state"}}));
        restartWindow();
        windowDriver().dropPaths({laterResults.path()});
        QVERIFY(windowDriver().currentListView().testModel().makeRowText(0).joinParts(u" ").contains(u"KNOWN"));
        QTRY_VERIFY(collectAccessibleText(windowDriver().window).contains(u"The server is being moved"));
        windowDriver().pressKey(Qt::Key_H, Qt::ControlModifier);
        QCOMPARE(windowDriver().joinRowNames(), u"leaves");
        QCOMPARE(windowDriver().titleSummary(), u"2 failed of 2");
    }

    void watchReloadPreservesViewState()
    {
        const TemporaryDirectory resultsDirectory;
        CaseSpecs testSpecs;
        for (int test = 100; test < 400; ++test)
            testSpecs << "case" + QByteArray::number(test);
        resultsDirectory.writeFile(QStringLiteral("many.xml"), makeJUnitXml("Many", testSpecs));
        windowDriver().dropPaths({resultsDirectory.path()});
        windowDriver().clickButton(u"Watch");
        windowDriver().pressKey(Qt::Key_Slash);
        windowDriver().typeText(QStringLiteral("case"));
        windowDriver().currentListView().verticalScrollBar()->setValue(100 *
                                                                       windowDriver().currentListView().rowHeight(0));
        windowDriver().clickRow(102);
        windowDriver().clickRow(104, Qt::ControlModifier);

        resultsDirectory.writeFile(QStringLiteral("more/new.xml"),
                                   makeJUnitXml("More", {{"case1", Failed}, {"case2", Failed}, "other"}));
        QTRY_COMPARE(windowDriver().titleSummary(), u"2 failed of 303");
        windowDriver().waitUntilIdle();
        QCOMPARE(windowDriver().currentListView().testModel().rowCount(), 302);
        QCOMPARE(windowDriver().currentTestName(), u"case204");
        QCOMPARE(windowDriver().currentListView().rowAt(0), 102);
        QCOMPARE(windowDriver().currentListView().selectedRecords().size(), 2U);
    }

    void layoutAndPreferencesPersistAcrossRestart()
    {
        openRuns();
        windowDriver().triggerMenuItem(u"Group By", u"Class");
        windowDriver().window.resize(780, 700);
        windowDriver().pressKey(Qt::Key_Comma, Qt::ControlModifier);
        QApplication::activeModalWidget()->findChild<QComboBox *>()->setFocus();
        windowDriver().pressKey(Qt::Key_End);
        windowDriver().pressKey(Qt::Key_Return);
        QVERIFY(Theme::fromPalette(QApplication::palette()).dark);
        const int height = windowDriver().window.height();
        QApplication::setPalette(QPalette());

        restartWindow();
        openRuns();
        QVERIFY(Theme::fromPalette(QApplication::palette()).dark);
        QCOMPARE(windowDriver().window.height(), height);
        QVERIFY(windowDriver().joinRowNames().startsWith(u"[] signsIn"));
    }

    void loadsAllVersionOneSettings()
    {
        const QString path = m_configDirectory->writeFile(QStringLiteral("stored.ini"),
                                                          "[General]\nversion=1\nappearance=dark\ncheckout=/src/"
                                                          "shop\neditor=vi +{line} {file}\nrecent=/a, /b\nlater=kept\n"
                                                          "[layout]\ncolumns=owner duration\ngroupBy=tag\n");
        Settings settings(path);
        QCOMPARE(settings.preferences().appearance, Appearance::Dark);
        QCOMPARE(settings.preferences().checkout, u"/src/shop");
        QCOMPARE(settings.preferences().editorCommand, u"vi +{line} {file}");
        QCOMPARE(settings.recentPaths().join(u' '), u"/a /b");
        windowDriver().window.centerPane().testsPane().restoreState(settings.layout());
        QCOMPARE(windowDriver().window.centerPane().testsPane().saveState(), settings.layout());
        settings.setLayout({});
        QCOMPARE(QSettings(path, QSettings::IniFormat).value("later").toString(), u"kept");
    }

    void viewsHaveShortcutsAndControlsHaveAccessibleNames()
    {
        windowDriver().clickButton(u"Try the Sample");
        for (int view = 0; view < viewCount; ++view) {
            windowDriver().pressKey(Qt::Key(Qt::Key_1 + view), Qt::ControlModifier);
            QCOMPARE(windowDriver().window.centerPane().view(), View(view));
            for (QWidget *widget : windowDriver().window.findChildren<QWidget *>()) {
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy()) {
                    const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                    QVERIFY2(!name.isEmpty(), widget->metaObject()->className());
                }
            }
        }
        windowDriver().pressKey(Qt::Key_F1);
        QVERIFY(collectAccessibleText(*QApplication::activeModalWidget()).contains(u"Next Failure"));
    }
};

QTEST_MAIN(WindowTest)
#include "tst_window.moc"
