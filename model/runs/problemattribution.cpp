#include "problemattribution.h"

#include "nametraits.h"

#include <QHash>

namespace assay {

namespace {

/// Returns the prefixes of `path` that end before a separator, shortest first.
std::vector<QString> listPrefixes(const QString &path)
{
    std::vector<QString> prefixes;
    for (qsizetype length = 1; length <= path.size(); ++length) {
        if (length == path.size() || !path[length].isLetterOrNumber())
            prefixes.push_back(path.first(length));
    }
    return prefixes;
}

} // namespace

std::vector<std::vector<Problem>> attributeProblems(const std::vector<Problem> &problems,
                                                    const std::vector<RunGroup> &runs)
{
    std::vector<std::vector<Problem>> problemsByRun(runs.size());
    if (runs.empty() || problems.empty())
        return problemsByRun;

    struct PrefixOwner {
        size_t newestRun = 0;
        bool isShared = false;
    };
    QHash<QString, PrefixOwner> owners;
    QHash<QString, size_t> runByDiscriminators;
    for (size_t runIndex = 0; runIndex < runs.size() && runs.size() > 1; ++runIndex) {
        if (runs[runIndex].replaced)
            continue;
        runByDiscriminators.insert(runs[runIndex].discriminators.join(u'/'), runIndex);
        for (const ResultFilePtr &file : runs[runIndex].files) {
            for (const QString &prefix : listPrefixes(file->location.path())) {
                const PrefixOwner previous = owners.value(prefix, {runIndex});
                owners.insert(prefix, {runIndex, previous.isShared || previous.newestRun != runIndex});
            }
        }
    }
    for (const Problem &problem : problems) {
        PrefixOwner owner{runs.size() - 1, true};
        qsizetype sharedDirectoryLength = 0;
        for (const QString &prefix : listPrefixes(problem.path)) {
            const auto found = owners.constFind(prefix);
            if (found == owners.cend())
                continue;
            owner = *found;
            if (owner.isShared && QStringView(problem.path).sliced(prefix.size()).startsWith(u'/'))
                sharedDirectoryLength = prefix.size();
        }
        // "web-101.xml" is assigned to the run of "api-101.xml" rather than that of "web-102.xml".
        const QString name = problem.path.sliced(sharedDirectoryLength).section(u'/', 0, 0, QString::SectionSkipEmpty);
        size_t runIndex = owner.newestRun;
        const bool inOwnedDirectory = !owner.isShared && problem.path.indexOf(u'/', sharedDirectoryLength + 1) >= 0 &&
                                      owners.contains(problem.path.section(u'/', 0, -2));
        if (!inOwnedDirectory) {
            const NameTraits traits = parseName(name);
            for (const Discriminator &discriminator : traits.discriminators)
                runIndex = runByDiscriminators.value(discriminator.text, runIndex);
        }
        problemsByRun[runIndex].push_back(problem);
    }
    return problemsByRun;
}

} // namespace assay
