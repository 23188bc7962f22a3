#include "symptoms.h"

#include "groups.h"

#include <QSet>

#include <algorithm>

namespace assay::grouping {

namespace {

/// Returns the key of a group's part with `target`; that of the group itself if `target` is 0.
QString formatKey(Hash key, Hash target = 0)
{
    return QString::number(target == 0 ? key : combineHashes(key, target), 16).rightJustified(16, u'0');
}

void sortBySizeDescending(std::vector<Group *> &groups)
{
    std::vector<std::tuple<qint64, Hash, Hash, Hash, Group *>> ranks;
    ranks.reserve(groups.size());
    for (Group *group : groups) {
        ranks.emplace_back(-qint64(group->records.size()), group->keys.front(), group->examples.front()->test,
                           group->target, group);
    }
    std::ranges::sort(ranks);
    std::ranges::transform(ranks, groups.begin(), [](const auto &rank) { return std::get<Group *>(rank); });
}

/// Makes each group's first key unique, and removes the other keys that are some group's first. Two groups can differ
/// only in a line number, which no key contains; the larger then retains the plain key.
void deduplicateKeys(std::span<Group *const> groups)
{
    QSet<Hash> usedKeys;
    usedKeys.reserve(qsizetype(groups.size()));
    for (size_t index = 0; index < groups.size(); ++index) {
        Hash &key = groups[index]->keys.front();
        if (usedKeys.contains(key))
            key = combineHashes(key, groups[index]->examples.front()->test);
        while (usedKeys.contains(key))
            key = combineHashes(key, index);
        usedKeys.insert(key);
    }
    for (Group *group : groups) {
        std::vector<Hash> &keys = group->keys;
        keys.erase(std::remove_if(keys.begin() + 1, keys.end(), [&](Hash key) { return usedKeys.contains(key); }),
                   keys.end());
    }
}

Symptom makeSymptom(Group &group)
{
    Symptom symptom{.key = formatKey(group.keys.front(), group.target),
                    .records = std::move(group.records),
                    .hasSingleLocation = group.hasSingleLocation};
    for (const Hash key : std::span(group.keys).subspan(1))
        symptom.alternateKeys << formatKey(key, group.target);
    if (group.target != 0) {
        for (const Hash key : group.keys)
            symptom.parentKeys << formatKey(key);
    }
    for (const Fingerprint *example : group.examples)
        symptom.examples.push_back(example->record);
    return symptom;
}

SymptomProfile makeSymptomProfile(const Snapshot &snapshot, const Fingerprints &fingerprints, const Group &group)
{
    const Fingerprint &first = *group.examples.front();
    SymptomProfile profile{.variant = snapshot.getSuite(first.record).variant};
    for (const Fingerprint *example : group.examples)
        profile.examples.push_back(&getFailureProfile(snapshot, *example));
    if (first.isAssertion)
        return profile;
    const MessageTemplate &messageTemplate = fingerprints.templates[first.templateIndex];
    profile.isGeneric = messageTemplate.isGeneric || profile.examples.front()->summary.empty();
    for (const MessageTemplate::Part &part : messageTemplate.core) {
        if (part.kind == TokenKind::SignificantLiteral && !profile.examples.front()->summary.empty())
            profile.literals = combineHashes(profile.literals, part.hash);
    }
    return profile;
}

} // namespace

ProfiledSymptoms findSymptoms(const Snapshot &snapshot, const Fingerprints &fingerprints,
                              const std::stop_token &stopToken)
{
    std::vector<Group> groups = groupFailures(snapshot, fingerprints);
    std::vector<Group *> sorted;
    sorted.reserve(groups.size());
    for (Group &group : groups)
        sorted.push_back(&group);
    sortBySizeDescending(sorted);
    deduplicateKeys(sorted);

    if (std::erase_if(sorted, [](const Group *group) { return !group->parts.empty(); }) > 0) {
        for (Group &group : groups) {
            for (Group &part : group.parts) {
                part.keys = group.keys;
                sorted.push_back(&part);
            }
        }
        sortBySizeDescending(sorted);
    }

    ProfiledSymptoms result;
    result.symptoms.resize(sorted.size());
    result.profiles.resize(sorted.size());
    parallelForInBatches(sorted.size(), stopToken, [&](size_t index) {
        Symptom &symptom = result.symptoms[SymptomId(index)] = makeSymptom(*sorted[index]);
        result.profiles[index] = makeSymptomProfile(snapshot, fingerprints, *sorted[index]);
        symptom.informativeness = result.profiles[index].examples.front()->informativeness;
    });
    return result;
}

} // namespace assay::grouping
