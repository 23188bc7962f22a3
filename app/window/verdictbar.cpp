#include "verdictbar.h"

#include "model/presentation/display.h"
#include "model/presentation/history/historytext.h"
#include "model/presentation/statustext.h"
#include "views/widgets/common/indicators.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

#include <algorithm>

namespace assay {
namespace {

QFont createVerdictFont(const QFont &font)
{
    return createBoldFont(font, 1.45);
}

/// A count of failures, drawn as a pill in the color of its classification.
class CountButton : public QToolButton {
public:
    CountButton(Classification classification, QWidget *parent) : QToolButton(parent), m_classification(classification)
    {
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setFont(createBoldFont(font()));
        hide();
    }

    QSize sizeHint() const override { return fontMetrics().size(Qt::TextShowMnemonic, text()) + QSize(20, 6); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme theme = Theme::fromPalette(palette());
        const QColor color =
            std::array{theme.failed, palette().color(QPalette::Text), theme.flaky}[size_t(m_classification)];
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(palette().highlight(), 2)
                                  : QPen(applyOpacity(color, underMouse() ? 1 : 0.45)));
        painter.setBrush(isChecked() ? color : palette().color(QPalette::Base));
        const QRectF outline = QRectF(rect()).adjusted(1, 1, -1, -1);
        painter.drawRoundedRect(outline, outline.height() / 2, outline.height() / 2);
        painter.setPen(isChecked() ? palette().color(QPalette::Base) : color);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextHideMnemonic,
                         fontMetrics().elidedText(text(), Qt::ElideRight, width() - 8, Qt::TextShowMnemonic));
    }

private:
    Classification m_classification;
};

constexpr auto countQueryProperty = "query";
constexpr int textLeft = 53;

} // namespace

VerdictBar::VerdictBar(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 8);
    layout->setSpacing(4);
    // The indent shrinks before the buttons do.
    layout->addSpacerItem(new QSpacerItem(48, 0, QSizePolicy::Maximum));
    for (size_t index = 0; index < m_countButtons.size(); ++index) {
        QToolButton *button = m_countButtons[index] = new CountButton(Classification(index), this);
        layout->addWidget(button, 0, Qt::AlignBottom);
        connect(button, &QToolButton::clicked, this, [this, button](bool isChecked) {
            emit queryRequested(isChecked ? button->property(countQueryProperty).toString() : QString());
        });
    }
    layout->addStretch();
}

void VerdictBar::updateCountButtons(const Triage &triage, bool isLoading)
{
    std::array<bool, 3> isVisible{};
    for (ClassificationLabel &label : describeClassifications(triage, triage.failures.counts())) {
        QToolButton *button = m_countButtons[size_t(label.classification)];
        button->setText(label.text.replace(u'&', QStringLiteral("&&")));
        button->setProperty(countQueryProperty, label.query);
        button->setToolTip(tr("Search for %1").arg(label.query));
        isVisible[size_t(label.classification)] = !isLoading;
    }
    for (size_t index = 0; index < m_countButtons.size(); ++index)
        m_countButtons[index]->setVisible(isVisible[index]);
    setActiveQuery(m_activeQuery);
    setFixedHeight(sizeHint().height());
}

void VerdictBar::setActiveQuery(const QString &query)
{
    m_activeQuery = query;
    for (QToolButton *button : m_countButtons)
        button->setChecked(button->property(countQueryProperty) == query);
}

void VerdictBar::updateVerdict(const Triage &triage, const RunStatistics &statistics, bool isLoading)
{
    const Run &run = triage.snapshot().runs[triage.run];
    const Totals &totals = run.totals;
    const RunVerdict &verdict = triage.verdicts[triage.run];
    // Files that are still loading can contain failures, and can be the jobs that appear to be missing.
    const bool isProvisional = isLoading && totals.failed == 0 && verdict.problemCount == 0;
    m_status = isProvisional ? RunStatus::Empty : verdict.status;
    if (totals.failed > 0 || m_status == RunStatus::Incomplete || isLoading)
        setText(tr("%1 failed of %2").arg(formatCount(totals.failed), formatCount(totals.testCount())));
    else if (totals.passed > 0)
        setText(tr("%Ln test(s) passed", nullptr, totals.passed));
    else
        setText(totals.skipped > 0 ? tr("Every test was skipped") : tr("No tests"));

    const QStringList reasons = isLoading ? QStringList() : describeIncompleteness(verdict);
    QStringList remarks = reasons;
    if (isLoading)
        remarks = {tr("so far")};
    else if (statistics.newCauses > 0)
        remarks.prepend(tr("%Ln cause(s), %1 new", nullptr, statistics.causes).arg(formatCount(statistics.newCauses)));
    else if (statistics.causes > 0)
        remarks.prepend(tr("%Ln cause(s)", nullptr, statistics.causes));
    m_summary = remarks.join(u" · ");

    QStringList parts = {run.title,
                         run.platform,
                         run.configuration,
                         run.branch,
                         run.commit.left(8),
                         formatDuration(run.durationMs),
                         run.started.toDisplayString()};
    parts.removeAll(QString());
    parts.removeDuplicates();
    if (run.isStored() && run.storedId != 0) // A downloaded baseline is not in the history.
        parts.prepend(run.isSample() ? tr("An excerpt from the history") : tr("From the history"));
    updateCountButtons(triage, isLoading);
    m_runDetails = parts;
    setAccessibleDescription(m_summary + QStringLiteral(". ") + parts.join(u" · "));
    setToolTip(formatPlainToolTip((reasons + parts).join(u'\n')));
    update();
}

/// Returns the rectangle of the text below the verdict, which is higher than one line if the summary wraps.
QRect VerdictBar::computeDetailsRect() const
{
    constexpr int maxLineCount = 3;
    const int lineHeight = fontMetrics().height();
    QRect rect(textLeft, 10 + QFontMetrics(createVerdictFont(font())).height(), width() - textLeft - 10, 0);
    const int summaryHeight = fontMetrics().boundingRect(rect, Qt::TextWordWrap, m_summary).height();
    rect.setHeight(
        std::clamp(summaryHeight, lineHeight, lineHeight + (maxLineCount - 1) * fontMetrics().lineSpacing()));
    return rect;
}

void VerdictBar::resizeEvent(QResizeEvent * /*event*/)
{
    // Queued, because the layout misses a resize that happens during the first resize event.
    QMetaObject::invokeMethod(this, [this] { setFixedHeight(sizeHint().height()); }, Qt::QueuedConnection);
}

QSize VerdictBar::sizeHint() const
{
    const bool hasCounts = !std::ranges::all_of(m_countButtons, &QWidget::isHidden);
    return {300,
            computeDetailsRect().bottom() + 11 + (hasCounts ? m_countButtons.front()->sizeHint().height() + 2 : 0)};
}

void VerdictBar::paintEvent(QPaintEvent * /*event*/)
{
    const Theme theme = Theme::fromPalette(palette());
    const QColor color = theme.statusColor(m_status);
    QPainter painter(this);
    painter.fillRect(rect(), applyOpacity(color, 0.1));
    painter.fillRect(0, height() - 1, width(), 1, applyOpacity(color, 0.25));
    const QRect detailsRect = computeDetailsRect();
    paintStatus(painter, QRect(12, (detailsRect.top() + fontMetrics().height() - 20) / 2, 30, 30), m_status, theme);

    // A summary that does not fit beside the verdict starts the second line, which omits the details that do not fit.
    const QFontMetrics verdictMetrics(createVerdictFont(font()));
    const int baseline = 9 + verdictMetrics.ascent();
    const int summaryLeft = textLeft + verdictMetrics.horizontalAdvance(text()) + 12;
    const int summaryWidth = fontMetrics().horizontalAdvance(m_summary);
    const bool isSummaryBelow = !m_summary.isEmpty() && summaryLeft + summaryWidth > detailsRect.right();
    painter.setPen(palette().color(QPalette::Text));
    if (isSummaryBelow)
        painter.drawText(detailsRect, Qt::TextWordWrap, m_summary);
    else
        painter.drawText(summaryLeft, baseline, m_summary);

    const QRect remainingRect = detailsRect.adjusted(isSummaryBelow ? summaryWidth + 12 : 0, 0, 0, 0);
    QStringList details = m_runDetails;
    while (details.size() > (isSummaryBelow ? 0 : 1) &&
           fontMetrics().horizontalAdvance(details.join(u" · ")) >= remainingRect.width())
        details.removeLast();
    painter.setPen(theme.muted);
    painter.drawText(remainingRect, Qt::TextSingleLine,
                     fontMetrics().elidedText(details.join(u" · "), Qt::ElideRight, remainingRect.width()));
    painter.setFont(createVerdictFont(font()));
    painter.setPen(color);
    painter.drawText(textLeft, baseline, verdictMetrics.elidedText(text(), Qt::ElideRight, detailsRect.width()));
}

} // namespace assay
