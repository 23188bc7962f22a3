#include "testset.h"

#include "fileoutline.h"
#include "model/core/textscan.h"
#include "model/results/testkeys.h"
#include "platforms.h"

#include <algorithm>
#include <bit>
#include <ranges>
#include <set>
#include <utility>

namespace assay {

namespace {

/// Hook name prefixes of Ginkgo, Dart, JUnit, Gradle, Go, unittest and Jest.
constexpr Text hookPrefixes[] = {"[BeforeSuite]",           "[AfterSuite]",       "[Synchronized",
                                 "[ReportBeforeSuite]",     "[ReportAfterSuite]", "[DeferCleanup",
                                 "Test suite failed to run"};
constexpr Text hookNames[] = {"BeforeSuite",         "AfterSuite",     "(setUpAll)",  "(tearDownAll)",
                              "initializationError", "executionError", "classMethod", "TestMain",
                              "setUpClass",          "tearDownClass",  "setUpModule", "tearDownModule"};
/// Hook names of Mocha and Cypress, whose reporters prepend the suite title.
constexpr Text hookInfixes[] = {"\"before all\" hook", "\"after all\" hook", "\"before each\" hook",
                                "\"after each\" hook"};
constexpr Text placeholderSuffixes[] = {"An uncaught error was detected outside of a test",
                                        "Uncaught error outside test suite"};

/// The format is part of the hash, because a second format may describe the same execution.
quint32 hashVariant(const ResultFile &file, const FileSuite &suite, const NameTraits &path, PlatformNames &names)
{
    const std::hash<Text> hashText;
    return quint32(qHashMulti(hashText(file.format), path.variantTokens, names.runtime(suite.runtime),
                              names.system(suite.operatingSystem), hashText(suite.architecture),
                              hashText(suite.configuration), hashText(suite.isAssembly ? suite.name : Text())));
}

/// Returns the formats in which some executed test of `files` has no source file. Some state one only for a failure.
std::set<Text> findFormatsWithoutSources(const std::vector<ResultFilePtr> &files)
{
    std::set<Text> formats;
    for (const ResultFilePtr &file : files) {
        const auto lacksSource = [&](const Test &test) {
            return !isSkip(test.outcome) && getSourceFile(test, file->suites[test.suite]).empty();
        };
        if (!formats.contains(file->format) && std::ranges::any_of(file->tests, lacksSource))
            formats.insert(file->format);
    }
    return formats;
}

enum class TestKind : quint8 { Unknown, Regular, Hook };

/// Collects the tests of one file. `kinds` caches the kind of each test id across files.
TestSet collectFileTests(const ResultFile &file, std::span<const quint32> ids, const NameTraits &path, bool hasSources,
                         std::vector<TestKind> &kinds, PlatformNames &names)
{
    const TimeSpan time = computeTimeSpan(file);
    std::vector<quint32> hashBySuite;
    hashBySuite.reserve(file.suites.size());
    for (const FileSuite &suite : file.suites)
        hashBySuite.push_back(hashVariant(file, suite, path, names));

    // Consecutive tests with the same word, suite and source file are added together.
    TestSet set;
    std::tuple<quint32, quint32, Text> group;
    quint64 bits = 0;
    const auto flushGroup = [&] {
        // Equal names in other source files are not repetitions, so the source file counts as part of the variant.
        const auto &[word, suite, source] = group;
        if (bits != 0)
            set.addWord(word, std::exchange(bits, 0),
                        quint32(qHashMulti(std::hash<Text>()(scan::getFileName(source)), hashBySuite[suite])), time);
    };
    const auto addTests = [&](auto isIncluded) {
        for (const auto &[test, id] : std::views::zip(file.tests, ids)) {
            if (!isIncluded(test, id))
                continue;
            const std::tuple testGroup(id / 64, test.suite,
                                       hasSources ? getSourceFile(test, file.suites[test.suite]) : Text());
            if (testGroup != group)
                flushGroup();
            group = testGroup;
            bits |= quint64(1) << id % 64;
        }
        flushGroup();
    };
    addTests([&](const Test &test, quint32 id) {
        if (kinds[id] == TestKind::Unknown)
            kinds[id] = isHookOrPlaceholder(test.name) ? TestKind::Hook : TestKind::Regular;
        return kinds[id] == TestKind::Regular && !isSkip(test.outcome);
    });
    // Skipped tests are included if the file executed no test and its name cannot be that of a shard.
    if (set.size() == 0 && !path.discriminators.empty() && !Discriminator::isAmbiguous(path.discriminators.back().kind))
        addTests([](const Test &, quint32) { return true; });
    return set;
}

} // namespace

void TestSet::addWord(quint32 word, quint64 bits, quint32 variantHash, const TimeSpan &time)
{
    addBits(quint64(variantHash) << 32 | word, bits);
    addTime(word, {bits, time});
}

void TestSet::addBits(quint64 variantAndWord, quint64 bits)
{
    quint64 &stored = m_bits[variantAndWord];
    m_size += std::popcount(bits & ~stored);
    stored |= bits;
}

void TestSet::addTime(quint32 word, TimedBits added)
{
    std::vector<TimedBits> &entries = m_timesByWord[word];
    for (TimedBits &entry : entries) {
        if (added.time.startsBefore(entry.time))
            entry.bits &= ~added.bits;
        else
            added.bits &= ~entry.bits;
    }
    std::erase_if(entries, [](const TimedBits &entry) { return entry.bits == 0; });
    if (added.bits != 0)
        entries.push_back(added);
}

void TestSet::unite(const TestSet &other)
{
    for (const auto &[variantAndWord, bits] : other.m_bits)
        addBits(variantAndWord, bits);
    for (const auto &[word, entries] : other.m_timesByWord) {
        for (const TimedBits &entry : entries)
            addTime(word, entry);
    }
}

void TestSet::merge(TestSet &other)
{
    if (other.m_bits.size() > m_bits.size())
        std::swap(*this, other);
    unite(other);
    other = {};
}

qint64 TestSet::intersectionSize(const TestSet &other) const
{
    if (m_bits.size() > other.m_bits.size())
        return other.intersectionSize(*this);
    qint64 count = 0;
    for (const auto &[variantAndWord, bits] : m_bits) {
        if (const auto found = other.m_bits.find(variantAndWord); found != other.m_bits.end())
            count += std::popcount(bits & found->second);
    }
    return count;
}

bool TestSet::repeats(const TestSet &other) const
{
    const qint64 count = intersectionSize(other);
    return count > 0 && 2 * count >= std::min(m_size, other.m_size);
}

bool TestSet::anyCommonTest(const TestSet &other, bool (*predicate)(const TimeSpan &, const TimeSpan &)) const
{
    if (m_timesByWord.size() > other.m_timesByWord.size())
        return other.anyCommonTest(*this, predicate);
    for (const auto &[word, entries] : m_timesByWord) {
        const auto found = other.m_timesByWord.find(word);
        if (found == other.m_timesByWord.end())
            continue;
        for (const auto &[left, right] : std::views::cartesian_product(entries, found->second)) {
            if ((left.bits & right.bits) != 0 && predicate(left.time, right.time))
                return true;
        }
    }
    return false;
}

bool TestSet::sharesTest(const TestSet &other) const
{
    return anyCommonTest(other, [](const TimeSpan &, const TimeSpan &) { return true; });
}

bool TestSet::hasDistantRepeat(const TestSet &other) const
{
    return anyCommonTest(
        other, [](const TimeSpan &left, const TimeSpan &right) { return left.gapMinutes(right) > maxRunGapMinutes; });
}

bool isHookOrPlaceholder(Text testName)
{
    return std::ranges::contains(hookNames, testName) ||
           std::ranges::any_of(hookPrefixes, [&](Text prefix) { return testName.starts_with(prefix); }) ||
           std::ranges::any_of(placeholderSuffixes, [&](Text suffix) { return testName.ends_with(suffix); }) ||
           (testName.contains('"') &&
            std::ranges::any_of(hookInfixes, [&](Text infix) { return testName.contains(infix); }));
}

std::vector<TestSet> collectTestSets(const std::vector<ResultFilePtr> &files, const TestIndex &index,
                                     const PathTree &tree)
{
    const std::set<Text> formatsWithoutSources = findFormatsWithoutSources(files);
    std::vector<TestKind> kinds(index.testCount());
    PlatformNames names;
    std::vector<TestSet> sets;
    sets.reserve(files.size());
    for (const ResultFilePtr &file : files) {
        sets.push_back(collectFileTests(*file, index.getTestIds(*file), tree.pathTraits(sets.size()),
                                        !formatsWithoutSources.contains(file->format), kinds, names));
    }
    return sets;
}

} // namespace assay
