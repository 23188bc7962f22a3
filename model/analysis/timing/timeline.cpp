#include "timeline.h"

#include <algorithm>
#include <utility>

namespace assay {

Timeline::Cluster Timeline::makeCluster(Range row, quint32 first, double msPerPixel) const
{
    const double limit = std::max(bars[first].start + msPerPixel, bars[first].end - roundingMs);
    const auto next =
        std::ranges::lower_bound(bars.begin() + first + 1, bars.begin() + row.last, limit, {}, &Bar::start);
    const auto last = quint32(next - bars.begin());
    return {{first, last}, bars[first].start, last == first + 1 ? bars[first].end : bars[last - 1].maxEnd};
}

std::vector<Timeline::Cluster> Timeline::computeClusters(Range row, double from, double to, double msPerPixel) const
{
    std::vector<Cluster> found;
    const auto first =
        std::ranges::lower_bound(bars.begin() + row.first, bars.begin() + row.last, from, {}, &Bar::maxEnd);
    bool canMerge = false;
    for (auto bar = quint32(first - bars.begin()); bar < row.last && bars[bar].start <= to;) {
        const Cluster cluster = makeCluster(row, bar, msPerPixel);
        bar = cluster.bars.last;
        // Adjacent clusters narrower than 3 pixels are indistinguishable and are faster to draw merged.
        const bool isNarrow = cluster.end - cluster.start < 3 * msPerPixel;
        if (std::exchange(canMerge, isNarrow) && isNarrow && cluster.start - found.back().end < msPerPixel) {
            found.back().bars.last = bar;
            found.back().end = std::max(found.back().end, cluster.end);
        } else {
            found.push_back(cluster);
        }
    }
    return found;
}

quint32 Timeline::findNearestBar(Range row, double time) const
{
    const auto next =
        std::ranges::lower_bound(bars.begin() + row.first, bars.begin() + row.last, time, {}, &Bar::maxEnd);
    const auto bar = quint32(next - bars.begin());
    if (bar == row.last || (bar > row.first && time - bars[bar - 1].end < bars[bar].start - time))
        return bar - 1;
    return bar;
}

size_t Timeline::findRow(quint32 bar) const
{
    return size_t(std::ranges::upper_bound(rows, bar, {}, [](const Row &row) { return row.all.last; }) - rows.begin());
}

quint32 Timeline::findBar(RecordId record) const
{
    const auto isRecordBar = [record](const Bar &bar) { return bar.record == record && !bar.isSuite; };
    return quint32(std::find_if(bars.begin(), bars.begin() + barCount, isRecordBar) - bars.begin());
}

Totals Timeline::sumTotals(Range range) const
{
    Totals totals;
    for (const quint32 bar : range)
        totals += bars[bar].totals;
    return totals;
}

std::vector<RecordId> Timeline::collectBarRecords(const Snapshot &snapshot, Range range) const
{
    std::vector<RecordId> records;
    for (const quint32 index : range) {
        const Bar &bar = bars[index];
        if (!bar.isSuite) {
            records.push_back(bar.record);
            continue;
        }
        const size_t targetSize = records.size() + size_t(bar.totals.testCount());
        for (RecordId record = bar.record; records.size() < targetSize; record = RecordId(quint32(record) + 1)) {
            const Test &test = snapshot.test(record);
            if (test.suite == snapshot.test(bar.record).suite && !test.started.isValid() && !isSkip(test.outcome))
                records.push_back(record);
        }
    }
    std::ranges::sort(records);
    return records;
}

} // namespace assay
