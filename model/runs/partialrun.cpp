#include "partialrun.h"

#include "fileoutline.h"
#include "model/core/pathutils.h"

#include <algorithm>
#include <utility>

namespace assay {

namespace {

constexpr size_t abbreviatedCommitLength = 7;

/// Clears `field` unless some test occurs with two of its values: modules may come from different repositories.
void clearUnlessDistinguishing(std::vector<PartialRun> &runs, QString PartialRun::*field)
{
    QHash<QString, TestSet> testsByValue;
    for (const PartialRun &run : runs) {
        if (!(run.*field).isEmpty())
            testsByValue[run.*field].unite(run.tests);
    }
    if (anySetsShareTest(testsByValue))
        return;
    for (PartialRun &run : runs)
        (run.*field).clear();
}

} // namespace

void PartialRun::merge(PartialRun &other)
{
    if (other.fileIndexes.size() > fileIndexes.size())
        fileIndexes.swap(other.fileIndexes);
    fileIndexes.append_range(std::exchange(other.fileIndexes, {}));
    firstFile = std::min(firstFile, other.firstFile);
    tests.merge(other.tests);
    time.add(other.time);
    runId = runId.isEmpty() ? other.runId : runId;
    commit = commit.isEmpty() ? other.commit : commit;
    if (label.isEmpty()) {
        label = other.label;
    } else if (!other.label.isEmpty()) {
        label.siblingGroup = std::min(label.siblingGroup, other.label.siblingGroup);
        if (other.label.explicitNames.size() > label.explicitNames.size())
            label.explicitNames.swap(other.label.explicitNames);
        label.explicitNames.insert(other.label.explicitNames);
    }
}

InferenceState::InferenceState(const std::vector<ResultFilePtr> &files, const TestIndex &index)
    : files(files), tree(files)
{
    std::vector<TestSet> testSets = collectTestSets(files, index, tree);
    fileLabels = labelByNames(files, tree, testSets);
    TestSet earlierTests;
    runs.reserve(files.size());
    for (size_t fileIndex = 0; fileIndex < files.size(); ++fileIndex) {
        if (!hasDistantRepeat) {
            hasDistantRepeat = testSets[fileIndex].hasDistantRepeat(earlierTests);
            earlierTests.unite(testSets[fileIndex]);
        }
        const ResultFile &file = *files[fileIndex];
        runs.push_back({.fileIndexes = {fileIndex},
                        .firstFile = fileIndex,
                        .tests = std::move(testSets[fileIndex]),
                        .time = computeTimeSpan(file),
                        .runId = toSingleLine(file.execution.runId),
                        .commit = toSingleLine(truncateUtf8(file.execution.commit, abbreviatedCommitLength)),
                        .label = fileLabels[fileIndex]});
    }
    clearUnlessDistinguishing(runs, &PartialRun::runId);
    clearUnlessDistinguishing(runs, &PartialRun::commit);
}

bool precedesByName(const PartialRun &left, const PartialRun &right)
{
    if (left.label.isEmpty() != right.label.isEmpty())
        return right.label.isEmpty();
    const std::vector<Discriminator> &own = left.label.discriminators;
    const std::vector<Discriminator> &other = right.label.discriminators;
    constexpr auto text = &Discriminator::text;
    return std::ranges::equal(own, other, {}, text, text)
               ? left.firstFile < right.firstFile
               : std::ranges::lexicographical_compare(own, other, isNaturallyLess, text, text);
}

} // namespace assay
