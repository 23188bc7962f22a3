#include "duplicates.h"

#include "crossformatkeys.h"
#include "fileoutline.h"
#include "model/core/pathutils.h"
#include "model/core/textscan.h"
#include "pathtree.h"
#include "platforms.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <utility>

namespace assay {

namespace {

/// Maps the key of each parent of a subtest in `file` to whether one of its subtests failed.
std::unordered_map<quint64, bool> findParentTests(const ResultFile &file)
{
    std::unordered_map<quint64, bool> parents;
    for (const Test &test : file.tests) {
        Text name = test.name;
        for (int level = 0; level < 16 && name.contains("/"); ++level) {
            name = name.substr(0, name.rfind('/'));
            parents[computeTestKey(test.className, name)] |= isFailure(test.outcome);
        }
    }
    return parents;
}

double sumAttemptDurations(const Test &test)
{
    double totalMs = test.durationMs;
    for (const Attempt &attempt : test.detail->attempts)
        totalMs += std::max(attempt.durationMs, 0.0);
    return totalMs;
}

/// Positive if the durations indicate one execution, negative if two. Durations below 5 ms are equal too often to
/// count.
int scoreDurations(const Test &left, const Test &right)
{
    if (left.durationMs < 0 || right.durationMs < 0)
        return 0;
    // Some formats state the duration of the final attempt, and others the sum of all attempts.
    const double differenceMs = std::min(std::abs(left.durationMs - right.durationMs),
                                         std::abs(sumAttemptDurations(left) - sumAttemptDurations(right)));
    if (differenceMs > 1 + left.durationMs / 100)
        return -3;
    return left.durationMs >= 5 ? 1 : 0;
}

/// Returns a non-empty name for a copy that Ant or TestNG writes of results that may exist in the same format.
QString findCopyName(const ResultFile &file, const QSet<QString> &directoriesWithCopies)
{
    const QString path = file.location.path();
    const QStringView directory = getParentPath(path);
    if (getLastPathSegment(path) == u"TESTS-TestSuites.xml")
        return getLastPathSegment(path).toString();
    const bool isCopy = getLastPathSegment(directory) == u"junitreports" ||
                        (!directoriesWithCopies.isEmpty() && file.traits.priority < FormatTraits().priority &&
                         directoriesWithCopies.contains(getParentPath(directory).toString()));
    return isCopy ? getLastPathSegment(directory).toString() : QString();
}

class CrossFormatDeduplicator {
public:
    CrossFormatDeduplicator(std::vector<ResultFilePtr> &files, const std::stop_token &stopToken)
        : m_files(files), m_stopToken(stopToken)
    {
    }

    void deduplicate()
    {
        const std::map<Kind, std::vector<size_t>> kinds = groupFilesByKind();
        if (kinds.size() < 2)
            return;
        initializeStates();
        for (const auto &[kind, fileIndexes] : kinds) {
            for (FileState &state : m_states)
                state.isMatched.assign(state.keys.size(), false);
            for (size_t index = 0; index < fileIndexes.size() && !m_stopToken.stop_requested(); ++index)
                deduplicateFile(fileIndexes[index]);
            for (const size_t fileIndex : fileIndexes)
                addCandidates(fileIndex);
        }
        for (size_t fileIndex = 0; fileIndex < m_files.size(); ++fileIndex)
            m_files[fileIndex] = buildResultFile(fileIndex);
        std::erase(m_files, nullptr);
    }

private:
    /// The copy name, negated priority and format. Files of one kind are never duplicates of each other.
    using Kind = std::tuple<QString, int, Text>;

    struct FileState {
        QString directory;
        TimeSpan time;
        QSet<QString> systems;
        /// Runtime names, reduced to the major version or the browser, which are identical in all formats.
        QSet<QString> runtimes;
        QSet<QString> configurations;
        std::vector<quint64> keys;
        std::vector<bool> isRemoved;
        std::vector<bool> isMatched; ///< True for each record that a file of the current kind has matched.
        std::vector<std::pair<size_t, const Test *>> outputSources;
        std::vector<ResultFilePtr> outputFiles;
    };

    struct TestRef {
        size_t file = 0;
        size_t test = 0;
    };

    std::map<Kind, std::vector<size_t>> groupFilesByKind() const
    {
        QSet<QString> directoriesWithCopies;
        for (const ResultFilePtr &file : m_files) {
            if (file->traits.writesJUnitCopies)
                directoriesWithCopies.insert(getParentPath(file->location.path()).toString());
        }
        std::map<Kind, std::vector<size_t>> kinds;
        for (size_t fileIndex = 0; fileIndex < m_files.size(); ++fileIndex) {
            const ResultFile &file = *m_files[fileIndex];
            if (!file.tests.empty())
                kinds[{findCopyName(file, directoriesWithCopies), -file.traits.priority, file.format}].push_back(
                    fileIndex);
        }
        return kinds;
    }

    void initializeStates()
    {
        static const QRegularExpression number(QStringLiteral(R"(\d+)"));
        const PathTree tree(m_files);
        PlatformNames names;
        m_states.resize(m_files.size());
        for (size_t fileIndex = 0; fileIndex < m_files.size(); ++fileIndex) {
            const ResultFile &file = *m_files[fileIndex];
            FileState &state = m_states[fileIndex];
            NameTraits path = tree.pathTraits(fileIndex);
            for (const QString &token : std::as_const(path.variantTokens)) {
                if (!path.runtimes.contains(token) && !path.systems.contains(getSystemFamily(token)))
                    state.configurations.insert(token.toLower());
            }
            for (const FileSuite &suite : file.suites) {
                path.systems.append(names.system(suite.operatingSystem));
                path.runtimes.append(names.runtime(suite.runtime));
            }
            path.systems.removeAll(QString());
            path.runtimes.removeAll(QString());
            path.runtimes.removeDuplicates();
            state.systems = QSet(path.systems.cbegin(), path.systems.cend());
            for (const QString &runtime : std::as_const(path.runtimes)) {
                const QRegularExpressionMatch version = number.match(runtime);
                state.runtimes.insert(version.hasMatch() ? version.captured() : runtime.toLower());
            }
            state.directory = getParentPath(file.location.path()).toString();
            state.time = computeTimeSpan(file);
            state.isRemoved.resize(file.tests.size());
            for (const Test &test : file.tests)
                state.keys.push_back(computeCrossFormatKey(test.className, test.name, file.traits));
        }
    }

    void addCandidates(size_t fileIndex)
    {
        const FileState &state = m_states[fileIndex];
        for (size_t test = 0; test < state.keys.size(); ++test) {
            if (state.isRemoved[test])
                continue;
            m_candidates[state.keys[test]][fileIndex].push_back(test);
            for (const quint64 key : listMethodKeys(getTest({fileIndex, test}), m_files[fileIndex]->traits)) {
                std::vector<size_t> &rows = m_candidates[key][fileIndex];
                if (rows.empty() || rows.back() != test)
                    rows.push_back(test);
            }
        }
    }

    /// Replaces each key that no higher-priority file has with that of another name of the test, if one has that.
    void applyAlternativeNames(size_t fileIndex)
    {
        const ResultFile &file = *m_files[fileIndex];
        std::vector<quint64> &keys = m_states[fileIndex].keys;
        for (size_t index = 0; index < keys.size() && !m_candidates.empty(); ++index) {
            if (m_candidates.contains(keys[index]))
                continue;
            const Test &test = file.tests[index];
            for (const Text name : listAlternativeNames(test.name)) {
                if (const quint64 key = computeCrossFormatKey(test.className, name, file.traits);
                    m_candidates.contains(key)) {
                    keys[index] = key;
                    break;
                }
            }
        }
    }

    const Test &getTest(TestRef ref) const { return m_files[ref.file]->tests[ref.test]; }

    static bool mayBeOneExecution(const FileState &left, const FileState &right)
    {
        constexpr double clockToleranceMinutes = 15;
        const auto areCompatible = [](const QSet<QString> &a, const QSet<QString> &b) {
            return a.contains(b) || b.contains(a);
        };
        return areCompatible(left.systems, right.systems) && areCompatible(left.runtimes, right.runtimes) &&
               areCompatible(left.configurations, right.configurations) &&
               left.time.gapMinutes(right.time) <= clockToleranceMinutes;
    }

    /// Returns the higher-priority files that may be the same execution, closest path first. A file in a distant
    /// directory needs similar durations or start times.
    std::vector<size_t> findCounterparts(size_t fileIndex) const
    {
        const FileState &state = m_states[fileIndex];
        std::map<size_t, qint64> similarity;
        for (size_t test = 0; test < state.keys.size(); ++test) {
            const auto candidates = m_candidates.find(state.keys[test]);
            if (candidates == m_candidates.end())
                continue;
            // Rows of one method share a key, and cannot be paired here.
            for (const auto &[file, rows] : candidates->second)
                similarity[file] +=
                    rows.size() == 1 ? scoreDurations(getTest({fileIndex, test}), getTest({file, rows[0]})) : 0;
        }
        std::vector<size_t> counterparts;
        for (const auto &[file, score] : similarity) {
            const FileState &other = m_states[file];
            const bool hasTimes = state.time.isKnown() && other.time.isKnown();
            const bool isDirectory = m_files[file]->traits.isResultsDirectory;
            const bool isAdjacent =
                other.directory == state.directory || getParentPath(state.directory) == other.directory ||
                getParentPath(other.directory) == state.directory ||
                (isDirectory && (hasTimes || isSubpath(state.directory, getParentPath(other.directory))));
            if ((isAdjacent || score > 0 || (score == 0 && hasTimes)) && mayBeOneExecution(state, other))
                counterparts.push_back(file);
        }
        std::ranges::stable_sort(counterparts, std::greater(), [&](size_t file) {
            return std::pair(findCommonPrefixPath(m_states[file].directory, state.directory).size(), similarity[file]);
        });
        return counterparts;
    }

    /// Pairs each test with an unmatched record of `counterparts`, preferring one that agrees on whether it failed.
    std::vector<std::optional<TestRef>> pairTests(size_t fileIndex, const std::vector<size_t> &counterparts)
    {
        const FileState &state = m_states[fileIndex];
        std::vector<std::optional<TestRef>> pairs(state.keys.size());
        for (const bool mustAgree : {true, false}) {
            std::map<std::tuple<quint64, size_t, bool>, size_t> nextRowByKey;
            for (size_t test = 0; test < pairs.size(); ++test) {
                const auto candidates = m_candidates.find(state.keys[test]);
                const bool failed = isFailure(getTest({fileIndex, test}).outcome);
                for (size_t index = 0; index < counterparts.size() && !pairs[test] && candidates != m_candidates.end();
                     ++index) {
                    const size_t file = counterparts[index];
                    const auto rows = candidates->second.find(file);
                    if (rows == candidates->second.end())
                        continue;
                    const auto isAvailable = [&](size_t row) {
                        return !m_states[file].isMatched[row] &&
                               (!mustAgree || isFailure(getTest({file, row}).outcome) == failed);
                    };
                    size_t &nextRow = nextRowByKey[{state.keys[test], file, failed}];
                    while (nextRow < rows->second.size() && !isAvailable(rows->second[nextRow]))
                        ++nextRow;
                    if (nextRow < rows->second.size()) {
                        pairs[test] = TestRef{file, rows->second[nextRow]};
                        m_states[file].isMatched[rows->second[nextRow]] = true;
                    }
                }
            }
        }
        return pairs;
    }

    /// A lower-priority file may have a record for a result that `counterparts` store as an earlier attempt.
    bool hasAttempts(quint64 key, const std::vector<size_t> &counterparts) const
    {
        const auto candidates = m_candidates.find(key);
        return candidates != m_candidates.end() && std::ranges::any_of(counterparts, [&](size_t file) {
                   const auto rows = candidates->second.find(file);
                   return rows != candidates->second.end() && rows->second.size() == 1 &&
                          !getTest({file, rows->second[0]}).detail->attempts.empty();
               });
    }

    /// A failure outside the tests of a source file has no name in common between formats. Pairs each unpaired failure
    /// by file name or message with the record of `counterparts` that is named after it, and retains the one with a
    /// stack trace.
    void deduplicateSourceFileFailures(size_t fileIndex, const std::vector<size_t> &counterparts,
                                       const std::vector<std::optional<TestRef>> &pairs)
    {
        std::multimap<Text, TestRef> failuresByFileName;
        for (const size_t file : counterparts) {
            for (size_t index = 0; index < m_states[file].keys.size(); ++index) {
                const Test &test = getTest({file, index});
                if (test.outcome == Outcome::Error && test.name == test.className && !m_states[file].isMatched[index])
                    failuresByFileName.emplace(scan::getFileName(test.name), TestRef{file, index});
            }
        }
        for (size_t index = 0; index < pairs.size() && !failuresByFileName.empty(); ++index) {
            const Test &test = getTest({fileIndex, index});
            if (pairs[index] || !isFailure(test.outcome) || m_states[fileIndex].isRemoved[index])
                continue;
            const auto hasSameReason = [&](const auto &entry) {
                const Text reason = getFirstLine(getTest(entry.second).detail->message);
                return !reason.empty() &&
                       (test.detail->message.contains(reason) || test.detail->stackTrace.contains(reason));
            };
            auto found = failuresByFileName.find(scan::getFileName(test.name));
            if (found == failuresByFileName.end())
                found = failuresByFileName.find(scan::getFileName(test.className));
            // jest-junit does not name the file of a failed hook.
            constexpr size_t maxSearchedCount = 100;
            if (found == failuresByFileName.end() && failuresByFileName.size() <= maxSearchedCount)
                found = std::ranges::find_if(failuresByFileName, hasSameReason);
            if (found == failuresByFileName.end())
                continue;
            const TestRef other = found->second;
            if (getTest(other).detail->stackTrace.empty() && !test.detail->stackTrace.empty())
                m_states[other.file].isRemoved[other.test] = true;
            else if (hasSameReason(*found))
                m_states[fileIndex].isRemoved[index] = true;
            failuresByFileName.erase(found);
        }
    }

    void deduplicateFile(size_t fileIndex)
    {
        applyAlternativeNames(fileIndex);
        const std::vector<size_t> counterparts = findCounterparts(fileIndex);
        const std::vector<std::optional<TestRef>> pairs = pairTests(fileIndex, counterparts);
        const auto pairCount = size_t(std::ranges::count_if(pairs, [](const auto &pair) { return pair.has_value(); }));
        size_t partnerTestCount = 0;
        for (const size_t file : counterparts)
            partnerTestCount += m_files[file]->tests.size();
        const bool isSameExecution = pairCount > 0 && 2 * pairCount >= std::min(pairs.size(), partnerTestCount);

        FileState &state = m_states[fileIndex];
        const bool listsParents = isSameExecution && m_files[counterparts.front()]->traits.omitsParentTests;
        const auto parents = listsParents ? findParentTests(*m_files[fileIndex]) : std::unordered_map<quint64, bool>();
        const auto isWrapper = [&](const Test &test) {
            const auto parent = parents.find(computeTestKey(test.className, test.name));
            return parent != parents.end() && (parent->second || !isFailure(test.outcome));
        };
        for (size_t index = 0; index < pairs.size(); ++index) {
            const Test &test = getTest({fileIndex, index});
            const std::optional<TestRef> &pair = pairs[index];
            if (!pair) {
                state.isRemoved[index] =
                    isSameExecution && (isWrapper(test) || hasAttempts(state.keys[index], counterparts));
                continue;
            }
            FileState &partner = m_states[pair->file];
            if (!isSameExecution) {
                partner.isMatched[pair->test] = false;
            } else if (isFailure(test.outcome) && !isFailure(getTest(*pair).outcome)) {
                partner.isRemoved[pair->test] = true;
            } else {
                state.isRemoved[index] = true;
                if (!test.detail->standardOutput.empty() || !test.detail->standardError.empty()) {
                    partner.outputSources.emplace_back(pair->test, &test);
                    if (partner.outputFiles.empty() || partner.outputFiles.back() != m_files[fileIndex])
                        partner.outputFiles.push_back(m_files[fileIndex]);
                }
            }
        }
        if (isSameExecution)
            deduplicateSourceFileFailures(fileIndex, counterparts, pairs);
    }

    /// Returns the file without its removed tests, and with the output that only a lower-priority format had.
    ResultFilePtr buildResultFile(size_t fileIndex) const
    {
        const FileState &state = m_states[fileIndex];
        const auto removedCount = size_t(std::count(state.isRemoved.begin(), state.isRemoved.end(), true));
        if (removedCount == 0 && state.outputSources.empty())
            return m_files[fileIndex];
        if (removedCount == state.isRemoved.size())
            return nullptr;

        auto file = std::make_shared<ResultFile>(*m_files[fileIndex]);
        const auto arena = std::make_shared<Arena>();
        for (const auto &[index, source] : state.outputSources) {
            TestDetail detail = *file->tests[index].detail;
            if (detail.standardOutput.empty() && detail.standardError.empty()) {
                detail.standardOutput = source->detail->standardOutput;
                detail.standardError = source->detail->standardError;
                file->tests[index].detail = arena->create(detail);
            }
        }
        file->storage.push_back(arena);
        for (const ResultFilePtr &outputFile : state.outputFiles)
            file->storage.append_range(outputFile->storage);
        size_t keptCount = 0;
        for (size_t index = 0; index < file->tests.size(); ++index) {
            if (!state.isRemoved[index])
                file->tests[keptCount++] = file->tests[index];
        }
        file->tests.resize(keptCount);
        return file;
    }

    std::vector<ResultFilePtr> &m_files;
    std::stop_token m_stopToken;
    std::vector<FileState> m_states;
    std::unordered_map<quint64, std::map<size_t, std::vector<size_t>>> m_candidates; ///< Test indexes by key and file.
};

} // namespace

void removeCrossFormatDuplicates(std::vector<ResultFilePtr> &files, const std::stop_token &stopToken)
{
    CrossFormatDeduplicator(files, stopToken).deduplicate();
}

} // namespace assay
