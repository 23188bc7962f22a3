#include "messages.h"

#include "model/core/largevector.h"
#include "model/core/parallelinvoke.h"
#include "model/core/repetitionfilter.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <bit>
#include <limits>

namespace assay::grouping {

namespace {

/// Messages with fewer parts are distinct if one word differs, unless they have the same location.
constexpr size_t minPatternParts = 5;

/// One message core and the locations and tests of the failures that have it.
struct Usage {
    size_t templateIndex = 0;
    Hash location = 0; ///< The minimum location hash, so that the result is independent of the file order.
    Hash test = 0;
    Hash caller = 0; ///< 0 unless every failure reached `location` through this caller.
    Hash callSite = 0;
    bool hasMultipleCallSites = false;
    quint64 partMask = 0; ///< One bit per part of the core, selected by the part's hash.
    size_t size = 0;
    bool isLocationReliable = false; ///< True if the core occurs without a prefix, so `location` is not a wrapper's.
    bool isRepeated = false;         ///< True if more than one test failed with this core.

    /// True if the parts that distinguish this core from similar ones come from a single caller, like a helper's
    /// argument.
    bool isCallerSpecific() const { return hasMultipleCallSites && caller != 0; }
};

/// A generalization that multiple cores may match, such as a core with one part replaced by a wildcard.
struct Pattern {
    Hash hash = 0;
    const Usage *usage = nullptr;
    TokenKind wildcardKind = TokenKind::Word;
};

/// Calls `visit` with each group of `patterns` that have equal hashes, in usage order.
template <typename Visit>
void forEachHashGroup(std::vector<Pattern> &patterns, const Visit &visit)
{
    // Most hashes occur once, and removing those first is cheaper than sorting them.
    RepetitionFilter filter(patterns.size() * 16);
    for (const Pattern &pattern : patterns)
        filter.add(pattern.hash);
    std::erase_if(patterns, [&](const Pattern &pattern) { return !filter.mayBeRepeated(pattern.hash); });

    std::ranges::stable_sort(patterns, {}, &Pattern::hash);
    for (auto first = patterns.begin(); first != patterns.end();) {
        const auto last =
            std::find_if(first, patterns.end(), [&](const Pattern &other) { return other.hash != first->hash; });
        visit(std::span(first, last));
        first = last;
    }
}

/// Maps each template to the template that is its suffix, or to itself: "saving failed: disk full" maps to "disk full".
std::vector<size_t> findSuffixTemplates(const Fingerprints &fingerprints)
{
    const MessageTemplates &templates = fingerprints.templates;
    std::vector<size_t> suffixes(templates.size());
    for (size_t index = 0; index < templates.size(); ++index) {
        suffixes[index] = index;
        for (const Hash suffix : templates[index].suffixHashes) {
            if (const auto found = fingerprints.templateIndexes.constFind(suffix);
                found != fingerprints.templateIndexes.constEnd()) {
                suffixes[index] = *found;
                break;
            }
        }
    }
    return suffixes;
}

/// Marks wrapped messages. A clause is a wrapper prefix if it precedes another failure's complete message or multiple
/// different cores.
void markWrappedMessages(const MessageTemplates &templates, const std::vector<size_t> &suffixes,
                         std::vector<Message> &messages)
{
    QSet<Hash> wrappers;
    QHash<Hash, Hash> firstCores;
    for (size_t index = 0; index < templates.size(); ++index) {
        const MessageTemplate &messageTemplate = templates[index];
        if (suffixes[index] != index) {
            wrappers.insert(messageTemplate.firstClause);
        } else if (messageTemplate.hasPrefix && !messageTemplate.isGeneric) {
            if (firstCores.value(messageTemplate.firstClause, messageTemplate.coreHash) != messageTemplate.coreHash)
                wrappers.insert(messageTemplate.firstClause);
            firstCores.insert(messageTemplate.firstClause, messageTemplate.coreHash);
        }
    }
    for (size_t index = 0; index < templates.size(); ++index) {
        const MessageTemplate &messageTemplate = templates[index];
        messages[index].isWrapped =
            suffixes[index] != index ||
            (messageTemplate.hasPrefix && !messageTemplate.isGeneric && wrappers.contains(messageTemplate.firstClause));
    }
}

/// Marks a message as wrapped if it has more clauses than the shortest in its component. Detects wrappers that occur
/// only once.
void markLongerAsWrapped(const MessageTemplates &templates, std::vector<Message> &messages)
{
    std::vector<int> minClauseCounts(templates.size(), std::numeric_limits<int>::max());
    for (size_t index = 0; index < templates.size(); ++index) {
        int &minClauseCount = minClauseCounts[messages[index].component];
        minClauseCount = std::min(minClauseCount, templates[index].clauseCount);
    }
    for (size_t index = 0; index < templates.size(); ++index) {
        if (!templates[index].isGeneric && templates[index].clauseCount > minClauseCounts[messages[index].component])
            messages[index].isWrapped = true;
    }
}

/// True if the wildcard values in `matches` are variable data rather than distinct causes.
bool isVariable(std::span<const Pattern> matches)
{
    QSet<Hash> callers;
    for (const Pattern &pattern : matches) {
        if (pattern.usage->isCallerSpecific())
            callers.insert(pattern.usage->caller);
    }
    if (size_t(callers.size()) == matches.size())
        return false;

    const size_t singleTestCount =
        size_t(std::ranges::count_if(matches, [](const Pattern &pattern) { return !pattern.usage->isRepeated; }));
    const Hash firstLocation = matches.front().usage->location;
    const Hash lastLocation = matches.back().usage->location;
    const bool isMany = matches.size() > 2;
    const auto hasWildcardKind = [&](TokenKind kind) {
        return std::ranges::contains(matches, kind, &Pattern::wildcardKind);
    };
    if (hasWildcardKind(TokenKind::Name))
        return hasWildcardKind(TokenKind::Masked)
                   ? singleTestCount * 2 >= matches.size()
                   : singleTestCount * 2 > matches.size() &&
                         (isMany || (firstLocation != 0 && firstLocation == lastLocation));
    return isMany || firstLocation == lastLocation || !matches.front().usage->isLocationReliable ||
           !matches.back().usage->isLocationReliable;
}

/// Merges cores that differ in one part, or only in the gaps of their skeleton, if the differing parts are variable
/// data.
void mergeByPattern(const MessageTemplates &templates, const std::vector<Usage> &usages, DisjointSet &components)
{
    std::vector<Pattern> patterns;
    reserveLargeVector(patterns, usages.size() * 16);
    for (const Usage &usage : usages) {
        const std::vector<MessageTemplate::Part> &parts = templates[usage.templateIndex].core;
        if (const Hash skeleton = templates[usage.templateIndex].skeleton; skeleton != 0)
            patterns.push_back({skeleton, &usage});
        Hash sum = 0;
        for (size_t position = 0; position < parts.size(); ++position)
            sum += combineHashes(position, parts[position].hash);
        for (size_t position = 0; position < parts.size(); ++position) {
            const TokenKind kind = parts[position].kind;
            const Hash pattern = combineHashes(sum - combineHashes(position, parts[position].hash), position);
            if (kind == TokenKind::SignificantLiteral)
                continue;
            if (parts.size() >= minPatternParts || (kind != TokenKind::Word && parts.size() > 2))
                patterns.push_back({pattern, &usage, kind});
            if (parts.size() < minPatternParts && parts.size() > 1 && usage.location != 0)
                patterns.push_back({combineHashes(pattern, usage.location), &usage, kind});
        }
    }
    const auto mergeIfVariable = [&](std::span<const Pattern> matches) {
        if (matches.size() < 2 || !isVariable(matches))
            return;
        for (const Pattern &other : matches)
            components.mergeSets(matches.front().usage->templateIndex, other.usage->templateIndex);
    };
    forEachHashGroup(patterns, [&](std::span<Pattern> matches) {
        mergeIfVariable(matches);

        // Names that are distinct causes must not prevent merging the patterns with plain values.
        const auto names = std::ranges::partition(
            matches, [](const Pattern &candidate) { return candidate.wildcardKind != TokenKind::Name; });
        if (!names.empty())
            mergeIfVariable(matches.first(matches.size() - names.size()));
    });
}

/// True if at most 30% of the parts of the two cores are unshared.
bool areSimilar(const MessageTemplates &templates, const Usage &first, const Usage &second)
{
    const size_t maxUnshared = (first.size + second.size) * 3 / 10;
    const auto countUnshared = [&](const Usage &own, const Usage &other) {
        const std::vector<MessageTemplate::Part> &parts = templates[other.templateIndex].core;
        return size_t(std::ranges::count_if(templates[own.templateIndex].core, [&](const MessageTemplate::Part &part) {
            return !std::ranges::contains(parts, part.hash, &MessageTemplate::Part::hash);
        }));
    };
    return size_t(std::popcount(first.partMask ^ second.partMask)) <= maxUnshared &&
           countUnshared(first, second) + countUnshared(second, first) <= maxUnshared;
}

bool canMerge(const Usage &first, const Usage &second)
{
    if (first.isCallerSpecific() && second.isCallerSpecific() && first.caller != second.caller)
        return false;
    return first.location == 0 || second.location == 0 ? !first.isRepeated || !second.isRepeated
                                                       : first.location == second.location;
}

/// Merges similar cores that contain the same names, unless they have different locations.
void mergeSimilarCores(const MessageTemplates &templates, const std::vector<Usage> &usages, DisjointSet &components)
{
    constexpr size_t maxComparisons = 16;
    std::vector<Pattern> patterns;
    for (const Usage &usage : usages) {
        const MessageTemplate &messageTemplate = templates[usage.templateIndex];
        if (messageTemplate.core.size() < minPatternParts)
            continue;
        Hash names = 0;
        for (const MessageTemplate::Part &part : messageTemplate.core) {
            if (part.kind == TokenKind::Name || part.kind == TokenKind::SignificantLiteral)
                names = combineHashes(names, part.hash);
        }
        patterns.push_back({combineHashes(names, messageTemplate.core.front().hash), &usage});
        if (usage.location != 0)
            patterns.push_back({combineHashes(names, usage.location), &usage});
    }
    forEachHashGroup(patterns, [&](std::span<const Pattern> neighbors) {
        for (size_t index = 0; index < neighbors.size(); ++index) {
            const Usage &usage = *neighbors[index].usage;
            for (const Pattern &other : neighbors.first(std::min(index, maxComparisons))) {
                if (canMerge(usage, *other.usage) && areSimilar(templates, usage, *other.usage))
                    components.mergeSets(usage.templateIndex, other.usage->templateIndex);
            }
        }
    });
}

/// Returns the usages in template order. `representatives` maps each template to the template that represents its core.
std::vector<Usage> findUsages(const Fingerprints &fingerprints, const std::vector<Message> &messages,
                              const std::vector<size_t> &representatives)
{
    std::vector<Usage> usages(fingerprints.templates.size());
    for (const Fingerprint &failure : fingerprints.failures) {
        if (failure.isAssertion)
            continue;
        Usage &usage = usages[representatives[failure.templateIndex]];
        if (usage.size == 0) {
            usage = {.templateIndex = representatives[failure.templateIndex], .test = failure.test};
            for (const MessageTemplate::Part &part : fingerprints.templates[usage.templateIndex].core) {
                usage.partMask |= quint64(1) << (part.hash % 64);
                ++usage.size;
            }
        }
        usage.isRepeated = usage.isRepeated || usage.test != failure.test;
        if (!messages[failure.templateIndex].isWrapped && failure.location != 0) {
            usage.hasMultipleCallSites =
                usage.hasMultipleCallSites || (usage.location != 0 && usage.callSite != failure.callSite);
            usage.callSite = failure.callSite;
            usage.caller = usage.location == 0 || usage.caller == failure.caller ? failure.caller : 0;
            usage.location = usage.location == 0 ? failure.location : std::min(usage.location, failure.location);
            usage.isLocationReliable =
                usage.isLocationReliable || !fingerprints.templates[failure.templateIndex].hasPrefix;
        }
    }
    std::erase_if(usages, [](const Usage &usage) { return usage.size == 0; });
    return usages;
}

} // namespace

std::vector<Message> clusterTemplates(const Fingerprints &fingerprints)
{
    const MessageTemplates &templates = fingerprints.templates;
    const std::vector<size_t> suffixes = findSuffixTemplates(fingerprints);
    std::vector<Message> messages(templates.size());
    markWrappedMessages(templates, suffixes, messages);

    DisjointSet components(templates.size());
    QHash<Hash, size_t> firstWithCore;
    firstWithCore.reserve(qsizetype(templates.size()));
    std::vector<size_t> representatives(templates.size());
    for (size_t index = 0; index < templates.size(); ++index) {
        messages[index].core = templates[suffixes[index]].coreHash;
        representatives[index] = firstWithCore.value(messages[index].core, suffixes[index]);
        firstWithCore.insert(messages[index].core, representatives[index]);
        components.mergeSets(index, representatives[index]);
    }

    const std::vector<Usage> usages = findUsages(fingerprints, messages, representatives);
    DisjointSet similarCores(templates.size());
    parallelInvoke(
        {}, [&] { mergeByPattern(templates, usages, components); },
        [&] { mergeSimilarCores(templates, usages, similarCores); });
    for (size_t index = 0; index < templates.size(); ++index)
        components.mergeSets(index, similarCores.findRoot(index));
    for (size_t index = 0; index < templates.size(); ++index)
        messages[index].component = components.findRoot(index);
    markLongerAsWrapped(templates, messages);
    return messages;
}

} // namespace assay::grouping
