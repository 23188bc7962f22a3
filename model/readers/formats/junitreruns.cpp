#include "junitreruns.h"

#include <algorithm>
#include <unordered_map>

namespace assay {

namespace {

bool haveSameName(const Test &a, const Test &b)
{
    return a.name == b.name && a.className == b.className;
}

struct PytestRepeats {
    size_t lastIndex = 0;
    size_t recordCount = 0;
};

/// Returns true if repeated names in `tests` are reruns, where the header cannot show it: it also counts subtests, and
/// attempts whose teardown failed. Repeating an entire session, by contrast, yields for every name the same record
/// count.
bool resemblesPytestReruns(std::span<const Test> tests, const std::unordered_map<quint64, PytestRepeats> &repeats)
{
    const size_t firstCount = repeats.at(tests.front().key).recordCount;
    return std::ranges::any_of(repeats, [&](const auto &entry) {
        const PytestRepeats &repeat = entry.second;
        return repeat.recordCount != firstCount ||
               tests[repeat.lastIndex].detail->message.starts_with("failed on teardown");
    });
}

struct GoTestOutcomes {
    int passCount = 0;
    int failureCount = 0;
    int subtestFailureCount = 0;

    bool isRerunForSubtests() const { return passCount > 0 && failureCount > 0 && failureCount <= subtestFailureCount; }
};

} // namespace

void mergePytestReruns(ResultBuilder &builder, size_t firstTest, size_t declaredCount)
{
    std::vector<Test> &tests = builder.file().tests;
    const auto own = std::span(tests).subspan(firstTest);
    // With an exact header, non-adjacent duplicate names were collected twice.
    if (declaredCount == 0 || own.empty() ||
        (own.size() == declaredCount && std::ranges::adjacent_find(own, haveSameName) == own.end()))
        return;
    std::unordered_map<quint64, PytestRepeats> repeats;
    for (size_t index = 0; index < own.size(); ++index) {
        PytestRepeats &repeat = repeats[own[index].key = computeTestKey(own[index].className, own[index].name)];
        repeat = {index, repeat.recordCount + 1};
    }
    if (repeats.size() == own.size() || (own.size() <= declaredCount && !resemblesPytestReruns(own, repeats)))
        return;

    std::unordered_map<quint64, std::vector<Attempt>> attempts;
    size_t keptCount = 0;
    for (size_t index = 0; index < own.size(); ++index) {
        Test &test = own[index];
        if (test.outcome == Outcome::Passed && index != repeats[test.key].lastIndex) {
            attempts[test.key].push_back({.durationMs = test.durationMs,
                                          .standardOutput = test.detail->standardOutput,
                                          .standardError = test.detail->standardError});
            continue;
        }
        if (const auto earlier = attempts.extract(test.key))
            builder.getMutableDetail(test).attempts = builder.arena().copy(std::span<const Attempt>(earlier.mapped()));
        own[keptCount++] = test;
    }
    tests.resize(firstTest + keptCount);
}

void markGoParentReruns(ResultBuilder &builder, size_t firstTest)
{
    const auto own = std::span(builder.file().tests).subspan(firstTest);
    std::unordered_map<Text, GoTestOutcomes> failedTests;
    for (const Test &test : own) {
        if (isFailure(test.outcome))
            ++failedTests[test.name].failureCount;
    }
    if (failedTests.empty())
        return;
    for (const Test &test : own) {
        if (const auto found = failedTests.find(test.name); found != failedTests.end())
            found->second.passCount += test.outcome == Outcome::Passed;
    }
    constexpr int maxSubtestDepth = 32;
    for (const auto &[name, subtest] : failedTests) {
        size_t slash = name.find('/');
        for (int depth = 0; slash != Text::npos && depth < maxSubtestDepth; ++depth) {
            if (const auto parent = failedTests.find(name.substr(0, slash)); parent != failedTests.end())
                parent->second.subtestFailureCount += subtest.failureCount;
            slash = name.find('/', slash + 1);
        }
    }

    for (Test &test : own) {
        if (const auto found = failedTests.find(test.name);
            found != failedTests.end() && found->second.isRerunForSubtests())
            builder.getMutableDetail(test).isRerunForSubtests = true;
    }
}

} // namespace assay
