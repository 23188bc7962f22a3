#include "matrixmodel.h"

#include "model/core/latesttaskrunner.h"
#include "model/presentation/display.h"
#include "model/presentation/statustext.h"

#include <algorithm>
#include <utility>

namespace assay {

void MatrixModel::setMatrix(MatrixPtr matrix)
{
    beginResetModel();
    releaseInBackground(std::exchange(m_matrix, std::move(matrix)));
    endResetModel();
}

RecordId MatrixModel::getRecord(const QModelIndex &index) const
{
    if (!index.isValid())
        return RecordId::None;
    const auto row = size_t(index.row());
    return index.column() == nameColumn ? m_matrix->findRepresentativeRecord(row)
                                        : m_matrix->findCellRecord(row, size_t(index.column()) - 1);
}

QModelIndex MatrixModel::findIndex(RecordId record) const
{
    if (!m_matrix)
        return {};
    const auto cell = size_t(std::ranges::find(m_matrix->cells, record) - m_matrix->cells.begin());
    if (cell == m_matrix->cells.size())
        return {};
    const auto row = std::ranges::find_if(m_matrix->rows, [cell](const Matrix::Row &candidate) {
        return cell >= candidate.first && cell < candidate.first + candidate.count;
    });
    const VariantId variant = m_matrix->triage->snapshot().getSuite(record).variant;
    const auto column = std::ranges::find(m_matrix->columns, variant, &Matrix::Column::variant);
    return index(int(row - m_matrix->rows.begin()), int(column - m_matrix->columns.begin()) + 1);
}

QString MatrixModel::summarizeRow(int row) const
{
    return describeVariants(m_matrix->triage->snapshot(), m_matrix->getRowRecords(size_t(row)));
}

int MatrixModel::rowCount(const QModelIndex &parent) const
{
    return m_matrix && !parent.isValid() ? int(m_matrix->rows.size()) : 0;
}

int MatrixModel::columnCount(const QModelIndex &parent) const
{
    return m_matrix && !parent.isValid() ? int(m_matrix->columns.size()) + 1 : 0;
}

QVariant MatrixModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::AccessibleDescriptionRole)
        return describeCell(index);
    if (role != Qt::DisplayRole)
        return {};
    const RecordId record = getRecord(index);
    if (record == RecordId::None)
        return tr("Not run");
    const Test &test = m_matrix->triage->snapshot().test(record);
    return index.column() == nameColumn ? toSingleLine(test.name) : getOutcomeLabel(test.outcome);
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0 || section >= columnCount())
        return {};
    if (section == nameColumn)
        return tr("Test");
    return m_matrix->triage->snapshot().variants[m_matrix->columns[size_t(section) - 1].variant].label;
}

QString MatrixModel::describeCell(const QModelIndex &index) const
{
    const RecordId record = getRecord(index);
    const QString variant = headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString();
    if (record == RecordId::None)
        return tr("Not run on %1").arg(variant);
    const Test &test = m_matrix->triage->snapshot().test(record);
    QStringList lines;
    if (index.column() == nameColumn) {
        lines << toSingleLine(formatFullName(test)) << summarizeRow(index.row());
    } else {
        lines << tr("%1: %2").arg(variant, getOutcomeLabel(test.outcome))
              << toSingleLine(getFirstLine(test.detail->message)) << formatDuration(test.durationMs);
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace assay
