#include "timing.h"

#include <algorithm>
#include <limits>
#include <ranges>

namespace assay {
namespace {

struct TimedRecord {
    double durationMs = 0;
    RecordId record = RecordId::None;
};

bool isSlowerRecord(const TimedRecord &left, const TimedRecord &right)
{
    return left.durationMs != right.durationMs ? left.durationMs > right.durationMs : left.record < right.record;
}

std::vector<Timing::Bucket> buildHistogram(const Snapshot &snapshot, const std::vector<TimedRecord> &timed)
{
    static constexpr std::array<double, 22> edges{
        0,   1,   2,    5,    10,   20,    50,    100,   200,    500,    1e3,
        2e3, 5e3, 10e3, 20e3, 60e3, 120e3, 300e3, 600e3, 1200e3, 3600e3, std::numeric_limits<double>::infinity()};
    std::vector<Timing::Bucket> buckets;
    for (size_t edge = 1; edge < edges.size(); ++edge)
        buckets.push_back({.fromMs = edges[edge - 1], .toMs = edges[edge]});
    for (const auto &[durationMs, record] : timed) {
        // The conversion from seconds to milliseconds can round to just below a bucket edge.
        const auto *const above = std::upper_bound(edges.begin(), edges.end() - 1, durationMs + 1e-9);
        Timing::Bucket &bucket = buckets[size_t(above - edges.begin()) - 1];
        bucket.records.push_back(record);
        bucket.totals.add(snapshot.test(record).outcome);
    }
    const auto isFilled = [](const Timing::Bucket &bucket) { return !bucket.records.empty(); };
    buckets.erase(std::ranges::find_if(buckets | std::views::reverse, isFilled).base(), buckets.end());
    buckets.erase(buckets.begin(), std::ranges::find_if(buckets, isFilled));
    return buckets;
}

/// Uses the nearest-rank method. Reorders `timed`.
double computePercentile(std::vector<TimedRecord> &timed, size_t percent)
{
    const auto ranked = timed.begin() + qsizetype((timed.size() * percent + 99) / 100 - 1);
    std::ranges::nth_element(timed, ranked, {}, &TimedRecord::durationMs);
    return ranked->durationMs;
}

std::vector<Timing::SlowSuite> findSlowestSuites(const TestTree &tree)
{
    using Kind = TestTree::Node::Kind;
    std::vector<Timing::SlowSuite> suites;
    for (std::vector pending{TreeNodeId::Root}; !pending.empty();) {
        const TreeNodeId id = pending.back();
        const TestTree::Node &node = tree.nodes[id];
        pending.pop_back();
        if (node.kind == Kind::Suite || node.isClass) {
            const Suite *suite = node.suite == SuiteId::None ? nullptr : &tree.snapshot->suites[node.suite];
            const bool hasWallClockTime = suite && suite->totals == node.totals && suite->durationMs > 0;
            if (const double durationMs = hasWallClockTime ? suite->durationMs : node.durationMs; durationMs > 0)
                suites.push_back({id, durationMs});
        }
        for (const TestTree::Child &child : node.children | std::views::reverse) {
            if (node.kind == Kind::Path && child.node != TreeNodeId::None)
                pending.push_back(child.node);
        }
    }
    std::ranges::stable_sort(suites, std::greater(), &Timing::SlowSuite::durationMs);
    suites.resize(std::min(suites.size(), Timing::slowestCount));
    return suites;
}

} // namespace

TimingPtr buildTiming(TriagePtr triage, const std::stop_token &stopToken)
{
    auto timing = std::make_shared<Timing>();
    timing->triage = std::move(triage);
    const Snapshot &snapshot = timing->triage->snapshot();
    const RunId run = timing->triage->run;

    std::vector<TimedRecord> timed;
    timed.reserve(snapshot.runs[run].records.size());
    for (const RecordId record : snapshot.runs[run].records) {
        const Test &test = snapshot.test(record);
        if (test.durationMs >= 0 && !isSkip(test.outcome)) {
            timed.push_back({test.durationMs, record});
            timing->totalMs += test.durationMs;
        }
    }
    timing->timedTests = int(timed.size());
    timing->tree = buildTestTree(timing->triage->analysis->snapshot, run, stopToken);
    if (!timing->tree)
        return nullptr;
    timing->slowestSuites = findSlowestSuites(*timing->tree);
    Cancellable<TimingComparison> comparison = compareTiming(*timing->triage, stopToken);
    Cancellable<Timeline> timeline = buildTimeline(snapshot, run, stopToken);
    if (!comparison || !timeline)
        return nullptr;
    timing->comparison = std::move(*comparison);
    timing->timeline = std::move(*timeline);
    if (timed.empty())
        return timing;

    timing->histogram = buildHistogram(snapshot, timed);
    std::vector<TimedRecord> slowest(std::min(timed.size(), Timing::slowestCount));
    std::ranges::partial_sort_copy(timed, slowest, isSlowerRecord);
    for (const TimedRecord &entry : slowest)
        timing->slowestTests.push_back(entry.record);
    timing->medianMs = computePercentile(timed, 50);
    timing->percentile95Ms = computePercentile(timed, 95);
    return timing;
}

} // namespace assay
