#include "testkeys.h"

#include "model/core/hashing.h"
#include "model/core/hashinterner.h"
#include "model/core/textscan.h"
#include "rundata.h"
#include "volatiletokens.h"

#include <algorithm>
#include <map>

namespace assay {

namespace {

using grouping::combineHashes;

constexpr int maxPathSegments = 16;

Text getSegmentFromEnd(Text path, int segmentIndex)
{
    for (; segmentIndex > 0; --segmentIndex)
        path.remove_suffix(std::min(path.size(), scan::getFileName(path).size() + 1));
    return scan::getFileName(path);
}

quint64 applyQualifier(quint64 key, const Test &test, const FileSuite &suite, KeyQualifier qualifier)
{
    if (qualifier.kind == KeyQualifier::Kind::LiteralName)
        return computeTestKey(test.className, test.name);
    if (qualifier.kind == KeyQualifier::Kind::SuiteName)
        return combineHashes(key, computeTestKey(suite.name, {}));
    const Text path = getSourceFile(test, suite);
    return path.empty() ? key : combineHashes(key, computeTestKey({}, getSegmentFromEnd(path, qualifier.segmentIndex)));
}

/// Sorts `tests` by `getKey`, stably, and calls `visit` with each group of two or more that have equal keys.
void forEachCollision(std::span<Test *> tests, auto getKey, auto visit)
{
    std::ranges::stable_sort(tests, {}, getKey);
    for (auto first = tests.begin(); first != tests.end();) {
        const auto key = getKey(*first);
        const auto last = std::find_if(first, tests.end(), [&](Test *test) { return getKey(test) != key; });
        if (last - first > 1)
            visit(std::span<Test *>(first, last));
        first = last;
    }
}

class KeyAssigner {
public:
    KeyAssigner(ResultFile &file, const KeyNameFunction &getNames) : m_file(file), m_getNames(getNames) {}

    void assignKeys()
    {
        m_file.ambiguousKeys.clear();
        std::vector<Test *> maskedTests;
        for (Test &test : m_file.tests) {
            if (assignKey(test, Volatility::Possible))
                maskedTests.push_back(&test);
        }
        const auto getSuiteAndKey = [](const Test *test) { return std::pair(test->suite, test->key); };
        forEachCollision(maskedTests, getSuiteAndKey, [&](std::span<Test *> rows) {
            if (std::ranges::all_of(rows, [&](const Test *row) { return getNames(*row) == getNames(*rows[0]); }))
                return;
            restorePossibleConstants(rows);
            forEachCollision(rows, getSuiteAndKey, [&](std::span<Test *> equalRows) { addOrdinals(equalRows); });
        });
        if (hasSeveralSourceFiles())
            qualifyBySourceFile();
    }

private:
    std::pair<Text, Text> getNames(const Test &test) const
    {
        return m_getNames ? m_getNames(test) : std::pair(test.className, test.name);
    }

    /// Returns true if a token of at least `minVolatility` was masked.
    bool assignKey(Test &test, Volatility minVolatility)
    {
        const auto [className, name] = getNames(test);
        const auto getTime = [&] {
            const Timestamp suiteStart = m_file.suites[test.suite].started;
            return test.started.isValid() ? test.started : suiteStart.isValid() ? suiteStart : m_file.execution.started;
        };
        // Class names are interned, so consecutive tests of one class need one scan.
        if (className.data() != m_className.data() || className.size() != m_className.size() ||
            minVolatility != m_classVolatility) {
            m_className = className;
            m_classVolatility = minVolatility;
            m_isClassMasked = mayHaveVolatileToken(className) &&
                              maskVolatileTokens(className, getTime(), minVolatility, m_maskedClass);
        }
        const bool isNameMasked =
            mayHaveVolatileToken(name) && maskVolatileTokens(name, getTime(), minVolatility, m_maskedName);
        test.key = computeTestKey(m_isClassMasked ? m_maskedClass : className, isNameMasked ? m_maskedName : name);
        return m_isClassMasked || isNameMasked;
    }

    /// A token such as a UUID is treated as a constant if it is all that distinguishes `rows`.
    void restorePossibleConstants(std::span<Test *> rows)
    {
        const quint64 sharedKey = rows[0]->key;
        for (Test *row : rows)
            assignKey(*row, Volatility::Certain);
        if (std::ranges::all_of(rows, [&](const Test *row) { return row->key == rows[0]->key; })) {
            for (Test *row : rows)
                row->key = sharedKey;
        } else {
            m_file.ambiguousKeys.try_emplace(sharedKey, KeyQualifier{KeyQualifier::Kind::LiteralName});
        }
    }

    /// Identifies `rows` that differ only by volatile tokens by their order in the file.
    void addOrdinals(std::span<Test *> rows) const
    {
        std::map<std::pair<Text, Text>, size_t> ordinals;
        for (Test *row : rows) {
            if (const size_t ordinal = ordinals.try_emplace(getNames(*row), ordinals.size()).first->second)
                row->key = combineHashes(row->key, ordinal);
        }
    }

    Text getSource(const Test &test) const { return getSourceFile(test, m_file.suites[test.suite]); }

    bool hasSeveralSourceFiles() const
    {
        Text firstSource;
        return std::ranges::any_of(m_file.tests, [&](const Test &test) {
            const Text source = getSource(test);
            firstSource = firstSource.empty() ? source : firstSource;
            return !source.empty() && source != firstSource;
        });
    }

    void qualifyBySourceFile()
    {
        // Other machines may have the same source file under another root directory.
        std::vector<quint64> platformHashes;
        platformHashes.reserve(m_file.suites.size());
        for (const FileSuite &suite : m_file.suites)
            platformHashes.push_back(computeTestKey(suite.machine, suite.operatingSystem));
        const auto getPlatformKey = [&](const Test *test) {
            return combineHashes(test->key, platformHashes[test->suite]);
        };

        HashInterner interner;
        interner.reserve(m_file.tests.size());
        std::vector<quint32> useCounts(m_file.tests.size());
        for (const Test &test : m_file.tests)
            ++useCounts[interner.intern(getPlatformKey(&test))];
        if (interner.size() == m_file.tests.size())
            return;
        std::vector<Test *> duplicates;
        for (Test &test : m_file.tests) {
            if (useCounts[interner.intern(getPlatformKey(&test))] > 1)
                duplicates.push_back(&test);
        }
        forEachCollision(duplicates, getPlatformKey, [&](std::span<Test *> tests) {
            // Some formats state only the file in which a test failed.
            if (std::ranges::none_of(tests, [&](const Test *test) { return getSource(*test).empty(); }))
                addPathSegments(tests, 0);
        });
    }

    /// Qualifies the equal keys of `tests` by as few trailing path segments as distinguish their source files.
    void addPathSegments(std::span<Test *> tests, int segmentIndex)
    {
        const auto hasFirstSource = [&](const Test *test) { return getSource(*test) == getSource(*tests[0]); };
        if (segmentIndex == maxPathSegments || std::ranges::all_of(tests, hasFirstSource))
            return;
        const KeyQualifier qualifier{KeyQualifier::Kind::SourcePath, segmentIndex};
        m_file.ambiguousKeys.try_emplace(tests[0]->key, qualifier);
        for (Test *test : tests)
            test->key = applyQualifier(test->key, *test, m_file.suites[test->suite], qualifier);
        forEachCollision(tests, getKey, [&](std::span<Test *> rest) { addPathSegments(rest, segmentIndex + 1); });
    }

    static quint64 getKey(const Test *test) { return test->key; }

    ResultFile &m_file;
    const KeyNameFunction &m_getNames;
    Text m_className;
    Volatility m_classVolatility = Volatility::Possible;
    bool m_isClassMasked = false;
    std::string m_maskedClass;
    std::string m_maskedName;
};

} // namespace

void assignTestKeys(ResultFile &file, const KeyNameFunction &getNames)
{
    KeyAssigner(file, getNames).assignKeys();
}

quint64 qualifyTestKey(const Test &test, const FileSuite &suite, const AmbiguousKeys &ambiguousKeys)
{
    quint64 key = test.key;
    for (int step = 0; step <= maxPathSegments; ++step) {
        const auto found = ambiguousKeys.find(key);
        if (found == ambiguousKeys.end())
            break;
        key = applyQualifier(key, test, suite, found->second);
    }
    return key;
}

TestKey RunData::getTestKey(size_t fileIndex, const Test &test) const
{
    return TestKey(qualifyTestKey(test, files[fileIndex]->suites[test.suite], ambiguousKeys));
}

} // namespace assay
