#include "localloop.h"

#include <algorithm>
#include <unordered_set>

namespace assay {

namespace {

/// A run with more than this fraction of the previous run's tests is complete, and the missing tests were deleted.
constexpr double maxPartialRunFraction = 0.75;

size_t countTests(const RunGroup &run)
{
    return std::ranges::fold_left(run.files, size_t(0),
                                  [](size_t sum, const ResultFilePtr &file) { return sum + file->tests.size(); });
}

/// Returns `source` without the tests in `executed`, and without its times, which are not those of the new run.
ResultFilePtr createCarriedOverFile(const ResultFile &source, const std::unordered_set<quint64> &executed,
                                    const RunGroup &run)
{
    auto file = std::make_shared<ResultFile>(source);
    std::erase_if(file->tests, [&](const Test &test) { return executed.contains(test.key); });
    file->isCarriedOver = true;
    file->digest[0] = file->digest[0] * 31 + run.files.front()->digest[0];
    file->execution = {};
    file->problems.clear();
    file->coverage.clear();
    for (Test &test : file->tests)
        test.started = {};
    for (FileSuite &suite : file->suites) {
        suite.started = {};
        suite.durationMs = unknownDuration;
    }
    return file;
}

} // namespace

void carryOverResults(std::vector<RunGroup> &runs)
{
    for (size_t index = 1; index < runs.size(); ++index) {
        const RunGroup &previous = runs[index - 1];
        RunGroup &run = runs[index];
        if (!previous.replaced || double(countTests(run)) > maxPartialRunFraction * double(countTests(previous)))
            continue;
        std::unordered_set<quint64> executed;
        std::unordered_set<Text> classNames;
        for (const ResultFilePtr &file : run.files) {
            for (const Test &test : file->tests) {
                executed.insert(test.key);
                classNames.insert(test.className);
            }
        }
        const bool isSameProject = std::ranges::any_of(previous.files, [&](const ResultFilePtr &file) {
            return std::ranges::any_of(file->tests,
                                       [&](const Test &test) { return classNames.contains(test.className); });
        });
        if (!isSameProject)
            continue;
        for (const ResultFilePtr &source : previous.files) {
            if (ResultFilePtr file = createCarriedOverFile(*source, executed, run); !file->tests.empty())
                run.files.push_back(std::move(file));
        }
    }
}

bool isLocalRun(const std::vector<RunGroup> &runs, size_t index)
{
    return runs[index].replaced || (index > 0 && runs[index - 1].replaced);
}

} // namespace assay
