#include "app/window/popuppositioner.h"
#include "app/window/verdictbar.h"
#include "app/window/windowgeometry.h"
#include "layoutfixture.h"
#include "views/panes/sidebar/sidebar.h"
#include "views/widgets/charts/trendchart.h"

#include <QRegularExpression>
#include <QScreen>
#include <QToolButton>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

/// Tests the geometry of the window, its tabs and its popups.
class WindowLayoutTest : public LayoutTestBase {
    Q_OBJECT

private slots:
    void init() { resetLayoutFixture(); }
    void cleanupTestCase() { closeWindow(); }

    void smallWindowShowsAllTabsAndCounts()
    {
        for (int run = 1; run <= 2; ++run)
            m_directory->writeFile(u"run-%1/a.xml"_s.arg(run),
                                   makeJUnitXml("Cart", {{"adds", run == 1 ? Passed : Failed},
                                                         {"pays", Failed},
                                                         {"waits", run == 1 ? Passed : PassedOnRetry}}));
        windowDriver().window.resize(853, 480);
        windowDriver().dropPaths({m_directory->path()});
        auto &tabs = findNamedWidget<QTabBar>(u"Views");
        QTRY_VERIFY(std::ranges::none_of(tabs.findChildren<QToolButton *>(), &QWidget::isVisible));
        for (const QToolButton *count : windowDriver().findWidget<VerdictBar>().findChildren<QToolButton *>())
            QVERIFY(count->isHidden() || (count->width() == count->sizeHint().width() &&
                                          count->parentWidget()->rect().contains(count->geometry())));
        QVERIFY(windowDriver().findWidget<Sidebar>().findChild<TrendChart *>()->isHidden());
    }

    void firstWindowFitsScreenWithItsFrame()
    {
        resetFixture();
        openRuns();
        MainWindow &window = windowDriver().window;
        QVERIFY(window.screen()->availableGeometry().contains(window.geometry() + QMargins(4, 36, 4, 4)));
        const QRect smallScreen(0, 0, 853, 480); // The logical size of a 1280×720 screen at a scale factor of 1.5.
        const QRect geometry = computeInitialGeometry(smallScreen, 40);
        QVERIFY(smallScreen.contains(geometry + QMargins(4, 36, 4, 4)));
        window.resize(geometry.size());
        windowDriver().waitUntilIdle();
        QCOMPARE(window.size(), geometry.size());
    }

    void popupPositionerKeepsMenuInsideWindow()
    {
        openRuns();
        MainWindow &window = windowDriver().window;
        window.setGeometry(0, 0, 780, 420);
        windowDriver().clickRow(0);
        PopupPositioner positioner;
        QApplication::instance()->installEventFilter(&positioner);
        TestView &view = windowDriver().currentListView();
        const QPoint position(5, view.viewport()->height() - 5);
        QContextMenuEvent request(QContextMenuEvent::Mouse, position, view.viewport()->mapToGlobal(position));
        QApplication::sendEvent(view.viewport(), &request);
        QVERIFY(QApplication::activePopupWidget());
        QVERIFY(window.geometry().contains(QApplication::activePopupWidget()->geometry()));
        windowDriver().pressKey(Qt::Key_Escape);
    }

    void tabsWithoutContentAreHiddenUntilRequested()
    {
        auto &tabs = findNamedWidget<QTabBar>(u"Views");
        openXml(makeJUnitXml("Cart", {"adds"}));
        QVERIFY(!listVisibleTabs(tabs).contains(QRegularExpression(u"Causes|Flaky|Changes|Matrix|Coverage"_s)));
        windowDriver().pressKey(Qt::Key_5, Qt::ControlModifier);
        QVERIFY(listVisibleTabs(tabs).contains(u"Matrix"));
        QVERIFY(tabs.tabRect(tabs.currentIndex()).width() > 0);
        QTRY_VERIFY(collectAccessibleText(windowDriver().window).contains(u"No variants to compare"));
        windowDriver().clickWidget(&tabs, tabs.tabRect(0).center());
        QCOMPARE(windowDriver().window.centerPane().view(), View::Tests);
        QVERIFY(!listVisibleTabs(tabs).contains(u"Matrix"));
        openRuns();
        QVERIFY(listVisibleTabs(tabs).contains(u"Changes"));
    }
};

QTEST_MAIN(WindowLayoutTest)
#include "tst_windowlayout.moc"
