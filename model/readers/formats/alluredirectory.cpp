#include "ctrfretries.h"
#include "formats.h"
#include "fragments.h"
#include "model/core/textscan.h"
#include "model/readers/common/values.h"

#include <QHash>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace assay {

namespace {

template <typename T>
std::span<const T> concatenateSpans(Arena &arena, std::initializer_list<std::span<const T>> parts)
{
    std::vector<T> all;
    for (const std::span<const T> part : parts)
        all.append_range(part);
    return arena.copy(std::span<const T>(all));
}

Timestamp getFinishTime(const Test &test)
{
    return test.started.addMilliseconds(std::max(test.durationMs, 0.0));
}

bool overlapsInTime(const Test &earlier, const Test &later)
{
    return earlier.started.isValid() && later.started.microseconds() < getFinishTime(earlier).microseconds();
}

Timestamp getStartTime(const ResultFile &fragment)
{
    return fragment.tests.empty() ? Timestamp() : fragment.tests.front().started;
}

/// Partitions the fragments of a directory that was not cleaned between executions, oldest execution first.
/// An execution ends before a gap of over six hours, or before a test that already ran that long ago.
std::vector<std::vector<ResultFilePtr>> splitIntoExecutions(const std::vector<ResultFilePtr> &fragments)
{
    constexpr qint64 maxGapMicroseconds = qint64(6) * 3600 * 1'000'000;
    std::vector<const Test *> results;
    for (const ResultFilePtr &fragment : fragments) {
        if (fragment->format == allureFormat.id && getStartTime(*fragment).isValid())
            results.push_back(&fragment->tests.front());
    }
    std::ranges::sort(results, {}, [](const Test *test) { return test->started.microseconds(); });

    std::vector<qint64> boundaries; // Each boundary is midway between two executions.
    std::unordered_map<quint64, qint64> firstStartByKey;
    std::unordered_map<Text, size_t> executionByUuid;
    qint64 lastFinish = results.empty() ? 0 : results.front()->started.microseconds();
    for (const Test *test : results) {
        const qint64 start = test->started.microseconds();
        const qint64 firstStart = firstStartByKey.emplace(test->key, start).first->second;
        if (start > lastFinish && start - std::min(lastFinish, firstStart) > maxGapMicroseconds) {
            boundaries.push_back(start - (start - lastFinish) / 2);
            firstStartByKey = {{test->key, start}};
        }
        lastFinish = std::max(lastFinish, getFinishTime(*test).microseconds());
        if (!test->detail->traceIds.empty())
            executionByUuid.emplace(test->detail->traceIds.front(), boundaries.size());
    }

    const auto findExecution = [&](const ResultFile &fragment) {
        if (fragment.format == allureContainerFormat.id && !fragment.tests.empty()) {
            for (const Text child : fragment.tests.front().detail->traceIds) {
                if (const auto found = executionByUuid.find(child); found != executionByUuid.end())
                    return found->second;
            }
        }
        const Timestamp start = getStartTime(fragment);
        return start.isValid() ? size_t(std::ranges::upper_bound(boundaries, start.microseconds()) - boundaries.begin())
                               : boundaries.size();
    };
    std::vector<std::vector<ResultFilePtr>> executions(boundaries.size() + 1);
    for (const ResultFilePtr &fragment : fragments)
        executions[findExecution(*fragment)].push_back(fragment);
    return executions;
}

/// Merges the fragments of one Allure directory. See allure.cpp for the fragment encoding.
class AllureFragmentMerger {
public:
    explicit AllureFragmentMerger(const std::vector<ResultFilePtr> &fragments)
        : m_fragments(fragments), m_builder(fragments.front()->location, m_task)
    {
    }

    ResultFilePtr merge()
    {
        ResultFile &merged = m_builder.file();
        for (const ResultFilePtr &fragment : m_fragments) {
            merged.storage.append_range(fragment->storage);
            merged.problems.append_range(fragment->problems);
            merged.digest = {merged.digest[0] + fragment->digest[0], merged.digest[1] + fragment->digest[1]};
        }
        mergeRetries();
        setExecutionTimes();
        for (const Test &test : merged.tests) {
            if (isFailure(test.outcome) && !test.detail->message.empty())
                m_failureMessages.insert(test.detail->message);
        }
        for (const ResultFilePtr &fragment : m_fragments) {
            for (const Test &container : fragment->tests) {
                if (fragment->format == allureContainerFormat.id)
                    applyContainer(container, *fragment);
            }
        }
        merged.traits = getFormatTraits(allureFormat.id);
        return m_builder.finish(allureFormat.id);
    }

private:
    struct AttemptRef {
        const Test *test;
        const FileSuite *suite;
        const ResultFile *fragment;
        size_t concurrencyIndex = 0; ///< Distinguishes results of one test and host that overlap in time.

        Text uuid() const { return isMerged() ? Text() : test->detail->traceIds[0]; }
        Text historyId() const { return isMerged() ? Text() : test->detail->traceIds[1]; }
        bool isMerged() const { return test->detail->traceIds.empty(); }
    };

    static constexpr size_t superseded = ~size_t(0);

    /// Returns the attempts of each test, oldest first.
    std::vector<std::vector<AttemptRef>> groupAttemptsByTest()
    {
        std::vector<AttemptRef> attemptRefs;
        for (const ResultFilePtr &fragment : m_fragments) {
            for (const Test &test : fragment->tests) {
                if (fragment->format == allureFormat.id)
                    attemptRefs.push_back({&test, &fragment->suites[test.suite], fragment.get()});
            }
        }
        std::ranges::stable_sort(attemptRefs, {},
                                 [](const AttemptRef &attemptRef) { return attemptRef.test->started.microseconds(); });

        std::vector<std::vector<AttemptRef>> tests;
        std::unordered_map<Text, size_t> indexByHistoryId;
        for (const AttemptRef &attemptRef : attemptRefs) {
            if (!attemptRef.uuid().empty() && !m_testIndexByUuid.emplace(attemptRef.uuid(), superseded).second)
                continue; // Duplicate of a file already processed.
            const size_t index = attemptRef.historyId().empty()
                                     ? tests.size()
                                     : indexByHistoryId.emplace(attemptRef.historyId(), tests.size()).first->second;
            tests.resize(std::max(tests.size(), index + 1));
            tests[index].push_back(attemptRef);
        }
        return separateConcurrentResults(tests);
    }

    /// Results that overlap in time are not retries. Hosts that ran one test concurrently are variants of every test.
    std::vector<std::vector<AttemptRef>>
    separateConcurrentResults(const std::vector<std::vector<AttemptRef>> &histories)
    {
        for (const std::vector<AttemptRef> &results : histories) {
            const AttemptRef *lastToFinish = &results.front();
            for (const AttemptRef &result : std::span(results).subspan(1)) {
                if (overlapsInTime(*lastToFinish->test, *result.test))
                    m_variantHosts.insert({lastToFinish->suite->machine, result.suite->machine});
                if (getFinishTime(*result.test).microseconds() >= getFinishTime(*lastToFinish->test).microseconds())
                    lastToFinish = &result;
            }
        }
        std::vector<std::vector<AttemptRef>> tests;
        for (const std::vector<AttemptRef> &results : histories) {
            std::map<Text, std::vector<size_t>> testsByHost;
            for (AttemptRef result : results) {
                const Text host = result.suite->machine;
                std::vector<size_t> &candidates = testsByHost[m_variantHosts.contains(host) ? host : Text()];
                // Among concurrent results, only a failure is retried.
                const auto retried = std::ranges::find_if(candidates, [&](size_t index) {
                    const Test &previous = *tests[index].back().test;
                    return !overlapsInTime(previous, *result.test) &&
                           (candidates.size() == 1 || isFailure(previous.outcome));
                });
                result.concurrencyIndex = size_t(retried - candidates.begin());
                if (retried == candidates.end()) {
                    candidates.push_back(tests.size());
                    tests.emplace_back();
                }
                tests[candidates[result.concurrencyIndex]].push_back(result);
            }
        }
        return tests;
    }

    /// Each variant has suites of its own, which differ in FileSuite::machine.
    quint32 findSuite(const AttemptRef &result)
    {
        const FileSuite &stated = *result.suite;
        if (!m_variantHosts.contains(stated.machine))
            return m_builder.findOrAddSuite(stated.name, stated.runtime);
        const auto [entry, isNew] =
            m_variantSuites.try_emplace({stated.name, stated.runtime, stated.machine, result.concurrencyIndex});
        if (isNew) {
            if (m_builder.file().suites.empty())
                m_builder.addSuite({}); // The template for findOrAddSuite().
            entry->second = m_builder.addSuite(stated.name);
            std::string machine(stated.machine);
            if (result.concurrencyIndex > 0 || machine.empty())
                machine.append(" #").append(std::to_string(result.concurrencyIndex + 1));
            m_builder.suite(entry->second).runtime = stated.runtime;
            m_builder.suite(entry->second).machine = m_builder.store(trimWhitespace(machine));
        }
        return entry->second;
    }

    void setExecutionTimes()
    {
        Execution &execution = m_builder.file().execution;
        for (const ResultFilePtr &fragment : m_fragments) {
            for (const Test &test : fragment->tests) {
                if (fragment->format != allureFormat.id || !test.started.isValid())
                    continue;
                if (!execution.started.isValid() || test.started.microseconds() < execution.started.microseconds())
                    execution.started = test.started;
                if (getFinishTime(test).microseconds() > execution.finished.microseconds())
                    execution.finished = getFinishTime(test);
            }
        }
    }

    void mergeRetries()
    {
        std::vector<Test> &tests = m_builder.file().tests;
        for (const std::vector<AttemptRef> &attemptRefs : groupAttemptsByTest()) {
            const AttemptRef &last = attemptRefs.back();
            std::vector<Attempt> attempts;
            for (const AttemptRef &earlier : std::span(attemptRefs).first(attemptRefs.size() - 1)) {
                const Test &test = *earlier.test;
                attempts.push_back({test.outcome, test.durationMs, {}, test.detail->message, test.detail->stackTrace});
            }
            m_testIndexByUuid[last.uuid()] = tests.size();
            Test &test = tests.emplace_back(*last.test);
            test.suite = findSuite(last);
            FileSuite &suite = m_builder.suite(test.suite);
            suite.machine = selectNonEmpty(suite.machine, last.suite->machine);

            TestDetail detail = *test.detail;
            detail.agent = suite.machine == last.suite->machine ? Text() : last.suite->machine;
            detail.attempts = concatenateSpans<Attempt>(m_builder.arena(), {attempts, detail.attempts});
            detail.traceIds = {};
            if (!last.isMerged())
                detail.fragment = storeFragmentName(*last.fragment);
            test.detail = m_builder.arena().create(detail);
        }
    }

    Text storeFragmentName(const ResultFile &fragment)
    {
        return m_builder.store(scan::getFileName(fragment.location.path().toStdString()));
    }

    void applyContainer(const Test &container, const ResultFile &fragment)
    {
        const TestDetail &fixtures = *container.detail;
        std::vector<Test> &tests = m_builder.file().tests;
        std::vector<size_t> children;
        size_t supersededCount = 0;
        for (const Text uuid : fixtures.traceIds) {
            const auto found = m_testIndexByUuid.find(uuid);
            if (found != m_testIndexByUuid.end() && found->second == superseded)
                ++supersededCount;
            else if (found != m_testIndexByUuid.end())
                children.push_back(found->second);
        }
        if (supersededCount > 0 && children.empty())
            return;

        const auto reportsSameFailure = [&](size_t child) {
            return isFailure(tests[child].outcome) &&
                   tests[child].detail->message.contains(getFirstLine(fixtures.message));
        };
        const bool isCarried = fixtures.traceIds.empty() ? m_failureMessages.contains(fixtures.message)
                                                         : std::ranges::any_of(children, reportsSameFailure);
        if (isFailure(container.outcome) && !isCarried) {
            addFixtureFailure(container, fragment, children);
        } else if (children.size() == 1) {
            addFixtures(fixtures, m_builder.getMutableDetail(tests[children.front()]));
        } else {
            std::vector<Attachment> &attachments = m_builder.file().attachments;
            attachments.append_range(fixtures.attachments);
        }
    }

    void addFixtureFailure(Test failure, const ResultFile &fragment, const std::vector<size_t> &children)
    {
        std::vector<Test> &tests = m_builder.file().tests;
        TestDetail detail = *failure.detail;
        detail.traceIds = {};
        detail.line = 0;
        detail.fragment = storeFragmentName(fragment);
        failure.detail = m_builder.arena().create(detail);
        failure.suite = children.empty() ? m_builder.findOrAddSuite(failure.className) : tests[children.front()].suite;
        failure.className = children.empty() ? failure.className : tests[children.front()].className;
        tests.push_back(failure);
    }

    void addFixtures(const TestDetail &fixtures, TestDetail &detail)
    {
        constexpr size_t maxListSize = 10'000; // Bounds the cost, because each append copies the lists.
        if (detail.steps.size() + detail.attachments.size() > maxListSize)
            return;
        const auto setUpSteps = size_t(fixtures.line);
        detail.steps = concatenateSpans<Step>(
            m_builder.arena(), {fixtures.steps.first(setUpSteps), detail.steps, fixtures.steps.subspan(setUpSteps)});
        detail.attachments =
            concatenateSpans<Attachment>(m_builder.arena(), {detail.attachments, fixtures.attachments});
    }

    const std::vector<ResultFilePtr> &m_fragments;
    Task m_task;
    ResultBuilder m_builder;
    std::unordered_map<Text, size_t> m_testIndexByUuid;
    std::unordered_set<Text> m_failureMessages;
    std::set<Text> m_variantHosts;
    std::map<std::tuple<Text, Text, Text, size_t>, quint32> m_variantSuites;
};

} // namespace

std::vector<ResultFilePtr> mergeFragments(std::vector<ResultFilePtr> files)
{
    mergeCtrfRetries(files);
    struct FragmentGroup {
        size_t outputIndex;
        std::vector<ResultFilePtr> fragments;
    };
    QHash<QString, FragmentGroup> groupsByDirectory;
    size_t outputCount = 0;
    for (ResultFilePtr &file : files) {
        if (file->format != allureFormat.id && file->format != allureContainerFormat.id) {
            files[outputCount++].swap(file);
            continue;
        }
        const QString path = file->location.path();
        FragmentGroup &group = groupsByDirectory[path.left(path.lastIndexOf(u'/'))];
        if (group.fragments.empty())
            group.outputIndex = outputCount++;
        group.fragments.push_back(std::move(file));
    }
    files.resize(outputCount);
    std::vector<std::vector<ResultFilePtr>> joinedByIndex(outputCount);
    for (const FragmentGroup &group : std::as_const(groupsByDirectory)) {
        for (const std::vector<ResultFilePtr> &execution : splitIntoExecutions(group.fragments))
            joinedByIndex[group.outputIndex].push_back(AllureFragmentMerger(execution).merge());
    }
    std::vector<ResultFilePtr> merged;
    for (size_t index = 0; index < outputCount; ++index) {
        if (joinedByIndex[index].empty())
            merged.push_back(std::move(files[index]));
        merged.append_range(joinedByIndex[index]);
    }
    return merged;
}

} // namespace assay
