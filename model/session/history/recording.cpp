#include "recording.h"

#include "model/analysis/baselines.h"

#include <xxhash.h>

#include <ranges>

namespace assay {

namespace {

quint64 hashVariantKey(const VariantKey &key)
{
    const QByteArray text = key.toString().toUtf8();
    return XXH3_64bits(text.constData(), size_t(text.size()));
}

SeriesKey makeSeriesKey(const Snapshot &snapshot, RecordId record, quint64 variantHash)
{
    // The first operand is 0 unless the test's key needs a qualifier within its run.
    const quint64 key = snapshot.test(record).key;
    return {key, (quint64(snapshot.getTestKey(record)) ^ key) ^ variantHash};
}

} // namespace

SeriesKey getSeriesKey(const Snapshot &snapshot, RecordId record)
{
    return makeSeriesKey(snapshot, record, hashVariantKey(snapshot.getVariantKey(record)));
}

std::vector<RunId> findRecordableRuns(const Snapshot &snapshot, bool includesBaseRuns)
{
    std::vector<RunId> runs;
    for (const RunId id : snapshot.runs.ids()) {
        const Run &run = snapshot.runs[id];
        const bool isOpened = !run.isStored() || (includesBaseRuns && run.reason.code != GroupingReason::Code::Stored);
        if (isOpened && run.records.size() > 0 && run.reason.code != GroupingReason::Code::Replaced)
            runs.push_back(id);
    }
    return runs;
}

HistoryResult<StoreResult> recordRun(const QString &path, const Snapshot &snapshot, RunId run,
                                     DiagnosticFormatter formatDiagnostic, qint64 newSizeLimit)
{
    const Run &source = snapshot.runs[run];
    const RunData &data = *source.data;
    const SuiteVariantKeys &variants = data.getVariantKeys();
    RunToStore toStore{
        {source.title, getRevision(source), source.started, {}}, source.durationMs, source.isLocal, {}, {}, {}};
    for (size_t index = 0; index < data.files.size(); ++index) {
        // The snapshot's files may be redacted copies of those in `data`.
        StoredFile &stored =
            toStore.storedFiles.emplace_back(toStore.files.emplace_back(snapshot.files[source.files.at(index)]));
        stored.matrixValues = data.matrixValuesByPath.value(stored.file->location.path());
        for (const quint32 variant : variants.indexes[index])
            stored.variantKeys.push_back(variants.keys[variant]);
    }
    for (const auto &[key, qualifier] : data.ambiguousKeys)
        toStore.header.ambiguousKeys.push_back({key, qualifier});
    for (const Problem &problem : source.problems)
        toStore.header.problems.push_back({problem.path, problem.line, formatDiagnostic(problem.diagnostic)});
    const auto variantHashes = variants.keys | std::views::transform(hashVariantKey) | std::ranges::to<std::vector>();
    toStore.seriesKeys.reserve(source.records.size());
    for (const RecordId record : source.records) {
        const quint32 file = snapshot.records[record].file - source.files.first;
        const quint64 variantHash = variantHashes[variants.indexes[file][snapshot.test(record).suite]];
        toStore.seriesKeys.push_back(makeSeriesKey(snapshot, record, variantHash));
    }
    return HistoryDatabase::write(path, [&](HistoryDatabase &history) {
        const StoreResult result = storeRun(history, toStore);
        if (newSizeLimit > 0)
            history.setSizeLimit(newSizeLimit);
        history.enforceSizeLimit(result.run);
        return result;
    });
}

} // namespace assay
