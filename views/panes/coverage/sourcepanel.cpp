#include "sourcepanel.h"

#include "model/analysis/coverage/coveragetree.h"
#include "sourcetable.h"
#include "views/widgets/charts/scrollpositionrestorer.h"
#include "views/widgets/charts/tables.h"
#include "views/widgets/common/checkoutindex.h"
#include "views/widgets/common/workspace.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace assay {
namespace {

/// Returns null if `path` is not in `checkout` or cannot be read.
CoveredSourcePtr readCoveredSource(const Checkout &checkout, const QString &path, std::vector<CoveredLine> lines,
                                   const std::stop_token &stopToken)
{
    constexpr int maxLineLength = 500;
    const QString relativePath = checkout.findFile(path);
    std::optional<QStringList> text = relativePath.isEmpty() ? std::nullopt : checkout.readLines(relativePath);
    if (!text)
        return nullptr;
    CoveredSource source{.relativePath = relativePath, .text = std::move(*text), .lines = std::move(lines)};
    for (QString &line : source.text) {
        if (line.size() > maxLineLength)
            line = line.left(maxLineLength) + u'…';
        source.maxLineLength = std::max(source.maxLineLength, int(line.size() + 3 * line.count(u'\t')));
    }
    source.syntax = highlightSource(relativePath, source.text, stopToken);
    return std::make_shared<CoveredSource>(std::move(source));
}

} // namespace

SourcePanel::SourcePanel(Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_workspace(workspace), m_model(new SourceModel(this)), m_title(new QLabel),
      m_gapButtons(new QWidget), m_notice(new QLabel), m_chooseCheckout(new QPushButton(tr("Choose Checkout…"))),
      m_table(new SourceTable(*m_model)), m_scrollRestorer(new ScrollPositionRestorer(m_table))
{
    m_table->hide();
    installGapKeyFilter(*m_table);
    m_title->setTextFormat(Qt::PlainText);
    m_title->setFont(createBoldFont(font()));
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_notice->setObjectName(QStringLiteral("notice"));
    m_notice->setTextFormat(Qt::PlainText);
    m_notice->setWordWrap(true);
    m_notice->setContentsMargins(14, 0, 14, 8);

    auto *buttons = new QHBoxLayout(m_gapButtons);
    buttons->setContentsMargins({});
    for (const int step : {-1, 1}) {
        auto *button = new QToolButton;
        button->setText(step < 0 ? tr("Previous Gap") : tr("Next Gap"));
        button->setToolTip(step < 0 ? tr("Go to the previous lines that are not wholly covered (P)")
                                    : tr("Go to the next lines that are not wholly covered (N)"));
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this, [this, step] { m_table->goToGap(step); });
        buttons->addWidget(button);
    }
    auto *headerLayout = new QHBoxLayout;
    headerLayout->setContentsMargins(14, 6, 8, 6);
    headerLayout->addWidget(m_title, 1);
    headerLayout->addWidget(m_gapButtons);
    headerLayout->addWidget(m_chooseCheckout);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(headerLayout);
    layout->addWidget(m_notice);
    layout->addWidget(m_table, 1);
    layout->addStretch();

    connect(m_chooseCheckout, &QPushButton::clicked, &workspace, &Workspace::checkoutRequested);
    connect(&CheckoutIndex::getInstance(workspace), &CheckoutIndex::changed, this, &SourcePanel::loadSource);
    connect(m_table, &SourceTable::activated, this, [this](const QModelIndex &index) {
        CheckoutIndex::getInstance(m_workspace).openInEditor(m_model->source()->relativePath, index.row() + 1);
    });
}

void SourcePanel::showFile(const QString &path, std::vector<CoveredLine> lines)
{
    if (std::exchange(m_path, path) != path) {
        m_model->setSource(nullptr);
        m_scrollRestorer->resetPosition();
    }
    m_lines = std::move(lines);
    m_title->setText(path.section(u'/', -1));
    m_title->setToolTip(formatPlainToolTip(path));
    loadSource();
}

bool SourcePanel::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) || !m_table->isVisible())
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    if (key->modifiers() != Qt::NoModifier || (key->key() != Qt::Key_N && key->key() != Qt::Key_P))
        return false;
    if (event->type() == QEvent::KeyPress)
        m_table->goToGap(key->key() == Qt::Key_N ? 1 : -1);
    event->accept();
    return true;
}

void SourcePanel::showEvent(QShowEvent * /*event*/)
{
    if (m_stale)
        loadSource();
}

void SourcePanel::resizeEvent(QResizeEvent * /*event*/)
{
    updateMaximumHeight();
}

void SourcePanel::loadSource()
{
    m_job.cancel();
    m_stale = !isVisible();
    if (m_stale)
        return;
    const CheckoutPtr checkout = CheckoutIndex::getInstance(m_workspace).checkout();
    if (!checkout) {
        showNotice(m_workspace.checkout().isEmpty() ? tr("Choose your checkout to see the source.")
                                                    : tr("Looking through your checkout…"));
        return;
    }
    m_job.start([checkout, path = m_path, lines = m_lines](
                    const std::stop_token &stopToken) { return readCoveredSource(*checkout, path, lines, stopToken); },
                [this](CoveredSourcePtr source) { setSource(std::move(source)); });
}

void SourcePanel::setSource(CoveredSourcePtr source)
{
    if (!source) {
        CheckoutIndex::getInstance(m_workspace).scheduleRescan();
        showNotice(tr("Your checkout has no one readable file that matches this path."));
        return;
    }
    const bool isReload = m_model->source() != nullptr;
    const int row = m_table->currentIndex().row();
    const bool outdated = !m_lines.empty() && m_lines.back().number > source->text.size();
    m_model->setSource(std::move(source));
    m_notice->setText(
        tr("This file is shorter than the one that was measured, so the marks may be on the wrong lines."));
    m_notice->setVisible(outdated);
    m_chooseCheckout->hide();
    m_gapButtons->show();
    m_table->show();
    updateMaximumHeight();
    // Centering the first gap requires the table's final size.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    if (isReload)
        selectWithoutScrolling(*m_table, m_model->index(row));
    else
        m_table->goToGap(1);
}

void SourcePanel::showNotice(const QString &notice)
{
    m_model->setSource(nullptr);
    const QString missed = formatMissedLines(m_lines, 30);
    m_notice->setText((missed.isEmpty() ? tr("Every line ran.") : tr("Missed lines: %1").arg(missed)) + u'\n' + notice);
    m_notice->show();
    m_chooseCheckout->show();
    m_gapButtons->hide();
    m_table->hide();
    updateMaximumHeight();
}

/// Without source, limits the panel to its content height so that the remaining height is allocated to the tree.
void SourcePanel::updateMaximumHeight()
{
    setMaximumHeight(m_table->isHidden() ? std::max(heightForWidth(width()), 0) : QWIDGETSIZE_MAX);
}

} // namespace assay
