#include "duplicates.h"

#include "model/core/pathutils.h"

#include <QHash>

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

namespace assay {

namespace {

/// A merged TRX has one start time for all its suites, so the test's own time takes precedence.
Timestamp getStartTime(const ResultFile &file, const Test &test)
{
    return test.started.isValid() ? test.started : file.suites[test.suite].started;
}

/// Returns the fields that a record retains when a tool copies it into a merged report.
auto getCopiedFields(const ResultFile &file, size_t index)
{
    const Test &test = file.tests[index];
    return std::tuple(computeTestKey(test.className, test.name), int(test.outcome), test.durationMs,
                      getStartTime(file, test).microseconds());
}

size_t hashCopiedFields(const ResultFile &file, size_t index)
{
    return std::apply([](auto... values) { return qHashMulti(0, values...); }, getCopiedFields(file, index));
}

/// Microsoft.Testing.Platform writes its merged reports to a subdirectory of their inputs' directory.
bool isInMergedDirectory(const ResultFile &file)
{
    return getLastPathSegment(getParentPath(file.location.path())) == u"merged";
}

/// True if the records of `merged` from `offset` on begin with copies of all records of `input`.
bool containsCopyInDirectory(const ResultFile &merged, size_t offset, const ResultFile &input)
{
    if (input.format != merged.format || input.tests.size() > merged.tests.size() - offset)
        return false;
    if (input.tests.size() == merged.tests.size() && (!isInMergedDirectory(merged) || isInMergedDirectory(input)))
        return false;
    for (size_t index = 0; index < input.tests.size(); ++index) {
        if (getCopiedFields(input, index) != getCopiedFields(merged, offset + index))
            return false;
    }
    // Without a start time, another execution may have produced equal records.
    return getStartTime(input, input.tests[0]).isValid() ||
           (input.tests[0].durationMs > 0 && isSubpath(input.location.path(), getParentPath(merged.location.path())));
}

bool mayBeMergedReport(const ResultFilePtr &file)
{
    return !file->tests.empty() && file->problems.empty() &&
           (file->suites.size() > 1 || file->tests[0].started.isValid());
}

} // namespace

void removeMergedReports(std::vector<ResultFilePtr> &files)
{
    if (files.size() < 2 || std::ranges::none_of(files, mayBeMergedReport))
        return;
    constexpr size_t maxCandidates = 4; // Bounds the comparisons where many runs begin with the same record.
    std::unordered_map<size_t, std::vector<ResultFilePtr>> filesByFirstRecord;
    for (const ResultFilePtr &file : files) {
        if (file->tests.empty())
            continue;
        std::vector<ResultFilePtr> &candidates = filesByFirstRecord[hashCopiedFields(*file, 0)];
        if (candidates.size() < maxCandidates)
            candidates.push_back(file);
    }
    std::erase_if(files, [&](const ResultFilePtr &merged) {
        if (!mayBeMergedReport(merged))
            return false;
        std::unordered_set<const ResultFile *> usedInputs;
        for (size_t offset = 0; offset < merged->tests.size();) {
            const auto candidates = filesByFirstRecord.find(hashCopiedFields(*merged, offset));
            if (candidates == filesByFirstRecord.end())
                return false;
            const auto input = std::ranges::find_if(candidates->second, [&](const ResultFilePtr &file) {
                return !usedInputs.contains(file.get()) && containsCopyInDirectory(*merged, offset, *file);
            });
            if (input == candidates->second.end())
                return false;
            usedInputs.insert(input->get());
            offset += (*input)->tests.size();
        }
        return true;
    });
}

} // namespace assay
