#include "matrixtable.h"

#include "views/widgets/charts/drawing.h"
#include "views/widgets/charts/paintingdelegate.h"
#include "views/widgets/charts/tables.h"
#include "views/widgets/common/indicators.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QPainter>

#include <numeric>

namespace assay {
namespace {

constexpr int matrixIndent = 14;

/// A header that shows each component of a variant's label on its own line, above the variant's failure count.
class MatrixHeader : public QHeaderView {
    Q_DECLARE_TR_FUNCTIONS(MatrixHeader)

public:
    explicit MatrixHeader(const MatrixModel &model) : QHeaderView(Qt::Horizontal), m_model(model)
    {
        setSectionResizeMode(QHeaderView::Fixed);
    }

protected:
    QSize sectionSizeFromContents(int section) const override
    {
        const QFontMetrics metrics(createBoldFont(createCaptionFont(font())));
        const QStringList lines = splitLabelLines(section) << formatFailureCount(section);
        int width = 46;
        for (const QString &line : lines)
            width = std::max(width, metrics.horizontalAdvance(line));
        return {std::min(width, metrics.height() * 8) + 12, int(lines.size()) * metrics.height() + 12};
    }

    void paintSection(QPainter *painter, const QRect &rect, int section) const override
    {
        const Theme theme = Theme::fromPalette(palette());
        painter->fillRect(rect, palette().base());
        paintHairline(*painter, QRectF(rect).bottomLeft() - QPointF(0, 1), QRectF(rect).bottomRight() - QPointF(0, 1),
                      theme.border);
        painter->setFont(createCaptionFont(font()));
        const qreal height = painter->fontMetrics().height();
        QRectF line(rect.left() + 4, rect.bottom() - 5 - height, rect.width() - 8, height);
        if (section == MatrixModel::nameColumn) {
            paintLabel(*painter, line.adjusted(matrixIndent - 4, 0, 0, 0), splitLabelLines(section).first(),
                       theme.muted);
            return;
        }
        paintLabel(*painter, line, formatFailureCount(section),
                   getFailureCount(section) > 0 ? theme.failed : theme.muted, Qt::AlignHCenter);
        painter->setFont(createBoldFont(painter->font()));
        const QStringList lines = splitLabelLines(section);
        line.translate(0, -height * qreal(lines.size()));
        for (const QString &text : lines) {
            paintLabel(*painter, line, text, palette().color(QPalette::Text), Qt::AlignHCenter, Qt::ElideMiddle);
            line.translate(0, height);
        }
    }

private:
    QStringList splitLabelLines(int section) const
    {
        return m_model.headerData(section, Qt::Horizontal, Qt::DisplayRole).toString().split(QStringLiteral(", "));
    }

    int getFailureCount(int section) const
    {
        const bool isVariant = section > MatrixModel::nameColumn && section < m_model.columnCount();
        return isVariant ? m_model.matrix()->columns[size_t(section) - 1].totals.failed : 0;
    }

    QString formatFailureCount(int section) const { return tr("%Ln failed", nullptr, getFailureCount(section)); }

    const MatrixModel &m_model;
};

class MatrixDelegate : public PaintingDelegate {
public:
    MatrixDelegate(const MatrixModel &model, QObject *parent) : PaintingDelegate(parent), m_model(model) {}

protected:
    void paintCell(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index,
                   const Theme &theme) const override
    {
        const QRectF rect = option.rect;
        const Matrix &matrix = *m_model.matrix();
        const bool isLastDifferingRow = size_t(index.row()) + 1 == matrix.differingRowCount;
        paintHairline(painter, rect.bottomLeft() - QPointF(0, 1), rect.bottomRight() - QPointF(0, 1),
                      isLastDifferingRow ? theme.muted : applyOpacity(theme.border, 0.5));
        const RecordId record = m_model.getRecord(index);
        if (record == RecordId::None) {
            paintLabel(painter, rect, QStringLiteral("–"), applyOpacity(theme.muted, 0.5), Qt::AlignHCenter);
            return;
        }
        const Test &test = matrix.triage->snapshot().test(record);
        if (index.column() == MatrixModel::nameColumn)
            paintName(painter, option, test, m_model.summarizeRow(index.row()), theme);
        else
            paintTile(painter, rect, test.outcome, theme);
    }

private:
    static void paintName(QPainter &painter, const QStyleOptionViewItem &option, const Test &test,
                          const QString &summary, const Theme &theme)
    {
        const int height = option.fontMetrics.height();
        QRectF line(option.rect.left() + matrixIndent, option.rect.top() + 4, option.rect.width() - matrixIndent - 6,
                    height);
        const qreal nameWidth = paintLabel(painter, line, toSingleLine(test.name), option.palette.color(QPalette::Text),
                                           Qt::AlignLeft, Qt::ElideMiddle);
        const bool hasTwoLines = option.rect.height() > 2 * height;
        if (hasTwoLines)
            line.translate(0, height);
        else
            line.setLeft(line.left() + nameWidth + 8);
        painter.setFont(createCaptionFont(option.font));
        if (!summary.isEmpty() && (hasTwoLines || painter.fontMetrics().horizontalAdvance(summary) < line.width())) {
            const QColor color = isFailure(test.outcome) ? theme.failed : theme.flaky;
            line.setLeft(line.left() + paintLabel(painter, line, summary, color) + 10);
        }
        if (line.width() > 60)
            paintLabel(painter, line, toSingleLine(test.className), theme.muted, Qt::AlignLeft, Qt::ElideLeft);
    }

    static void paintTile(QPainter &painter, const QRectF &cell, Outcome outcome, const Theme &theme)
    {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(applyOpacity(theme.getOutcomeColor(outcome), isFailure(outcome) ? 0.18 : 0.08));
        painter.drawRoundedRect(cell.adjusted(4, 2, -4, -3), 5, 5);
        paintOutcome(painter, QRectF(cell.center() - QPointF(8, 8.5), QSizeF(16, 16)), outcome, theme);
    }

    const MatrixModel &m_model;
};

} // namespace

MatrixTable::MatrixTable(MatrixModel &model, QWidget *parent) : QTableView(parent)
{
    setAccessibleName(tr("Tests by variant"));
    setHorizontalHeader(new MatrixHeader(model));
    setItemDelegate(new MatrixDelegate(model, this));
    setUpPlainTable(*this, fontMetrics().height() + 10);
    setModel(&model);
    connect(&model, &MatrixModel::modelReset, this, &MatrixTable::fitColumns);
    // The rows that differ by variant come first, and have their summary on a second line.
    connect(&model, &MatrixModel::modelReset, this, [this, &model] {
        constexpr size_t maxTwoLineRowCount = 10'000;
        std::vector<int> rows(model.matrix() ? std::min(model.matrix()->differingRowCount, maxTwoLineRowCount) : 0);
        std::ranges::iota(rows, 0);
        resetRowHeights(*this);
        resizeRows(*this, rows, 2 * fontMetrics().height() + 8);
        scheduleDelayedItemsLayout();
    });
}

void MatrixTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void MatrixTable::fitColumns()
{
    int remainingWidth = viewport()->width() - 6;
    for (int column = MatrixModel::nameColumn + 1; column < model()->columnCount(); ++column) {
        setColumnWidth(column, horizontalHeader()->sectionSizeHint(column));
        remainingWidth -= columnWidth(column);
    }
    setColumnWidth(MatrixModel::nameColumn, std::max(remainingWidth, fontMetrics().height() * 11));
}

} // namespace assay
