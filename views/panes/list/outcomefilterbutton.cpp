#include "outcomefilterbutton.h"

#include "model/presentation/display.h"
#include "views/widgets/common/indicators.h"

#include <QPainter>

namespace assay {

OutcomeFilterButton::OutcomeFilterButton(OutcomeFilter outcomeFilter, QWidget *parent)
    : QAbstractButton(parent), m_outcomeFilter(outcomeFilter)
{
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(this, &OutcomeFilterButton::toggled, this, [this] { setCount(m_count); });
    setCount(0);
}

void OutcomeFilterButton::setCount(int count)
{
    m_count = count;
    switch (m_outcomeFilter) {
    case OutcomeFilter::Failed: setText(tr("%Ln failed", nullptr, count)); break;
    case OutcomeFilter::New: setText(tr("%Ln new", nullptr, count)); break;
    case OutcomeFilter::Flaky: setText(tr("%Ln flaky", nullptr, count)); break;
    case OutcomeFilter::Skipped: setText(tr("%Ln skipped", nullptr, count)); break;
    case OutcomeFilter::Passed: setText(tr("%Ln passed", nullptr, count)); break;
    }
    setToolTip(tr("%1: click to show only these").arg(text()));
    setVisible(count > 0 || isChecked());
    updateGeometry();
}

void OutcomeFilterButton::setHasLabel(bool hasLabel)
{
    m_hasLabel = hasLabel;
    updateGeometry();
}

int OutcomeFilterButton::computeWidth(bool hasLabel) const
{
    return fontMetrics().horizontalAdvance(hasLabel ? text() : formatCount(m_count)) + 32;
}

QSize OutcomeFilterButton::sizeHint() const
{
    return {computeWidth(m_hasLabel), fontMetrics().height() + 10};
}

QSize OutcomeFilterButton::minimumSizeHint() const
{
    return {computeWidth(false), sizeHint().height()};
}

void OutcomeFilterButton::paintEvent(QPaintEvent * /*event*/)
{
    const Theme theme = Theme::fromPalette(palette());
    const Outcome outcome = m_outcomeFilter == OutcomeFilter::Passed    ? Outcome::Passed
                            : m_outcomeFilter == OutcomeFilter::Skipped ? Outcome::Skipped
                                                                        : Outcome::Failed;
    const QColor color = m_outcomeFilter == OutcomeFilter::Flaky ? theme.flaky : theme.getOutcomeColor(outcome);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme.accent, 2) : QPen(isChecked() ? color : theme.border));
    painter.setBrush(applyOpacity(color, isChecked() ? 0.18 : underMouse() ? 0.08 : 0));
    const QRectF buttonRect = QRectF(rect()).adjusted(1, 1, -1, -1);
    painter.drawRoundedRect(buttonRect, buttonRect.height() / 2, buttonRect.height() / 2);

    const QRect symbol(6, (height() - 14) / 2, 14, 14);
    if (m_outcomeFilter == OutcomeFilter::New || m_outcomeFilter == OutcomeFilter::Flaky)
        paintSymbol(painter, symbol,
                    m_outcomeFilter == OutcomeFilter::New ? QStringLiteral("new") : QStringLiteral("flaky"), color);
    else
        paintOutcome(painter, symbol, outcome, theme);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(rect().adjusted(23, 0, 0, 0), Qt::AlignVCenter,
                     width() >= computeWidth(true) ? text() : formatCount(m_count));
}

} // namespace assay
