#include "snapshotbuilder.h"

#include "fileoutline.h"
#include "model/results/testkeys.h"
#include "runsuites.h"
#include "variants.h"

#include <xxhash.h>

#include <utility>

namespace assay {

namespace {

class SnapshotBuilder {
public:
    SnapshotBuilder(Snapshot &snapshot, const TestIndex &index, VariantPlan plan, const std::stop_token &stopToken)
        : m_snapshot(snapshot), m_index(index), m_plan(std::move(plan)), m_stopToken(stopToken),
          m_firstSeriesByTest(index.testCount(), SeriesId::None), m_isAmbiguous(index.testCount())
    {
        m_snapshot.variants = m_plan.variants;
        reserveLargeVector(m_snapshot.series, index.testCount());
    }

    /// A key that is ambiguous in one run is qualified in all, so that a run with only one of the tests still matches.
    void addAmbiguousKeys(const AmbiguousKeys &keys)
    {
        for (const auto &[key, qualifier] : keys) {
            // Suite names distinguish series, not tests. See VariantPlan::suiteQualifiedBlocks.
            if (qualifier.kind == KeyQualifier::Kind::SuiteName)
                continue;
            m_ambiguousKeys.try_emplace(key, qualifier);
            if (const std::optional<quint32> testId = m_index.findTestId(key))
                m_isAmbiguous[*testId] = true;
        }
    }

    void addRun(const RunGroup &group, const RunDataPtr &data)
    {
        Run run{.key = group.key,
                .title = group.title,
                .commit = data->commit,
                .branch = data->branch,
                .reason = group.reason,
                .started = data->started,
                .finished = data->finished,
                .durationMs = data->durationMs,
                .data = data};
        run.records.first = m_snapshot.records.nextId();
        run.suites.first = m_snapshot.suites.nextId();
        run.files.first = quint32(m_snapshot.files.size());

        RunSuites suites(m_snapshot, m_names);
        for (const ResultFilePtr &file : data->files) {
            if (m_stopToken.stop_requested())
                break;
            const auto variants = std::span(m_plan.variantBySuite).subspan(m_fileSuiteCount, file->suites.size());
            m_fileSuiteCount += variants.size();
            addRecords(*file, suites.add(*file, variants));
            m_snapshot.files.push_back(file);
        }
        suites.finish();

        run.records.last = m_snapshot.records.nextId();
        run.suites.last = m_snapshot.suites.nextId();
        run.files.last = quint32(m_snapshot.files.size());
        for (const SuiteId suite : run.suites)
            run.totals += m_snapshot.suites[suite].totals;
        m_snapshot.totals += run.totals;
        m_snapshot.runs.push_back(std::move(run));
    }

private:
    void addRecords(const ResultFile &file, const std::vector<SuiteId> &suiteIds)
    {
        const auto fileIndex = quint32(m_snapshot.files.size());
        const std::span<const quint32> testIds = m_index.getTestIds(file);
        const FileOutline &outline = getOutline(file);
        for (const quint32 index : outline.retriedIndexes)
            m_snapshot.retriedRecords.push_back(RecordId(m_snapshot.records.size() + index));
        size_t index = 0;
        for (const auto &[suiteIndex, endIndex] : outline.suiteRanges) {
            const FileSuite &fileSuite = file.suites[suiteIndex];
            Suite &suite = m_snapshot.suites[suiteIds[suiteIndex]];
            for (; index < endIndex; ++index) {
                const Test &test = file.tests[index];
                const Outcome outcome = outline.outcomes[index];
                const RecordId record = m_snapshot.records.nextId();
                suite.totals.add(outcome);
                if (isFailure(outcome))
                    m_snapshot.failedRecords.push_back(record);
                const quint32 testId = m_isAmbiguous[testIds[index]] ? getQualifiedId(test, fileSuite) : testIds[index];
                const bool isSuiteQualified = !m_plan.suiteQualifiedBlocks.empty() &&
                                              m_plan.suiteQualifiedBlocks.contains(m_index.getBlock(testIds[index]));
                const SeriesId series = isSuiteQualified ? findOrAddExtraSeries(testId, suite.variant, fileSuite.name)
                                                         : findOrAddSeries(testId, suite.variant);
                m_snapshot.records.push_back({&test, fileIndex, outcome, suiteIds[suiteIndex], series,
                                              std::exchange(m_snapshot.series[series].last, record)});
            }
        }
    }

    /// Ids for keys that the index lacks follow those of the index.
    quint32 getQualifiedId(const Test &test, const FileSuite &suite)
    {
        const quint64 key = qualifyTestKey(test, suite, m_ambiguousKeys);
        if (const std::optional<quint32> testId = m_index.findTestId(key))
            return *testId;
        const auto testId = quint32(m_index.testCount() + m_qualifiedKeys.intern(key));
        m_firstSeriesByTest.resize(m_index.testCount() + m_qualifiedKeys.size(), SeriesId::None);
        return testId;
    }

    SeriesId addSeries(quint32 testId, VariantId variant)
    {
        const SeriesId added = m_snapshot.series.nextId();
        SeriesId &first = m_firstSeriesByTest[testId];
        const TestId test = first == SeriesId::None ? TestId(m_snapshot.testCount++) : m_snapshot.series[first].test;
        m_snapshot.series.push_back({test, variant});
        if (first == SeriesId::None)
            first = added;
        return added;
    }

    /// Most tests have one series, which needs no hash lookup.
    SeriesId findOrAddSeries(quint32 testId, VariantId variant)
    {
        const SeriesId first = m_firstSeriesByTest[testId];
        if (first == SeriesId::None)
            return addSeries(testId, variant);
        return m_snapshot.series[first].variant == variant ? first : findOrAddExtraSeries(testId, variant, {});
    }

    SeriesId findOrAddExtraSeries(quint32 testId, VariantId variant, Text suiteName)
    {
        const quint64 seed = XXH3_64bits(suiteName.data(), suiteName.size());
        const std::array<quint32, 2> ids{testId, quint32(variant)};
        const quint32 index = m_extraSeriesKeys.intern(XXH3_64bits_withSeed(ids.data(), sizeof ids, seed));
        if (index == m_extraSeries.size())
            m_extraSeries.push_back(addSeries(testId, variant));
        return m_extraSeries[index];
    }

    Snapshot &m_snapshot;
    const TestIndex &m_index;
    const VariantPlan m_plan;
    std::stop_token m_stopToken;
    PlatformNames m_names;
    size_t m_fileSuiteCount = 0;
    std::vector<SeriesId> m_firstSeriesByTest;
    std::vector<bool> m_isAmbiguous; ///< Ambiguity flags, indexed by test id.
    AmbiguousKeys m_ambiguousKeys;
    HashInterner m_qualifiedKeys;
    HashInterner m_extraSeriesKeys;
    std::vector<SeriesId> m_extraSeries;
};

} // namespace

void buildSnapshot(Snapshot &snapshot, const std::vector<RunGroup> &runs, const std::vector<RunDataPtr> &runData,
                   const TestIndex &index, const std::stop_token &stopToken)
{
    size_t recordCount = 0;
    size_t suiteCount = 0;
    for (const RunGroup &run : runs) {
        for (const ResultFilePtr &file : run.files) {
            recordCount += file->tests.size();
            suiteCount += file->suites.size();
        }
    }
    reserveLargeVector(snapshot.records, recordCount);
    reserveLargeVector(snapshot.suites, suiteCount);

    SnapshotBuilder builder(snapshot, index, planVariants(runs, index, stopToken), stopToken);
    for (const RunDataPtr &data : runData)
        builder.addAmbiguousKeys(data->ambiguousKeys);
    for (size_t runIndex = 0; runIndex < runs.size(); ++runIndex)
        builder.addRun(runs[runIndex], runData[runIndex]);
}

} // namespace assay
