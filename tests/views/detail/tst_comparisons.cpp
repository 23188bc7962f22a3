#include "detailfixture.h"
#include "model/analysis/slowdown.h"
#include "model/export/export.h"
#include "model/export/json.h"
#include "model/export/terminal.h"
#include "model/presentation/items/listing.h"
#include "model/presentation/timingcomparisonmodel.h"
#include "views/panes/timing/timingcomparisonpage.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QTableView>

using namespace assay;
using namespace assay::testing;

namespace {

/// Returns `lineCount` routine lines, with `extraLine` as line 21 if it is not empty.
QByteArray makeLog(const QByteArray &extraLine = {}, int lineCount = 40)
{
    QByteArrayList lines;
    for (int index = 0; index < lineCount; ++index)
        lines.append("fetched row-" + QByteArray::number(index));
    if (!extraLine.isEmpty())
        lines.insert(20, extraLine);
    return lines.join('\n');
}

QByteArray makeLoggingTest(bool fails, const QByteArray &log, const char *stream = "system-out")
{
    return QByteArray("<testsuite name='shop'><testcase classname='Cart' name='syncs' time='") +
           (fails ? "0.9'><failure message='late'/><" : "0.1'><") + stream + '>' + log + "</" + stream +
           "></testcase></testsuite>";
}

void loadPassThenFailure(DetailFixture &fixture, int lineCount = 40)
{
    fixture.writeResultFile("run-1/junit.xml", makeLoggingTest(false, makeLog({}, lineCount)));
    fixture.writeResultFile("run-2/junit.xml", makeLoggingTest(true, makeLog("lease expired", lineCount)));
    fixture.loadAndSelect("syncs");
}

QString getDiffSummary(const DetailFixture &fixture)
{
    return fixture.pane.findChild<QLabel *>(QStringLiteral("logDiffSummary"))->text();
}

/// Loads two runs of 20 tests in each of shop.api.Cart and shop.ui.Page. Each takes 100 ms, except that the first
/// `slowCount` take `slowSeconds` in the second run.
TriagePtr loadTimedRuns(const TemporaryDirectory &directory, int slowCount, const QByteArray &slowSeconds)
{
    for (const int run : {1, 2}) {
        QByteArray xml = "<testsuite name='shop'>";
        for (int index = 0; index < 40; ++index) {
            xml += QByteArray("<testcase classname='") + (index < 20 ? "shop.api.Cart" : "shop.ui.Page") +
                   "' name='case" + QByteArray::number(index) + "' time='" +
                   (run == 2 && index < slowCount ? slowSeconds : "0.1") + "'/>";
        }
        directory.writeFile(QStringLiteral("run-%1/junit.xml").arg(run), xml + "</testsuite>");
    }
    return loadTestTriage(directory.path());
}

} // namespace

/// Tests the comparison of logs and durations between runs.
class TestComparisons : public QObject {
    Q_OBJECT

private slots:
    void logOpensFoldedAroundNewLine_data()
    {
        QTest::addColumn<int>("lineCount");
        QTest::newRow("synchronous") << 40;
        QTest::newRow("indexed in the background") << 50'000;
    }

    void logOpensFoldedAroundNewLine()
    {
        QFETCH(int, lineCount);
        DetailFixture fixture;
        loadPassThenFailure(fixture, lineCount);
        QTRY_COMPARE(
            fixture.logView().visibleText(),
            QStringLiteral("Show lines 1 to 18\nfetched row-18\nfetched row-19\nlease expired\nfetched row-20\n"
                           "fetched row-21\nShow lines 24 to %L1")
                .arg(lineCount + 1));
        QCOMPARE(getDiffSummary(fixture), QStringLiteral("Lines that differ from run-1: 1"));
    }

    void foldsExpandByKeyAndSearchAndAreCopied()
    {
        DetailFixture fixture;
        loadPassThenFailure(fixture);
        LogView &view = fixture.logView();
        fixture.pane.focusLog();
        QTest::keySequence(&view, QKeySequence::SelectAll);
        QTest::keySequence(&view, QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text().toUtf8(), makeLog("lease expired"));

        QTest::keyClick(&view, Qt::Key_Home);
        QTest::keyClick(&view, Qt::Key_Return);
        QVERIFY(view.visibleText().startsWith(u"fetched row-0\nfetched row-1\n"));

        fixture.pane.findInLog();
        QTest::keyClicks(QApplication::focusWidget(), QStringLiteral("row-35"));
        QTRY_VERIFY(view.visibleText().contains(u"row-35"));
    }

    void foldingTogglesByShortcut()
    {
        DetailFixture fixture;
        loadPassThenFailure(fixture);
        fixture.pane.focusLog();
        QTest::keyClick(&fixture.logView(), Qt::Key_O, Qt::AltModifier);
        QVERIFY(!fixture.logView().visibleText().contains(u"Show lines"));
        QVERIFY(fixture.logView().visibleText().contains(u"lease expired"));
    }

    void comparesAnyTwoResultsSideBySide()
    {
        DetailFixture fixture;
        fixture.writeResultFile("run-1/junit.xml", makeLoggingTest(true, makeLog("disk is full")));
        fixture.writeResultFile("run-2/junit.xml", makeLoggingTest(false, makeLog()));
        fixture.writeResultFile("run-3/junit.xml", makeLoggingTest(true, makeLog("lease expired")));
        fixture.loadAndSelect("syncs");
        const RecordId selected = fixture.workspace.currentRecord();
        fixture.pane.toggleLogComparison();
        auto &left = fixture.findWidget<QWidget>("Result on the left");
        auto &right = fixture.findWidget<QWidget>("Result on the right");
        auto &baseline = fixture.findWidget<LogView>("Baseline log");
        QCOMPARE(left.accessibleDescription(), QStringLiteral("run-2: Passed"));
        QVERIFY(fixture.logView().visibleText().contains(u"lease expired"));
        QCOMPARE(baseline.topRow(), fixture.logView().topRow());

        QTest::keyClick(&left, Qt::Key_Left);
        QVERIFY(baseline.visibleText().contains(u"disk is full"));
        QCOMPARE(baseline.markedLines().size(), size_t(1));
        QTest::keyClick(&right, Qt::Key_Left);
        QCOMPARE(right.accessibleDescription(), QStringLiteral("run-2: Passed"));
        QCOMPARE(left.accessibleDescription(), QStringLiteral("run-1: Failed"));
        QVERIFY(fixture.logView().markedLines().empty());
        QCOMPARE(fixture.workspace.currentRecord(), selected);

        fixture.pane.toggleLogComparison();
        QVERIFY(!left.isVisible());
        QVERIFY(fixture.logView().visibleText().contains(u"lease expired"));
    }

    void comparesWithPassingAttempt()
    {
        DetailFixture fixture;
        fixture.loadTestCase("<flakyFailure message='late'><system-out>" + makeLog("lease expired") +
                             "</system-out></flakyFailure><system-out>" + makeLog() + "</system-out>");
        QVERIFY2(getDiffSummary(fixture).endsWith(u"attempt 2: 1"), qPrintable(getDiffSummary(fixture)));
    }

    void comparesWithOtherVariant()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("ubuntu/junit.xml"), makeLoggingTest(false, makeLog(), "system-err"));
        directory.writeFile(QStringLiteral("windows/junit.xml"),
                            makeLoggingTest(true, makeLog("path too long"), "system-err"));
        const TriagePtr triage = loadTestTriage(directory.path());
        QCOMPARE(triage->snapshot().runs.size(), size_t(1));
        const QString report = formatFailureAsMarkdown(*triage, findRecordByName(triage->snapshot(), "syncs"));
        QVERIFY2(report.contains(u"Lines that differ from") && report.contains(u"\n21 | path too long\n"),
                 qPrintable(report));
    }

    void showsDurationHistory()
    {
        DetailFixture fixture;
        loadPassThenFailure(fixture);
        const auto &indicator = fixture.findWidget<QWidget>("Duration history");
        QVERIFY(indicator.isVisible());
        QVERIFY(indicator.accessibleDescription().endsWith(u"run-1: 100 ms\nrun-2: 900 ms"));
    }

    void detectsOnlyBroadSlowdown_data()
    {
        QTest::addColumn<int>("slowCount");
        QTest::addColumn<QByteArray>("slowSeconds");
        QTest::addColumn<bool>("isSlowdown");
        QTest::newRow("half the tests") << 20 << QByteArray("0.3") << true;
        QTest::newRow("noise") << 40 << QByteArray("0.14") << false;
        QTest::newRow("one outlier") << 1 << QByteArray("60") << false;
    }

    void detectsOnlyBroadSlowdown()
    {
        QFETCH(int, slowCount);
        QFETCH(QByteArray, slowSeconds);
        QFETCH(bool, isSlowdown);
        const TemporaryDirectory directory;
        QCOMPARE(detectSlowdown(pairDurations(*loadTimedRuns(directory, slowCount, slowSeconds))).has_value(),
                 isSlowdown);
    }

    void reportsSlowdownInChangesAndDiff()
    {
        const TemporaryDirectory directory;
        ExportScope scope;
        scope.triage = loadTimedRuns(directory, 20, "0.3");
        ListRequest request;
        request.triage = scope.triage;
        request.kind = ListKind::Changes;
        SortCache orderings;
        const ListingPtr listing = makeListing(request, Query::Depth::Names, orderings, {});
        QCOMPARE(listing->groups.size(), size_t(1));
        QCOMPARE(listing->groups[0].size(), 20);

        const ReportData data(scope);
        QVERIFY(renderTerminalDiff(data, {}, {}).contains("Broad slowdown: 8.0 s instead of 4.0 s"));
        std::string json;
        BufferedWriter out(json);
        Task task;
        writeDiffJson(out, data, task);
        out.flush();
        QVERIFY2(json.contains(R"("slowdown":{"base_ms":4000,"new_ms":8000,"test_count":40})"), json.c_str());
    }

    void comparesTimingByPackageClassAndTest()
    {
        const TemporaryDirectory directory;
        TimingComparisonPage page;
        auto &table = *page.findChild<QTableView *>();
        const QAbstractItemModelTester tester(table.model());
        page.setTiming(buildTiming(loadTimedRuns(directory, 20, "0.3"), {}));
        page.show();
        const auto formatFirstRow = [&table] {
            QStringList cells;
            for (int column = 0; column < TimingComparisonModel::ColumnCount; ++column)
                cells << table.model()->index(0, column).data().toString();
            return cells.join(u'|');
        };
        QCOMPARE(formatFirstRow(), QStringLiteral("shop.api|20|2.0 s|6.0 s|+4.0 s"));
        size_t activatedCount = 0;
        connect(&page, &TimingComparisonPage::recordsActivated,
                [&](const std::vector<RecordId> &records) { activatedCount = records.size(); });
        table.setCurrentIndex(table.model()->index(0, 0));
        QTest::keyClick(&table, Qt::Key_Return);
        QCOMPARE(activatedCount, size_t(20));

        QTest::keyClick(page.findChild<QComboBox *>(), Qt::Key_Down);
        QCOMPARE(formatFirstRow(), QStringLiteral("shop.api.Cart|20|2.0 s|6.0 s|+4.0 s"));
        QTest::keyClick(page.findChild<QComboBox *>(), Qt::Key_Down);
        QCOMPARE(formatFirstRow(), QStringLiteral("shop.api.Cart.case0|1|100 ms|300 ms|+200 ms"));
    }
};

QTEST_MAIN(TestComparisons)
#include "tst_comparisons.moc"
