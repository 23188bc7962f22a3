#include "timeline.h"

#include <QCollator>

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

namespace assay {
namespace {

using TimelineBars = std::vector<Timeline::Bar>;

/// Clamps implausible durations, which would reduce the precision of the time axis.
constexpr double maxBarMs = 365 * 24 * 3600e3;

Text findWorker(const Test &test)
{
    for (const Property &property : test.detail->properties) {
        for (const Text name : {"worker", "worker_id", "workerId", "workerIndex", "thread", "threadId"}) {
            if (equalsIgnoringCase(property.name, name))
                return property.value;
        }
    }
    return {};
}

/// Assigns the records of a run to lanes.
class LaneBuilder {
public:
    struct Lane {
        TimelineBars bars;
        int tests = 0;
    };
    using Key = std::tuple<Text, Text, VariantId>; ///< The key is (agent, worker, variant).

    explicit LaneBuilder(const Snapshot &snapshot) : m_snapshot(snapshot) {}

    /// Returns false if `record` ran but neither it nor its suite has a start time.
    bool addRecord(RecordId record)
    {
        const Test &test = m_snapshot.test(record);
        if (isSkip(test.outcome))
            return true;
        if (!test.started.isValid())
            return addToSuite(record);

        Lane &lane = getOrCreateLane(record, findWorker(test));
        lane.bars.emplace_back(makeBar(record, test.started, test.durationMs)).totals.add(test.outcome);
        ++lane.tests;
        return true;
    }

    std::map<Key, Lane> lanes;

private:
    struct SuiteBar {
        Lane *lane = nullptr;
        size_t index = 0;
    };

    Lane &getOrCreateLane(RecordId record, Text worker)
    {
        const Key key(m_snapshot.getAgent(record), worker, m_snapshot.getSuite(record).variant);
        if (!m_lastLane || key != m_lastKey) {
            m_lastKey = key;
            m_lastLane = &lanes[key];
        }
        return *m_lastLane;
    }

    static Timeline::Bar makeBar(RecordId record, Timestamp started, double durationMs)
    {
        return {.start = started.milliseconds(),
                .end = started.milliseconds() + std::clamp(durationMs, 0.0, maxBarMs),
                .record = record};
    }

    bool addToSuite(RecordId record)
    {
        const Test &test = m_snapshot.test(record);
        const FileSuite &suite = m_snapshot.getFileSuite(record);
        if (!suite.started.isValid())
            return false;
        if (std::exchange(m_file, m_snapshot.records[record].file) != m_snapshot.records[record].file)
            m_suiteBars.assign(m_snapshot.getFile(record).suites.size(), {});
        SuiteBar &suiteBar = m_suiteBars[test.suite];
        if (!suiteBar.lane) {
            Lane &lane = getOrCreateLane(record, {});
            suiteBar = {&lane, lane.bars.size()};
            lane.bars.push_back(makeBar(record, suite.started, suite.durationMs));
        }
        Timeline::Bar &bar = suiteBar.lane->bars[suiteBar.index];
        bar.isSuite = true;
        bar.totals.add(test.outcome);
        if (suite.durationMs <= 0)
            bar.end += std::clamp(test.durationMs, 0.0, maxBarMs);
        ++suiteBar.lane->tests;
        return true;
    }

    const Snapshot &m_snapshot;
    Key m_lastKey;
    Lane *m_lastLane = nullptr;
    quint32 m_file = ~0U;
    std::vector<SuiteBar> m_suiteBars; ///< The suite bars of `m_file`.
};

/// Assigns each bar to the first row that is free at its start, or else to a new row, or else to the row that ends
/// earliest.
std::vector<TimelineBars> packIntoRows(TimelineBars bars)
{
    std::ranges::stable_sort(bars, {}, &Timeline::Bar::start);
    std::vector<TimelineBars> rows;
    std::vector<double> rowEnds;
    for (const Timeline::Bar &bar : bars) {
        auto maxEnd =
            std::ranges::find_if(rowEnds, [&bar](double rowEnd) { return rowEnd <= bar.start + Timeline::roundingMs; });
        if (maxEnd == rowEnds.end() && rows.size() < Timeline::maxRowsInLane) {
            rows.emplace_back();
            maxEnd = rowEnds.insert(rowEnds.end(), bar.end);
        } else if (maxEnd == rowEnds.end()) {
            maxEnd = std::ranges::min_element(rowEnds);
        }
        *maxEnd = std::max(*maxEnd, bar.end);
        rows[size_t(maxEnd - rowEnds.begin())].push_back(bar);
    }
    return rows;
}

Timeline::Range appendRow(TimelineBars &bars, const TimelineBars &row, double origin)
{
    const auto first = quint32(bars.size());
    double maxEnd = 0;
    for (Timeline::Bar bar : row) {
        bar.start -= origin;
        bar.end -= origin;
        bar.maxEnd = maxEnd = std::max(maxEnd, bar.end);
        bars.push_back(bar);
    }
    return {first, quint32(bars.size())};
}

QString formatLaneName(const Snapshot &snapshot, const LaneBuilder::Key &key)
{
    const auto &[agent, worker, variant] = key;
    QStringList parts{toSingleLine(agent), snapshot.variants[variant].label, toSingleLine(worker)};
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts.join(QStringLiteral(" · "));
}

} // namespace

Cancellable<Timeline> buildTimeline(const Snapshot &snapshot, RunId run, const std::stop_token &stopToken)
{
    Timeline timeline;
    LaneBuilder builder(snapshot);
    for (const RecordId record : snapshot.runs[run].records) {
        if (stopToken.stop_requested())
            return std::unexpected(Cancelled());
        timeline.untimedCount += builder.addRecord(record) ? 0 : 1;
    }

    double origin = std::numeric_limits<double>::max();
    std::vector<std::pair<QString, LaneBuilder::Lane *>> lanes;
    for (auto &[key, lane] : builder.lanes) {
        origin = std::min(origin, std::ranges::min(lane.bars, {}, &Timeline::Bar::start).start);
        lanes.emplace_back(formatLaneName(snapshot, key), &lane);
    }
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::stable_sort(lanes, [&collator](const auto &a, const auto &b) { return collator(a.first, b.first); });

    std::vector<TimelineBars> failedByRow;
    for (const auto &[name, lane] : lanes) {
        if (stopToken.stop_requested())
            return std::unexpected(Cancelled());
        const auto firstRow = quint32(timeline.rows.size());
        for (TimelineBars &row : packIntoRows(std::move(lane->bars))) {
            timeline.rows.push_back(
                {.all = appendRow(timeline.bars, row, origin), .lane = quint32(timeline.lanes.size())});
            timeline.length = std::max(timeline.length, timeline.bars.back().maxEnd);
            std::erase_if(row, [](const Timeline::Bar &bar) { return bar.totals.failed == 0; });
            failedByRow.push_back(std::move(row));
        }
        timeline.lanes.push_back({name, {firstRow, quint32(timeline.rows.size())}, lane->tests});
    }
    timeline.hasSuites = std::ranges::any_of(timeline.bars, &Timeline::Bar::isSuite);
    timeline.barCount = quint32(timeline.bars.size());
    for (size_t row = 0; row < timeline.rows.size(); ++row)
        timeline.rows[row].failed = appendRow(timeline.bars, failedByRow[row], origin);
    return discardIfCancelled(std::move(timeline), stopToken);
}

} // namespace assay
