#include "ctrfretries.h"

#include "formats.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>

namespace assay {

namespace {

Text findProperty(std::span<const Property> properties, Text name)
{
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? Text() : found->value;
}

Text getExecutionId(const Test &test)
{
    return findProperty(test.detail->properties, ctrfExecutionIdProperty);
}

/// Orders the records of one execution, oldest first. Without start times, a failure precedes a pass.
auto getAttemptOrder(const Test *test)
{
    return std::tuple(test->started.microseconds(), test->detail->attempts.size(), !isFailure(test->outcome));
}

/// Returns the last of `records`, with the others as its attempts unless it already lists as many.
Test mergeAttempts(std::vector<const Test *> records, Arena &arena)
{
    std::ranges::stable_sort(records, {}, getAttemptOrder);
    Test merged = *records.back();
    std::vector<Attempt> attempts;
    for (size_t index = 0; index + 1 < records.size(); ++index) {
        const Test &test = *records[index];
        const Test &next = *records[index + 1];
        if (test.started.microseconds() == next.started.microseconds() && test.outcome == next.outcome)
            continue; // A merged report repeats the attempt.
        const TestDetail &detail = *test.detail;
        attempts.push_back({test.outcome, test.durationMs, detail.type, detail.message, detail.stackTrace,
                            detail.standardOutput, detail.standardError});
    }
    if (attempts.size() > merged.detail->attempts.size()) {
        TestDetail detail = *merged.detail;
        detail.attempts = arena.copy(std::span<const Attempt>(attempts));
        merged.detail = arena.create(detail);
    }
    return merged;
}

/// Each execution is retained in the largest of the `reports` that lists it.
void mergeReports(std::vector<ResultFilePtr *> reports)
{
    std::ranges::stable_sort(reports, std::greater(), [](const ResultFilePtr *file) { return (*file)->tests.size(); });
    std::vector<ResultFilePtr> originals;
    std::unordered_map<Text, std::vector<const Test *>> recordsById;
    bool hasSharedIds = false;
    for (const ResultFilePtr *report : reports) {
        for (const Test &test : originals.emplace_back(*report)->tests) {
            if (const Text id = getExecutionId(test); !id.empty()) {
                std::vector<const Test *> &records = recordsById[id];
                records.push_back(&test);
                hasSharedIds |= records.size() > 1;
            }
        }
    }
    if (!hasSharedIds)
        return;

    const auto arena = std::make_shared<Arena>();
    for (size_t index = 0; index < reports.size(); ++index) {
        const auto file = std::make_shared<ResultFile>(*originals[index]);
        file->tests.clear();
        for (const Test &test : originals[index]->tests) {
            const auto records = recordsById.find(getExecutionId(test));
            if (records == recordsById.end())
                file->tests.push_back(test);
            else if (records->second.front() == &test)
                file->tests.emplace_back(mergeAttempts(records->second, *arena)).suite = test.suite;
        }
        file->storage = {arena};
        for (const ResultFilePtr &original : originals)
            file->storage.append_range(original->storage);
        const bool isSuperseded = file->tests.empty() && file->problems.empty();
        *reports[index] = isSuperseded ? nullptr : file;
    }
}

} // namespace

void mergeCtrfRetries(std::vector<ResultFilePtr> &files)
{
    std::map<std::string, std::vector<ResultFilePtr *>> reportsByRunId;
    for (ResultFilePtr &file : files) {
        if (file->format != ctrfFormat.id || file->suites.empty())
            continue;
        if (const Text runId = findProperty(file->suites.front().properties, ctrfRunIdProperty); !runId.empty())
            reportsByRunId[std::string(runId)].push_back(&file);
    }
    for (const auto &[runId, reports] : reportsByRunId) {
        if (reports.size() > 1)
            mergeReports(reports);
    }
    std::erase(files, nullptr);
}

} // namespace assay
