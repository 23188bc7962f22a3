#include "mergerules.h"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <optional>
#include <ranges>
#include <unordered_map>

namespace assay {

namespace {

using RunList = std::vector<PartialRun *>;

/// The maximum gap between the jobs of one run, where nothing else connects them.
constexpr double maxJobGapMinutes = 45;
/// The maximum wait of a queued matrix job, after the previous jobs have finished.
constexpr double maxQueueMinutes = 5;
/// The maximum difference between the start times of jobs that one event triggered.
constexpr double maxStartSkewMs = 60e3;

/// Merges `source` into `target` unless a separation rule applies. Returns true if it did.
bool tryMerge(const InferenceState &state, PartialRun &target, PartialRun &source)
{
    const char *separationRule = findSeparationRule(target, source);
    qCDebug(lcRunInference).nospace() << (separationRule ? separationRule : state.currentRule)
                                      << (separationRule ? ": separates " : ": merges ")
                                      << state.files[target.firstFile]->location.path() << " and "
                                      << state.files[source.firstFile]->location.path();
    if (!separationRule)
        target.merge(source);
    return !separationRule;
}

bool startsEarlier(const PartialRun *left, const PartialRun *right)
{
    return left->time.startsBefore(right->time) ||
           (!right->time.startsBefore(left->time) && precedesByName(*left, *right));
}

/// Partitions the runs that satisfy `predicate` by `getKey`.
auto partitionRuns(InferenceState &state, const auto &predicate, const auto &getKey)
{
    std::map<decltype(getKey(state.runs.front())), RunList> runsByKey;
    for (PartialRun &run : state.runs | std::views::filter(predicate))
        runsByKey[getKey(run)].push_back(&run);
    return runsByKey;
}

/// Merges each of `runs` into the latest earlier one that satisfies `condition`. Returns the remaining runs.
RunList mergeIntoEarlier(const InferenceState &state, RunList runs, const auto &condition)
{
    constexpr int maxCandidates = 16; // Bounds the comparisons per run.
    std::ranges::sort(runs, startsEarlier);
    RunList remaining;
    for (PartialRun *source : runs) {
        const auto tryTarget = [&](PartialRun *run) {
            return condition(*run, *source) && tryMerge(state, *run, *source);
        };
        if (std::ranges::none_of(remaining | std::views::reverse | std::views::take(maxCandidates), tryTarget))
            remaining.push_back(source);
    }
    return remaining;
}

bool isLabeled(const PartialRun &run)
{
    return !run.label.isEmpty();
}

/// Coverage has no tests and may be written at any time, so no gap limit applies to it.
bool isWithinGap(const PartialRun &left, const PartialRun &right, double maxMinutes)
{
    const bool haveSameMetadata =
        (!left.runId.isEmpty() && left.runId == right.runId) || (!left.commit.isEmpty() && left.commit == right.commit);
    return left.tests.size() == 0 || right.tests.size() == 0 ||
           left.time.gapMinutes(right.time) <= (haveSameMetadata ? maxRunGapMinutes : maxMinutes);
}

/// Tests whether the times allow merging `source` into `target`, given that they have a discriminator in common.
bool timesAllowNameMatch(const PartialRun &target, const PartialRun &source)
{
    const Discriminator::Kind kind = target.label.strongestKind();
    // Each artifact counts its own downloads, so the copy suffixes diverge after a run that lacks one artifact.
    return kind >= Discriminator::Date ||
           isWithinGap(target, source, kind == Discriminator::Copy ? maxJobGapMinutes : maxRunGapMinutes);
}

void mergeSameLabel(InferenceState &state)
{
    const auto getTexts = [](const PartialRun &run) { return run.label.texts(); };
    for (const auto &[texts, runs] : partitionRuns(state, isLabeled, getTexts))
        mergeIntoEarlier(state, runs, timesAllowNameMatch);
}

/// Equal start times come from a fixed clock, and distant ones from pipelines that overlap.
bool haveCommonTrigger(const PartialRun &earlier, const PartialRun &later)
{
    const double skewMs = later.time.start.milliseconds() - earlier.time.start.milliseconds();
    return earlier.time.overlaps(later.time) && skewMs > 0 && skewMs <= maxStartSkewMs;
}

/// Merges the repetitions that are jobs of one matrix, and records their labels as variant names.
void mergeMatrixJobs(InferenceState &state)
{
    const auto isMatrix = [&](const PartialRun &run) {
        return std::ranges::any_of(run.label.discriminators,
                                   [&](const Discriminator &value) { return state.matrixValues.contains(value); });
    };
    const auto acceptJob = [&](const PartialRun &target, const PartialRun &source) {
        const std::vector<Discriminator> difference = target.label.findDifference(source.label);
        const Text runId = state.files[target.firstFile]->execution.runId;
        const bool hasSameRunId = !runId.empty() && runId == state.files[source.firstFile]->execution.runId;
        const bool wasQueued = target.time.isKnown() && source.time.isKnown() &&
                               target.time.gapMinutes(source.time) <= maxQueueMinutes &&
                               (isMatrix(target) || isMatrix(source));
        const bool isJob = haveCommonTrigger(target, source) ||
                           (target.time.overlaps(source.time) &&
                            std::ranges::all_of(difference, Discriminator::isAmbiguous, &Discriminator::kind)) ||
                           ((hasSameRunId || wasQueued) && findStrongestKind(difference) == Discriminator::SmallNumber);
        if (!isJob || !target.tests.repeats(source.tests) || findSeparationRule(target, source))
            return false;
        state.matrixValues.insert_range(difference);
        return true;
    };
    const auto getSiblingGroup = [](const PartialRun &run) { return run.label.siblingGroup; };
    // Sibling groups are merged first, so that the candidates of a job are not displaced by those of other modules.
    RunList remaining;
    for (const auto &[group, runs] : partitionRuns(state, isLabeled, getSiblingGroup))
        remaining.append_range(mergeIntoEarlier(state, runs, acceptJob));
    mergeIntoEarlier(state, remaining, acceptJob);
}

/// Returns the unlabeled runs, which must be single files, by the node of their directory.
std::map<size_t, RunList> partitionUnlabeledFiles(InferenceState &state)
{
    return partitionRuns(state, std::not_fn(isLabeled), [&](const PartialRun &run) {
        return state.tree.nodes()[state.tree.leafNode(run.firstFile)].parent;
    });
}

void mergeIdenticalContent(InferenceState &state)
{
    std::unordered_map<quint64, PartialRun *> newestByDigest;
    for (PartialRun &run : state.runs | std::views::filter(isLabeled)) {
        for (const size_t fileIndex : run.fileIndexes) {
            PartialRun *&newest = newestByDigest[state.files[fileIndex]->digest[0]];
            newest = !newest || precedesByName(*newest, run) ? &run : newest;
        }
    }
    newestByDigest.erase(0); // Zero means that no digest was computed.
    const auto findOriginal = [&](const PartialRun *run) {
        return newestByDigest[state.files[run->firstFile]->digest[0]];
    };
    for (const auto &[directory, runs] : partitionUnlabeledFiles(state)) {
        // The copy of an entire directory is a duplicate. One unchanged file in a directory such as "latest" is not.
        const bool isCopy = std::ranges::all_of(
            runs, [&](const PartialRun *run) { return run->tests.size() == 0 || findOriginal(run); });
        for (PartialRun *run : runs) {
            if (PartialRun *original = findOriginal(run); original && (isCopy || run->time.isKnown()))
                tryMerge(state, *original, *run);
        }
    }
}

void mergeMatchingDiscriminator(InferenceState &state)
{
    QHash<QString, RunList> runsByText;
    for (PartialRun &run : state.runs) {
        for (const Discriminator &discriminator : run.label.discriminators)
            runsByText[discriminator.text].push_back(&run);
    }
    if (runsByText.isEmpty())
        return;
    for (PartialRun &source : state.runs | std::views::filter(std::not_fn(isLabeled))) {
        std::vector<Discriminator> candidates = state.tree.pathTraits(source.firstFile).discriminators;
        if (!source.time.isKnown() && !std::ranges::contains(candidates, Discriminator::Copy, &Discriminator::kind))
            candidates.push_back(Discriminator::makeFirstCopy());
        for (const Discriminator &candidate : candidates) {
            const RunList &targets = runsByText[candidate.text];
            // The shard number in "latest/r-2.xml" does not refer to "run-2", which already has those tests.
            if (targets.size() == 1 && timesAllowNameMatch(*targets[0], source) &&
                (std::ranges::contains(targets[0]->label.discriminators, candidate) ||
                 !targets[0]->tests.repeats(source.tests)) &&
                tryMerge(state, *targets[0], source))
                break;
        }
    }
}

void mergeUnlabeledFiles(InferenceState &state)
{
    // The gap limit applies only if there is evidence of a second run.
    const bool hasLabeledRun = std::ranges::any_of(state.runs, isLabeled);
    const auto isClose = [&](const PartialRun &target, const PartialRun &source) {
        return (!hasLabeledRun && !state.hasDistantRepeat) ||
               isWithinGap(target, source, hasLabeledRun ? maxJobGapMinutes : maxRunGapMinutes);
    };
    // A directory's node is greater than its parent's.
    for (auto runsByDirectory = partitionUnlabeledFiles(state); !runsByDirectory.empty();) {
        const auto deepest = runsByDirectory.extract(std::prev(runsByDirectory.end()));
        const RunList remaining = mergeIntoEarlier(state, deepest.mapped(), isClose);
        if (deepest.key() != 0)
            runsByDirectory[state.tree.nodes()[deepest.key()].parent].append_range(remaining);
    }
}

/// The extent of a run on the axis that defines its neighbors.
struct RunInterval {
    PartialRun *run;
    double start;
    double end;
};

/// Merges neighbors in `intervals` that have different tests, smallest gap first.
void mergeNeighbors(const InferenceState &state, std::vector<RunInterval> intervals)
{
    std::ranges::stable_sort(intervals, {}, &RunInterval::start);
    // Each gap is paired with the negated index of the interval after it, so that equal gaps favor the newest run.
    std::vector<std::pair<double, qsizetype>> gaps;
    for (qsizetype index = 1; index < std::ssize(intervals); ++index)
        gaps.emplace_back(std::max(0.0, intervals[index].start - intervals[index - 1].end), -index);
    std::ranges::sort(gaps);

    // A merged range is stored in its first element, and each end of the range has the index of the other end.
    std::vector<size_t> oppositeEnd(intervals.size());
    std::ranges::iota(oppositeEnd, 0);
    for (const auto &[gap, negatedIndex] : gaps) {
        const size_t first = oppositeEnd[-negatedIndex - 1];
        const size_t last = oppositeEnd[-negatedIndex];
        PartialRun &target = *intervals[first].run;
        PartialRun &source = *intervals[-negatedIndex].run;
        if (isWithinGap(target, source, isLabeled(target) && isLabeled(source) ? maxJobGapMinutes : maxRunGapMinutes) &&
            !target.label.conflictsWith(source.label) && !target.tests.repeats(source.tests) &&
            tryMerge(state, target, source)) {
            oppositeEnd[first] = last;
            oppositeEnd[last] = first;
        }
    }
}

void mergeAdjacentInTime(InferenceState &state)
{
    // The times in labels are used only if no file states one, because their time zone is unknown.
    const bool usesLabels = std::ranges::none_of(state.runs, &TimeSpan::isKnown, &PartialRun::time);
    std::ranges::sort(state.runs, precedesByName);
    std::vector<RunInterval> intervals;
    for (PartialRun &run : state.runs) {
        if (run.time.isKnown())
            intervals.emplace_back(&run, run.time.start.milliseconds(), run.time.end.milliseconds());
        else if (const std::optional<double> time = usesLabels ? run.label.findTimeMs() : std::nullopt)
            intervals.emplace_back(&run, *time, *time);
    }
    mergeNeighbors(state, std::move(intervals));
}

void mergeAdjacentByPosition(InferenceState &state)
{
    if (std::ranges::all_of(state.runs, &TimeSpan::isKnown, &PartialRun::time))
        return;
    // The runs with times form one sequence, and those without form one sequence per sibling group.
    const auto getSequence = [](const PartialRun &run) {
        return run.time.isKnown() ? std::nullopt : std::optional(run.label.siblingGroup);
    };
    std::vector<RunInterval> intervals;
    for (auto &[sequence, runs] : partitionRuns(state, [](const PartialRun &) { return true; }, getSequence)) {
        std::ranges::sort(runs, startsEarlier);
        for (const auto &[index, run] : std::views::enumerate(runs))
            intervals.emplace_back(run, double(index - std::ssize(runs)), double(index - std::ssize(runs)));
    }
    mergeNeighbors(state, std::move(intervals));
}

constexpr MergeRule mergeRules[] = {
    {"same-label", mergeSameLabel},
    {"matrix-jobs", mergeMatrixJobs},
    {"identical-content", mergeIdenticalContent},
    {"matching-discriminator", mergeMatchingDiscriminator},
    {"unlabeled", mergeUnlabeledFiles},
    {"adjacent-in-time", mergeAdjacentInTime},
    {"adjacent-by-position", mergeAdjacentByPosition},
    // Two shards with a common test repeat each other until each has merged with its other neighbors.
    {"adjacent-in-time", mergeAdjacentInTime},
    {"adjacent-by-position", mergeAdjacentByPosition},
};

} // namespace

std::span<const MergeRule> listMergeRules()
{
    return mergeRules;
}

void applyMergeRule(const MergeRule &rule, InferenceState &state)
{
    state.currentRule = rule.name;
    rule.apply(state);
    std::erase_if(state.runs, [](const PartialRun &run) { return run.fileIndexes.empty(); });
}

const char *findSeparationRule(const PartialRun &left, const PartialRun &right)
{
    const auto differs = [&](QString PartialRun::*field) {
        return !(left.*field).isEmpty() && !(right.*field).isEmpty() && left.*field != right.*field;
    };
    if (differs(&PartialRun::runId))
        return "different-run-id";
    if (differs(&PartialRun::commit))
        return "different-commit";
    return left.tests.hasDistantRepeat(right.tests) ? "distant-repeat" : nullptr;
}

} // namespace assay
