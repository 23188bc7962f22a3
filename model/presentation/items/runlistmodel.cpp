#include "runlistmodel.h"

#include "model/core/latesttaskrunner.h"
#include "model/presentation/display.h"
#include "model/presentation/groupingreasontext.h"
#include "model/presentation/statustext.h"

#include <utility>

namespace assay {

void RunListModel::setTriage(TriagePtr triage)
{
    const bool isSameSnapshot = m_triage && triage && &m_triage->snapshot() == &triage->snapshot();
    if (!isSameSnapshot)
        beginResetModel();
    releaseInBackground(std::exchange(m_triage, std::move(triage)));
    if (isSameSnapshot)
        emit dataChanged(index(0), index(rowCount() - 1));
    else
        endResetModel();
}

int RunListModel::rowCount(const QModelIndex &parent) const
{
    return m_triage && !parent.isValid() ? int(m_triage->snapshot().runs.size()) : 0;
}

QVariant RunListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const RunId id = getRun(index.row());
    const Run &run = m_triage->snapshot().runs[id];
    if (role == Qt::DisplayRole)
        return run.title;
    if (role != Qt::AccessibleDescriptionRole)
        return {};
    QStringList lines = {id == m_triage->baseline ? tr("%1 (the baseline)").arg(run.title) : run.title,
                         formatOutcomes(run.totals)};
    lines << describeIncompleteness(m_triage->verdicts[id]) << formatDuration(run.durationMs)
          << run.started.toDisplayString() << formatGroupingReason(run.reason);
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace assay
