#include "model/core/platform.h"
#include "tests/support/editorcommand.h"
#include "tests/support/reports.h"
#include "views/dialogs/export/exportdialog.h"
#include "views/panes/coverage/sourcetable.h"
#include "views/panes/detail/detailpane.h"
#include "views/panes/sidebar/sidebar.h"
#include "views/widgets/common/searchbox.h"
#include "windowdriver.h"

#include <QClipboard>
#include <QDirIterator>
#include <QMenuBar>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

namespace {

const QByteArray poolFailure = R"(<testsuite name="Pool"><testcase name="opens">
<failure message="refused">java.net.ConnectException: refused
	at shop.db.Pool.open(Pool.java:2)</failure><system-out>dialling port 5432</system-out></testcase></testsuite>)";

CaseSpecs generateTestSpecs(int count)
{
    CaseSpecs tests;
    for (int test = 0; test < count; ++test)
        tests.emplace_back("case" + QByteArray::number(test), test % 3 == 0 ? Failed : Passed);
    return tests;
}

QStringList listDirectoryEntries(const QString &directory)
{
    QStringList names;
    for (QDirIterator files(directory, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot); files.hasNext();)
        names << files.nextFileInfo().fileName();
    return names;
}

} // namespace

/// Tests interactions across panes: keyboard focus and shortcuts, dialogs, and closing the window.
class WindowInteractionTest : public WindowTestBase {
    Q_OBJECT

private slots:
    void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }
    void init() { resetFixture(); }
    void cleanupTestCase() { closeWindow(); }

    void opensResultsFromMenuAndRecentList()
    {
        windowDriver().answerFileDialog(m_resultsDirectory->path(u"run-1"_s),
                                        [this] { windowDriver().pressKey(Qt::Key_O, Qt::ControlModifier); });
        QCOMPARE(windowDriver().titleSummary(), u"2 failed of 7");
        windowDriver().answerFileDialog(m_resultsDirectory->path(u"run-2/user.xml"_s),
                                        [this] { windowDriver().triggerMenuItem(u"File", u"Open Files"); });
        QCOMPARE(windowDriver().titleSummary(), u"2 failed of 3");
        windowDriver().triggerMenuItem(u"Open Recent", u"run-1");
        QCOMPARE(windowDriver().titleSummary(), u"2 failed of 7");
    }

    void coverageOnlyRunShowsCoverageViewUntilTestsLoad()
    {
        const TemporaryDirectory directory;
        windowDriver().dropPaths(
            {directory.writeFile(u"lcov.info"_s, makeLcovSection("src/cart.c", {{1, 1}, {2, 0}}))});
        QCOMPARE(windowDriver().window.centerPane().view(), View::Coverage);
        QVERIFY(!windowDriver().findWidget<DetailPane>().isVisible());
        windowDriver().dropPaths({directory.writeFile(u"cart.xml"_s, makeJUnitXml("Cart", {{"adds", Failed}}))});
        QCOMPARE(windowDriver().window.centerPane().view(), View::Tests);
        QVERIFY(windowDriver().findWidget<DetailPane>().isVisible());
    }

    void runWithoutTestsShowsAttachments()
    {
        const TemporaryDirectory directory;
        directory.writeFile(u"host.log"_s, "the host crashed");
        directory.writeFile(u"run.trx"_s,
                            "<TestRun xmlns='http://microsoft.com/schemas/VisualStudio/TeamTest/2010'>"
                            "<ResultSummary outcome='Completed'><ResultFiles><ResultFile path='host.log'/>"
                            "</ResultFiles></ResultSummary></TestRun>");
        windowDriver().dropPaths({directory.path()});
        QCOMPARE(windowDriver().titleSummary(), u"0 failed of 0 (empty)");
        QTRY_VERIFY(collectAccessibleText(windowDriver().window).contains(u"the host crashed"));
    }

    void gapShortcutsDoNotLeaveCoverageView()
    {
        const TemporaryDirectory directory;
        directory.writeFile(u"results/cart.xml"_s, makeJUnitXml("Cart", {{"adds", Failed}}));
        directory.writeFile(u"results/lcov.info"_s, makeLcovSection("cart.c", {{1, 0}, {2, 1}, {3, 0}}));
        directory.writeFile(u"code/cart.c"_s, "a();\nb();\nc();\n");
        windowDriver().window.workspace().setCheckout(directory.path(u"code"_s));
        windowDriver().dropPaths({directory.path(u"results"_s)});
        windowDriver().pressKey(Qt::Key_7, Qt::ControlModifier);
        QTRY_VERIFY(collectAccessibleText(windowDriver().window).contains(u"of lines covered"));
        windowDriver().pressKey(Qt::Key_End);
        auto &source = windowDriver().findWidget<SourceTable>();
        QTRY_VERIFY(source.isVisible());
        windowDriver().pressKey(Qt::Key_N);
        QCOMPARE(source.currentIndex().row(), 2);
        source.setFocus();
        windowDriver().pressKey(Qt::Key_P);
        QCOMPARE(source.currentIndex().row(), 0);
        windowDriver().pressKey(Qt::Key_F8);
        QCOMPARE(windowDriver().window.centerPane().view(), View::Tests);
    }

    void copyUsesFocusedPaneSelection()
    {
        const TemporaryDirectory directory;
        directory.writeFile(u"pool.xml"_s, poolFailure);
        directory.writeFile(u"cut.xml"_s, "<testsuite name='s'><testcase name='b'><fail");
        windowDriver().dropPaths({directory.path()});
        windowDriver().pressKey(Qt::Key_L, Qt::ControlModifier);
        QTRY_VERIFY(collectAccessibleText(windowDriver().window).contains(u"dialling"));
        windowDriver().pressKey(Qt::Key_A, Qt::ControlModifier);
        windowDriver().pressKey(Qt::Key_C, Qt::ControlModifier);
        QTRY_COMPARE(QApplication::clipboard()->text(), u"dialling port 5432");

        windowDriver().clickButton(u"Hide the problems");
        windowDriver().pressKey(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        windowDriver().pressKey(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QApplication::clipboard()->text().contains(u"cut.xml"));
    }

    void shortcutsMoveFocusBetweenPanes()
    {
        const TemporaryDirectory directory;
        windowDriver().dropPaths({directory.writeFile(u"pool.xml"_s, poolFailure)});
        windowDriver().pressKey(Qt::Key_Return);
        QVERIFY(hasFocus<DetailPane>());
        windowDriver().pressKey(Qt::Key_F, Qt::ControlModifier);
        windowDriver().typeText(u"port"_s);
        QTRY_VERIFY(collectAccessibleText(windowDriver().window).contains(u"1 of 1"));
        windowDriver().pressKey(Qt::Key_Escape);
        windowDriver().pressKey(Qt::Key_Escape);
        QVERIFY(windowDriver().currentListView().hasFocus());
        windowDriver().pressKey(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(hasFocus<SearchBox>());
        windowDriver().pressKey(Qt::Key_F6);
        QVERIFY(hasFocus<Sidebar>());
        windowDriver().pressKey(Qt::Key_F6);
        QVERIFY(windowDriver().currentListView().hasFocus());
    }

    void detailPanePreservesFocusWhenLogIsHidden()
    {
        const TemporaryDirectory directory;
        directory.writeFile(u"a.xml"_s, poolFailure);
        directory.writeFile(u"b.xml"_s, makeJUnitXml("Cart", {{"adds", Failed}}));
        windowDriver().dropPaths({directory.path()});
        windowDriver().pressKey(Qt::Key_L, Qt::ControlModifier);
        windowDriver().pressKey(Qt::Key_F8);
        QCOMPARE(windowDriver().currentTestName(), u"adds");
        QVERIFY(hasFocus<DetailPane>());
    }

    void tabCyclesThroughPanesInEveryView()
    {
        windowDriver().clickButton(u"Try the Sample");
        for (int view = 0; view < viewCount; ++view) {
            windowDriver().pressKey(Qt::Key(Qt::Key_1 + view), Qt::ControlModifier);
            for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
                windowDriver().pressKey(Qt::Key_Slash);
                QString visited;
                for (int stops = 0; stops < 100 && !visited.endsWith(u'/'); ++stops) {
                    windowDriver().pressKey(key);
                    const QChar pane = hasFocus<SearchBox>()    ? u'/'
                                       : hasFocus<Sidebar>()    ? u'S'
                                       : hasFocus<CenterPane>() ? u'C'
                                       : hasFocus<DetailPane>() ? u'D'
                                                                : u'T';
                    if (!visited.endsWith(pane))
                        visited += pane;
                }
                QCOMPARE(visited, key == Qt::Key_Tab ? u"SCDT/"_s : u"TDCS/"_s);
            }
        }
    }

    void contextMenuAppliesToSelectedTest()
    {
        openRuns();
        windowDriver().clickRow(2);
        QContextMenuEvent request(QContextMenuEvent::Keyboard, {5, 5},
                                  windowDriver().currentListView().mapToGlobal(QPoint(5, 5)));
        QApplication::sendEvent(&windowDriver().currentListView(), &request);
        QVERIFY(QApplication::activePopupWidget());
        windowDriver().pressKey(Qt::Key_N);
        QTRY_COMPARE(QApplication::clipboard()->text(), u"Cart.totals");
    }

    void menuShortcutsAndMnemonicsAreUnique()
    {
        openRuns();
        QSet<QKeySequence> shortcuts;
        for (const QAction *title : windowDriver().window.menuBar()->actions()) {
            emit title->menu()->aboutToShow();
            QSet<QKeySequence> mnemonics;
            shortcuts << QKeySequence::mnemonic(title->text());
            for (const QAction *action : title->menu()->actions()) {
                const QKeySequence mnemonic = QKeySequence::mnemonic(action->text());
                QVERIFY2(mnemonic.isEmpty() || !mnemonics.contains(mnemonic), qPrintable(action->text()));
                mnemonics << mnemonic;
                for (const QKeySequence &keys : action->shortcuts()) {
                    QVERIFY2(!shortcuts.contains(keys), qPrintable(keys.toString()));
                    shortcuts << keys;
                }
            }
        }
    }

    void causesViewSelectsLargestCauseWithoutUserSelection()
    {
        const TemporaryDirectory directory;
        directory.writeFile(u"a.xml"_s,
                            makeJUnitXml("Cart", {{"adds", Failed, "wrong sum"}, {"ships", Failed, "no server"}}));
        directory.writeFile(u"b.xml"_s, makeJUnitXml("User", {{"joins", Failed, "no server"}}));
        windowDriver().dropPaths({directory.path()});
        QCOMPARE(windowDriver().currentTestName(), u"adds");
        windowDriver().pressKey(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(windowDriver().currentTestName(), u"joins");
        QCOMPARE(windowDriver().currentListView().testModel().makeRowText(0).summary, u"Cart, User");
        windowDriver().pressKey(Qt::Key_Down);
        windowDriver().pressKey(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(windowDriver().currentTestName(), u"ships");
    }

    void selectedTestRemainsVisibleAfterClearingSearch()
    {
        const TemporaryDirectory directory;
        windowDriver().window.resize(1280, 720); // Wide enough for a row without horizontal scrolling.
        windowDriver().dropPaths({directory.writeFile(u"many.xml"_s, makeJUnitXml("Many", generateTestSpecs(400)))});
        windowDriver().pressKey(Qt::Key_Slash);
        windowDriver().typeText(u"case398"_s);
        windowDriver().pressKey(Qt::Key_Escape);
        QCOMPARE(windowDriver().currentTestName(), u"case398");
        QVERIFY(windowDriver().currentListView().viewport()->rect().contains(
            windowDriver().currentListView().visualRect(windowDriver().currentListView().currentIndex())));
    }

    void selectionIsRestoredAfterCleanBuild()
    {
        const TemporaryDirectory resultsDirectory;
        const QByteArray results = makeJUnitXml("Cart", {{"adds", Failed}, {"totals", Failed}, {"ships", Failed}});
        resultsDirectory.writeFile(u"out/cart.xml"_s, results);
        windowDriver().dropPaths({resultsDirectory.path()});
        windowDriver().clickRow(2);
        QVERIFY(QDir(resultsDirectory.path(u"out"_s)).removeRecursively());
        windowDriver().pressKey(Qt::Key_F5);
        QVERIFY(!windowDriver().window.workspace().triage());
        resultsDirectory.writeFile(u"out/cart.xml"_s, results);
        windowDriver().pressKey(Qt::Key_F5);
        QCOMPARE(windowDriver().currentTestName(), u"ships");
    }

    void chartNavigatesToTestsAndBack()
    {
        const TemporaryDirectory directory;
        windowDriver().dropPaths({directory.writeFile(
            u"run.trx"_s,
            makeTimedTrx({{.name = "quick", .agent = "a", .startMs = 0, .durationMs = 2},
                          {.name = "slow", .agent = "a", .startMs = 2, .durationMs = 9000, .hasFailed = true}}))});
        windowDriver().pressKey(Qt::Key_6, Qt::ControlModifier);
        QTRY_VERIFY(collectAccessibleText(windowDriver().window).contains(u"Median"));
        windowDriver().pressKey(Qt::Key_Home);
        windowDriver().pressKey(Qt::Key_Return);
        QCOMPARE(windowDriver().joinRowNames(), u"quick");
        windowDriver().pressKey(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(windowDriver().window.centerPane().view(), View::Timing);
    }

    void fileAddedToCheckoutIsIndexedAndOpens()
    {
        const TemporaryDirectory directory;
        directory.writeFile(u"code/README"_s, "");
        windowDriver().dropPaths({directory.writeFile(u"pool.xml"_s, poolFailure)});
        windowDriver().answerFileDialog(directory.path(u"code"_s),
                                        [this] { windowDriver().pressKey(Qt::Key_Return, Qt::ControlModifier); });
        QTRY_VERIFY(collectAccessibleText(windowDriver().window).contains(u"could not find"));

        const QString source = directory.writeFile(u"code/shop/db/Pool.java"_s, "class Pool {\n  throw refusal;\n}\n");
        windowDriver().pressKey(Qt::Key_F5);
        QTRY_VERIFY(collectAccessibleText(windowDriver().window).contains(u"throw refusal;"));
        windowDriver().window.workspace().setEditorCommand(getCopyingEditorCommand());
        windowDriver().pressKey(Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY(QFile::exists(source + u".2"_s));
    }

    void exportedNotesCanBeImported()
    {
        const TemporaryDirectory sharedDirectory;
        openRuns();
        windowDriver().pressKey(Qt::Key_K, Qt::ControlModifier);
        windowDriver().typeText(u"Being moved"_s);
        windowDriver().pressKey(Qt::Key_Return, Qt::ControlModifier);
        windowDriver().answerFileDialog(sharedDirectory.path(u"team.json"_s),
                                        [this] { windowDriver().triggerMenuItem(u"File", u"Export Notes"); });

        resetFixture();
        openRuns();
        windowDriver().answerFileDialog(sharedDirectory.path(u"team.json"_s),
                                        [this] { windowDriver().triggerMenuItem(u"File", u"Import Notes"); });
        QVERIFY(windowDriver().currentListView().testModel().makeRowText(0).joinParts(u" ").contains(u"KNOWN"));
    }

    void exportsFilteredList_data()
    {
        QTest::addColumn<int>("view");
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("names");
        QTest::newRow("search") << int(View::Tests) << "signs"
                                << "signsIn signsOut";
        QTest::newRow("causes") << int(View::Causes) << ""
                                << "signsIn signsOut totals";
        QTest::newRow("searched causes") << int(View::Causes) << "suite:Cart"
                                         << "totals";
        QTest::newRow("flaky") << int(View::Flaky) << ""
                               << "waits";
        QTest::newRow("changes") << int(View::Changes) << ""
                                 << "joins merges signsIn signsOut totals";
    }

    void exportsFilteredList()
    {
        QFETCH(int, view);
        QFETCH(QString, query);
        openRuns();
        windowDriver().pressKey(Qt::Key(Qt::Key_1 + view), Qt::ControlModifier);
        windowDriver().pressKey(Qt::Key_Slash);
        windowDriver().typeText(query);
        const TemporaryDirectory outputDirectory;
        openExportDialog(outputDirectory.path(u"shown.xml"_s));
        windowDriver().clickButton(u"Current filter");
        windowDriver().pressKey(Qt::Key_Return);
        QTRY_VERIFY(collectAccessibleText(windowDriver().window).contains(u"Saved"));

        const TriagePtr exported = loadTestTriage(outputDirectory.path());
        QStringList names;
        for (const Record &record : exported->snapshot().records)
            names << toQString(record.test->name);
        names.sort();
        QTEST(names.join(u' '), "names");
    }

    void closingDuringLoadRemovesTemporaryFiles()
    {
        const TemporaryDirectory temporary;
        const QByteArray originalTempPath = QFile::encodeName(QDir::tempPath());
        const char *tempVariable = platform::isWindows ? "TMP" : "TMPDIR";
        qputenv(tempVariable, QFile::encodeName(temporary.path()));
        windowDriver().clickButton(u"Try the Sample");
        qputenv(tempVariable, originalTempPath);
        QCOMPARE(listDirectoryEntries(temporary.path()).size(), 1);
        QTest::keyClick(&windowDriver().window, Qt::Key_F5);
        QVERIFY(windowDriver().window.isBusy());
        restartWindow();
        QCOMPARE(listDirectoryEntries(temporary.path()), QStringList());
    }

    void closingDuringSearchOrExportLeavesNoPartialFile()
    {
        const TemporaryDirectory directory;
        const TemporaryDirectory outputDirectory;
        const QString results = directory.writeFile(u"many.xml"_s, makeJUnitXml("Many", generateTestSpecs(30'000)));
        windowDriver().dropPaths({results});
        QTest::keyClicks(&windowDriver().findWidget<SearchBox>(), u"/c.*z/"_s);
        QVERIFY(windowDriver().window.isBusy());
        restartWindow();

        windowDriver().dropPaths({results});
        openExportDialog(outputDirectory.path(u"all.xml"_s));
        QTest::keyClick(&windowDriver().findWidget<ExportDialog>(), Qt::Key_Return);
        QCoreApplication::processEvents();
        restartWindow();
        // The export may have finished before the window closed; then the file must be complete.
        if (!listDirectoryEntries(outputDirectory.path()).isEmpty()) {
            QCOMPARE(listDirectoryEntries(outputDirectory.path()), QStringList(u"all.xml"_s));
            QCOMPARE(loadTestTriage(outputDirectory.path())->snapshot().totals.testCount(), 30'000);
        }
    }

private:
    template <typename Pane>
    bool hasFocus()
    {
        const QWidget &pane = windowDriver().findWidget<Pane>();
        return &pane == windowDriver().window.focusWidget() || pane.isAncestorOf(windowDriver().window.focusWidget());
    }

    void openExportDialog(const QString &path)
    {
        windowDriver().pressKey(Qt::Key_E, Qt::ControlModifier);
        WindowDriver::waitUntil([] { return QApplication::activeModalWidget() != nullptr; });
        windowDriver().clickButton(u"JUnit XML");
        windowDriver().findWidget<ExportDialog>().findChild<QLineEdit *>()->setText(path);
    }
};

QTEST_MAIN(WindowInteractionTest)
#include "tst_windowinteraction.moc"
