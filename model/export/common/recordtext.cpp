#include "recordtext.h"

namespace assay {

RecordLabels::RecordLabels(const Snapshot &snapshot) : m_snapshot(snapshot)
{
    for (const Suite &suite : snapshot.suites)
        m_suites.push_back(suite.label.toStdString());
    for (const ResultFilePtr &file : snapshot.files)
        m_sources.push_back(file->location.path().toStdString());
}

Text RecordLabels::getSourcePath(RecordId record, std::string &storage) const
{
    if (m_snapshot.detail(record).fragment.empty())
        return m_sources[m_snapshot.records[record].file];
    return storage = m_snapshot.getSourcePath(record).toStdString();
}

} // namespace assay
