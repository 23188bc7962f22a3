#pragma once

#include "model/analysis/timing/timing.h"

#include <QAbstractTableModel>

namespace assay {

/// The entries of Timing::comparison at one level. All text is plain.
class TimingComparisonModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, TestCountColumn, BaseColumn, NewColumn, ChangeColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// `timing` may be null.
    void setTiming(TimingPtr timing, TimingLevel level);

    const TimingComparison::Entry &getEntry(int row) const { return getEntries()[size_t(row)]; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const std::vector<TimingComparison::Entry> &getEntries() const
    {
        return m_timing->comparison.entries[size_t(m_level)];
    }
    QString formatName(RecordId record) const;

    TimingPtr m_timing;
    TimingLevel m_level = TimingLevel::Package;
};

} // namespace assay
