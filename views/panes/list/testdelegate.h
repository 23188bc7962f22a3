#pragma once

#include "model/presentation/items/testlistmodel.h"
#include "views/widgets/common/indicators.h"

#include <QStyledItemDelegate>

namespace assay {

/// Paints the rows of a test list. A row's summary is on a second line if the row is high enough.
class TestDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    TestDelegate(const TestListModel &model, QObject *parent) : QStyledItemDelegate(parent), m_model(model) {}

    static int computeRowHeight(const QFontMetrics &metrics, int lineCount)
    {
        return lineCount * (metrics.height() + 1) + 7;
    }

    /// Returns the HistoryStrip for `row`, laid out in the history column's `cell`.
    HistoryStrip createHistoryStrip(int row, const QRect &cell) const;

    /// Paints a group header. The view calls it directly, because the header spans all columns.
    void paintHeader(QPainter &painter, const QStyleOptionViewItem &option, int row) const;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override;

private:
    const TestListModel &m_model;
};

} // namespace assay
