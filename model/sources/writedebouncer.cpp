#include "writedebouncer.h"

namespace assay {

namespace {

size_t countTests(const Source &source)
{
    size_t count = 0;
    for (const ResultFilePtr &file : source.files)
        count += file->tests.size();
    return count;
}

SourcePtr extractCompleteRecords(const Source &source)
{
    auto result = std::make_shared<Source>();
    for (const ResultFilePtr &file : source.files) {
        if (file->problems.empty()) {
            result->files.push_back(file);
            continue;
        }
        auto copy = std::make_shared<ResultFile>(*file);
        copy->problems.clear();
        // A started but unfinished test is parsed as a failure without a duration.
        if (!file->traits.lacksDurations)
            std::erase_if(copy->tests, [](const Test &test) { return isFailure(test.outcome) && test.durationMs < 0; });
        if (!copy->tests.empty())
            result->files.push_back(copy);
    }
    return result;
}

} // namespace

std::vector<SourcePtr> WriteDebouncer::debounceSources(const SourceTree &tree)
{
    std::vector<SourcePtr> published = tree.sources();
    QHash<QString, State> states;
    m_nextScanDeadline = QDeadlineTimer::Forever;
    for (size_t index = 0; index < published.size(); ++index) {
        const FoundFile &found = tree.scanResult().files[index];
        const SourcePtr source = published[index];
        const State previous = m_states.value(found.path);
        // A partially written file may be too short for format detection.
        const bool unrecognized = source->files.empty() && (found.isExplicit || previous.published);
        State current{source, source->fileStat, previous.deadline};
        if (source->hasProblems() || unrecognized) {
            if (!previous.published || previous.fileStat != source->fileStat) {
                const qint64 age =
                    previous.published ? 0 : std::clamp<qint64>(source->fileStat.ageMs(), 0, gracePeriodMs);
                current.deadline.setRemainingTime(gracePeriodMs - age);
            }
            current.pending = !current.deadline.hasExpired();
        }
        if (current.pending) {
            const bool unchanged = previous.pending && previous.fileStat == source->fileStat;
            current.published = unchanged ? previous.published : extractCompleteRecords(*source);
            if (previous.published && !previous.published->hasProblems() &&
                countTests(*previous.published) >= countTests(*current.published))
                current.published = previous.published;
            m_nextScanDeadline = std::min(m_nextScanDeadline, current.deadline);
        }
        published[index] = current.published;
        if (current.pending || !source->files.empty() || !source->problems.empty() || found.isExplicit)
            states.insert(found.path, current);
    }
    m_states = std::move(states);
    return published;
}

} // namespace assay
