#pragma once

#include <QWidget>

class QLabel;

namespace assay {

/// A pane header with a bold headline and a secondary detail line, both plain text.
class PaneHeader : public QWidget {
    Q_OBJECT

public:
    explicit PaneHeader(QWidget *parent = nullptr);

    void setText(const QString &headline, const QString &detail);

private:
    QLabel *m_headline;
    QLabel *m_detail;
};

} // namespace assay
