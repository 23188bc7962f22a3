#include "filterbar.h"

#include "model/presentation/diagnostictext.h"
#include "model/presentation/display.h"
#include "views/widgets/common/theme.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace assay {

FilterBar::FilterBar(QWidget *parent) : QWidget(parent)
{
    auto *clear = new QToolButton(this);
    m_clearButton = clear;
    clear->setText(tr("Show All"));
    clear->setToolTip(tr("Clear the search and the filters (Esc)"));
    clear->setAutoRaise(true);
    connect(clear, &QToolButton::clicked, this, &FilterBar::clearRequested);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 1);
    layout->addStretch();
    layout->addWidget(clear);
    hide();
}

void FilterBar::updateSummary(const Listing *listing, bool isSearching)
{
    const QString filterDescription = listing ? describeFilter(listing->request.filter) : QString();
    setVisible(!filterDescription.isEmpty());
    if (isHidden())
        return;
    QStringList parts = {
        tr("Showing %1 of %2")
            .arg(formatCount(qint64(listing->matchedCount)), formatCount(qint64(listing->unfilteredCount))),
        filterDescription};
    if (const QString error = formatOptionalDiagnostic(listing->query.error()); !error.isEmpty())
        parts.insert(1, error);
    if (isSearching)
        parts << tr("searching messages, traces and logs…");
    setAccessibleName(parts.join(u" · "));
    update();
}

void FilterBar::paintEvent(QPaintEvent * /*event*/)
{
    const Theme theme = Theme::fromPalette(palette());
    QPainter painter(this);
    painter.fillRect(rect(), applyOpacity(theme.accent, 0.1));
    painter.fillRect(0, 0, width(), 1, theme.border);
    const QRect line(12, 0, m_clearButton->x() - 16, height());
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(accessibleName(), Qt::ElideRight, line.width()));
}

} // namespace assay
