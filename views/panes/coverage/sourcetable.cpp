#include "sourcetable.h"

#include "views/widgets/charts/drawing.h"
#include "views/widgets/charts/paintingdelegate.h"
#include "views/widgets/charts/tables.h"
#include "views/widgets/common/indicators.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextLayout>

namespace assay {
namespace {

constexpr int statusIconWidth = 30;

int computeLineNumberWidth(const QFontMetrics &metrics, int lineCount)
{
    return metrics.horizontalAdvance(QString::number(std::max(lineCount, 100))) + 14;
}

class SourceLineDelegate : public PaintingDelegate {
public:
    SourceLineDelegate(const SourceModel &model, QObject *parent) : PaintingDelegate(parent), m_model(model) {}

protected:
    void paintCell(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index,
                   const Theme &theme) const override
    {
        QRectF remainingRect = option.rect;
        const auto takeColumn = [&remainingRect](qreal width) {
            remainingRect.setLeft(remainingRect.left() + width);
            return QRectF(remainingRect.left() - width, remainingRect.top(), width, remainingRect.height());
        };
        const QRectF number = takeColumn(computeLineNumberWidth(option.fontMetrics, m_model.rowCount()));
        const QRectF symbol = takeColumn(statusIconWidth);
        const SourceModel::LineStatus status = m_model.getLineStatus(index.row());
        if (status != SourceModel::LineStatus::None) {
            const bool covered = status == SourceModel::LineStatus::Covered;
            const QColor color = covered                                     ? theme.passed
                                 : status == SourceModel::LineStatus::Missed ? theme.failed
                                                                             : theme.flaky;
            painter.fillRect(option.rect, applyOpacity(color, covered ? 0.06 : 0.14));
            paintStatusIcon(painter, QRectF(symbol.center() - QPointF(6.5, 6.5), QSizeF(13, 13)), status, theme);
        }
        paintLabel(painter, number, QString::number(index.row() + 1), theme.muted, Qt::AlignRight);
        painter.setPen(option.palette.color(QPalette::Text));
        paintCode(painter, remainingRect, index.row(), theme);
    }

private:
    static void paintStatusIcon(QPainter &painter, const QRectF &rect, SourceModel::LineStatus status,
                                const Theme &theme)
    {
        if (status != SourceModel::LineStatus::Partial) {
            paintOutcome(painter, rect, status == SourceModel::LineStatus::Covered ? Outcome::Passed : Outcome::Failed,
                         theme);
            return;
        }
        const QRectF circle = rect.adjusted(1.5, 1.5, -1.5, -1.5);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.flaky, 1.2));
        painter.drawEllipse(circle);
        painter.setBrush(theme.flaky);
        painter.drawChord(circle, 90 * 16, 180 * 16);
    }

    void paintCode(QPainter &painter, const QRectF &rect, int row, const Theme &theme) const
    {
        const CoveredSource &source = *m_model.source();
        QList<QTextLayout::FormatRange> formats;
        for (const SyntaxSpan &span : source.syntax[size_t(row)]) {
            QTextCharFormat format;
            format.setForeground(getSyntaxColor(span.role, theme));
            formats.append({span.start, span.length, format});
        }
        QTextOption textOption;
        textOption.setTabStopDistance(4 * QFontMetricsF(painter.font()).horizontalAdvance(u' '));
        QTextLayout layout(source.text[row], painter.font(), painter.device());
        layout.setTextOption(textOption);
        layout.setFormats(formats);
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        layout.draw(&painter, {rect.left(), rect.center().y() - line.height() / 2});
    }

    const SourceModel &m_model;
};

} // namespace

SourceTable::SourceTable(SourceModel &model, QWidget *parent) : QTableView(parent), m_model(model)
{
    setAccessibleName(tr("Source with coverage"));
    setAccessibleDescription(tr("N and P go to the next and previous gap; Enter opens the line in your editor."));
    setFont(createCodeFont());
    setUpPlainTable(*this, fontMetrics().height() + 3);
    horizontalHeader()->hide();
    setItemDelegate(new SourceLineDelegate(model, this));
    setModel(&model);
    connect(&model, &SourceModel::modelReset, this, &SourceTable::fitColumn);
}

void SourceTable::goToGap(int step)
{
    if (const QModelIndex gap = m_model.findNextGap(currentIndex().row(), step); gap.isValid()) {
        selectWithoutScrolling(*this, gap);
        scrollTo(gap, PositionAtCenter);
    }
}

/// Preserves the horizontal scroll position, because a row is wider than the viewport and its start would scroll out of
/// view.
void SourceTable::scrollTo(const QModelIndex &index, ScrollHint hint)
{
    const int left = horizontalScrollBar()->value();
    QTableView::scrollTo(index, hint);
    horizontalScrollBar()->setValue(left);
}

void SourceTable::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        horizontalScrollBar()->triggerAction(event->key() == Qt::Key_Left ? QScrollBar::SliderSingleStepSub
                                                                          : QScrollBar::SliderSingleStepAdd);
    else
        QTableView::keyPressEvent(event);
}

void SourceTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitColumn();
}

void SourceTable::fitColumn()
{
    const int characters = m_model.source() ? m_model.source()->maxLineLength + 2 : 0;
    const int width = computeLineNumberWidth(fontMetrics(), m_model.rowCount()) + statusIconWidth +
                      int(characters * QFontMetricsF(font()).horizontalAdvance(u'0'));
    setColumnWidth(0, std::max(width, viewport()->width()));
}

} // namespace assay
