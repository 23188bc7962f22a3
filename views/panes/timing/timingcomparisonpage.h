#pragma once

#include "model/analysis/timing/timing.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTableView;

namespace assay {

class EmptyState;
class TimingComparisonModel;

/// Compares the run's durations with the baseline's, by package, class or test.
class TimingComparisonPage : public QWidget {
    Q_OBJECT

public:
    explicit TimingComparisonPage(QWidget *parent = nullptr);

    /// `timing` may be null.
    void setTiming(TimingPtr timing);

signals:
    void recordSelected(assay::RecordId record);
    void recordsActivated(const std::vector<assay::RecordId> &records, const QString &caption);

private:
    TimingLevel currentLevel() const;
    void updateContent();

    TimingPtr m_timing;
    TimingComparisonModel *m_model;
    QLabel *m_summary;
    QComboBox *m_level;
    QTableView *m_table;
    EmptyState *m_empty;
};

} // namespace assay
