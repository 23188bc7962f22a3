#include "storedrun.h"

#include <algorithm>
#include <unordered_map>

namespace assay {

std::vector<quint32> TestKeySet::findSeries(const SeriesTable &series) const
{
    std::vector<quint32> indexes;
    for (quint32 index = 0; index < series.size(); ++index) {
        if (contains(series[index].test))
            indexes.push_back(index);
    }
    return indexes;
}

StoredFiles filterStoredRecords(const StoredFiles &files, const StoredRecordPredicate &predicate)
{
    StoredFiles subsets;
    for (size_t fileIndex = 0; fileIndex < files.size(); ++fileIndex) {
        const StoredFile &source = files[fileIndex];
        const bool isSubset = !source.testIndexes.empty();
        StoredFile subset{.matrixValues = source.matrixValues,
                          .fileIndex = isSubset ? source.fileIndex : quint32(fileIndex)};
        ResultFile file;
        std::unordered_map<quint32, quint32> newSuiteIndexes;
        for (quint32 index = 0; index < source.file->tests.size(); ++index) {
            const Test &test = source.file->tests[index];
            if (!predicate(*source.file, test, source.seriesIndexes[index]))
                continue;
            const auto [suite, isNewSuite] = newSuiteIndexes.try_emplace(test.suite, quint32(file.suites.size()));
            if (isNewSuite) {
                file.suites.push_back(source.file->suites[test.suite]);
                subset.variantKeys.push_back(source.variantKeys[test.suite]);
                subset.suiteIndexes.push_back(isSubset ? source.suiteIndexes[test.suite] : test.suite);
            }
            file.tests.emplace_back(test).suite = suite->second;
            subset.testIndexes.push_back(isSubset ? source.testIndexes[index] : index);
            subset.seriesIndexes.push_back(source.seriesIndexes[index]);
        }
        if (file.tests.empty())
            continue;
        file.location = source.file->location;
        file.format = source.file->format;
        file.digest = source.file->digest;
        file.execution = source.file->execution;
        file.isCarriedOver = source.file->isCarriedOver;
        file.traits = source.file->traits;
        file.storage = source.file->storage;
        subset.file = std::make_shared<ResultFile>(std::move(file));
        subsets.push_back(std::move(subset));
    }
    return subsets;
}

RunOutcomes computeRunOutcomes(const StoredFiles &files, size_t seriesCount)
{
    struct SeriesState {
        bool passed : 1 = false;
        bool failed : 1 = false;
        bool endsFailing : 1 = false;
        bool retried : 1 = false;
    };
    std::vector<SeriesState> states(seriesCount);
    for (const StoredFile &stored : files) {
        for (size_t index = 0; index < stored.seriesIndexes.size(); ++index) {
            const Test &test = stored.file->tests[index];
            if (isSkip(test.outcome))
                continue;
            SeriesState &state = states[stored.seriesIndexes[index]];
            state.endsFailing = isFailure(test.outcome);
            if (test.detail->isRerunForSubtests) {
                state.passed = !state.endsFailing;
                continue;
            }
            state.failed |= state.endsFailing;
            state.passed |= !state.endsFailing;
            state.retried |=
                !state.endsFailing && std::ranges::any_of(test.detail->attempts, isFailure, &Attempt::outcome);
        }
    }
    RunOutcomes outcomes{.passed = std::vector<quint64>((seriesCount + 63) / 64)};
    for (quint32 index = 0; index < seriesCount; ++index) {
        const SeriesState state = states[index];
        if (state.endsFailing)
            outcomes.failed.push_back(index);
        else if (state.passed)
            outcomes.passed[index / 64] |= quint64(1) << index % 64;
        if (state.retried)
            outcomes.retried.push_back(index);
        if (state.passed && state.failed)
            outcomes.mixed.push_back(index);
    }
    return outcomes;
}

} // namespace assay
