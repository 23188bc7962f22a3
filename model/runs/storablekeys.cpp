#include "storablekeys.h"

#include "model/core/hashing.h"
#include "model/core/textscan.h"
#include "model/results/testkeys.h"
#include "pathtree.h"
#include "platforms.h"
#include "variants.h"

#include <xxhash.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <unordered_set>

namespace assay {

namespace {

/// Values that the suite states take precedence over those in its `path`.
VariantKey createVariantKey(const FileSuite &suite, const NameTraits &path, PlatformNames &names)
{
    const auto join = [](QStringList values) {
        values.sort();
        values.removeDuplicates();
        return values.join(u' ');
    };
    QStringList runtimes;
    QStringList browsers;
    for (const QString &runtime : suite.runtime.empty() ? path.runtimes : QStringList{names.runtime(suite.runtime)}) {
        if (isBrowserName(runtime))
            browsers.append(
                runtime.first(std::ranges::find_if_not(runtime, [](QChar c) { return c.isLetter(); }) - runtime.begin())
                    .toLower());
        else
            runtimes.append(runtime);
    }
    QStringList architectures;
    QStringList configurations;
    for (const QString &token :
         path.variantTokens + QStringList{toSingleLine(suite.architecture), toSingleLine(suite.configuration)}) {
        if (isArchitectureName(token))
            architectures.append(token.toLower());
        else if (!token.isEmpty() && !path.runtimes.contains(token) && !path.systems.contains(getSystemFamily(token)))
            configurations.append(token.toLower());
    }
    return {.system = suite.operatingSystem.empty() ? join(path.systems) : names.system(suite.operatingSystem),
            .runtime = join(runtimes),
            .browser = join(browsers),
            .architecture = join(architectures),
            .configuration = join(configurations)};
}

class VariantKeyBuilder {
public:
    explicit VariantKeyBuilder(const VariantPlan &plan) : m_plan(plan) {}

    SuiteVariantKeys build(const RunGroup &run, const QString &basePath)
    {
        const PathTree tree(run.files, basePath);
        PlatformNames names;
        std::vector<quint32> keyIndexes; // The key index of each suite, across files.
        std::map<std::tuple<QStringList, Text, Text, Text, Text>, quint32> keyIndexByPlatform;
        for (size_t fileIndex = 0; fileIndex < run.files.size(); ++fileIndex) {
            const ResultFile &file = *run.files[fileIndex];
            NameTraits path = tree.pathTraits(fileIndex);
            if (!run.matrixValuesByPath.isEmpty())
                path.variantTokens += run.matrixValuesByPath.value(file.location.path());
            for (const FileSuite &suite : file.suites) {
                const auto [entry, isNew] =
                    keyIndexByPlatform.try_emplace({path.variantTokens, suite.runtime, suite.operatingSystem,
                                                    suite.architecture, suite.configuration});
                if (isNew)
                    entry->second = internKey(createVariantKey(suite, path, names));
                keyIndexes.push_back(entry->second);
            }
        }
        addQualifiers(keyIndexes);
        auto next = keyIndexes.begin();
        for (const ResultFilePtr &file : run.files) {
            m_result.indexes.emplace_back(next, next + std::ssize(file->suites));
            next += std::ssize(file->suites);
        }
        return std::move(m_result);
    }

private:
    quint32 internKey(const VariantKey &key)
    {
        const auto [entry, isNew] = m_keyIndexByString.try_emplace(key.toString(), quint32(m_result.keys.size()));
        if (isNew)
            m_result.keys.push_back(key);
        return entry->second;
    }

    /// Adds the variant's label to the keys of suites that have common tests, equal keys and different variants.
    void addQualifiers(std::vector<quint32> &keyIndexes)
    {
        std::set<size_t> qualifiedSuites;
        for (const SuiteCollision &collision : m_plan.collisions) {
            std::map<quint32, std::set<VariantId>> variantsByKey;
            for (const size_t suite : collision.suiteIndexes)
                variantsByKey[keyIndexes[suite]].insert(m_plan.variantBySuite[suite]);
            for (const size_t suite : collision.suiteIndexes) {
                if (variantsByKey[keyIndexes[suite]].size() > 1)
                    qualifiedSuites.insert(suite);
            }
        }
        for (const size_t suite : qualifiedSuites) {
            VariantKey key = m_result.keys[keyIndexes[suite]];
            key.qualifier = m_plan.variants[m_plan.variantBySuite[suite]].label;
            keyIndexes[suite] = internKey(key);
        }
    }

    const VariantPlan &m_plan;
    SuiteVariantKeys m_result;
    std::map<QString, quint32> m_keyIndexByString;
};

class AmbiguousKeyFinder {
public:
    AmbiguousKeyFinder(RunData &data, const TestIndex &index, const VariantPlan &plan)
        : m_data(data), m_index(index), m_plan(plan)
    {
    }

    /// Finds the keys that distinct tests share across the suites and files of one variant.
    void findAmbiguousKeys()
    {
        for (const ResultFilePtr &file : m_data.files)
            m_data.ambiguousKeys.insert(file->ambiguousKeys.begin(), file->ambiguousKeys.end());
        const std::unordered_set<TestIndex::Block> blocks = findRepeatedBlocks();
        if (blocks.empty())
            return;
        HashInterner keysWithVariant;
        std::vector<std::pair<const Test *, const FileSuite *>>
            firstRecords; // Indexed by the ids of `keysWithVariant`.
        size_t firstSuite = 0;
        for (const ResultFilePtr &file : m_data.files) {
            const std::span<const quint32> testIds = m_index.getTestIds(*file);
            for (size_t index = 0; index < testIds.size(); ++index) {
                if (!blocks.contains(m_index.getBlock(testIds[index])))
                    continue;
                const Test &test = file->tests[index];
                const FileSuite &suite = file->suites[test.suite];
                const auto variant = quint64(m_plan.variantBySuite[firstSuite + test.suite]);
                const quint32 id = keysWithVariant.intern(grouping::combineHashes(test.key, variant));
                if (id == firstRecords.size())
                    firstRecords.emplace_back(&test, &suite);
                else
                    compareRecords(*firstRecords[id].first, *firstRecords[id].second, test, suite);
            }
            firstSuite += file->suites.size();
        }
    }

private:
    /// Returns the blocks that occur in several suites of one variant.
    std::unordered_set<TestIndex::Block> findRepeatedBlocks() const
    {
        std::unordered_set<TestIndex::Block> blocks;
        for (const SuiteCollision &collision : m_plan.collisions) {
            std::set<VariantId> variants;
            for (const size_t suite : collision.suiteIndexes)
                variants.insert(m_plan.variantBySuite[suite]);
            if (variants.size() < collision.suiteIndexes.size())
                blocks.insert(collision.block);
        }
        return blocks;
    }

    /// The two records have equal keys and variants.
    void compareRecords(const Test &first, const FileSuite &firstSuite, const Test &second,
                        const FileSuite &secondSuite)
    {
        using enum KeyQualifier::Kind;
        const Text firstSource = scan::getFileName(getSourceFile(first, firstSuite));
        const Text secondSource = scan::getFileName(getSourceFile(second, secondSuite));
        // The source file of a failure may be where it occurred, which can differ between repetitions.
        const bool sourcesDiffer =
            !firstSource.empty() && !secondSource.empty() && firstSource != secondSource &&
            (first.detail->file.empty() || !isFailure(first.outcome) || !isFailure(second.outcome));
        if (firstSuite.name != secondSuite.name)
            m_data.ambiguousKeys.insert_or_assign(first.key, KeyQualifier{SuiteName});
        else if (sourcesDiffer)
            m_data.ambiguousKeys.try_emplace(first.key, KeyQualifier{SourcePath});
        else if (first.name != second.name || first.className != second.className)
            m_data.ambiguousKeys.try_emplace(first.key, KeyQualifier{LiteralName});
    }

    RunData &m_data;
    const TestIndex &m_index;
    const VariantPlan &m_plan;
};

} // namespace

RunKey computeRunKey(const std::vector<ResultFilePtr> &files)
{
    std::set<std::tuple<Text, Text, Text>> ciRuns;
    std::vector<std::array<quint64, 2>> digests;
    for (const ResultFilePtr &file : files) {
        if (const Execution &execution = file->execution; !execution.service.empty() && !execution.runId.empty())
            ciRuns.emplace(execution.service, execution.runId, execution.attempt);
        digests.push_back(file->digest);
    }
    if (ciRuns.size() == 1) {
        const auto &[service, runId, attempt] = *ciRuns.begin();
        return {.service = toQString(service), .runId = toQString(runId), .attempt = toQString(attempt)};
    }
    std::ranges::sort(digests);
    digests.erase(std::ranges::unique(digests).begin(), digests.end());
    const XXH128_hash_t digest = XXH3_128bits(digests.data(), digests.size() * sizeof digests[0]);
    return {.digest = QStringLiteral("%1%2")
                          .arg(quint64(digest.high64), 16, 16, QChar(u'0'))
                          .arg(quint64(digest.low64), 16, 16, QChar(u'0'))};
}

void assignStorableKeys(RunData &data, RunGroup &run, const QString &basePath, const TestIndex &index,
                        const std::stop_token &stopToken)
{
    run.variantPlan = std::make_shared<VariantPlan>(planVariants({&run, 1}, index, stopToken));
    data.computeVariantKeys = [run, basePath] { return VariantKeyBuilder(*run.variantPlan).build(run, basePath); };
    AmbiguousKeyFinder(data, index, *run.variantPlan).findAmbiguousKeys();
}

} // namespace assay
