#include "sidebardelegate.h"

#include "views/widgets/common/indicators.h"

#include <QPainter>

namespace assay {

QSize SidebarDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const
{
    return {100, computeRowHeight(option.fontMetrics)};
}

QRect SidebarDelegate::takeSymbolRect(QRect &line)
{
    constexpr int size = 14;
    const QRect symbol(line.left(), line.top() + (line.height() - size) / 2, size, size);
    line.setLeft(line.left() + symbolWidth);
    return symbol;
}

void SidebarDelegate::paintCell(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index,
                                const Theme &theme) const
{
    painter.fillRect(option.rect, option.palette.window());
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    if (isSelected || option.state.testFlag(QStyle::State_HasFocus)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(isSelected ? getSelectionColor(option.widget, theme) : applyOpacity(theme.accent, 0.1));
        painter.drawRoundedRect(option.rect.adjusted(margin / 2, 0, -margin / 2, 0), 4, 4);
    }
    paintRow(painter, option.rect.adjusted(margin, 0, -margin, 0), option, index, theme);
}

} // namespace assay
