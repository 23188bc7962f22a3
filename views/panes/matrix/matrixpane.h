#pragma once

#include "model/core/latesttaskrunner.h"
#include "model/presentation/matrix/matrixmodel.h"
#include "views/widgets/charts/lazypane.h"

namespace assay {

class EmptyState;
class MatrixTable;
class PaneHeader;
class ScrollPositionRestorer;

/// Shows the current run's tests by variant, rows with differing outcomes first. Selecting a cell selects its record.
class MatrixPane : public LazyPane {
    Q_OBJECT

public:
    explicit MatrixPane(Workspace &workspace, QWidget *parent = nullptr);

protected:
    void rebuildContent(const TriagePtr &triage) override;
    void releaseResults() override;
    void resetState() override;
    void syncSelection() override;

private:
    void setMatrix(MatrixPtr matrix);

    RecordId findCurrentRecord(const QModelIndex &index) const;

    MatrixModel *m_model;
    PaneHeader *m_header;
    MatrixTable *m_table;
    ScrollPositionRestorer *m_scrollRestorer;
    EmptyState *m_empty;
    LatestTaskRunner m_job{this};
};

} // namespace assay
