#include "runcomparison.h"

#include "model/presentation/changecategory.h"

#include <algorithm>
#include <map>

namespace assay {
namespace {

static_assert((FirstChangeRow << (changeCategories.size() - 1)) <= 0x8000, "The flags column has 16 bits");

std::vector<quint16> computeRowFlags(const Triage &triage, std::span<const RecordId> records)
{
    std::vector<quint16> flags(records.size());
    std::map<CauseId, bool> isNewByCause;
    for (size_t index = 0; index < records.size(); ++index) {
        const RecordId record = records[index];
        flags[index] = (triage.isFlaky(record) ? FlakyRow : 0) |
                       (triage.snapshot().detail(record).attempts.empty() ? 0 : RetriedRow);
        const CauseId cause = triage.getCause(record);
        if (cause == CauseId::None)
            continue;
        const auto [entry, isInserted] = isNewByCause.try_emplace(cause);
        if (isInserted)
            entry->second = triage.isNewCause(cause);
        const std::optional<Classification> classification = triage.failures.find(record);
        flags[index] |= (classification == Classification::Preexisting ? PreexistingRow : 0) |
                        (classification == Classification::Flaky ? IntermittentRow : 0);
        flags[index] |= (triage.isNewFailure(record) ? NewFailureRow : 0) | (entry->second ? NewCauseRow : 0);
    }
    for (const ChangeCategory &category : changeCategories) {
        for (const RecordId record : triage.changes.*category.records) {
            if (const auto found = std::ranges::lower_bound(records, record);
                found != records.end() && *found == record)
                flags[size_t(found - records.begin())] |= getChangeFlag(category);
        }
    }
    return flags;
}

} // namespace

quint16 getChangeFlag(const ChangeCategory &category)
{
    return quint16(FirstChangeRow << int(category.kind));
}

RunComparison compareWithBaseline(const ReportData &reportData, const ReportData::FilteredRun &run,
                                  const std::stop_token &stopToken)
{
    const Triage &primary = reportData.triage();
    if (run.id == primary.run)
        return {primary.baseline, computeRowFlags(primary, run.records), reportData.collectChanges().removed};

    // Two runs cannot be each other's baseline.
    const RunId baseline = primary.analysis->lineage.getBaseline(run.id);
    const bool isReversed = baseline == primary.run && run.id == primary.baseline;
    const TriagePtr triage = makeTriage(primary.analysis, run.id, isReversed ? RunId::None : baseline, stopToken);
    if (!triage)
        return {.flags = std::vector<quint16>(run.records.size())};
    RunComparison comparison{triage->baseline, computeRowFlags(*triage, run.records), triage->changes.removed};
    if (!reportData.filter().isEmpty())
        std::erase_if(comparison.removed, [&](RecordId record) { return !reportData.contains(record); });
    return comparison;
}

} // namespace assay
