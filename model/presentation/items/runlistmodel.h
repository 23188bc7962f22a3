#pragma once

#include "model/analysis/triage.h"

#include <QAbstractListModel>

namespace assay {

/// A list model of runs, newest first.
class RunListModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// May be null.
    const TriagePtr &triage() const { return m_triage; }

    /// Resets the model only if `triage` has another snapshot.
    void setTriage(TriagePtr triage);

    RunId getRun(int row) const { return RunId(int(m_triage->snapshot().newestRun()) - row); }
    QModelIndex findIndex(RunId run) const { return index(int(m_triage->snapshot().newestRun()) - int(run)); }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    TriagePtr m_triage;
};

} // namespace assay
