#pragma once

#include "model/analysis/passinglog.h"

#include <QWidget>

namespace assay {

/// A history strip of a test's runs, attempts and variants, in which a click or the Left and Right keys select one.
class AttemptPicker : public QWidget {
    Q_OBJECT

public:
    explicit AttemptPicker(const QString &accessibleName, QWidget *parent = nullptr);

    /// `current` is one of `attempts`, or nullopt for no selection.
    void setAttempts(SnapshotPtr snapshot, std::vector<AttemptRef> attempts, std::optional<AttemptRef> current);

signals:
    void attemptPicked(assay::AttemptRef attempt);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// The cells are scrolled so that the current one is visible.
    QRect computeCellRect(size_t index) const;
    std::optional<size_t> findCell(const QPoint &position) const;
    QString describeCell(size_t index) const;
    QString formatCaption() const;

    SnapshotPtr m_snapshot;
    std::vector<AttemptRef> m_attempts;
    size_t m_current = 0; ///< The size of `m_attempts` if there is no selection.
};

} // namespace assay
