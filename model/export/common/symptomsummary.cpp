#include "symptomsummary.h"

#include "model/presentation/causetext.h"

namespace assay {

SummarySection<SymptomSummary> summarizeSymptoms(const Causes &causes, CauseId cause, std::span<const RecordId> tests,
                                                 size_t maxSymptomCount, size_t maxTestCount)
{
    if (causes.all[cause].symptoms.size() == 1)
        return {};
    std::vector<SymptomSummary> summaries;
    for (SymptomRecords &part : splitBySymptom(causes, cause, tests)) {
        const Symptom &symptom = causes.symptoms[part.id];
        summaries.push_back({symptom.title, formatEvidence(symptom.evidence), {std::move(part.records), maxTestCount}});
    }
    if (summaries.size() == 1)
        return {};
    return {std::move(summaries), maxSymptomCount};
}

} // namespace assay
