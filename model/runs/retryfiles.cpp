#include "retryfiles.h"

#include "fileoutline.h"
#include "model/results/bazelpaths.h"
#include "model/results/testkeys.h"

#include <QHash>

#include <algorithm>
#include <iterator>
#include <map>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace assay {

namespace {

/// Returns the key that `test` of `retry` has in `file`, which may contain other tests with the same name.
quint64 getKeyInFile(const ResultFile &file, const ResultFile &retry, const Test &test)
{
    return qualifyTestKey(test, retry.suites[test.suite], file.ambiguousKeys);
}

/// Adds the storage, problems and digest of `attempt` to `file`.
void addAttemptFile(ResultFile &file, const ResultFile &attempt)
{
    file.storage.append_range(attempt.storage);
    file.problems.append_range(attempt.problems);
    file.digest = {file.digest[0] + attempt.digest[0], file.digest[1] + attempt.digest[1]};
}

bool isBazelResult(const Location &location)
{
    const QString &name = location.entries.isEmpty() ? location.diskPath : location.entries.last();
    return getLastPathSegment(name) == u"test.xml";
}

Attempt createAttempt(const ResultFile &file, const Test &test)
{
    const TestDetail &detail = *test.detail;
    const Text output = detail.standardOutput.empty() ? file.suites[test.suite].standardOutput : detail.standardOutput;
    return {test.outcome,      test.durationMs, detail.type,         detail.message,
            detail.stackTrace, output,          detail.standardError};
}

/// Returns the index of the record that receives `unmatched`, an attempt with no matching test in the final attempt,
/// such as a crash of the entire target.
size_t findOrAddAttemptOwner(ResultFile &file, const Test &unmatched)
{
    const auto failed = std::ranges::find_if(file.tests, isFailure, &Test::outcome);
    if (failed != file.tests.end())
        return size_t(failed - file.tests.begin());
    if (file.suites.empty())
        file.suites.push_back({unmatched.className});
    file.tests.push_back({unmatched.name, unmatched.className, &noDetail, unmatched.key});
    return file.tests.size() - 1;
}

/// Returns "TestResults/Retries/ID" for a `path` in "TestResults/Retries/ID/2", otherwise an empty string.
QStringView getRetryProcessPath(QStringView path)
{
    const QStringView process = getParentPath(getParentPath(path));
    return getLastPathSegment(getParentPath(process)) == u"Retries" &&
                   getLastPathSegment(getParentPath(path)).toInt() > 0
               ? process
               : QStringView();
}

/// Applies `retry`, a rerun of some tests in `file`. Its results override the earlier ones.
void applyRetry(ResultFile &file, const ResultFile &retry, Arena &arena)
{
    // Among records with the same name, failed ones are matched first; indexes are popped from the back.
    std::unordered_map<quint64, std::vector<size_t>> indexes;
    for (const Test &test : retry.tests)
        indexes.try_emplace(getKeyInFile(file, retry, test));
    for (const bool failed : {false, true}) {
        for (size_t index = file.tests.size(); index-- > 0;) {
            const auto found = indexes.find(file.tests[index].key);
            if (found != indexes.end() && isFailure(file.tests[index].outcome) == failed)
                found->second.push_back(index);
        }
    }
    if (file.suites.empty())
        file.suites = retry.suites;
    for (Test test : retry.tests) {
        std::vector<size_t> &earlier = indexes[getKeyInFile(file, retry, test)];
        if (earlier.empty()) {
            test.suite = 0;
            file.tests.push_back(test);
            continue;
        }
        Test &record = file.tests[earlier.back()];
        earlier.pop_back();
        std::vector<Attempt> mergedAttempts(record.detail->attempts.begin(), record.detail->attempts.end());
        if (isFailure(record.outcome))
            mergedAttempts.push_back(createAttempt(file, record));
        mergedAttempts.append_range(test.detail->attempts);
        TestDetail detail = *test.detail;
        detail.attempts = arena.copy(std::span<const Attempt>(mergedAttempts));
        test.detail = arena.create(detail);
        test.suite = record.suite;
        test.key = record.key;
        record = test;
    }
    addAttemptFile(file, retry);
}

/// True if `candidate` is the attempt after `previous`, in a sequence that began with `first`.
bool isNextAttempt(const ResultFile &candidate, const ResultFile &previous, const ResultFile &first)
{
    if (computeTimeSpan(candidate).startsBefore(computeTimeSpan(previous)) && computeTimeSpan(previous).isKnown())
        return false;
    if (!candidate.execution.sessionId.empty() && !previous.execution.sessionId.empty())
        return candidate.execution.sessionId == previous.execution.sessionId;

    // A later complete execution overwrites the same path, so require that it reran the failures and few other tests.
    std::unordered_set<quint64> rerunKeys;
    for (const Test &test : candidate.tests)
        rerunKeys.insert(getKeyInFile(previous, candidate, test));
    size_t failureCount = 0;
    for (const Test &test : previous.tests) {
        if (isFailure(test.outcome) && !rerunKeys.contains(test.key))
            return false;
        failureCount += isFailure(test.outcome) ? 1 : 0;
    }
    constexpr double maxRetryDelayMinutes = 30;
    const size_t testCount = candidate.tests.size();
    return failureCount > 0 && (testCount == failureCount || testCount < first.tests.size()) &&
           computeTimeSpan(candidate).gapMinutes(computeTimeSpan(previous)) <= maxRetryDelayMinutes;
}

/// The files of one test process in one format.
struct RetrySequence {
    std::vector<size_t> fileIndexes; ///< Oldest first.
    bool isComplete = false;         ///< True once the file in the parent directory of Retries is accounted for.
};

/// Removes the file at `fileIndex` if it is a copy of an attempt. Otherwise appends it to the newest of `sequences`
/// that it continues.
void assignFinalAttempt(std::vector<ResultFilePtr> &files, size_t fileIndex,
                        const std::vector<RetrySequence *> &sequences)
{
    const ResultFile &file = *files[fileIndex];
    const auto getLastAttempt = [&](const RetrySequence *sequence) -> const ResultFile & {
        return *files[sequence->fileIndexes.back()];
    };
    RetrySequence *newest = nullptr;
    for (RetrySequence *sequence : sequences) {
        const auto isCopy = [&](size_t index) { return files[index]->digest == file.digest; };
        if (std::ranges::any_of(sequence->fileIndexes, isCopy)) {
            sequence->isComplete = true;
            files[fileIndex] = nullptr;
            return;
        }
        const ResultFile &last = getLastAttempt(sequence);
        if (!sequence->isComplete && isNextAttempt(file, last, *files[sequence->fileIndexes.front()]) &&
            (!newest || computeTimeSpan(getLastAttempt(newest)).startsBefore(computeTimeSpan(last))))
            newest = sequence;
    }
    if (newest) {
        newest->fileIndexes.push_back(fileIndex);
        newest->isComplete = true;
    }
}

} // namespace

ResultFilePtr mergeAttemptFiles(const ResultFile &last, const std::vector<ResultFilePtr> &attempts)
{
    auto file = std::make_shared<ResultFile>(last);
    std::unordered_map<quint64, size_t> indexByKey;
    for (size_t index = 0; index < file->tests.size(); ++index)
        indexByKey.emplace(file->tests[index].key, index);

    std::map<size_t, std::vector<Attempt>> attemptsByIndex;
    for (const ResultFilePtr &attempt : attempts) {
        addAttemptFile(*file, *attempt);
        for (const Test &test : attempt->tests) {
            if (!isFailure(test.outcome))
                continue;
            const quint64 key = getKeyInFile(last, *attempt, test);
            if (!indexByKey.contains(key))
                indexByKey.emplace(key, findOrAddAttemptOwner(*file, test));
            attemptsByIndex[indexByKey[key]].push_back(createAttempt(*attempt, test));
        }
    }
    const auto arena = std::make_shared<Arena>();
    for (auto &[index, earlier] : attemptsByIndex) {
        TestDetail detail = *file->tests[index].detail;
        earlier.append_range(detail.attempts);
        detail.attempts = arena->copy(std::span<const Attempt>(earlier));
        file->tests[index].detail = arena->create(detail);
    }
    file->storage.push_back(arena);
    return file;
}

std::vector<ResultFilePtr> mergeBazelAttempts(std::vector<ResultFilePtr> files)
{
    QHash<QString, size_t> finalIndexByDirectory;
    for (size_t index = 0; index < files.size(); ++index) {
        if (isBazelResult(files[index]->location))
            finalIndexByDirectory.insert(getParentPath(files[index]->location.path()).toString(), index);
    }
    if (finalIndexByDirectory.isEmpty())
        return files;

    std::map<size_t, std::vector<ResultFilePtr>> attempts;
    for (ResultFilePtr &file : files) {
        const QString path = file->location.path();
        const auto last = finalIndexByDirectory.constFind(getParentPath(getParentPath(path)).toString());
        if (isBazelAttempt(path) && last != finalIndexByDirectory.constEnd())
            attempts[*last].push_back(std::move(file));
    }
    for (const auto &[index, earlier] : attempts)
        files[index] = mergeAttemptFiles(*files[index], earlier);
    std::erase(files, nullptr);
    return files;
}

std::vector<ResultFilePtr> mergeTestingPlatformRetries(std::vector<ResultFilePtr> files)
{
    using DirectoryAndFormat = std::pair<QString, Text>;
    std::map<DirectoryAndFormat, RetrySequence> sequences;
    for (size_t index = 0; index < files.size(); ++index) {
        const QString path = files[index]->location.path();
        const QStringView process = getRetryProcessPath(path);
        if (!process.isEmpty() && files[index]->coverage.empty())
            sequences[{process.toString(), files[index]->format}].fileIndexes.push_back(index);
    }
    if (sequences.empty())
        return files;

    std::map<DirectoryAndFormat, std::vector<RetrySequence *>> sequencesByResultsDirectory;
    for (auto &[process, sequence] : sequences) {
        const QString directory = getParentPath(getParentPath(process.first)).toString();
        sequencesByResultsDirectory[{directory, process.second}].push_back(&sequence);
    }
    // The target frameworks of one project have the same tests, so files with equal names are paired first.
    for (const bool requireSameName : {true, false}) {
        for (size_t index = 0; index < files.size(); ++index) {
            if (!files[index])
                continue;
            const QString path = files[index]->location.path();
            const auto found = sequencesByResultsDirectory.find({getParentPath(path).toString(), files[index]->format});
            if (found == sequencesByResultsDirectory.end())
                continue;
            const auto hasSameName = [&](const RetrySequence *sequence) {
                return getLastPathSegment(files[sequence->fileIndexes.front()]->location.path()) ==
                       getLastPathSegment(path);
            };
            std::vector<RetrySequence *> candidates;
            std::ranges::copy_if(found->second, std::back_inserter(candidates), hasSameName);
            if (candidates.empty() != requireSameName)
                assignFinalAttempt(files, index, requireSameName ? candidates : found->second);
        }
    }
    for (const auto &[process, sequence] : sequences) {
        const std::vector<size_t> &indexes = sequence.fileIndexes;
        if (indexes.size() < 2)
            continue;
        const auto file = std::make_shared<ResultFile>(*files[indexes.front()]);
        const auto arena = std::make_shared<Arena>();
        for (const size_t fileIndex : std::span(indexes).subspan(1))
            applyRetry(*file, *std::exchange(files[fileIndex], nullptr), *arena);
        file->storage.push_back(arena);
        files[indexes.front()] = file;
    }
    std::erase(files, nullptr);
    return files;
}

} // namespace assay
