#pragma once

#include <QWidget>

namespace assay {

/// Makes a window accept dropped files and directories, and shows a hint overlay during the drag.
class DropZone : public QWidget {
    Q_OBJECT

public:
    explicit DropZone(QWidget *window);

    void setHint(const QString &hint) { m_hint = hint; }

signals:
    void pathsDropped(const QStringList &paths);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_hint;
};

} // namespace assay
