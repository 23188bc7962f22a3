#pragma once

#include "views/widgets/common/theme.h"

#include <QStyledItemDelegate>

namespace assay {

/// The base class of delegates with custom cell painting. A cell's accessible description is also its tooltip.
class PaintingDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const final;
    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override;

protected:
    /// Called after the background is painted, with the view's font set on `painter`.
    virtual void paintCell(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index,
                           const Theme &theme) const = 0;
};

} // namespace assay
