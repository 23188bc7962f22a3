#include "attemptpicker.h"

#include "model/presentation/comparisontext.h"
#include "model/presentation/statustext.h"
#include "views/widgets/charts/drawing.h"
#include "views/widgets/common/indicators.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace assay {
namespace {

constexpr int pickerCellSize = 20;
constexpr int pickerMargin = 8;

} // namespace

AttemptPicker::AttemptPicker(const QString &accessibleName, QWidget *parent) : QWidget(parent)
{
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(pickerCellSize + fontMetrics().height() + 6);
}

void AttemptPicker::setAttempts(SnapshotPtr snapshot, std::vector<AttemptRef> attempts,
                                std::optional<AttemptRef> current)
{
    m_snapshot = std::move(snapshot);
    m_attempts = std::move(attempts);
    m_current = size_t(std::ranges::find(m_attempts, current.value_or(AttemptRef())) - m_attempts.begin());
    setAccessibleDescription(formatCaption());
    update();
}

QRect AttemptPicker::computeCellRect(size_t index) const
{
    const int visibleCount = std::max(1, (width() - 2 * pickerMargin) / pickerCellSize);
    const int first =
        std::clamp(int(m_current) - visibleCount / 2, 0, std::max(0, int(m_attempts.size()) - visibleCount));
    return {pickerMargin + (int(index) - first) * pickerCellSize, 2, pickerCellSize, pickerCellSize};
}

std::optional<size_t> AttemptPicker::findCell(const QPoint &position) const
{
    const int offset = position.x() - computeCellRect(0).left();
    const auto index = size_t(offset / pickerCellSize);
    return offset >= 0 && index < m_attempts.size() ? std::optional(index) : std::nullopt;
}

QString AttemptPicker::describeCell(size_t index) const
{
    return QStringLiteral("%1: %2").arg(formatAttemptName(*m_snapshot, m_attempts[index]),
                                        getOutcomeLabel(resolveAttempt(*m_snapshot, m_attempts[index]).outcome));
}

QString AttemptPicker::formatCaption() const
{
    if (m_current == m_attempts.size())
        return tr("No passing log");
    const bool hasLog = hasLogText(getLogs(*m_snapshot, m_attempts[m_current], LogScope::Test));
    return hasLog ? describeCell(m_current) : tr("%1, no log of its own").arg(describeCell(m_current));
}

bool AttemptPicker::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const std::optional<size_t> cell = findCell(help->pos());
    QToolTip::showText(help->globalPos(), cell ? formatPlainToolTip(describeCell(*cell)) : QString(), this);
    return true;
}

void AttemptPicker::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme theme = Theme::fromPalette(palette());
    for (size_t index = 0; index < m_attempts.size(); ++index) {
        const QRectF cell = computeCellRect(index);
        if (!cell.intersects(rect()))
            continue;
        if (index == m_current) {
            painter.setPen(QPen(hasFocus() ? theme.accent : theme.muted, hasFocus() ? 2 : 1));
            painter.setBrush(applyOpacity(theme.accent));
            painter.drawRoundedRect(cell.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        }
        paintOutcome(painter, cell.adjusted(3, 3, -3, -3), resolveAttempt(*m_snapshot, m_attempts[index]).outcome,
                     theme);
    }
    paintLabel(painter, rect().adjusted(pickerMargin + 2, pickerCellSize + 2, -pickerMargin, -2), formatCaption(),
               hasFocus() ? theme.accent : palette().text().color(), Qt::AlignLeft, Qt::ElideMiddle);
}

void AttemptPicker::mousePressEvent(QMouseEvent *event)
{
    if (const std::optional<size_t> cell = findCell(event->position().toPoint());
        cell && event->button() == Qt::LeftButton)
        emit attemptPicked(m_attempts[*cell]);
}

void AttemptPicker::keyPressEvent(QKeyEvent *event)
{
    const bool isLeft = event->matches(QKeySequence::MoveToPreviousChar);
    if (!isLeft && !event->matches(QKeySequence::MoveToNextChar)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const size_t next = m_current == m_attempts.size() ? 0 : m_current + 1;
    if (const size_t target = isLeft ? m_current - 1 : next; target < m_attempts.size())
        emit attemptPicked(m_attempts[target]);
}

} // namespace assay
