#include "causesuspects.h"

#include "model/diagnosis/failureorigin.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

/// Returns "total" for "com.shop.Cart.total", "Cart::total(int)" and "shop.(*Cart).total".
QString getUnqualifiedName(const Frame &frame)
{
    if (grouping::isAnonymous(frame))
        return {};
    const QString name = grouping::formatFrameLocation(frame);
    const auto separator =
        std::ranges::find_if(name | std::views::reverse, [](QChar c) { return !c.isLetterOrNumber() && c != u'_'; });
    return name.right(separator - name.rbegin());
}

/// A JVM frame has only a file name, whose directory follows from the package.
QString getFramePath(const Frame &frame, TraceLanguage language)
{
    QString path = toQString(frame.file);
    if (language == TraceLanguage::Jvm && !path.contains(u'/'))
        path.prepend(toQString(frame.function).section(u'.', 0, -3).replace(u'.', u'/') + u'/');
    return path;
}

/// The start of the consecutive failures of one test with one cause.
struct Onset {
    RecordId firstFailure = RecordId::None;
    RunId baseRun = RunId::None;
};

Onset findOnset(const Triage &triage, RecordId record)
{
    const Snapshot &snapshot = triage.snapshot();
    const Lineage &lineage = triage.analysis->lineage;
    RecordId first = record;
    for (RecordId id = snapshot.records[record].previous; id != RecordId::None; id = snapshot.records[id].previous) {
        const RunId run = snapshot.getRunId(id);
        const RunId firstRun = snapshot.getRunId(first);
        if (run == firstRun || isSkip(snapshot.test(id).outcome) ||
            (run != triage.baseline && !lineage.isAncestor(run, firstRun)))
            continue;
        if (triage.getCause(id) != triage.getCause(record))
            return {first, run};
        first = id;
    }
    // The test is new, so any commit since the preceding run may have introduced the failure.
    const RunId firstRun = snapshot.getRunId(first);
    return {first, firstRun == triage.run ? triage.baseline : lineage.getBaseline(firstRun)};
}

/// Merges the contexts of the first of `onsets`. The limits bound the number of Git processes.
FailureContext mergeContexts(const Snapshot &snapshot, std::span<const Onset> onsets)
{
    constexpr size_t maxRecords = 8;
    constexpr size_t maxFrames = 16;
    FailureContext merged;
    for (const Onset &onset : onsets.first(std::min(maxRecords, onsets.size()))) {
        const FailureContext context = extractFailureContext(snapshot, onset.firstFailure);
        for (const FailureContext::Location &frame : context.frames) {
            const auto isSame = [&](const auto &other) { return other.line == frame.line && other.path == frame.path; };
            if (merged.frames.size() < maxFrames && std::ranges::none_of(merged.frames, isSame))
                merged.frames.push_back(frame);
        }
        merged.tests.append_range(context.tests);
        merged.message += context.message + u'\n';
    }
    return merged;
}

} // namespace

Text getTestSourcePath(const Snapshot &snapshot, RecordId record)
{
    const Text path = snapshot.detail(record).file;
    return path.empty() ? snapshot.getFileSuite(record).sourceFile : path;
}

FailureContext extractFailureContext(const Snapshot &snapshot, RecordId record)
{
    constexpr size_t maxTextBytes = size_t(64) * 1024;
    constexpr size_t maxMessageBytes = 1000;
    constexpr int maxFramesPerKind = 6;
    const Diagnosis diagnosis(snapshot, record, maxTextBytes);
    const Frame *origin = grouping::findFailureOrigin(diagnosis).frame;
    FailureContext context;
    int projectFrameCount = 0;
    int libraryFrameCount = 0;
    for (const TraceSection &section : diagnosis.trace().sections) {
        for (const Frame &frame : section.frames) {
            if (frame.file.empty() ||
                (++(frame.inProject ? projectFrameCount : libraryFrameCount) > maxFramesPerKind && &frame != origin))
                continue;
            context.frames.push_back({getFramePath(frame, diagnosis.trace().language), getUnqualifiedName(frame),
                                      frame.line, &frame == origin, grouping::isInTestCode(frame), frame.inProject});
        }
    }
    context.tests.push_back(
        {toQString(getTestSourcePath(snapshot, record)), toQString(snapshot.test(record).className)});
    context.message = toQString(truncateUtf8(diagnosis.message(), maxMessageBytes));
    return context;
}

SuspectFinder::SuspectFinder(const Triage &triage, const QString &directory, const std::stop_token &stopToken)
    : m_triage(triage), m_repository(GitRepository::open(directory, stopToken))
{
}

CauseSuspects SuspectFinder::findSuspects(RecordId record)
{
    const Snapshot &snapshot = m_triage.snapshot();
    const Cause &cause = m_triage.analysis->causes.all[m_triage.getCause(record)];
    const auto getFirstRun = [&](const Onset &onset) { return snapshot.getRunId(onset.firstFailure); };
    std::vector<Onset> onsets;
    for (const RecordId member : cause.findRecordsInRun(snapshot.runs[snapshot.getRunId(record)]))
        onsets.push_back(findOnset(m_triage, member));
    CauseSuspects result;
    result.firstRun = getFirstRun(std::ranges::min(onsets, {}, getFirstRun));
    std::erase_if(onsets, [&](const Onset &onset) { return getFirstRun(onset) != result.firstRun; });
    // The newest base yields the narrowest range.
    for (const Onset &onset : onsets) {
        if (result.baseRun == RunId::None || (onset.baseRun != RunId::None && onset.baseRun > result.baseRun))
            result.baseRun = onset.baseRun;
    }
    const auto finish = [&](CauseSuspects::Status status) {
        result.status = status;
        return std::move(result);
    };
    if (snapshot.getRunId(cause.records.front()) < result.firstRun &&
        std::ranges::all_of(onsets, [&](const Onset &onset) { return m_triage.isFlaky(onset.firstFailure); }))
        return finish(CauseSuspects::Flaky);
    if (result.baseRun == RunId::None)
        return finish(CauseSuspects::NoEarlierRun);
    const std::pair commitIds(snapshot.runs[result.baseRun].commit, snapshot.runs[result.firstRun].commit);
    if (commitIds.first.isEmpty() || commitIds.second.isEmpty())
        return finish(CauseSuspects::NoCommitId);
    if (commitIds.first == commitIds.second)
        return finish(CauseSuspects::SameCommit);

    if (!m_rankers.contains(commitIds)) {
        m_rankers.emplace(commitIds, m_repository.and_then([&](const GitRepository &repository) {
            return SuspectRanker::create(repository, commitIds.first, commitIds.second);
        }));
    }
    GitResult<SuspectRanking> ranking = m_rankers.at(commitIds).and_then(
        [&](const SuspectRanker &ranker) { return ranker.rankCommits(mergeContexts(snapshot, onsets)); });
    if (ranking)
        result.ranking = std::move(*ranking);
    else
        result.error = ranking.error();
    return finish(ranking ? CauseSuspects::Ranked : CauseSuspects::GitFailed);
}

} // namespace assay
