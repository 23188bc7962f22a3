#include "statusline.h"

#include "views/widgets/common/theme.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace assay {

StatusLine::StatusLine(Workspace &workspace, ResultsController &results, QWidget *parent)
    : QStatusBar(parent), m_results(results), m_statusLabel(new QLabel(this)), m_progress(new QProgressBar(this)),
      m_cancel(new QToolButton(this)), m_problems(new QToolButton(this))
{
    setSizeGripEnabled(false);
    m_statusLabel->setTextFormat(Qt::PlainText);
    m_statusLabel->setIndent(6);
    m_statusLabel->setForegroundRole(QPalette::PlaceholderText);
    m_statusLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setAccessibleName(tr("Loading"));
    m_progress->setFixedSize(180, 8);
    m_progress->setTextVisible(false);
    m_cancel->setText(tr("Cancel"));
    m_cancel->setAutoRaise(true);
    m_problems->setIcon(createSymbolIcon(QStringLiteral("warning")));
    m_problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_problems->setAutoRaise(true);
    addWidget(m_statusLabel, 1);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_progress, m_cancel, m_problems}) {
        addPermanentWidget(widget);
        widget->hide();
    }
    // A fixed height prevents the panes from resizing when a button is shown or hidden.
    setFixedHeight(m_problems->sizeHint().height() + 4);

    m_progressTimer.setInterval(50);
    connect(&m_progressTimer, &QTimer::timeout, this, &StatusLine::updateProgress);
    connect(m_cancel, &QToolButton::clicked, &results.session(), &Session::cancel);
    connect(m_problems, &QToolButton::clicked, this, &StatusLine::problemsRequested);
    connect(&results, &ResultsController::changed, this, &StatusLine::onResultsChanged);
    connect(&workspace, &Workspace::messageRequested, this,
            [this](const QString &message) { showMessage(message, 6000); });
}

void StatusLine::setProblemSummary(const QString &summary)
{
    m_problems->setText(summary);
    m_problems->setVisible(!summary.isEmpty());
}

void StatusLine::onResultsChanged()
{
    const bool isLoading = m_results.isLoading();
    m_progress->setVisible(isLoading);
    m_cancel->setVisible(isLoading);
    isLoading ? m_progressTimer.start() : m_progressTimer.stop();
    updateProgress();

    QStringList parts;
    if (isLoading) {
        parts << tr("Loading…");
    } else if (const AnalysisPtr &analysis = m_results.analysis()) {
        const Snapshot &snapshot = *analysis->snapshot;
        int openedCount = 0;
        int fileCount = 0;
        for (const Run &run : snapshot.runs) {
            openedCount += !run.isStored();
            fileCount += run.isStored() ? 0 : int(run.files.size());
        }
        if (openedCount > 0)
            parts << tr("%Ln run(s)", nullptr, openedCount) << tr("%Ln file(s)", nullptr, fileCount)
                  << tr("%Ln result(s)", nullptr, snapshot.totals.testCount());
        if (const int storedCount = int(snapshot.runs.size()) - openedCount; storedCount > 0)
            parts << tr("%Ln earlier run(s)", nullptr, storedCount);
        if (m_results.options().watch)
            parts << tr("watching for changes");
    }
    m_statusLabel->setText(parts.join(u" · "));
}

void StatusLine::updateProgress()
{
    constexpr int steps = 1000;
    m_progress->setMaximum(steps);
    m_progress->setValue(int(std::max(0.0, m_results.session().progress()) * steps));
}

} // namespace assay
