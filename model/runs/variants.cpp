#include "variants.h"

#include "model/core/hashing.h"
#include "pathtree.h"
#include "platforms.h"

#include <QSet>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace assay {

namespace {

/// The properties that can distinguish suites, in their order in a label.
enum Aspect { Runtime, System, Configuration, ExactRuntime, ExactSystem, Machine, Words, AspectCount };

struct DistinguishingStep {
    Aspect aspect;
    bool onlyIfStable = false; ///< If true, the aspect is skipped when its values change between runs.
};

constexpr DistinguishingStep distinguishingSteps[] = {
    {Runtime},       {System}, {Configuration}, {ExactRuntime, true}, {ExactSystem, true},
    {Machine, true}, {Words},  {ExactRuntime},  {ExactSystem},        {Machine}};

/// From this step on, only suites with equal names are compared: their names distinguish the others.
constexpr size_t firstStepForEqualNames = 3;

class VariantPlanner {
public:
    VariantPlanner(std::span<const RunGroup> runs, const TestIndex &index, const std::stop_token &stopToken)
        : m_index(index), m_stopToken(stopToken)
    {
        for (size_t run = 0; run < runs.size(); ++run) {
            for (const ResultFilePtr &file : runs[run].files) {
                addFile(run, *file);
                m_files.push_back(file);
                m_matrixValues.push_back(runs[run].matrixValuesByPath.isEmpty()
                                             ? QStringList()
                                             : runs[run].matrixValuesByPath.value(file->location.path()));
            }
        }
    }

    VariantPlan createPlan()
    {
        m_componentSets = grouping::DisjointSet(m_units.size());
        std::vector<SuiteCollision> collisions = findCollisions();
        if (collisions.empty())
            return {{Variant()}, std::vector(m_units.size(), VariantId(0))};

        const PathTree tree(m_files);
        for (size_t file = 0; file < m_files.size(); ++file) {
            m_paths.push_back(tree.pathTraits(file));
            m_paths.back().variantTokens += m_matrixValues[file];
        }
        for (size_t unit = 0; unit < m_units.size(); ++unit)
            m_components[m_componentSets.findRoot(unit)].units.push_back(unit);
        std::set<Units> distinguished;
        for (const SuiteCollision &collision : collisions) {
            if (!m_stopToken.stop_requested() && distinguished.insert(collision.suiteIndexes).second)
                distinguishUnits(collision.suiteIndexes, 0);
        }

        VariantPlan plan;
        QHash<QString, VariantId> variantByLabel;
        for (size_t unit = 0; unit < m_units.size(); ++unit) {
            const QString label = buildLabel(unit);
            if (!variantByLabel.contains(label)) {
                variantByLabel.insert(label, plan.variants.nextId());
                plan.variants.push_back({label});
            }
            plan.variantBySuite.push_back(variantByLabel.value(label));
        }
        for (const SuiteCollision &collision : collisions) {
            std::unordered_map<VariantId, Text> nameByVariant;
            for (const size_t unit : collision.suiteIndexes) {
                const Text name = m_units[unit].suite->name;
                if (nameByVariant.try_emplace(plan.variantBySuite[unit], name).first->second != name)
                    plan.suiteQualifiedBlocks.insert(collision.block);
            }
        }
        plan.collisions = std::move(collisions);
        return plan;
    }

private:
    using Units = std::vector<size_t>;

    /// One suite of one file in one run.
    struct Unit {
        const FileSuite *suite = nullptr;
        size_t run = 0;
        size_t file = 0;
        qint64 collidingTestCount = 0;
    };

    /// The units that share tests, directly or transitively.
    struct Component {
        Units units;
        std::array<QSet<QString>, AspectCount> distinguishingValues; ///< The values that distinguish some of the units.
        std::array<std::optional<bool>, AspectCount> stable;
    };

    void addFile(size_t run, const ResultFile &file)
    {
        const size_t first = m_units.size();
        for (const FileSuite &suite : file.suites)
            m_units.push_back({&suite, run, m_files.size()});
        if (!m_index.hasSharedTests())
            return;
        for (const auto &[suite, block] : m_index.findSharedBlocks(file))
            m_blockOccurrences.emplace_back(block, first + suite);
    }

    std::vector<SuiteCollision> findCollisions()
    {
        std::ranges::sort(m_blockOccurrences);
        std::vector<SuiteCollision> collisions;
        for (size_t index = 1; index < m_blockOccurrences.size(); ++index) {
            const auto [block, unit] = m_blockOccurrences[index];
            const auto [previousBlock, previousUnit] = m_blockOccurrences[index - 1];
            if (block != previousBlock)
                continue;
            m_componentSets.mergeSets(previousUnit, unit);
            if (m_units[unit].run != m_units[previousUnit].run)
                continue;
            if (collisions.empty() || collisions.back().block != block ||
                collisions.back().suiteIndexes.back() != previousUnit)
                collisions.push_back({block, {previousUnit}});
            collisions.back().suiteIndexes.push_back(unit);
        }
        for (const SuiteCollision &collision : collisions) {
            for (const size_t unit : collision.suiteIndexes)
                m_units[unit].collidingTestCount += m_index.getBlockSize(collision.block);
        }
        return collisions;
    }

    QStringList getValues(size_t unit, Aspect aspect)
    {
        const FileSuite &suite = *m_units[unit].suite;
        const NameTraits &path = m_paths[m_units[unit].file];
        const auto toList = [](Text text) { return text.empty() ? QStringList() : QStringList{toSingleLine(text)}; };
        switch (aspect) {
        case Runtime: return suite.runtime.empty() ? path.runtimes : QStringList{m_names.runtime(suite.runtime)};
        case System:
            return suite.operatingSystem.empty() ? path.systems : QStringList{m_names.system(suite.operatingSystem)};
        case Configuration: {
            QStringList values = path.variantTokens + toList(suite.architecture) + toList(suite.configuration);
            values.removeDuplicates();
            return values;
        }
        case ExactRuntime: return toList(suite.runtime);
        case ExactSystem: return toList(suite.operatingSystem);
        case Machine: return toList(suite.machine);
        case Words:
        case AspectCount: break;
        }
        return path.words;
    }

    /// True if one run contains all the values of `aspect`.
    bool isStable(Component &component, Aspect aspect)
    {
        std::optional<bool> &stable = component.stable[aspect];
        if (!stable) {
            QSet<QStringList> all;
            QHash<size_t, QSet<QStringList>> byRun;
            for (const size_t unit : component.units)
                all.insert(*byRun[m_units[unit].run].insert(getValues(unit, aspect)));
            stable = std::ranges::any_of(byRun, [&](const auto &values) { return values.size() == all.size(); });
        }
        return *stable;
    }

    /// Shards on different machines may share a setup test without being variants.
    bool hasMajorityCollisions(size_t unit)
    {
        if (m_testCounts.empty()) {
            for (const ResultFilePtr &file : m_files) {
                const size_t first = m_testCounts.size();
                m_testCounts.resize(first + file->suites.size());
                for (const Test &test : file->tests)
                    ++m_testCounts[first + test.suite];
            }
        }
        return 2 * m_units[unit].collidingTestCount >= m_testCounts[unit];
    }

    template <typename KeyFunction>
    static auto groupBy(const Units &units, KeyFunction getKey)
    {
        std::map<decltype(getKey(0)), Units> groups;
        for (const size_t unit : units)
            groups[getKey(unit)].push_back(unit);
        return groups;
    }

    void distinguishUnits(const Units &units, size_t step)
    {
        if (units.size() < 2 || step == std::size(distinguishingSteps))
            return;
        if (step == firstStepForEqualNames) {
            const auto byName = groupBy(units, [&](size_t unit) { return m_units[unit].suite->name; });
            if (byName.size() > 1) {
                for (const auto &[name, sameName] : byName)
                    distinguishUnits(sameName, step);
                return;
            }
        }
        const Aspect aspect = distinguishingSteps[step].aspect;
        Component &component = m_components[m_componentSets.findRoot(units.front())];
        const auto groups = groupBy(units, [&](size_t unit) { return getValues(unit, aspect); });
        const bool mayChangeBetweenRuns = aspect > Configuration && aspect != Words;
        if (groups.size() == 1 || (distinguishingSteps[step].onlyIfStable && !isStable(component, aspect)) ||
            (mayChangeBetweenRuns &&
             std::ranges::none_of(units, [&](size_t unit) { return hasMajorityCollisions(unit); }))) {
            distinguishUnits(units, step + 1);
            return;
        }
        QHash<QString, size_t> groupCounts;
        for (const auto &[values, group] : groups) {
            for (const QString &value : values)
                ++groupCounts[value];
            distinguishUnits(group, step + 1);
        }
        for (auto entry = groupCounts.cbegin(); entry != groupCounts.cend(); ++entry) {
            if (entry.value() < groups.size())
                component.distinguishingValues[aspect].insert(entry.key());
        }
    }

    QString buildLabel(size_t unit)
    {
        const Component &component = m_components[m_componentSets.findRoot(unit)];
        QStringList parts;
        for (int aspect = 0; aspect < AspectCount; ++aspect) {
            const QSet<QString> &distinguishingValues = component.distinguishingValues[aspect];
            if (distinguishingValues.isEmpty())
                continue;
            const QStringList values = getValues(unit, Aspect(aspect));
            QStringList distinguished = values;
            distinguished.removeIf([&](const QString &value) { return !distinguishingValues.contains(value); });
            // A system that occurs only in a re-run was never compared, but is a variant too.
            if (distinguished.isEmpty() && aspect != Configuration && aspect != Words)
                distinguished = values;
            if (!distinguished.isEmpty())
                parts.append(distinguished.join(u' '));
        }
        return parts.join(u", ");
    }

    const TestIndex &m_index;
    std::stop_token m_stopToken;
    std::vector<ResultFilePtr> m_files;
    std::vector<QStringList> m_matrixValues; ///< Matrix values, indexed by file.
    std::vector<Unit> m_units;
    std::vector<std::pair<TestIndex::Block, size_t>> m_blockOccurrences;
    std::vector<NameTraits> m_paths;
    std::vector<qint64> m_testCounts;
    grouping::DisjointSet m_componentSets{0};
    std::unordered_map<size_t, Component> m_components; ///< Keyed by root unit.
    PlatformNames m_names;
};

} // namespace

VariantPlan planVariants(std::span<const RunGroup> runs, const TestIndex &index, const std::stop_token &stopToken)
{
    if (runs.size() == 1 && runs[0].variantPlan)
        return *runs[0].variantPlan;
    VariantPlan plan{{Variant()}};
    for (const RunGroup &run : runs) {
        if (!run.variantPlan || !run.variantPlan->collisions.empty())
            return VariantPlanner(runs, index, stopToken).createPlan();
        plan.variantBySuite.append_range(run.variantPlan->variantBySuite);
    }
    return plan;
}

} // namespace assay
