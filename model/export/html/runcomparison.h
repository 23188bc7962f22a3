#pragma once

#include "model/export/common/reportdata.h"

namespace assay {

struct ChangeCategory;

/// The bits of the `flags` column. Must match the flags in format.js.
enum RowFlag : quint16 {
    FlakyRow = 1,
    RetriedRow = 2,
    NewFailureRow = 4,
    NewCauseRow = 8,
    PreexistingRow = 16,
    IntermittentRow = 32,
    FirstChangeRow = 64, ///< This bit is shifted left by ChangeCategory::Kind.
};

quint16 getChangeFlag(const ChangeCategory &category);

/// The comparison of one run of the report with its own baseline.
struct RunComparison {
    RunId baseline = RunId::None;
    std::vector<quint16> flags;    ///< RowFlag bits, parallel to FilteredRun::records.
    std::vector<RecordId> removed; ///< Records of the baseline, which the report may not contain.
};

RunComparison compareWithBaseline(const ReportData &reportData, const ReportData::FilteredRun &run,
                                  const std::stop_token &stopToken);

} // namespace assay
