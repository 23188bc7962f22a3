#pragma once

#include "model/diagnosis/traces/traceblocks.h"
#include "model/results/snapshot.h"

namespace assay {

/// Caches the UTF-8 suite label and file path of each record.
class RecordLabels {
public:
    explicit RecordLabels(const Snapshot &snapshot);

    Text getSuiteLabel(RecordId record) const { return m_suites[m_snapshot.records[record].suite]; }

    /// Returns the result file path of `record`. The result may reference `storage`.
    Text getSourcePath(RecordId record, std::string &storage) const;

private:
    const Snapshot &m_snapshot;
    IdVector<SuiteId, std::string> m_suites;
    std::vector<std::string> m_sources;
};

} // namespace assay
