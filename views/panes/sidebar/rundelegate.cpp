#include "rundelegate.h"

#include "views/widgets/charts/drawing.h"
#include "views/widgets/common/indicators.h"

#include <QPainter>

namespace assay {

RunDelegate::RunDelegate(const RunListModel &model, QObject *parent) : SidebarDelegate(parent), m_model(model)
{
    connect(&model, &QAbstractItemModel::modelReset, this, [this] {
        m_titleElider = m_model.triage() ? RunTitleElider(m_model.triage()->snapshot().runs) : RunTitleElider();
    });
}

void RunDelegate::paintRow(QPainter &painter, QRect line, const QStyleOptionViewItem &option, const QModelIndex &index,
                           const Theme &theme) const
{
    constexpr int barWidth = 40;
    const Triage &triage = *m_model.triage();
    const RunId id = m_model.getRun(index.row());
    const Run &run = triage.snapshot().runs[id];
    const RunVerdict &verdict = triage.verdicts[id];
    paintStatus(painter, takeSymbolRect(line), verdict.status, theme);
    if (isWideRow(option.rect.width(), option.fontMetrics)) {
        paintTotalsBar(painter, QRectF(line.right() - barWidth, line.center().y() - 1, barWidth, 4), run.totals, theme,
                       verdict.isComplete() ? verdict.status : RunStatus::Incomplete);
        line.setRight(line.right() - barWidth - 6);
    }
    painter.setFont(createCaptionFont(option.font));
    line.setRight(line.right() - paintFailureCount(painter, line, run.totals, theme) - 6);

    painter.setFont(id == triage.run ? createBoldFont(option.font) : option.font);
    const QString title = m_titleElider.elideTitle(
        run.title, [&](const QString &text) { return painter.fontMetrics().horizontalAdvance(text) < line.width(); });
    const qreal titleWidth = paintLabel(painter, line, title, option.palette.color(QPalette::Active, QPalette::Text),
                                        Qt::AlignLeft, Qt::ElideMiddle);
    line.setLeft(line.left() + int(titleWidth) + 4);
    if (const QString badge = tr("base"); id == triage.baseline && computeBadgeWidth(option.font, badge) < line.width())
        paintBadge(painter, line, badge, theme.muted);
}

} // namespace assay
