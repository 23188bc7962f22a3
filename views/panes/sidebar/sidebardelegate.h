#pragma once

#include "views/widgets/charts/paintingdelegate.h"

namespace assay {

/// The base class of the sidebar's delegates. Paints the background and the selection of a one-line row.
class SidebarDelegate : public PaintingDelegate {
public:
    static constexpr int margin = 8;
    static constexpr int symbolWidth = 18;

    using PaintingDelegate::PaintingDelegate;

    static int computeRowHeight(const QFontMetrics &metrics) { return metrics.height() + 7; }
    /// Returns true if a row of `width` has room for a bar or a duration in addition to the name and the counts.
    static bool isWideRow(int width, const QFontMetrics &metrics)
    {
        return width > metrics.horizontalAdvance(u'0') * 28;
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

protected:
    /// `line` is the row without its margins.
    virtual void paintRow(QPainter &painter, QRect line, const QStyleOptionViewItem &option, const QModelIndex &index,
                          const Theme &theme) const = 0;

    /// Returns a square for a symbol at the left of `line`, and advances the left edge of `line` past it.
    static QRect takeSymbolRect(QRect &line);

private:
    void paintCell(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index,
                   const Theme &theme) const final;
};

} // namespace assay
