#pragma once

#include <QLabel>

namespace assay {

/// An overlay with a placeholder message for an empty view. It resizes with its parent.
class EmptyState : public QLabel {
    Q_OBJECT

public:
    explicit EmptyState(QWidget *view);

    /// `title` and `hint` are plain text. An empty `title` hides the overlay.
    void setMessage(const QString &title, const QString &hint = {});

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace assay
