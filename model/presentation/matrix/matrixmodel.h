#pragma once

#include "matrix.h"

#include <QAbstractTableModel>

namespace assay {

/// A table model of a Matrix: the test name, then one column per variant. All strings are plain text.
class MatrixModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int nameColumn = 0;

    using QAbstractTableModel::QAbstractTableModel;

    /// May be null.
    const MatrixPtr &matrix() const { return m_matrix; }
    void setMatrix(MatrixPtr matrix);

    /// Returns the row's representative record for the name column, and None if the test did not run on the variant.
    RecordId getRecord(const QModelIndex &index) const;
    QModelIndex findIndex(RecordId record) const;

    /// Returns e.g. "Fails only on Windows"; may be empty.
    QString summarizeRow(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString describeCell(const QModelIndex &index) const;

    MatrixPtr m_matrix;
};

} // namespace assay
