#include "model/core/task.h"

#include <QTest>

#include <vector>

using namespace assay;

class ParallelForTest : public QObject {
    Q_OBJECT

private slots:
    void batchesVisitEachIndexOnce()
    {
        for (const size_t count : {0, 1, 31, 32, 33, 513, 4096, 10'001}) {
            std::vector<std::atomic<int>> visitCounts(count);
            parallelForInBatches(count, {}, [&](size_t index) { ++visitCounts.at(index); });
            QVERIFY(std::ranges::all_of(visitCounts, [](int visitCount) { return visitCount == 1; }));
        }
    }

    void batchesAreSkippedAfterStopRequest()
    {
        constexpr size_t count = 1'000'000;
        Task task;
        std::atomic<size_t> visitCount = 0;
        parallelForInBatches(count, task, [&](size_t) {
            task.cancel();
            ++visitCount;
        });
        QVERIFY(visitCount > 0 && visitCount < count);
    }
};

QTEST_GUILESS_MAIN(ParallelForTest)
#include "tst_parallelfor.moc"
