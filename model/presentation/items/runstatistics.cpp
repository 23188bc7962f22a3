#include "runstatistics.h"

namespace assay {

RunStatistics computeRunStatistics(const Triage &triage)
{
    RunStatistics statistics;
    if (triage.run == RunId::None)
        return statistics;
    const Run &run = triage.snapshot().runs[triage.run];
    for (const RecordId record : run.records) {
        statistics.newFailures += triage.getCause(record) != CauseId::None && triage.isNewFailure(record);
        statistics.flakyRecords += triage.isFlaky(record);
    }
    for (const CauseId cause : findCausesInRun(triage.analysis->causes, run)) {
        ++statistics.causes;
        statistics.newCauses += triage.isNewCause(cause);
    }
    statistics.hasDetails = run.totals.testCount() > 0;
    for (const quint32 index : run.files) {
        const ResultFile &file = *triage.snapshot().files[index];
        statistics.hasDetails |= !file.attachments.empty();
        statistics.hasOnlyCoverage |= run.totals.testCount() == 0 && !file.coverage.empty();
    }
    return statistics;
}

} // namespace assay
