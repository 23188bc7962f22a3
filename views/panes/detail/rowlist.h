#pragma once

#include "model/results/outcome.h"

#include <QTableView>

#include <functional>
#include <optional>

namespace assay {

/// The display data of one RowList row.
struct DetailRow {
    /// A waterfall bar, as fractions of the total duration.
    struct Bar {
        double start = 0;
        double length = 0;
    };

    std::optional<Outcome> outcome;
    int depth = 0;
    QString title;
    QString note;     ///< Secondary text after the title.
    QString duration; ///< Right-aligned in the row.
    std::optional<Bar> bar;
};

/// Lists a test's attempts, steps, attachments or spans. Only visible rows are requested from the RowSource.
class RowList : public QTableView {
    Q_OBJECT

public:
    using RowSource = std::function<DetailRow(size_t row)>;

    RowList(const QString &accessibleName, RowSource source, QWidget *parent = nullptr);

    /// Resets the list to `count` rows and selects `current`. `keepViewState` preserves the selection and the scroll
    /// position instead.
    void setRows(size_t count, size_t current, bool keepViewState);

    std::optional<size_t> currentRow() const;

signals:
    /// Emitted only for user selection, not by setRows().
    void rowSelected(size_t row);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void showEvent(QShowEvent *event) override;

private:
    class Model;
    class Delegate;

    Model *m_model;
    bool m_isSettingRows = false;
    bool m_isScrolledToCurrent = true;
};

} // namespace assay
