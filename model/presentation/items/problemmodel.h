#pragma once

#include "model/results/problem.h"

#include <QAbstractTableModel>

#include <vector>

namespace assay {

/// A table model of load problems, with file, line and message columns.
class ProblemModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Section { FileSection, LineSection, MessageSection, SectionCount };

    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<Problem> &problems() const { return m_problems; }

    /// Returns true if `problems` contains a file that had no problem before.
    bool setProblems(const std::vector<Problem> &problems);

    /// Formats `row` as "path:line: message".
    QString formatProblem(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Problem> m_problems;
};

} // namespace assay
