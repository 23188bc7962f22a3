#include "analysis.h"

#include "model/analysis/search/nameindex.h"
#include "model/core/parallelinvoke.h"

namespace assay {

AnalysisPtr analyzeSnapshot(SnapshotPtr snapshot, const std::stop_token &stopToken, const CauseOptions &causeOptions)
{
    auto analysis = std::make_shared<Analysis>();
    analysis->snapshot = std::move(snapshot);
    if (analysis->snapshot) {
        analysis->lineage = Lineage(*analysis->snapshot);
        Cancellable<Flakiness> flakiness;
        Cancellable<IdVector<RunId, RunVerdict>> verdicts;
        parallelInvoke(
            stopToken, [&] { analysis->causes = findCauses(*analysis->snapshot, stopToken, causeOptions); },
            [&] {
                flakiness = findFlakyTests(*analysis->snapshot, analysis->lineage, stopToken);
                verdicts = computeVerdicts(*analysis->snapshot, analysis->lineage, stopToken);
            });
        if (!flakiness || !verdicts)
            return nullptr;
        analysis->flaky = std::move(*flakiness);
        analysis->verdicts = std::move(*verdicts);
        analysis->names = std::make_shared<search::NameIndex>(*analysis->snapshot);
    }
    return stopToken.stop_requested() ? nullptr : analysis;
}

AnalysisPtr replaceSnapshot(const Analysis &analysis, SnapshotPtr snapshot, const std::stop_token &stopToken)
{
    auto copy = std::make_shared<Analysis>(analysis);
    copy->snapshot = std::move(snapshot);
    copy->names = std::make_shared<search::NameIndex>(*copy->snapshot);
    retitleCauses(copy->causes, *copy->snapshot, stopToken);
    return stopToken.stop_requested() ? nullptr : copy;
}

} // namespace assay
