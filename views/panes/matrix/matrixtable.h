#pragma once

#include "model/presentation/matrix/matrixmodel.h"

#include <QTableView>

namespace assay {

/// Shows a MatrixModel: test names with a summary, an outcome icon in each cell, and failure counts in the header.
class MatrixTable : public QTableView {
    Q_OBJECT

public:
    explicit MatrixTable(MatrixModel &model, QWidget *parent = nullptr);

    /// Disabled, because Qt's implementation would scan every row for the typed text.
    void keyboardSearch(const QString & /*search*/) override {}

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitColumns();
};

} // namespace assay
