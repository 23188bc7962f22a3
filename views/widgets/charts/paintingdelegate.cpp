#include "paintingdelegate.h"

#include "views/widgets/common/indicators.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace assay {

void PaintingDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Theme theme = Theme::fromPalette(option.palette);
    painter->save();
    // Paint over the style's solid highlight, on which status colors would be indistinguishable.
    painter->fillRect(option.rect, option.palette.base());
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, getSelectionColor(option.widget, theme));
    else if (option.state.testFlag(QStyle::State_HasFocus))
        painter->fillRect(option.rect, applyOpacity(theme.accent, 0.1));
    painter->setFont(option.font);
    paintCell(*painter, option, index, theme);
    painter->restore();
}

bool PaintingDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                                 const QModelIndex &index)
{
    if (event->type() != QEvent::ToolTip)
        return QStyledItemDelegate::helpEvent(event, view, option, index);
    const QString text = formatPlainToolTip(index.data(Qt::AccessibleDescriptionRole).toString());
    QToolTip::showText(event->globalPos(), text, view->viewport(), option.rect);
    return true;
}

} // namespace assay
