#include "triage.h"

#include "absenttests.h"
#include "attribution.h"
#include "knownfailures.h"
#include "model/core/parallelinvoke.h"

#include <algorithm>
#include <cmath>

namespace assay {

namespace {

constexpr double minSlowdownFactor = 2;
constexpr double minSlowdownMs = 250;
constexpr double minSlowdownDeviations = 4;
constexpr int durationSampleRuns = 10;

bool isDurationRegression(const Snapshot &snapshot, RecordId record, RecordId before)
{
    if (snapshot.records[record].test == snapshot.records[before].test) // Both runs contain the unchanged file.
        return false;
    const double currentMs = snapshot.test(record).durationMs;
    const double baselineMs = snapshot.test(before).durationMs;
    if (baselineMs < 0 || currentMs < baselineMs * minSlowdownFactor || currentMs - baselineMs < minSlowdownMs)
        return false;

    // The duration must also exceed the test's historical mean by `minSlowdownDeviations` standard deviations.
    double count = 0;
    double sum = 0;
    double squares = 0;
    RecordId earlier = before;
    for (int seen = 0; seen < durationSampleRuns && earlier != RecordId::None; ++seen) {
        const Test &test = snapshot.test(earlier);
        if (test.outcome == Outcome::Passed && test.durationMs >= 0) {
            ++count;
            sum += test.durationMs;
            squares += test.durationMs * test.durationMs;
        }
        earlier = snapshot.records[earlier].previous;
    }
    const double mean = sum / count;
    return currentMs > mean + minSlowdownDeviations * std::sqrt(std::max(0.0, squares / count - mean * mean));
}

void compareRecords(const Triage &triage, RecordId record, RecordId before, Changes &changes)
{
    const Analysis &analysis = *triage.analysis;
    const Snapshot &snapshot = *analysis.snapshot;
    const Outcome outcome = snapshot.records[record].outcome;
    const bool failedBefore = before != RecordId::None && isFailure(snapshot.records[before].outcome);
    if (before == RecordId::None)
        changes.added.push_back(record);
    if (isFailure(outcome)) {
        const bool isFlakyFailure = triage.failures.find(record) == Classification::Flaky;
        (failedBefore ? changes.stillFailing : isFlakyFailure ? changes.flaky : changes.newFailures).push_back(record);
        if (failedBefore && !hasSameCause(analysis, before, record))
            changes.causeChanged.push_back(record);
    } else if (outcome == Outcome::Passed && before != RecordId::None) {
        if (failedBefore)
            (triage.isFlaky(record) ? changes.flaky : changes.fixed).push_back(record);
        else if (snapshot.records[before].outcome == Outcome::Passed && isDurationRegression(snapshot, record, before))
            changes.slower.push_back(record);
    }
}

Changes findChanges(const Triage &triage, const std::stop_token &stopToken)
{
    const Snapshot &snapshot = triage.snapshot();
    const RunId run = triage.run;
    const RunId baseline = triage.baseline;
    const IdVector<SeriesId, RecordId> current = indexLastRecords(snapshot, run);
    const IdVector<SeriesId, RecordId> before = indexLastRecords(snapshot, baseline);
    Changes changes;
    for (const RecordId record : snapshot.runs[run].records) {
        if (stopToken.stop_requested())
            return {};
        if (const SeriesId series = snapshot.records[record].series; current[series] == record)
            compareRecords(triage, record, before[series], changes);
    }
    return changes;
}

} // namespace

const KnownIssue *Triage::findKnownIssue(RecordId record) const
{
    if (!knownFailures)
        return nullptr;
    const auto found = knownFailures->issueIndexes.find(record);
    return found == knownFailures->issueIndexes.end() ? nullptr : &knownFailures->issues[found->second];
}

const KnownIssue *Triage::findSharedIssue(RecordId record) const
{
    const KnownIssue *issue = findKnownIssue(record);
    return issue && !issue->isPrivate ? issue : nullptr;
}

bool Triage::isNewCause(CauseId cause) const
{
    if (baseline == RunId::None || cause == CauseId::None)
        return false;
    const Cause &found = analysis->causes.all[cause];
    return found.findRecordsInRun(snapshot().runs[baseline]).empty() &&
           std::ranges::any_of(found.findRecordsInRun(snapshot().runs[run]),
                               [this](RecordId record) { return isNewFailure(record); });
}

Text Triage::getOwner(RecordId record) const
{
    const Text owner = snapshot().detail(record).owner;
    if (!owner.empty() || !attribution || attribution->ownerListIndexes.empty())
        return owner;
    return attribution->ownerLists[attribution->ownerListIndexes[record]].text;
}

RunId Triage::findFirstFailingRun(RecordId record) const
{
    const Snapshot &all = snapshot();
    if (!isFailure(all.records[record].outcome))
        return RunId::None;
    RunId since = all.getRunId(record);
    const Lineage &lineage = analysis->lineage;
    bool reachesOlderRuns = !all.runs[since].isSample();
    for (RecordId id = all.records[record].previous; id != RecordId::None; id = all.records[id].previous) {
        // The last record of each run determines its outcome; a skip neither ends nor extends the streak.
        const RunId earlier = all.getRunId(id);
        if (earlier == since || isSkip(all.records[id].outcome) || all.runs[earlier].isSample() ||
            !lineage.isAncestor(earlier, since))
            continue;
        if (!isFailure(all.records[id].outcome)) {
            reachesOlderRuns = false;
            break;
        }
        since = earlier;
    }
    const auto older = all.olderResults.find(all.records[record].series);
    return reachesOlderRuns && older != all.olderResults.end() ? std::min(since, older->second.failingSince) : since;
}

TriagePtr makeTriage(AnalysisPtr analysis, RunId run, RunId baseline, const std::stop_token &stopToken)
{
    if (stopToken.stop_requested())
        return nullptr;
    auto triage = std::make_shared<Triage>();
    triage->analysis = std::move(analysis);
    triage->run = run;
    if (run == RunId::None)
        return triage;
    triage->baseline = baseline == run ? RunId::None : baseline;
    triage->verdicts = triage->analysis->verdicts;
    const auto classifyFailures = [&] {
        triage->failures = ClassifiedFailures(*triage->analysis, run, triage->baseline);
    };
    if (triage->baseline == RunId::None) {
        classifyFailures();
        return triage;
    }
    std::vector<RecordId> removed;
    parallelInvoke(
        stopToken,
        [&] {
            classifyFailures();
            triage->changes = findChanges(*triage, stopToken);
        },
        [&] { removed = AbsentTestFinder(triage->snapshot()).find(run, baseline).removed; });
    triage->changes.removed = std::move(removed);
    if (const Lineage &lineage = triage->analysis->lineage; baseline != lineage.getBaseline(run)) {
        triage->verdicts[run] = computeVerdict(triage->snapshot(), run, baseline);
        // Two runs cannot be each other's baseline.
        if (lineage.getBaseline(baseline) == run)
            triage->verdicts[baseline] = computeVerdict(triage->snapshot(), baseline, RunId::None);
    }
    return stopToken.stop_requested() ? nullptr : triage;
}

TriagePtr makeTriage(const AnalysisPtr &analysis, const std::stop_token &stopToken)
{
    if (stopToken.stop_requested())
        return nullptr;
    const RunId newest = analysis->snapshot ? analysis->snapshot->newestRun() : RunId::None;
    return makeTriage(analysis, newest, analysis->lineage.getBaseline(newest), stopToken);
}

} // namespace assay
