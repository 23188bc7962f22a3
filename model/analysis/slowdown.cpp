#include "slowdown.h"

#include <algorithm>
#include <utility>

namespace assay {
namespace {

/// The summed duration of unchanged tests differs by up to half between runs on shared CI machines.
constexpr double minSumFactor = 1.5;
constexpr double minSumIncreaseMs = 1000;
constexpr size_t minSlowdownTestCount = 5;
constexpr size_t testsPerOutlier = 100;

Slowdown sumDurations(std::span<const DurationPair> durations)
{
    Slowdown sums;
    sums.testCount = int(durations.size());
    for (const DurationPair &pair : durations) {
        sums.baseMs += pair.baseMs;
        sums.newMs += pair.newMs;
    }
    return sums;
}

bool exceedsNoise(const Slowdown &sums)
{
    return sums.newMs >= sums.baseMs * minSumFactor && sums.newMs - sums.baseMs >= minSumIncreaseMs;
}

} // namespace

std::vector<DurationPair> pairDurations(const Triage &triage)
{
    if (triage.baseline == RunId::None)
        return {};
    const Snapshot &snapshot = triage.snapshot();
    const auto isTimedPass = [&snapshot](RecordId id) {
        return id != RecordId::None && snapshot.test(id).outcome == Outcome::Passed &&
               snapshot.test(id).durationMs >= 0;
    };
    std::vector<DurationPair> pairs;
    for (const SeriesId series : snapshot.series.ids()) {
        const RecordId record = snapshot.findRecordInRun(series, triage.run);
        const RecordId baseRecord = snapshot.findRecordInRun(series, triage.baseline);
        if (isTimedPass(record) && isTimedPass(baseRecord))
            pairs.push_back({record, snapshot.test(baseRecord).durationMs, snapshot.test(record).durationMs});
    }
    return pairs;
}

std::optional<Slowdown> detectSlowdown(std::vector<DurationPair> durations)
{
    Slowdown slowdown = sumDurations(durations);
    // A baseline whose durations are all zero indicates a runner that does not measure them.
    if (durations.size() < minSlowdownTestCount || slowdown.baseMs <= 0 || !exceedsNoise(slowdown))
        return std::nullopt;
    std::ranges::sort(durations, {},
                      [](const DurationPair &pair) { return std::pair(-pair.increaseMs(), pair.record); });
    const size_t outlierCount = 1 + durations.size() / testsPerOutlier;
    if (!exceedsNoise(sumDurations(std::span(durations).subspan(outlierCount))))
        return std::nullopt;
    // The mean increase separates contributors from tests whose duration of one millisecond doubled.
    const double minIncreaseMs =
        sumDurations(std::span(durations).subspan(outlierCount)).newMs / slowdown.testCount / 4;
    for (const DurationPair &pair : durations) {
        if (pair.newMs >= pair.baseMs * minSumFactor && pair.increaseMs() >= minIncreaseMs)
            slowdown.slowerRecords.push_back(pair.record);
    }
    return slowdown;
}

} // namespace assay
