#include "waterfall.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <unordered_set>

namespace assay {

Waterfall Waterfall::fromSpans(std::span<const Span> spans, std::span<const Text> traceIds)
{
    const std::unordered_set<Text> traces(traceIds.begin(), traceIds.end());
    std::vector<const Span *> testSpans;
    for (const Span &span : spans) {
        if (traces.contains(span.traceId))
            testSpans.push_back(&span);
    }
    if (testSpans.empty())
        return {};
    std::ranges::stable_sort(testSpans, {}, &Span::startMs);

    Waterfall waterfall{.startMs = testSpans.front()->startMs};
    std::map<std::pair<Text, Text>, size_t> byId;
    for (size_t index = 0; index < testSpans.size(); ++index) {
        byId.try_emplace({testSpans[index]->traceId, testSpans[index]->id}, index);
        const double end = testSpans[index]->startMs - waterfall.startMs + std::max(0.0, testSpans[index]->durationMs);
        waterfall.durationMs = std::max(waterfall.durationMs, end);
    }
    std::vector<std::vector<size_t>> children(testSpans.size());
    std::vector<size_t> roots;
    for (size_t index = 0; index < testSpans.size(); ++index) {
        const auto parent = testSpans[index]->parentId.empty()
                                ? byId.end()
                                : byId.find({testSpans[index]->traceId, testSpans[index]->parentId});
        (parent == byId.end() ? roots : children[parent->second]).push_back(index);
    }

    std::vector<bool> visited(testSpans.size());
    const auto appendSubtree = [&](size_t root) {
        std::vector<std::pair<size_t, int>> pending{{root, 0}};
        while (!pending.empty()) {
            const auto [index, depth] = pending.back();
            pending.pop_back();
            if (visited[index])
                continue;
            visited[index] = true;
            waterfall.rows.push_back({testSpans[index], depth});
            for (const auto child : children[index] | std::views::reverse)
                pending.emplace_back(child, depth + 1);
        }
    };
    std::ranges::for_each(roots, appendSubtree);
    for (size_t index = 0; index < testSpans.size(); ++index)
        appendSubtree(index);
    return waterfall;
}

} // namespace assay
