#include "rowlist.h"

#include "model/presentation/statustext.h"
#include "views/widgets/charts/drawing.h"
#include "views/widgets/charts/paintingdelegate.h"
#include "views/widgets/charts/tables.h"
#include "views/widgets/common/indicators.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <utility>

namespace assay {

class RowList::Model : public QAbstractListModel {
public:
    Model(RowSource source, QObject *parent) : QAbstractListModel(parent), m_source(std::move(source)) {}

    void setRowCount(size_t count)
    {
        beginResetModel();
        m_count = int(count);
        endResetModel();
    }

    DetailRow getRow(const QModelIndex &index) const { return m_source(size_t(index.row())); }
    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : m_count; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleDescriptionRole))
            return {};
        const DetailRow row = getRow(index);
        if (role == Qt::DisplayRole)
            return row.title;
        QStringList lines{row.title, row.outcome ? getOutcomeLabel(*row.outcome) : QString(), row.duration, row.note};
        lines.removeAll(QString());
        return lines.join(u'\n');
    }

private:
    RowSource m_source;
    int m_count = 0;
};

class RowList::Delegate : public PaintingDelegate {
public:
    explicit Delegate(Model &model) : PaintingDelegate(&model), m_model(model) {}

protected:
    void paintCell(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index,
                   const Theme &theme) const override
    {
        const DetailRow row = m_model.getRow(index);
        QRectF remainingRect = option.rect.adjusted(12, 0, -12, 0);
        const bool failed = row.outcome && isFailure(*row.outcome);
        if (row.bar || !row.duration.isEmpty()) {
            paintLabel(painter, remainingRect, row.duration, theme.muted, Qt::AlignRight);
            remainingRect.setRight(remainingRect.right() - option.fontMetrics.horizontalAdvance(u'0') * 10);
        }
        if (row.bar) {
            const QRectF track(remainingRect.left() + remainingRect.width() * 0.55, remainingRect.center().y() - 5,
                               remainingRect.width() * 0.45, 10);
            const qreal width = std::max(2.0, track.width() * row.bar->length);
            const qreal left = std::min(track.left() + track.width() * row.bar->start, track.right() - width);
            painter.fillRect(snapToDevicePixels(painter, track), applyOpacity(theme.muted, 0.1));
            painter.fillRect(snapToDevicePixels(painter, {left, track.top(), width, track.height()}),
                             failed ? theme.failed : theme.accent);
            remainingRect.setRight(track.left() - 8);
        }
        remainingRect.setLeft(remainingRect.left() + std::min(row.depth * 14.0, remainingRect.width() / 2));
        if (row.outcome)
            paintOutcome(painter, {remainingRect.left(), remainingRect.center().y() - 8, 16, 16}, *row.outcome, theme);
        if (row.outcome || row.bar)
            remainingRect.setLeft(remainingRect.left() + 22);
        const qreal titleWidth =
            paintLabel(painter, remainingRect, row.title, failed ? theme.failed : option.palette.text().color());
        if (remainingRect.width() - titleWidth > 40)
            paintLabel(painter, remainingRect.adjusted(titleWidth + 10, 0, 0, 0), row.note, theme.muted);
    }

private:
    const Model &m_model;
};

RowList::RowList(const QString &accessibleName, RowSource source, QWidget *parent)
    : QTableView(parent), m_model(new Model(std::move(source), this))
{
    setAccessibleName(accessibleName);
    setModel(m_model);
    setItemDelegate(new Delegate(*m_model));
    setUpPlainTable(*this, fontMetrics().height() + 8);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void RowList::setRows(size_t count, size_t current, bool keepViewState)
{
    const QScopedValueRollback setting(m_isSettingRows, true);
    const int scrollPosition = verticalScrollBar()->value();
    if (keepViewState)
        current = currentRow().value_or(current);
    m_model->setRowCount(count);
    if (count == 0)
        return;
    selectWithoutScrolling(*this, m_model->index(int(std::min(current, count - 1))));
    updateGeometries();
    if (keepViewState) {
        verticalScrollBar()->setValue(scrollPosition);
    } else {
        m_isScrolledToCurrent = isVisible();
        scrollTo(currentIndex(), PositionAtCenter);
    }
}

std::optional<size_t> RowList::currentRow() const
{
    return currentIndex().isValid() ? std::optional(size_t(currentIndex().row())) : std::nullopt;
}

void RowList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    if (current.isValid() && !m_isSettingRows)
        emit rowSelected(size_t(current.row()));
}

void RowList::showEvent(QShowEvent *event)
{
    QTableView::showEvent(event);
    // Scroll now, because the list had no valid height while hidden.
    if (!std::exchange(m_isScrolledToCurrent, true))
        scrollTo(currentIndex(), PositionAtCenter);
}

} // namespace assay
