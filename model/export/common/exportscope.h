#pragma once

#include "model/analysis/triage.h"

#include <optional>

namespace assay {

/// Selects the data to export.
struct ExportScope {
    TriagePtr triage; ///< Supplies the report's primary run and its baseline.
    /// The record ids to export, ascending; runs without any are omitted. nullopt exports all records.
    std::optional<std::vector<RecordId>> records;
    /// User-visible description of the filter that selected `records`, to indicate that tests are omitted.
    QString filter;
    bool redactsAttachments = true; ///< The text of `triage` itself is redacted by redactTriage().
};

} // namespace assay
