#include "testdelegate.h"

#include "views/widgets/charts/drawing.h"
#include "views/widgets/common/badgecolor.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <ranges>
#include <utility>

namespace assay {
namespace {

constexpr int cellPadding = 6;

bool hasTwoLines(const QStyleOptionViewItem &option)
{
    return option.rect.height() >= TestDelegate::computeRowHeight(option.fontMetrics, 2);
}

/// Returns the part of `rect` for the row's first line.
QRect getFirstLineRect(const QStyleOptionViewItem &option, const QRect &rect)
{
    const int height = option.fontMetrics.height();
    const int textHeight = hasTwoLines(option) ? 2 * height + 1 : height;
    return {rect.left(), rect.top() + (rect.height() - textHeight) / 2, rect.width(), height};
}

void paintSelection(QPainter &painter, const QStyleOptionViewItem &option, const Theme &theme)
{
    if (option.state & QStyle::State_Selected)
        painter.fillRect(option.rect, getSelectionColor(option.widget, theme));
    painter.fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), applyOpacity(theme.border, 0.45));
}

/// Paints `text`, elided to fit, at the left of `line`, and advances the left edge of `line` past it.
void paintElidedText(QPainter &painter, QRect &line, const QString &text, const QColor &color,
                     Qt::TextElideMode elision = Qt::ElideRight)
{
    line.setLeft(line.left() + qRound(paintLabel(painter, line, text, color, Qt::AlignLeft, elision)));
}

void paintSummary(QPainter &painter, QRect line, const RowText &text, const Theme &theme)
{
    if (text.matchLength == 0)
        return paintElidedText(painter, line, text.summary, theme.muted);
    const QString match = text.summary.mid(text.matchStart, text.matchLength);
    const int matchWidth = std::min(painter.fontMetrics().horizontalAdvance(match), line.width() * 2 / 3);
    QRect before = line.adjusted(0, 0, -matchWidth - line.width() / 6, 0);
    paintElidedText(painter, before, text.summary.left(text.matchStart), theme.muted, Qt::ElideMiddle);
    line.setLeft(before.left());
    painter.fillRect(QRect(line.topLeft(), QSize(matchWidth, line.height())), applyOpacity(theme.flaky, 0.3));
    paintElidedText(painter, line, text.summary.mid(text.matchStart), theme.muted);
}

void paintRowText(QPainter &painter, const QStyleOptionViewItem &option, const QRect &rect, const RowText &text,
                  const QFont &titleFont)
{
    const Theme theme = Theme::fromPalette(option.palette);
    const int height = option.fontMetrics.height();
    QRect line = getFirstLineRect(option, rect);
    const bool hasInlineSummary = !hasTwoLines(option) && !text.summary.isEmpty();
    painter.setFont(option.font);
    if (hasTwoLines(option))
        paintSummary(painter, line.translated(0, height + 1), text, theme);

    for (const auto &badge : text.badges | std::views::reverse) {
        const QString badgeText = option.fontMetrics.elidedText(badge.text, Qt::ElideRight, rect.width() / 2);
        line.setRight(line.right() - computeBadgeWidth(option.font, badgeText));
        paintBadge(painter, {line.right(), line.top(), 0, height}, badgeText, getBadgeColor(badge.kind, theme));
        line.setRight(line.right() - 4);
    }
    painter.setFont(titleFont);
    // A search match in an inline summary reserves half of the line.
    QRect titleRect = line.adjusted(0, 0, hasInlineSummary && text.matchLength > 0 ? -line.width() / 2 : 0, 0);
    paintElidedText(painter, titleRect, text.title, option.palette.color(QPalette::Active, QPalette::Text),
                    Qt::ElideMiddle);
    line.setLeft(titleRect.left() + 8);
    painter.setFont(option.font);
    if (line.width() <= 3 * height)
        return;
    if (hasInlineSummary)
        paintSummary(painter, line, text, theme);
    else
        paintElidedText(painter, line, text.context, theme.muted);
}

} // namespace

HistoryStrip TestDelegate::createHistoryStrip(int row, const QRect &cell) const
{
    return {m_model.listing()->snapshot(), m_model.getRecord(row), cell.adjusted(cellPadding, 0, 0, 0)};
}

void TestDelegate::paintHeader(QPainter &painter, const QStyleOptionViewItem &option, int row) const
{
    const Theme theme = Theme::fromPalette(option.palette);
    const ListGroup &group = *m_model.findGroup(row);
    painter.save();
    const bool isSubgroup = group.symptom != SymptomId::None;
    const QRect indented = option.rect.adjusted(isSubgroup ? 16 : 0, 0, 0, 0);
    painter.fillRect(option.rect, isSubgroup ? option.palette.base().color() : theme.panel);
    paintSelection(painter, option, theme);
    paintChevron(painter, QRect(indented.topLeft(), QSize(30, option.rect.height())), m_model.isExpanded(group),
                 theme.muted);

    RowText text = m_model.makeRowText(row);
    const QString size = std::exchange(text.context, {});
    constexpr int barWidth = 48;
    QRect countRect = getFirstLineRect(option, option.rect.adjusted(0, 0, -cellPadding, 0));
    QRectF bar(countRect.right() + 1 - barWidth, countRect.center().y() - 1, barWidth, 4);
    if (hasTwoLines(option))
        bar.translate(0, countRect.height() + 1);
    else
        countRect.setRight(countRect.right() - barWidth - cellPadding);
    int countWidth = option.fontMetrics.horizontalAdvance(size);
    if (group.totals.failed > 0 && group.totals.failed < group.size()) {
        countWidth = paintFailureCount(painter, countRect, group.totals, theme);
    } else {
        painter.setPen(group.totals.failed > 0 ? theme.failed : theme.muted);
        painter.drawText(countRect, Qt::AlignRight | Qt::AlignVCenter, size);
    }
    const int sizeWidth = std::max(barWidth, option.rect.right() - cellPadding - countRect.right() + countWidth);
    // A cause's bar width is proportional to its fraction of the run's failures, to emphasize large causes.
    if (group.cause == CauseId::None) {
        paintTotalsBar(painter, bar, group.totals, theme);
    } else {
        paintTotalsBar(painter, bar, {}, theme);
        const int failed = m_model.listing()->snapshot().runs[m_model.listing()->triage().run].totals.failed;
        bar.setWidth(std::max(4.0, bar.width() * group.size() / failed));
        paintTotalsBar(painter, bar, group.totals, theme);
    }
    paintRowText(painter, option, indented.adjusted(30, 0, -sizeWidth - 2 * cellPadding, 0), text,
                 isSubgroup ? option.font : createBoldFont(option.font));
    painter.restore();
}

void TestDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    if (m_model.isHeader(index.row()))
        return;
    const Theme theme = Theme::fromPalette(option.palette);
    const QRect contentRect = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
    painter->save();
    painter->setClipRect(option.rect, Qt::IntersectClip);
    // Paint over the style's selection highlight, which is too saturated.
    painter->fillRect(option.rect, option.palette.base());
    paintSelection(*painter, option, theme);
    switch (Column(index.column())) {
    case Column::Outcome: {
        const QRect symbol(option.rect.right() - 18, option.rect.center().y() - 7, 16, 16);
        // A flaky test's row represents all its runs, so a single outcome icon would be misleading.
        if (m_model.listing()->request.kind == ListKind::Flaky)
            paintSymbol(*painter, symbol, QStringLiteral("flaky"), theme.flaky);
        else
            paintOutcome(*painter, symbol, m_model.listing()->snapshot().test(m_model.getRecord(index.row())).outcome,
                         theme);
        break;
    }
    case Column::Name:
        paintRowText(*painter, option, contentRect, m_model.makeRowText(index.row()), option.font);
        break;
    case Column::History: createHistoryStrip(index.row(), option.rect).paint(*painter, theme); break;
    default:
        paintLabel(*painter, contentRect, index.data().toString(), theme.muted,
                   Qt::Alignment(index.data(Qt::TextAlignmentRole).toInt()), Qt::ElideMiddle);
    }
    painter->restore();
}

bool TestDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                             const QModelIndex &index)
{
    if (event->type() != QEvent::ToolTip || !index.isValid())
        return false;
    QString tip = index.data().toString();
    if (m_model.isHeader(index.row()) || Column(index.column()) == Column::Name) {
        tip = m_model.makeRowText(index.row()).joinParts(u"\n");
    } else if (Column(index.column()) == Column::History) {
        const HistoryStrip strip = createHistoryStrip(index.row(), option.rect);
        if (const RecordId record = strip.findRecordAt(event->pos()); record != RecordId::None)
            tip = strip.describeRecord(record);
    }
    QToolTip::showText(event->globalPos(), formatPlainToolTip(tip), view);
    return true;
}

} // namespace assay
