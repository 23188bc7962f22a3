#pragma once

#include "sourcemodel.h"

#include <QTableView>

namespace assay {

/// Shows highlighted source with a covered, partially covered or missed icon on each line.
class SourceTable : public QTableView {
    Q_OBJECT

public:
    explicit SourceTable(SourceModel &model, QWidget *parent = nullptr);

    /// Selects the next range of lines that is not fully covered, or the previous one if `step` is -1.
    void goToGap(int step);

    void scrollTo(const QModelIndex &index, ScrollHint hint) override;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitColumn();

    SourceModel &m_model;
};

} // namespace assay
