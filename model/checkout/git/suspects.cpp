#include "suspects.h"

#include "sourcetext.h"

#include <QSet>

#include <algorithm>
#include <array>
#include <utility>

namespace assay {
namespace {

/// Indexed by SuspectEvidence::Code. A change to a line also changes its function and file, so those weights add up.
constexpr std::array evidenceWeights{100, 50, 40, 35, 30, 25, 15, 15, 8, 20};
constexpr int cosmeticDivisor = 8;
constexpr int minSingleSuspectScore = 15;
/// A name that more commits change does not distinguish between them.
constexpr qsizetype maxCommitsPerName = 2;

} // namespace

/// Collects the evidence of one failure for each commit of the range.
class SuspectRanker::Collector {
public:
    explicit Collector(const SuspectRanker &ranker) : m_ranker(ranker)
    {
        for (const Commit &commit : ranker.m_range.commits)
            m_suspects.push_back({commit, {}, 0});
    }

    GitResult<void> addFrame(const FailureContext::Location &frame)
    {
        // An installed copy of the project is classified as a library, so such a frame needs a matching directory too.
        const QString path = m_ranker.m_headPaths.findFile(frame.path, frame.isInProject ? 1 : 2);
        if (path.isEmpty())
            return {};
        const std::vector<ChangedFile> changes = m_ranker.m_changesByPath.value(path);
        for (const ChangedFile &change : changes)
            addEvidence(change, {frame.isInTest ? SuspectEvidence::TestFile : SuspectEvidence::TraceFile});
        if (frame.line < 1 || (changes.empty() && !frame.isOrigin))
            return {};
        const GitResult<QStringList> lines = m_ranker.m_repository.readLines(m_ranker.m_range.headId, path);
        if (!lines && lines.error().code != GitError::Failed)
            return std::unexpected(lines.error());
        if (!lines || frame.line > lines->size())
            return {};
        if (frame.isOrigin) {
            addNames(m_ranker.m_changesByFunction, sourcetext::findCalledNames(lines->at(frame.line - 1)),
                     SuspectEvidence::CalledFunction);
        }
        GitResult<void> result = addLineChanges(
            changes, {frame.line, frame.line},
            {frame.isOrigin ? SuspectEvidence::FailingLine : SuspectEvidence::TraceLine, {}, {}, frame.line});
        if (const auto functionLines = sourcetext::findFunctionLines(*lines, frame.line, frame.function);
            functionLines && result) {
            result = addLineChanges(
                changes, *functionLines,
                {frame.isInTest ? SuspectEvidence::TestFunction : SuspectEvidence::TraceFunction, {}, frame.function});
        }
        return result;
    }

    void addTest(const FailureContext::TestSource &test)
    {
        const QString path = m_ranker.m_headPaths.findTestFile(test.path, test.className);
        if (path.isEmpty())
            return;
        for (const ChangedFile &change : m_ranker.m_changesByPath.value(path))
            addEvidence(change, {SuspectEvidence::TestFile});
        for (const ChangedFile &change : m_ranker.m_changesByStem.value(sourcetext::getTestedStem(path))) {
            if (change.path != path)
                addEvidence(change, {SuspectEvidence::TestedFile});
        }
    }

    void addNames(const ChangeIndex &index, const QStringList &names, SuspectEvidence::Code code)
    {
        for (const QString &name : names) {
            const std::vector<ChangedFile> changes = index.value(name);
            QSet<size_t> commitIndexes;
            for (const ChangedFile &change : changes)
                commitIndexes << change.commitIndex;
            if (commitIndexes.size() > maxCommitsPerName)
                continue;
            for (const ChangedFile &change : changes)
                addEvidence(change, {code, {}, name});
        }
    }

    SuspectRanking takeRanking()
    {
        const auto isOrdinary = [](const Suspect &suspect) { return !suspect.commit.isMerge; };
        if (!m_ranker.m_range.isTruncated && std::ranges::count_if(m_suspects, isOrdinary) == 1) {
            const auto index = size_t(std::ranges::find_if(m_suspects, isOrdinary) - m_suspects.begin());
            addEvidence({index, {}, false}, {SuspectEvidence::OnlyCommit});
        }
        SuspectRanking ranking;
        for (Suspect &suspect : m_suspects) {
            std::ranges::stable_sort(suspect.evidence, std::greater(), &SuspectEvidence::weight);
            for (const SuspectEvidence &evidence : suspect.evidence)
                suspect.score += evidence.weight;
            ranking.suspectCount += suspect.evidence.empty() ? 0 : 1;
        }
        std::ranges::stable_sort(m_suspects, std::greater(), &Suspect::score);
        const auto getScore = [this](size_t index) { return index < m_suspects.size() ? m_suspects[index].score : 0; };
        ranking.hasSingleSuspect = getScore(0) >= minSingleSuspectScore && 2 * getScore(0) >= 3 * getScore(1);
        ranking.isTruncated = m_ranker.m_range.isTruncated;
        ranking.commits = std::move(m_suspects);
        return ranking;
    }

private:
    void addEvidence(const ChangedFile &change, SuspectEvidence evidence)
    {
        evidence.path = change.path;
        evidence.weight = evidenceWeights.at(evidence.code) / (change.isCosmetic ? cosmeticDivisor : 1);
        std::vector<SuspectEvidence> &all = m_suspects[change.commitIndex].evidence;
        if (const auto existing = std::ranges::find(all, evidence.code, &SuspectEvidence::code); existing == all.end())
            all.push_back(std::move(evidence));
        else if (existing->weight < evidence.weight)
            *existing = std::move(evidence);
    }

    /// Adds `evidence` for those of `changes`, all to one file, that affect the inclusive range `lines`.
    GitResult<void> addLineChanges(const std::vector<ChangedFile> &changes, std::pair<int, int> lines,
                                   const SuspectEvidence &evidence)
    {
        if (changes.empty())
            return {};
        const auto ids = findCommitsChangingLines(m_ranker.m_repository, m_ranker.m_range, changes.front().path,
                                                  lines.first, lines.second);
        if (!ids)
            return std::unexpected(ids.error());
        for (const ChangedFile &change : changes) {
            if (ids->contains(m_suspects[change.commitIndex].commit.id))
                addEvidence(change, evidence);
        }
        return {};
    }

    const SuspectRanker &m_ranker;
    std::vector<Suspect> m_suspects;
};

SuspectRanker::SuspectRanker(GitRepository repository, CommitRange range)
    : m_repository(std::move(repository)), m_range(std::move(range))
{
    for (size_t index = 0; index < m_range.diffs.size(); ++index) {
        for (const FileDiff &file : std::exchange(m_range.diffs[index], {})) {
            const ChangedFile change{index, file.path, sourcetext::isCosmeticChange(file)};
            m_changesByPath[file.path].push_back(change);
            if (change.isCosmetic || sourcetext::isDocumentation(file.path))
                continue;
            m_changesByStem[sourcetext::getFileStem(file.path)].push_back(change);
            QString changedText;
            QString headings;
            for (const Hunk &hunk : file.hunks) {
                changedText += hunk.lines.join(u'\n') + u'\n';
                // The heading of added lines at the top level is the preceding declaration, which did not change.
                if (!hunk.lines.isEmpty() && hunk.lines.first().mid(1, 1).trimmed().isEmpty() &&
                    hunk.lines.first().size() > 1)
                    headings += hunk.heading + u'\n';
            }
            for (const QString &name : sourcetext::findIdentifiers(changedText))
                m_changesByIdentifier[name].push_back(change);
            for (const QString &name : sourcetext::findCalledNames(headings))
                m_changesByFunction[name].push_back(change);
        }
    }
}

GitResult<SuspectRanker> SuspectRanker::create(const GitRepository &repository, const QString &baseId,
                                               const QString &headId)
{
    GitResult<CommitRange> range = readCommitRange(repository, baseId, headId);
    if (!range)
        return std::unexpected(range.error());
    const auto paths =
        repository.runGit(QStringLiteral("ls-tree -r -z --full-tree --name-only").split(u' ') << range->headId);
    if (!paths)
        return std::unexpected(paths.error());
    SuspectRanker ranker(repository, std::move(*range));
    for (const QByteArray &path : paths->split('\0')) {
        if (!path.isEmpty())
            ranker.m_headPaths.addPath(QString::fromUtf8(path));
    }
    return ranker;
}

GitResult<SuspectRanking> SuspectRanker::rankCommits(const FailureContext &context) const
{
    Collector collector(*this);
    for (const FailureContext::Location &frame : context.frames) {
        if (const GitResult<void> result = collector.addFrame(frame); !result)
            return std::unexpected(result.error());
    }
    for (const FailureContext::TestSource &test : context.tests)
        collector.addTest(test);
    collector.addNames(m_changesByIdentifier, sourcetext::findCodeNames(context.message),
                       SuspectEvidence::MessageIdentifier);
    return collector.takeRanking();
}

} // namespace assay
