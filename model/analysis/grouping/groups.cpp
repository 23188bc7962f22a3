#include "groups.h"

#include "model/diagnosis/messages.h"

#include <QHash>

#include <algorithm>
#include <map>
#include <ranges>

namespace assay::grouping {

namespace {

/// Clusters failures: two failures are in the same group if they share a link key, directly or transitively.
class FailureClusterer {
public:
    FailureClusterer(const Snapshot &snapshot, const Fingerprints &fingerprints)
        : m_snapshot(snapshot), m_fingerprints(fingerprints), m_messages(clusterTemplates(m_fingerprints)),
          m_clusters(m_fingerprints.failures.size())
    {
    }

    std::vector<Group> buildGroups();

private:
    void findSpecificComponents();
    void linkByKey(size_t failure, Hash key);
    void linkByLocation(size_t index, Hash discriminator);
    void mergeFailuresWithoutLocation();
    void mergeParentTests();
    bool hasLocation(const Fingerprint &failure) const;
    Hash computeKey(const Fingerprint &failure) const;
    Group makeGroup(std::vector<const Fingerprint *> members) const;
    std::vector<Group> splitByTarget(std::span<const Fingerprint *const> members) const;

    const Snapshot &m_snapshot;
    const Fingerprints &m_fingerprints;
    std::vector<Message> m_messages;
    DisjointSet m_clusters;
    std::vector<bool> m_isSpecific; ///< One flag per message component.
    QHash<Hash, size_t> m_firstLinked;
};

void FailureClusterer::findSpecificComponents()
{
    m_isSpecific.resize(m_messages.size());
    std::vector<bool> isGeneric(m_messages.size());
    for (const Fingerprint &failure : m_fingerprints.failures) {
        const MessageTemplate &messageTemplate = m_fingerprints.templates[failure.templateIndex];
        const Message &message = m_messages[failure.templateIndex];
        if (message.core != messageTemplate.coreHash)
            continue;
        if (messageTemplate.isGeneric || failure.hasGenericType)
            isGeneric[message.component] = true;
        m_isSpecific[message.component] =
            !isGeneric[message.component] && (m_isSpecific[message.component] || messageTemplate.isSpecific);
    }
}

void FailureClusterer::linkByKey(size_t failure, Hash key)
{
    if (const auto first = m_firstLinked.constFind(key); first != m_firstLinked.constEnd())
        m_clusters.mergeSets(*first, failure);
    else
        m_firstLinked.insert(key, failure);
}

/// Line numbers shift between runs, so failures of the same test are also linked across runs without the line.
void FailureClusterer::linkByLocation(size_t index, Hash discriminator)
{
    const Fingerprint &failure = m_fingerprints.failures[index];
    linkByKey(index, combineHashes(failure.exactLocation, discriminator));
    if (failure.exactLocation != failure.location && m_snapshot.runs.size() > 1)
        linkByKey(index,
                  combineHashes(combineHashes(failure.test, failure.location), m_messages[failure.templateIndex].core));
    // The location of an assertion may be a hash of the test's literal name, which can differ between runs.
    const Test &test = m_snapshot.test(failure.record);
    if (failure.isAssertion && m_snapshot.runs.size() > 1 && test.key != computeTestKey(test.className, test.name))
        linkByKey(index, combineHashes(failure.test, failure.templateHash));
}

bool FailureClusterer::hasLocation(const Fingerprint &failure) const
{
    return failure.location != 0 && (failure.isAssertion || !m_messages[failure.templateIndex].isWrapped);
}

/// Merges each failure without a location into the group with the same message component, if there is exactly one such
/// group.
void FailureClusterer::mergeFailuresWithoutLocation()
{
    constexpr size_t none = ~size_t(0);
    constexpr size_t ambiguous = none - 1;
    std::vector<size_t> targetGroups(m_messages.size(), none);
    for (size_t index = 0; index < m_fingerprints.failures.size(); ++index) {
        if (const Fingerprint &failure = m_fingerprints.failures[index]; !failure.isAssertion && hasLocation(failure)) {
            size_t &targetGroup = targetGroups[m_messages[failure.templateIndex].component];
            targetGroup = targetGroup == none || targetGroup == m_clusters.findRoot(index) ? m_clusters.findRoot(index)
                                                                                           : ambiguous;
        }
    }
    for (size_t index = 0; index < m_fingerprints.failures.size(); ++index) {
        const Fingerprint &failure = m_fingerprints.failures[index];
        if (const size_t targetGroup = targetGroups[m_messages[failure.templateIndex].component];
            !hasLocation(failure) && targetGroup < ambiguous)
            m_clusters.mergeSets(targetGroup, index);
    }
}

/// A Go test without a failure reason failed because of a subtest; merges it with its first failed subtest by name.
void FailureClusterer::mergeParentTests()
{
    const std::vector<Fingerprint> &failures = m_fingerprints.failures;
    const auto getTestName = [&](size_t index) { return m_snapshot.test(failures[index].record).name; };
    const auto computeSuiteScopedKey = [&](size_t index, Text name) {
        const RecordId record = failures[index].record;
        return combineHashes(computeTestKey(m_snapshot.test(record).className, name),
                             Hash(m_snapshot.records[record].suite));
    };
    if (std::ranges::none_of(failures, &Fingerprint::hasNoReason))
        return;
    QHash<Hash, size_t> firstSubtests;
    for (size_t index = 0; index < failures.size(); ++index) {
        constexpr size_t maxParentNameLength = 512;
        const Text name = getTestName(index);
        for (size_t end = name.find('/'); end < maxParentNameLength && !failures[index].hasNoReason;
             end = name.find('/', end + 1)) {
            const Hash parent = computeSuiteScopedKey(index, name.substr(0, end));
            if (name <= getTestName(firstSubtests.value(parent, index)))
                firstSubtests.insert(parent, index);
        }
    }
    for (size_t index = 0; index < failures.size(); ++index) {
        if (!failures[index].hasNoReason)
            continue;
        if (const size_t subtest = firstSubtests.value(computeSuiteScopedKey(index, getTestName(index)), index);
            subtest != index)
            m_clusters.mergeSets(subtest, index);
        else
            linkByKey(index, m_messages[failures[index].templateIndex].core);
    }
}

Hash FailureClusterer::computeKey(const Fingerprint &failure) const
{
    const Message &message = m_messages[failure.templateIndex];
    if (failure.isAssertion)
        return failure.location;
    return hasLocation(failure) && !m_isSpecific[message.component] ? combineHashes(message.core, failure.location)
                                                                    : message.core;
}

Group FailureClusterer::makeGroup(std::vector<const Fingerprint *> members) const
{
    constexpr size_t maxExamples = 4;
    constexpr size_t maxKeys = 32;
    Group group;
    for (const Fingerprint *member : members)
        group.records.push_back(member->record);
    if (!std::ranges::all_of(members, &Fingerprint::hasNoReason))
        std::erase_if(members, [](const Fingerprint *member) { return member->hasNoReason; });

    std::map<Hash, int> keyCounts;
    for (const Fingerprint *member : members)
        ++keyCounts[computeKey(*member)];
    group.keys.assign_range(std::views::keys(keyCounts));
    std::ranges::sort(group.keys, {}, [&](Hash key) { return std::pair(-keyCounts[key], key); });
    if (group.keys.size() > maxKeys)
        group.keys.erase(group.keys.begin() + maxKeys, group.keys.end());

    const auto rankExample = [&](const Fingerprint *member) {
        const Message &message = m_messages[member->templateIndex];
        return std::tuple(message.isWrapped, !hasLocation(*member), ~quint32(m_snapshot.getRunId(member->record)),
                          member->test, member->templateIndex);
    };
    const auto examplesEnd = members.begin() + ptrdiff_t(std::min(members.size(), maxExamples));
    std::ranges::partial_sort(members, examplesEnd, {}, rankExample);
    for (auto member = members.begin(); member != examplesEnd; ++member)
        group.examples.push_back(*member);

    const Fingerprint &representative = *members.front();
    group.hasSingleLocation = std::ranges::all_of(members, [&](const Fingerprint *member) {
        return hasLocation(representative) ? !hasLocation(*member) || member->location == representative.location ||
                                                 member->exactLocation == representative.exactLocation
                                           : member->test == representative.test;
    });
    return group;
}

std::vector<Group> FailureClusterer::splitByTarget(std::span<const Fingerprint *const> members) const
{
    if (std::ranges::all_of(members, [](const Fingerprint *member) { return member->target == 0; }))
        return {};
    std::map<Hash, std::vector<const Fingerprint *>> membersByTarget;
    for (const Fingerprint *member : members)
        membersByTarget[member->target].push_back(member);
    std::vector<Group> parts;
    for (auto &[target, part] : membersByTarget)
        parts.emplace_back(makeGroup(std::move(part))).target = target;
    return parts;
}

std::vector<Group> FailureClusterer::buildGroups()
{
    const std::vector<Fingerprint> &failures = m_fingerprints.failures;
    findSpecificComponents();
    for (size_t index = 0; index < failures.size(); ++index) {
        const Fingerprint &failure = failures[index];
        const size_t component = m_messages[failure.templateIndex].component;
        if (failure.isAssertion)
            linkByLocation(index, 0);
        else if (hasLocation(failure) && !m_isSpecific[component])
            linkByLocation(index, component + 1);
        else if (!failure.hasNoReason)
            linkByKey(index, combineHashes(0, component));
        if (failure.values != 0)
            linkByKey(index, failure.values);
    }
    mergeFailuresWithoutLocation();
    mergeParentTests();

    std::vector<std::vector<const Fingerprint *>> members(failures.size());
    for (size_t index = 0; index < failures.size(); ++index)
        members[m_clusters.findRoot(index)].push_back(&failures[index]);
    std::vector<Group> groups;
    for (std::vector<const Fingerprint *> &cluster : members) {
        if (cluster.empty())
            continue;
        std::vector<Group> parts = splitByTarget(cluster);
        groups.emplace_back(makeGroup(std::move(cluster))).parts = std::move(parts);
    }
    return groups;
}

} // namespace

std::vector<Group> groupFailures(const Snapshot &snapshot, const Fingerprints &fingerprints)
{
    return FailureClusterer(snapshot, fingerprints).buildGroups();
}

} // namespace assay::grouping
