#include "tests/support/reports.h"
#include "tests/support/results.h"
#include "views/panes/timing/histogram.h"
#include "views/panes/timing/slowestlist.h"
#include "views/panes/timing/timelinechart.h"
#include "views/panes/timing/timingpane.h"
#include "views/widgets/charts/drawing.h"
#include "views/widgets/charts/trendchart.h"

#include <QAccessible>
#include <QPainter>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTest>
#include <QToolTip>

using namespace assay;
using namespace assay::testing;

namespace {

void clickItem(Chart &chart, int item)
{
    QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.itemRect(item).center().toPoint());
}

bool containsFailureColor(Chart &chart, const QRectF &area)
{
    const QImage image = chart.grab(area.toAlignedRect()).toImage();
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        if (image.pixelColor(pixel % image.width(), pixel / image.width()) ==
            Theme::fromPalette(chart.palette()).failed)
            return true;
    }
    return false;
}

bool hasGreenPixel(Chart &chart, int item)
{
    const QImage image = chart.grab(chart.itemRect(item).toAlignedRect().adjusted(2, 0, -2, 0)).toImage();
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        const QColor color = image.pixelColor(pixel % image.width(), pixel / image.width());
        if (color.green() > color.red() + 40 && color.green() > color.blue() + 25)
            return true;
    }
    return false;
}

/// A visible TimingPane that records the last Workspace::recordsRequested() signal.
struct TimingFixture {
    explicit TimingFixture(const TimedTests &tests, int page)
    {
        QObject::connect(&workspace, &Workspace::recordsRequested, &pane,
                         [this](const std::vector<RecordId> &records, const QString &text) {
                             requestedRecords = records;
                             caption = text;
                         });
        pane.findChild<QTabWidget *>()->setCurrentIndex(page);
        pane.resize(600, 580);
        pane.show();
        loadTests(tests);
    }

    void loadTests(const TimedTests &tests)
    {
        workspace.setTriage(loadTestTriage(directory.writeFile(QStringLiteral("results.trx"), makeTimedTrx(tests))));
        QTRY_COMPARE(timeline.itemCount(), tests.size());
        QCoreApplication::processEvents();
    }

    Text currentTestName() const { return workspace.triage()->snapshot().test(workspace.currentRecord()).name; }

    TemporaryDirectory directory;
    Workspace workspace{directory.path(QStringLiteral("notes.json"))};
    TimingPane pane{workspace};
    Histogram &histogram = *pane.findChild<Histogram *>();
    TimelineChart &timeline = *pane.findChild<TimelineChart *>();
    std::vector<RecordId> requestedRecords;
    QString caption;
};

TimedTests createFourTestSpecs()
{
    return {{.name = "a", .agent = "ci", .startMs = 0, .durationMs = 1500},
            {.name = "b", .agent = "ci", .startMs = 1500, .durationMs = 1200, .hasFailed = true},
            {.name = "&lt;b>c", .agent = "ci", .startMs = 2700, .durationMs = 6000},
            {.name = "d", .agent = "ci", .startMs = 100, .durationMs = 300}};
}

} // namespace

class ChartsTest : public QObject {
    Q_OBJECT

private slots:
    void labelIsAlignedAndElidedToItsRectangle()
    {
        const auto findPaintedColumns = [](const QString &text, Qt::Alignment alignment) {
            QImage image(300, 30, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paintLabel(painter, QRectF(100, 0, 100, 30), text, Qt::black, alignment);
            QRect bounds;
            for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
                const QPoint position(pixel % image.width(), pixel / image.width());
                if (image.pixelColor(position) != Qt::white)
                    bounds |= QRect(position, position);
            }
            return std::pair(bounds.left(), bounds.right());
        };
        QVERIFY(std::abs(findPaintedColumns(QStringLiteral("HH"), Qt::AlignLeft).first - 100) <= 3);
        QVERIFY(std::abs(findPaintedColumns(QStringLiteral("HH"), Qt::AlignRight).second - 200) <= 3);
        for (const QString &text : {QString(13, u'W'), QString(200, u'i'), QString(60, u'\u05d0')}) {
            const auto [left, right] = findPaintedColumns(text, Qt::AlignLeft);
            QVERIFY(left >= 99 && right > 170 && right <= 202);
        }
    }

    void histogramBarRequestsItsTests()
    {
        TimingFixture fixture(createFourTestSpecs(), 0);
        clickItem(fixture.histogram, 2);
        QCOMPARE(fixture.caption, u"1 s to 2 s");
        QCOMPARE(fixture.requestedRecords.size(), 2U);
        QTest::keyClick(&fixture.histogram, Qt::Key_End);
        QTest::keyClick(&fixture.histogram, Qt::Key_Return);
        QCOMPARE(fixture.caption, u"5 s to 10 s");

        const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(&fixture.histogram);
        QCOMPARE(accessible->role(), QAccessible::Chart);
        QVERIFY(accessible->text(QAccessible::Description).startsWith(u"5 s to 10 s\n1 passed"));
    }

    void slowestListRowsSelectTests()
    {
        TimingFixture fixture(createFourTestSpecs(), 0);
        auto *pages = fixture.pane.findChild<QTabWidget *>();
        const auto clickRow = [pages](int row) {
            const auto *list = qobject_cast<SlowestList *>(pages->currentWidget());
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualRect(list->slowestModel().index(row)).center());
        };
        clickRow(1);
        QCOMPARE(fixture.currentTestName(), "a");
        pages->setCurrentIndex(1);
        clickRow(0);
        QCOMPARE(fixture.requestedRecords.size(), 4U);
    }

    void timelineSupportsMouseAndKeyboard()
    {
        TimingFixture fixture(createFourTestSpecs(), 2);
        clickItem(fixture.timeline, 1);
        QCOMPARE(fixture.currentTestName(), "b");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(&fixture.timeline, key);
        QCOMPARE(fixture.currentTestName(), "d");

        const QPoint center = fixture.timeline.itemRect(2).center().toPoint();
        QHelpEvent help(QEvent::ToolTip, center, fixture.timeline.mapToGlobal(center));
        QCoreApplication::sendEvent(&fixture.timeline, &help);
        QVERIFY(QToolTip::text().contains(u"&lt;b&gt;c"));
    }

    void zoomAndPanPersistAcrossReload()
    {
        TimingFixture fixture(createFourTestSpecs(), 2);
        const TimeWindow &window = fixture.timeline.timeWindow();
        QTest::keyClick(&fixture.timeline, Qt::Key_Plus);
        QCOMPARE(window.span(), 4350);
        const QPoint dragStart = fixture.timeline.itemRect(1).center().toPoint();
        QTest::mousePress(&fixture.timeline, Qt::LeftButton, {}, dragStart);
        QTest::mouseMove(&fixture.timeline, dragStart - QPoint(50, 0));
        QTest::mouseRelease(&fixture.timeline, Qt::LeftButton, {}, dragStart - QPoint(50, 0));
        const double from = window.from();
        QVERIFY(from > 0);
        QCOMPARE(fixture.workspace.currentRecord(), RecordId::None);

        fixture.loadTests(createFourTestSpecs() << TimedTest{.name = "e", .startMs = 9000, .durationMs = 1000});
        QCOMPARE(window.from(), from);
        QCOMPARE(window.span(), 4350);
        QTest::keyClick(&fixture.timeline, Qt::Key_0);
        QCOMPARE(window.span(), 10'000);

        QWheelEvent wheel(dragStart, dragStart, {}, {0, 120}, Qt::NoButton, Qt::ControlModifier, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(&fixture.timeline, &wheel);
        QVERIFY(!window.isFullRange());
    }

    void singleFailureAmongThousandsIsVisibleAndClickable()
    {
        TimedTests tests;
        for (int test = 0; test < 5000; ++test)
            tests.append({.name = 't' + QByteArray::number(test),
                          .startMs = test * 2,
                          .durationMs = 2,
                          .hasFailed = test == 2345});
        TimingFixture fixture(tests, 2);
        const QRectF barRect = fixture.timeline.itemRect(2345);
        QVERIFY(containsFailureColor(fixture.timeline, barRect));
        QTest::mouseClick(&fixture.timeline, Qt::LeftButton, {},
                          QPointF(barRect.left(), barRect.center().y()).toPoint());
        QVERIFY(fixture.requestedRecords.size() < 50);
        QCOMPARE(std::ranges::count(fixture.requestedRecords, RecordId(2345)), 1);
    }

    void trendShowsSingleFailureAndRequestsItsRun_data()
    {
        QTest::addColumn<int>("runs");
        QTest::newRow("2") << 2;
        QTest::newRow("500") << 500;
    }

    void trendShowsSingleFailureAndRequestsItsRun()
    {
        QFETCH(int, runs);
        const int failedRun = runs / 2 - 1;
        const TemporaryDirectory directory;
        for (int run = 0; run < runs; ++run) {
            directory.writeFile(QStringLiteral("run-%1/TEST-Cart.xml").arg(run),
                                makeJUnitXml("Cart", {"a", {"b", run == failedRun ? Failed : Passed}}) + "<!-- " +
                                    QByteArray::number(run) + " -->");
        }
        Workspace workspace(directory.path(QStringLiteral("notes.json")));
        TrendChart chart(workspace);
        chart.resize(240, 130);
        chart.show();
        workspace.setTriage(loadTestTriage(directory.path()));
        QCOMPARE(chart.itemCount(), runs);
        QVERIFY(containsFailureColor(chart, chart.itemRect(failedRun)));
        QVERIFY(!containsFailureColor(chart, chart.itemRect(runs - 1)));
        QVERIFY(chart.describeItem(runs - 2).contains(u"(baseline)"));

        const QSignalSpy requests(&workspace, &Workspace::runRequested);
        clickItem(chart, failedRun);
        QTest::keyClick(&chart, Qt::Key_Right);
        QTest::keyClick(&chart, Qt::Key_Space);
        QCOMPARE(requests.size(), 2);
        QCOMPARE(requests[0][0].value<RunId>(), RunId(failedRun));
        QCOMPARE(requests[1][0].value<RunId>(), RunId(failedRun + 1));

        workspace.setTriage(nullptr);
        QVERIFY(!containsFailureColor(chart, chart.rect()));
    }

    void trendDoesNotDrawAnIncompleteRunGreen()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("run-1/TEST-Cart.xml"),
                            makeJUnitXml("Cart", {"a", "b", "c", "d"}).chopped(20));
        directory.writeFile(QStringLiteral("run-2/TEST-Cart.xml"), makeJUnitXml("Cart", {"a", "b", "c", "d"}));
        Workspace workspace(directory.path(QStringLiteral("notes.json")));
        TrendChart chart(workspace);
        chart.resize(240, 130);
        chart.show();
        workspace.setTriage(loadTestTriage(directory.path()));
        QCOMPARE(chart.itemCount(), 2);
        QVERIFY(!hasGreenPixel(chart, 0));
        QVERIFY(chart.describeItem(0).contains(u"may hide failures"));
        QVERIFY(hasGreenPixel(chart, 1));
    }
};

QTEST_MAIN(ChartsTest)
#include "tst_charts.moc"
