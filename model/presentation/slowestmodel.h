#pragma once

#include "model/analysis/timing/timing.h"

#include <QAbstractListModel>

namespace assay {

/// A list model of a run's slowest tests or suites, by duration descending. All strings are plain text.
class SlowestModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum class Kind { Tests, Suites };

    /// The display data of one row.
    struct Entry {
        QString name;
        QString caption;
        double durationMs = 0;
        Outcome outcome = Outcome::Passed;
    };

    explicit SlowestModel(Kind kind, QObject *parent = nullptr);

    /// `timing` may be null.
    void setTiming(TimingPtr timing);

    Entry makeEntry(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    Kind m_kind;
    TimingPtr m_timing;
};

} // namespace assay
