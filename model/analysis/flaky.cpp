#include "flaky.h"

#include "baselines.h"
#include "model/core/task.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <unordered_map>
#include <utility>

namespace assay {

namespace {

/// The weight of a run in the score, relative to the next newer run.
constexpr double runWeightDecay = 0.85;

/// The outcomes of one series in one run.
struct SeriesInRun {
    RunId run = RunId::None;
    bool endedFailing = false;
    bool passed = false;
    bool failed = false;
    bool passedOnRetry = false;
    bool flipped = false;
};

bool hasFailedAttempt(const Test &test)
{
    return std::ranges::any_of(test.detail->attempts, isFailure, &Attempt::outcome);
}

/// Iterates over a series from its newest record and accumulates attempt statistics in `result`. Skipped records are
/// ignored, and so are the samples of the runs that `older` summarizes.
std::vector<SeriesInRun> collectSeriesRuns(const Snapshot &snapshot, const OlderResults &older, FlakyTest &result)
{
    std::vector<SeriesInRun> runs;
    int attemptCount = older.runCount;
    int failedAttemptCount = older.failedRunCount;
    Text commit;
    for (RecordId id = snapshot.series[result.series].last; id != RecordId::None; id = snapshot.records[id].previous) {
        const Test &test = snapshot.test(id);
        if (isSkip(test.outcome) || test.detail->isRerunForSubtests)
            continue;
        const bool failed = isFailure(test.outcome);
        if (result.record == RecordId::None && (failed || hasFailedAttempt(test)))
            result.record = id;
        if (snapshot.runs[snapshot.getRunId(id)].isSample())
            continue;
        // Mixed outcomes on two commits do not count as a repetition, even if the user loaded both as one run.
        const Text laterCommit = std::exchange(commit, snapshot.getFile(id).execution.commit);
        const bool commitChanged = !commit.empty() && !laterCommit.empty() && commit != laterCommit;
        if (runs.empty() || runs.back().run != snapshot.getRunId(id) || commitChanged)
            runs.push_back({.run = snapshot.getRunId(id), .endedFailing = failed});
        else if (failed)
            result.lostMs += std::max(0.0, test.durationMs);
        (failed ? runs.back().failed : runs.back().passed) = true;
        ++attemptCount;
        failedAttemptCount += failed;

        for (const Attempt &attempt : test.detail->attempts) {
            ++attemptCount;
            if (isFailure(attempt.outcome)) {
                ++failedAttemptCount;
                // Most formats omit the duration of earlier attempts, so the final attempt's duration is the fallback.
                result.lostMs += std::max(0.0, attempt.durationMs >= 0 ? attempt.durationMs : test.durationMs);
                runs.back().passedOnRetry |= !failed;
            }
        }
    }
    result.failureRate = attemptCount == 0 ? 0 : double(failedAttemptCount) / attemptCount;
    return runs;
}

bool hasMixedOutcomesOnCommit(const Snapshot &snapshot, const std::vector<SeriesInRun> &runs)
{
    if (std::ranges::adjacent_find(runs, std::not_equal_to(), &SeriesInRun::endedFailing) == runs.end())
        return false;
    std::vector<std::pair<QStringView, bool>> outcomes;
    for (const SeriesInRun &run : runs) {
        if (const QString &commit = snapshot.runs[run.run].commit; !commit.isEmpty() && !snapshot.runs[run.run].isLocal)
            outcomes.emplace_back(commit, run.endedFailing);
    }
    std::ranges::sort(outcomes);
    const auto hasConflictingOutcomes = [](const auto &a, const auto &b) {
        return a.first == b.first && a.second != b.second;
    };
    return std::ranges::adjacent_find(outcomes, hasConflictingOutcomes) != outcomes.end();
}

/// Marks each run whose outcome differs from that of the previous run of its branch, and returns the largest number of
/// such runs on one branch. An outcome change to or from a local run is attributed to an edit, and is not counted as a
/// flip.
int markFlips(const Snapshot &snapshot, const Lineage &lineage, const OlderResults &older,
              std::vector<SeriesInRun> &runs)
{
    struct BranchState {
        bool isFailing = false;
        bool isLocal = false;
        int flips = 0;
    };
    std::unordered_map<int, BranchState> branches;
    if (older.runCount > 0 && !runs.empty())
        branches[lineage.getBranch(runs.back().run)] = {older.endsFailing, false, older.flips};
    int maxFlips = older.flips;
    for (SeriesInRun &run : runs | std::views::reverse) {
        const bool isLocal = snapshot.runs[run.run].isLocal;
        BranchState &branch = branches.try_emplace(lineage.getBranch(run.run), run.endedFailing).first->second;
        run.flipped = branch.isFailing != run.endedFailing && !branch.isLocal && !isLocal;
        branch = {run.endedFailing, isLocal, branch.flips + run.flipped};
        maxFlips = std::max(maxFlips, branch.flips);
    }
    return maxFlips;
}

FlakyTest analyzeSeries(const Snapshot &snapshot, const Lineage &lineage, SeriesId series)
{
    const auto found = snapshot.olderResults.find(series);
    const OlderResults older = found == snapshot.olderResults.end() ? OlderResults() : found->second;
    FlakyTest result{
        .series = series, .retry = older.retry, .repeat = older.repeat, .failedRunCount = older.failedRunCount};
    std::vector<SeriesInRun> runs = collectSeriesRuns(snapshot, older, result);
    if (result.record == RecordId::None)
        result.record = snapshot.series[series].last;
    result.flips = markFlips(snapshot, lineage, older, runs);
    double weight = 1;
    double unstableWeight = 0;
    double totalWeight = 0;
    for (const SeriesInRun &run : runs) {
        const bool mixed = run.passed && run.failed;
        result.retry |= run.passedOnRetry;
        result.repeat |= mixed;
        result.failedRunCount += run.endedFailing;
        unstableWeight += run.passedOnRetry || mixed || run.flipped ? weight : 0;
        totalWeight += weight;
        weight *= runWeightDecay;
    }
    if (older.runCount > 0) {
        // The order of the older outcomes is unknown, so each of them is assigned their mean flip rate.
        const double olderWeight = weight * (1 - std::pow(runWeightDecay, older.runCount)) / (1 - runWeightDecay);
        unstableWeight += olderWeight * std::max(older.flips, int(older.retry || older.repeat)) / older.runCount;
        totalWeight += olderWeight;
    }
    result.sameCommit = older.sameCommit || hasMixedOutcomesOnCommit(snapshot, runs);
    result.history = result.sameCommit || result.flips >= minFlakyFlips;
    result.runs = int(runs.size()) + older.runCount;
    // One stable run is added as a prior, so that a single retry does not outrank a long history of flips.
    result.score = unstableWeight / (totalWeight + 1);
    return result;
}

/// Returns the series that have a failed attempt, older results, or a failure and at least one other record.
std::vector<SeriesId> findCandidateSeries(const Snapshot &snapshot)
{
    const auto isCandidate = [&](RecordId id) {
        const Record &record = snapshot.records[id];
        if (!isFailure(record.test->outcome))
            return hasFailedAttempt(*record.test);
        return record.previous != RecordId::None || snapshot.series[record.series].last != id;
    };
    std::vector<bool> seen(snapshot.series.size());
    std::vector<SeriesId> candidates;
    std::vector<RecordId> records;
    std::ranges::merge(snapshot.failedRecords, snapshot.retriedRecords, std::back_inserter(records));
    for (const RecordId record : records | std::views::filter(isCandidate)) {
        const SeriesId series = snapshot.records[record].series;
        if (!seen[size_t(series)])
            candidates.push_back(series);
        seen[size_t(series)] = true;
    }
    for (const SeriesId series : snapshot.olderResults | std::views::keys) {
        if (!seen[size_t(series)])
            candidates.push_back(series);
    }
    return candidates;
}

} // namespace

Cancellable<Flakiness> findFlakyTests(const Snapshot &snapshot, const Lineage &lineage,
                                      const std::stop_token &stopToken)
{
    Flakiness flakiness;
    flakiness.bySeries.resize(snapshot.series.size());
    const std::vector<SeriesId> candidates = findCandidateSeries(snapshot);
    std::vector<FlakyTest> variants(candidates.size());
    parallelForInBatches(candidates.size(), stopToken,
                         [&](size_t index) { variants[index] = analyzeSeries(snapshot, lineage, candidates[index]); });
    std::erase_if(variants, [](const FlakyTest &test) { return !test.retry && !test.repeat && !test.history; });
    for (const FlakyTest &variant : variants)
        flakiness.bySeries[size_t(variant.series)] = true;

    std::ranges::stable_sort(variants, [&](const FlakyTest &a, const FlakyTest &b) {
        const Test &first = snapshot.test(a.record);
        const Test &second = snapshot.test(b.record);
        return std::tie(b.score, b.failureRate, first.className, first.name) <
               std::tie(a.score, a.failureRate, second.className, second.name);
    });
    std::unordered_map<TestId, size_t> indexByTest;
    for (const FlakyTest &variant : variants) {
        const auto [entry, isFirst] =
            indexByTest.try_emplace(snapshot.series[variant.series].test, flakiness.tests.size());
        if (isFirst) {
            flakiness.tests.push_back(variant);
            continue;
        }
        FlakyTest &test = flakiness.tests[entry->second];
        test.retry |= variant.retry;
        test.repeat |= variant.repeat;
        test.history |= variant.history;
        test.sameCommit |= variant.sameCommit;
        test.lostMs += variant.lostMs;
    }
    return discardIfCancelled(std::move(flakiness), stopToken);
}

} // namespace assay
