#include "slowestlist.h"

#include "model/presentation/display.h"
#include "views/widgets/charts/drawing.h"
#include "views/widgets/charts/paintingdelegate.h"
#include "views/widgets/charts/scrollpositionrestorer.h"
#include "views/widgets/charts/tables.h"
#include "views/widgets/common/indicators.h"

#include <QHeaderView>
#include <QPainter>

namespace assay {
namespace {

class SlowestDelegate : public PaintingDelegate {
public:
    SlowestDelegate(const SlowestModel &model, QObject *parent) : PaintingDelegate(parent), m_model(model) {}

protected:
    void paintCell(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index,
                   const Theme &theme) const override
    {
        const SlowestModel::Entry entry = m_model.makeEntry(index.row());
        const double maxDurationMs = m_model.makeEntry(0).durationMs;
        const QColor textColor = option.palette.color(QPalette::Text);
        QRectF remainingRect = option.rect.adjusted(14, 0, -14, 0);
        paintOutcome(painter, QRectF(remainingRect.left(), remainingRect.center().y() - 8, 16, 16), entry.outcome,
                     theme);
        remainingRect.setLeft(remainingRect.left() + 26);

        paintLabel(painter, remainingRect, formatDuration(entry.durationMs), textColor, Qt::AlignRight);
        const int durationWidth = std::max(option.fontMetrics.horizontalAdvance(formatDuration(maxDurationMs)),
                                           option.fontMetrics.horizontalAdvance(formatDuration(888)));
        remainingRect.setRight(remainingRect.right() - durationWidth - 16);
        const QRectF meter(remainingRect.right() - remainingRect.width() * 0.16, remainingRect.center().y() - 3,
                           remainingRect.width() * 0.16, 6);
        paintMeter(painter, meter, maxDurationMs > 0 ? entry.durationMs / maxDurationMs : 0,
                   isFailure(entry.outcome) ? theme.failed : applyOpacity(theme.accent, 0.7),
                   applyOpacity(theme.muted));

        remainingRect.setRight(meter.left() - 12);
        remainingRect.setLeft(
            remainingRect.left() + 8 +
            paintLabel(painter, remainingRect, entry.name, textColor, Qt::AlignLeft, Qt::ElideMiddle));
        painter.setFont(createCaptionFont(option.font));
        if (remainingRect.width() > 60)
            paintLabel(painter, remainingRect, entry.caption, theme.muted, Qt::AlignLeft, Qt::ElideLeft);
    }

private:
    const SlowestModel &m_model;
};

} // namespace

SlowestList::SlowestList(SlowestModel::Kind kind, QWidget *parent)
    : QTableView(parent), m_model(new SlowestModel(kind, this))
{
    setAccessibleName(kind == SlowestModel::Kind::Tests ? tr("Slowest tests") : tr("Slowest suites"));
    setUpPlainTable(*this, fontMetrics().height() + 8);
    setModel(m_model);
    setItemDelegate(new SlowestDelegate(*m_model, this));
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_scrollRestorer = new ScrollPositionRestorer(this);
}

void SlowestList::resetState()
{
    m_scrollRestorer->resetPosition();
}

} // namespace assay
