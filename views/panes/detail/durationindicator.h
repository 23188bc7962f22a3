#pragma once

#include "selectedtest.h"

#include <QWidget>

namespace assay {

/// A sparkline of a test's duration over its runs, with the range as text. Hidden if fewer than two are known.
class DurationIndicator : public QWidget {
    Q_OBJECT

public:
    explicit DurationIndicator(QWidget *parent = nullptr);

    void setSelectedTest(const SelectedTest &selectedTest);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Sample {
        double durationMs = 0;
        Outcome outcome = Outcome::Passed;
        bool isCurrent = false;
    };

    std::vector<Sample> m_samples; ///< Oldest first.
    double m_maxMs = 0;
    QString m_rangeText;
};

} // namespace assay
