#pragma once

#include "selectedtest.h"

#include <QWidget>

namespace assay {

class HistoryStrip;

/// Shows a test's outcome icon.
class OutcomeIndicator : public QWidget {
    Q_OBJECT

public:
    explicit OutcomeIndicator(QWidget *parent = nullptr);

    void setOutcome(Outcome outcome);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Outcome m_outcome = Outcome::Passed;
};

/// Shows the NEW, FLAKY and KNOWN badges. Hidden if none applies.
class BadgeRow : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setBadges(bool isNew, bool isFlaky, bool isKnown);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QStringList m_labels; ///< One label per badge kind; empty if that badge does not apply.
};

/// Shows a test's outcome in each run. A click or the Left or Right key requests the result from another run.
class HistoryIndicator : public QWidget {
    Q_OBJECT

public:
    explicit HistoryIndicator(QWidget *parent = nullptr);

    void setSelectedTest(const SelectedTest &selectedTest);

signals:
    void recordRequested(assay::RecordId record);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    HistoryStrip createStrip() const;

    SelectedTest m_selectedTest;
};

} // namespace assay
