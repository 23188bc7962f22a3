#include "duplicates.h"

#include "pathtree.h"

#include <algorithm>
#include <ranges>
#include <tuple>

namespace assay {

void removeIdenticalFiles(std::vector<ResultFilePtr> &files)
{
    std::vector<std::pair<std::array<quint64, 2>, size_t>> digests;
    for (size_t index = 0; index < files.size(); ++index) {
        if (files[index]->digest[0] != 0) // Zero means that no digest was computed.
            digests.emplace_back(files[index]->digest, index);
    }
    std::ranges::sort(digests);
    const auto haveEqualDigests = [](const auto &left, const auto &right) { return left.first == right.first; };
    if (std::ranges::adjacent_find(digests, haveEqualDigests) == digests.end())
        return;

    struct Candidate {
        QStringList variantTokens;
        size_t depth = 0;
        size_t index = 0;
    };
    const PathTree tree(files);
    for (const auto identicalFiles : digests | std::views::chunk_by(haveEqualDigests)) {
        if (identicalFiles.size() < 2)
            continue;
        std::vector<Candidate> candidates;
        for (const size_t index : identicalFiles | std::views::values)
            candidates.push_back({tree.pathTraits(index).variantTokens, tree.pathNodes(index).size(), index});
        std::ranges::stable_sort(candidates, {}, [](const Candidate &candidate) {
            return std::tuple(-candidate.variantTokens.size(), candidate.depth);
        });
        std::vector<QStringList> retainedVariants;
        for (const Candidate &candidate : candidates) {
            const auto includesCandidate = [&](const QStringList &kept) {
                return std::ranges::all_of(candidate.variantTokens, [&](const QString &token) {
                    return kept.contains(token, Qt::CaseInsensitive);
                });
            };
            if (std::ranges::any_of(retainedVariants, includesCandidate))
                files[candidate.index] = nullptr;
            else
                retainedVariants.push_back(candidate.variantTokens);
        }
    }
    std::erase(files, nullptr);
}

} // namespace assay
