#include "headerindicators.h"

#include "model/presentation/statustext.h"
#include "views/widgets/common/badgecolor.h"
#include "views/widgets/common/indicators.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace assay {
namespace {

constexpr int badgeGap = 4;
constexpr int historyMargin = 3;

} // namespace

OutcomeIndicator::OutcomeIndicator(QWidget *parent) : QWidget(parent)
{
    setFixedSize(20, QFontMetrics(createBoldFont(font(), 1.15)).height());
}

void OutcomeIndicator::setOutcome(Outcome outcome)
{
    m_outcome = outcome;
    setAccessibleName(getOutcomeLabel(outcome));
    setToolTip(formatPlainToolTip(getOutcomeLabel(outcome)));
    update();
}

void OutcomeIndicator::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintOutcome(painter, rect(), m_outcome, Theme::fromPalette(palette()));
}

void BadgeRow::setBadges(bool isNew, bool isFlaky, bool isKnown)
{
    m_labels = {isNew ? tr("NEW") : QString(), isFlaky ? tr("FLAKY") : QString(), isKnown ? tr("KNOWN") : QString()};
    int width = 0;
    for (const QString &label : std::as_const(m_labels))
        width += label.isEmpty() ? 0 : badgeGap + computeBadgeWidth(font(), label);
    setFixedSize(width, QFontMetrics(createBoldFont(font(), 1.15)).height());
    setAccessibleName(m_labels.join(u' ').simplified());
    setVisible(width > 0);
    update();
}

void BadgeRow::paintEvent(QPaintEvent * /*event*/)
{
    const Theme theme = Theme::fromPalette(palette());
    constexpr Badge::Kind kinds[] = {Badge::Kind::New, Badge::Kind::Flaky, Badge::Kind::Known};
    QPainter painter(this);
    int left = badgeGap;
    for (qsizetype kind = 0; kind < m_labels.size(); ++kind) {
        if (!m_labels[kind].isEmpty())
            left += badgeGap + paintBadge(painter, rect().adjusted(left, 0, 0, 0), m_labels[kind],
                                          getBadgeColor(kinds[kind], theme));
    }
}

HistoryIndicator::HistoryIndicator(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("History"));
    setAccessibleDescription(tr("The left and right keys show this test in an earlier or a later run."));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void HistoryIndicator::setSelectedTest(const SelectedTest &selectedTest)
{
    constexpr size_t maxRuns = 20;
    m_selectedTest = selectedTest;
    const size_t runs = selectedTest ? std::min(selectedTest.snapshot().runs.size(), maxRuns) : 0;
    setFixedSize(int(runs) * HistoryStrip::cellWidth + 2 * historyMargin, 24);
    setVisible(runs > 1);
    update();
}

HistoryStrip HistoryIndicator::createStrip() const
{
    return {m_selectedTest.snapshot(), m_selectedTest.record, rect().adjusted(historyMargin, 0, -historyMargin, -2)};
}

bool HistoryIndicator::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || !m_selectedTest)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const RecordId record = createStrip().findRecordAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       record == RecordId::None ? QString() : formatPlainToolTip(createStrip().describeRecord(record)),
                       this);
    return true;
}

void HistoryIndicator::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Theme theme = Theme::fromPalette(palette());
    createStrip().paint(painter, theme);
    if (hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme.accent);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
}

void HistoryIndicator::mousePressEvent(QMouseEvent *event)
{
    const RecordId record = createStrip().findRecordAt(event->position().toPoint());
    if (event->button() == Qt::LeftButton && record != RecordId::None)
        emit recordRequested(record);
}

void HistoryIndicator::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) ||
        event->modifiers().testFlag(Qt::AltModifier)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const Snapshot &snapshot = m_selectedTest.snapshot();
    const qint64 step = event->key() == Qt::Key_Left ? -1 : 1;
    for (auto run = qint64(snapshot.getRunId(m_selectedTest.record)) + step;
         run >= 0 && size_t(run) < snapshot.runs.size(); run += step) {
        const RecordId record = snapshot.findRecordInRun(snapshot.records[m_selectedTest.record].series, RunId(run));
        if (record != RecordId::None) {
            emit recordRequested(record);
            return;
        }
    }
}

} // namespace assay
