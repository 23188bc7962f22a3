#include "model/presentation/slowestmodel.h"
#include "tests/support/reports.h"
#include "tests/support/results.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QTest>

using namespace assay;
using namespace assay::testing;

namespace {

TimingPtr loadTiming(const QByteArray &file)
{
    const TemporaryDirectory directory;
    return buildTiming(loadTestTriage(directory.writeFile(QStringLiteral("results.xml"), file)), std::stop_token());
}

QString joinTestNames(const Timing &timing, const std::vector<RecordId> &records)
{
    QStringList list;
    for (const RecordId record : records)
        list << toQString(timing.triage->snapshot().test(record).name);
    return list.join(u' ');
}

/// Formats the lanes of `timing` as "lane: a b | c; lane: d".
QString formatLanes(const Timing &timing)
{
    const Timeline &timeline = timing.timeline;
    QStringList lanes;
    for (const Timeline::Lane &lane : timeline.lanes) {
        QStringList rows;
        for (const quint32 row : lane.rows)
            rows << joinTestNames(timing,
                                  timeline.collectBarRecords(timing.triage->snapshot(), timeline.rows[row].all));
        lanes << lane.name + QStringLiteral(": ") + rows.join(u" | ");
    }
    return lanes.join(u"; ");
}

} // namespace

class TimingTest : public QObject {
    Q_OBJECT

private slots:
    void bucketsDurationsOnLogScale()
    {
        const TimingPtr timing = loadTiming("<testsuite name='s'><testcase name='a' time='0.02'/>"
                                            "<testcase name='b' time='0.049'><failure/></testcase>"
                                            "<testcase name='c' time='0.3'/><testcase name='untimed'/>"
                                            "<testcase name='skipped' time='0'><skipped/></testcase></testsuite>");
        QStringList buckets;
        for (const Timing::Bucket &bucket : timing->histogram)
            buckets << QStringLiteral("%1:%2").arg(bucket.fromMs).arg(joinTestNames(*timing, bucket.records));
        QCOMPARE(buckets.join(u'|'), u"20:a b|50:|100:|200:c");
        QCOMPARE(timing->histogram[0].totals, Totals({.passed = 1, .failed = 1}));
        QCOMPARE(joinTestNames(*timing, timing->slowestTests), u"c b a");
        QCOMPARE(timing->timedTests, 3);
        QCOMPARE(timing->medianMs, 49);
        QCOMPARE(timing->percentile95Ms, 300);
        QCOMPARE(timing->timeline.untimedCount, 4);
    }

    void listsTheSlowestSuites()
    {
        const TimingPtr timing = loadTiming("<testsuites>" + makeJUnitXml("Quick", {"a"}) +
                                            makeJUnitXml("Slow", {"b", {"c", Failed}}) + "</testsuites>");
        for (const auto kind : {SlowestModel::Kind::Tests, SlowestModel::Kind::Suites}) {
            SlowestModel model(kind);
            const QAbstractItemModelTester tester(&model);
            model.setTiming(timing);
            QCOMPARE(model.makeEntry(0).name, kind == SlowestModel::Kind::Tests ? u"a" : u"Slow");
        }
        QCOMPARE(joinTestNames(*timing, timing->tree->collectRecords(timing->slowestSuites[0].node)), u"b c");
    }

    void packsOverlappingTestsIntoRowsByAgent()
    {
        const TimingPtr timing =
            loadTiming(makeTimedTrx({{.name = "a", .agent = "ci-10", .startMs = 1000, .durationMs = 100},
                                     {.name = "b", .agent = "ci-10", .startMs = 1050, .durationMs = 200},
                                     {.name = "c", .agent = "ci-10", .startMs = 1099, .durationMs = 50},
                                     {.name = "d", .agent = "ci-9", .startMs = 1200, .durationMs = 300}}));
        QCOMPARE(formatLanes(*timing), u"ci-9: d; ci-10: a c | b");
        QCOMPARE(timing->timeline.length, 500);
    }

    void usesSuiteStartTimeWhenTestsHaveNone()
    {
        const TimingPtr timing =
            loadTiming(makeJUnitXml("Cart", {"a", {"b", Failed}, {"c", Skipped}})
                           .replace("<testsuite ", "<testsuite timestamp='2026-03-02T09:00:00' hostname='ci' "));
        QCOMPARE(formatLanes(*timing), u"ci: a b");
        QVERIFY(timing->timeline.hasSuites);
        QCOMPARE(timing->timeline.length, 500);
        QCOMPARE(timing->timeline.rows[0].failed.size(), 1U);
    }

    void clustersAreBoundedAndCoverAllBars()
    {
        QRandomGenerator random(7);
        TimedTests tests;
        for (int test = 0; test < 5000; ++test) {
            tests.append({.name = 't' + QByteArray::number(test),
                          .startMs = random.bounded(20'000),
                          .durationMs = random.bounded(1 << random.bounded(12)),
                          .hasFailed = test % 97 == 0});
        }
        const TimingPtr timing = loadTiming(makeTimedTrx(tests));
        const Timeline &timeline = timing->timeline;
        QCOMPARE(timeline.barCount, 5000U);
        QCOMPARE(timeline.rows.size(), Timeline::maxRowsInLane);

        constexpr size_t pixels = 40;
        size_t failed = 0;
        for (const Timeline::Row &row : timeline.rows) {
            failed += row.failed.size();
            const double from = random.bounded(15'000);
            const double to = from + 1 + random.bounded(15'000);
            const auto clusters = timeline.computeClusters(row.all, from, to, (to - from) / pixels);
            QVERIFY(clusters.size() <= pixels + 3);
            for (const quint32 index : row.all) {
                const Timeline::Bar &bar = timeline.bars[index];
                const auto containsBar = [&](const Timeline::Cluster &cluster) {
                    return cluster.bars.contains(index) && cluster.start <= bar.start && cluster.end >= bar.end;
                };
                QVERIFY(bar.end < from || bar.start > to || std::ranges::any_of(clusters, containsBar));
            }
        }
        QCOMPARE(failed, 52U);
    }
};

QTEST_GUILESS_MAIN(TimingTest)
#include "tst_timing.moc"
