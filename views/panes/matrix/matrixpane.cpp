#include "matrixpane.h"

#include "matrixtable.h"
#include "model/presentation/display.h"
#include "views/widgets/charts/paneheader.h"
#include "views/widgets/charts/scrollpositionrestorer.h"
#include "views/widgets/charts/tables.h"
#include "views/widgets/common/emptystate.h"

#include <QVBoxLayout>

namespace assay {

MatrixPane::MatrixPane(Workspace &workspace, QWidget *parent)
    : LazyPane(workspace, parent), m_model(new MatrixModel(this)), m_header(new PaneHeader),
      m_table(new MatrixTable(*m_model)), m_scrollRestorer(new ScrollPositionRestorer(m_table)),
      m_empty(new EmptyState(this))
{
    setAccessibleName(tr("Matrix"));
    setFocusProxy(m_table);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addWidget(m_table, 1);

    connectSelectionHandler(*m_table, [this](const QModelIndex &index) {
        if (const RecordId record = findCurrentRecord(index); record != RecordId::None)
            this->workspace().setCurrentRecord(record);
    });
    connect(m_table, &MatrixTable::activated, this, [this](const QModelIndex &index) {
        if (const RecordId record = findCurrentRecord(index); record != RecordId::None)
            emit this->workspace().recordRequested(record);
    });
}

void MatrixPane::rebuildContent(const TriagePtr &triage)
{
    m_job.start([triage](const std::stop_token &stopToken) { return buildMatrix(triage, stopToken); },
                [this](MatrixPtr matrix) { setMatrix(std::move(matrix)); });
}

void MatrixPane::releaseResults()
{
    m_job.cancel();
    setMatrix(nullptr);
}

void MatrixPane::resetState()
{
    m_scrollRestorer->resetPosition();
}

void MatrixPane::setMatrix(MatrixPtr matrix)
{
    m_model->setMatrix(std::move(matrix));
    const int tests = m_model->rowCount();
    if (tests == 0) {
        const bool isBuilding = !m_model->matrix() && workspace().triage();
        m_header->setText({}, {});
        m_empty->setMessage(isBuilding ? QString() : tr("No variants to compare"),
                            tr("Open results of the same tests from several systems, runtimes or browsers to see "
                               "which fail on only some of them."));
        return;
    }
    m_empty->setMessage({});
    const Matrix &shown = *m_model->matrix();
    QString detail = tr("%Ln test(s) on %1 variants.", nullptr, tests).arg(formatCount(qint64(shown.columns.size())));
    if (shown.cells.size() < shown.rows.size() * shown.columns.size())
        detail += u' ' + tr("A dash means that the test did not run there.");
    const auto differing = int(shown.differingRowCount);
    m_header->setText(differing > 0 ? tr("%Ln test(s) with outcomes that differ by variant", nullptr, differing)
                                    : tr("Every test has the same outcome on all its variants"),
                      detail);
    syncSelection();
}

void MatrixPane::syncSelection()
{
    const MatrixPtr &matrix = m_model->matrix();
    if (matrix && isCurrent(matrix->triage) &&
        m_model->getRecord(m_table->currentIndex()) != workspace().currentRecord())
        selectWithoutScrolling(*m_table, m_model->findIndex(workspace().currentRecord()));
}

RecordId MatrixPane::findCurrentRecord(const QModelIndex &index) const
{
    return index.isValid() && isCurrent(m_model->matrix()->triage) ? m_model->getRecord(index) : RecordId::None;
}

} // namespace assay
