#include "layoutfixture.h"
#include "views/panes/detail/headerindicators.h"
#include "views/panes/list/outcomefilterbutton.h"
#include "views/panes/timing/slowestlist.h"

#include <QHeaderView>
#include <QScrollBar>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

/// Tests the row heights, columns and colors of the lists.
class ListLayoutTest : public LayoutTestBase {
    Q_OBJECT

private slots:
    void init() { resetLayoutFixture(); }
    void cleanupTestCase() { closeWindow(); }

    void onlyFailuresTakeTwoLinesUnlessCompact()
    {
        const auto formatLineCounts = [this] {
            const TestView &view = windowDriver().currentListView();
            QString counts;
            for (int row = 0; row < view.testModel().rowCount(); ++row)
                counts += view.rowHeight(row) < 2 * view.fontMetrics().height() ? u'1' : u'2';
            return counts;
        };
        openRuns();
        QCOMPARE(formatLineCounts(), u"22211111");
        windowDriver().triggerMenuItem(u"Group By", u"Suite");
        QCOMPARE(formatLineCounts(), u"1221121111");
        windowDriver().clickRow(0);
        QCOMPARE(formatLineCounts(), u"1121111");
        windowDriver().triggerMenuItem(u"View", u"Compact Rows");
        QCOMPARE(formatLineCounts(), u"1111111");
        restartWindow();
        openRuns();
        QCOMPARE(formatLineCounts(), u"1111111111");
    }

    void failuresFarDownTheListTakeTwoLines()
    {
        CaseSpecs tests;
        for (int test = 0; test < 14'000; ++test)
            tests.emplace_back("case" + QByteArray::number(test), Failed);
        openXml(makeJUnitXml("Big", tests));
        TestView &view = windowDriver().currentListView();
        windowDriver().pressKey(Qt::Key_End);
        QTRY_COMPARE(view.rowHeight(13'999), view.rowHeight(0));
        QVERIFY(view.viewport()->rect().contains(view.visualRect(view.currentIndex())));

        view.verticalScrollBar()->setValue(view.verticalHeader()->sectionPosition(11'700));
        QTRY_COMPARE(view.rowHeight(11'700), view.rowHeight(0));
        QCOMPARE(view.rowAt(0), 11'700);
        windowDriver().triggerMenuItem(u"View", u"Compact Rows");
        QVERIFY(view.rowHeight(13'999) < 2 * view.fontMetrics().height());
    }

    void passingTestsTakeOneLineInTimingAndMatrix()
    {
        windowDriver().clickButton(u"Try the Sample");
        const int twoLineHeight = 2 * windowDriver().window.fontMetrics().height();
        windowDriver().pressKey(Qt::Key_5, Qt::ControlModifier);
        auto &matrix = findNamedWidget<QTableView>(u"Tests by variant");
        QTRY_COMPARE(matrix.model()->rowCount(), 22);
        QVERIFY(matrix.rowHeight(0) > twoLineHeight);
        QVERIFY(matrix.rowHeight(21) < twoLineHeight);
        windowDriver().pressKey(Qt::Key_6, Qt::ControlModifier);
        auto &slowest = findNamedWidget<SlowestList>(u"Slowest tests");
        QTRY_VERIFY(slowest.model()->rowCount() > 0);
        QVERIFY(slowest.rowHeight(0) < twoLineHeight);
    }

    void timeLostColumnRequiresTimedRetries()
    {
        const auto isTimeLostHidden = [this] {
            windowDriver().pressKey(Qt::Key_3, Qt::ControlModifier);
            return windowDriver().currentListView().isColumnHidden(int(Column::TimeLost));
        };
        windowDriver().clickButton(u"Try the Sample");
        QVERIFY(!isTimeLostHidden());
        for (int run = 1; run <= 6; ++run)
            m_directory->writeFile(u"run-%1/a.xml"_s.arg(run),
                                   makeJUnitXml("Cart", {"adds", {"pays", run % 2 ? Passed : Failed}}));
        windowDriver().dropPaths({m_directory->path()});
        QVERIFY(isTimeLostHidden());
        QCOMPARE(windowDriver().joinRowNames(), u"pays");
    }

    void groupCountIsRedOnlyForItsFailures()
    {
        CaseSpecs tests{{"broken", Failed}};
        for (int test = 0; test < 1200; ++test)
            tests << "case" + QByteArray::number(test);
        openXml(makeJUnitXml("Big", tests));
        windowDriver().triggerMenuItem(u"Group By", u"Suite");
        TestView &view = windowDriver().currentListView();
        const int totalWidth = view.fontMetrics().horizontalAdvance(u'/' + QLocale().toString(1201));
        const QRect total(view.viewport()->width() - 60 - totalWidth, 0, totalWidth, view.rowHeight(0));
        QCOMPARE(countPixelsOfHue(*view.viewport(), total.adjusted(2, 0, -2, 0), getTheme().failed), 0);
        QVERIFY(countPixelsOfHue(*view.viewport(), total.translated(-totalWidth, 0), getTheme().failed) > 0);
    }

    void knownBadgeHasOneColorInListAndDetail()
    {
        openXml(makeJUnitXml("Cart", {{"adds", Failed, "no server"}, {"pays", Failed, "no server"}}));
        windowDriver().pressKey(Qt::Key_K, Qt::ControlModifier);
        windowDriver().typeText(u"Being moved"_s);
        windowDriver().clickButton(u"Save");
        TestView &view = windowDriver().currentListView();
        const QRect cell = view.visualRect(view.testModel().index(1, int(Column::Name)));
        QVERIFY(countPixelsOfHue(*view.viewport(), cell.adjusted(cell.width() - 60, 0, 0, 0), getTheme().accent) > 20);
        auto &badges = windowDriver().findWidget<BadgeRow>();
        QVERIFY(countPixelsOfHue(badges, badges.rect(), getTheme().accent) > 20);
    }

    void narrowListOmitsDurations()
    {
        openRuns();
        const TestView &view = windowDriver().currentListView();
        QVERIFY(!view.isColumnHidden(int(Column::Duration)));
        windowDriver().window.resize(860, 600);
        QTRY_VERIFY(view.isColumnHidden(int(Column::Duration)));
        QTRY_VERIFY(!view.horizontalScrollBar()->isVisible());
    }

    void failedFilterPreservesItsLabelLongest()
    {
        openRuns();
        windowDriver().window.resize(900, 600);
        windowDriver().waitUntilIdle();
        const QList<OutcomeFilterButton *> buttons = windowDriver().window.findChildren<OutcomeFilterButton *>();
        QTRY_VERIFY(buttons.last()->width() < buttons.last()->computeWidth(true));
        QCOMPARE(buttons.first()->width(), buttons.first()->computeWidth(true));
    }
};

QTEST_MAIN(ListLayoutTest)
#include "tst_listlayout.moc"
