#include "cirunbar.h"

#include "model/export/common/sourcelink.h"
#include "model/presentation/diagnostictext.h"
#include "model/session/urlpaths.h"
#include "resultscontroller.h"
#include "views/dialogs/tokendialog.h"
#include "views/widgets/common/theme.h"

#include <QDesktopServices>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include <algorithm>
#include <ranges>

namespace assay {

namespace {

constexpr int maxMenuItemCount = 300;

/// Converts an untrusted `name` to the text of an action.
QString formatActionText(const QString &name)
{
    return toSingleLine(name.toStdString(), 80).replace(u'&', QStringLiteral("&&"));
}

/// Makes `action` a link. It is disabled unless `url` is a web URL.
void setLinkTarget(QAction &action, const QString &name, const QString &url)
{
    action.setText(formatActionText(name) + QStringLiteral(" ↗"));
    action.setIconText(formatActionText(name).replace(QStringLiteral("&&"), QStringLiteral("&")) +
                       QStringLiteral(" ↗"));
    action.setData(QUrl(url));
    action.setToolTip(formatPlainToolTip(url));
    action.setEnabled(isHttpUrl(url));
}

QAction *addLinkAction(QWidget &parent)
{
    QAction *action = parent.addAction(QString());
    QObject::connect(action, &QAction::triggered, action,
                     [action] { QDesktopServices::openUrl(action->data().toUrl()); });
    return action;
}

} // namespace

CiRunBar::CiRunBar(ResultsController &results, QAction &watchAction, QWidget *window)
    : QToolBar(tr("CI run"), window), m_results(results), m_status(new QLabel(this))
{
    setAccessibleName(windowTitle());
    setMovable(false);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({16, 16});
    toggleViewAction()->setVisible(false);
    m_runLink = addLinkAction(*this);
    m_baselineLink = addLinkAction(*this);
    m_jobs = addMenuButton(tr("Jobs"), &CiRunBar::populateJobMenu);
    m_skippedArtifacts = addMenuButton({}, &CiRunBar::populateSkippedMenu);
    m_jobs->setIcon(createSymbolIcon(QStringLiteral("reveal")));
    m_skippedArtifacts->setIcon(createSymbolIcon(QStringLiteral("save")));
    m_baseRuns = addAction(tr("Download Earlier Runs…"), this, &CiRunBar::promptForBaseRunCount);
    m_baseRuns->setToolTip(tr("Add the base branch's last runs to the history, to find flaky tests"));
    m_token = addAction(tr("Enter a Token…"), this, &CiRunBar::promptForToken);
    m_status->setTextFormat(Qt::PlainText);
    m_status->setForegroundRole(QPalette::PlaceholderText);
    m_status->setContentsMargins(8, 0, 8, 0);
    m_status->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_status->setMinimumWidth(1); // A long message is clipped instead of moving the buttons to the overflow menu.
    m_watch = addAction(tr("Follow the Run"), &watchAction, &QAction::trigger);
    addWidget(m_status);
    for (QAction *action : {m_baseRuns, m_token})
        action->setIconText(action->text());
    for (QToolButton *button : findChildren<QToolButton *>())
        button->setFocusPolicy(Qt::TabFocus);

    connect(&results, &ResultsController::changed, this, &CiRunBar::updateActions);
    connect(&results.session(), &Session::loadingChanged, this, [this](bool isLoading) {
        const std::optional<ci::TokenRequest> &request = m_results.session().urlDownloads().tokenRequest;
        if (!isLoading && request && !m_declinedAccounts.contains(request->account))
            promptForToken();
    });
    updateActions();
}

QAction *CiRunBar::addMenuButton(const QString &text, void (CiRunBar::*populateMenu)(QMenu &))
{
    auto *menu = new QMenu(text, this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, populateMenu] {
        menu->clear();
        (this->*populateMenu)(*menu);
    });
    addAction(menu->menuAction());
    qobject_cast<QToolButton *>(widgetForAction(menu->menuAction()))->setPopupMode(QToolButton::InstantPopup);
    return menu->menuAction();
}

void CiRunBar::updateActions()
{
    const LoadOptions &options = m_results.options();
    const UrlDownloads &urls = m_results.session().urlDownloads();
    // The bar stays in place during a load, so that the panes do not move.
    setVisible(std::ranges::any_of(options.paths, ci::isWebUrl));
    setEnabled(!m_results.session().isLoading());
    const ci::Download download = urls.downloads.empty() ? ci::Download() : urls.downloads.back();
    const QString url = urls.downloads.empty() ? options.paths.value(options.paths.size() - 1) : download.run.webUrl;
    setLinkTarget(*m_runLink, urls.downloads.empty() ? url : download.run.title, url);
    m_baselineLink->setVisible(!download.baseRuns.empty());
    if (!download.baseRuns.empty())
        setLinkTarget(*m_baselineLink, tr("Baseline: %1").arg(download.baseRuns[0].title), download.baseRuns[0].webUrl);
    m_jobs->setVisible(!download.run.jobs.empty());
    m_baseRuns->setVisible(!download.baseRuns.empty());
    m_token->setVisible(urls.tokenRequest.has_value());
    m_watch->setVisible(urls.mayChange && !options.watch);

    int skippedCount = 0;
    QStringList messages;
    for (const ci::Download &each : urls.downloads) {
        skippedCount += int(each.run.skippedArtifacts.size());
        for (const Diagnostic &notice : each.notices)
            messages << formatDiagnostic(notice);
        if (!each.run.isFinished)
            messages << (options.watch ? tr("Following the run until it finishes.") : tr("The run is in progress."));
    }
    m_skippedArtifacts->setText(tr("%Ln artifact(s) skipped", nullptr, skippedCount));
    m_skippedArtifacts->setVisible(skippedCount > 0);
    messages.removeDuplicates();
    m_status->setText(m_results.session().isLoading() ? tr("Downloading…") : messages.join(u' '));
    m_status->setToolTip(messages.isEmpty() ? QString() : formatPlainToolTip(messages.join(u'\n')));
}

void CiRunBar::populateJobMenu(QMenu &menu)
{
    for (const ci::Download &download : m_results.session().urlDownloads().downloads) {
        menu.addSeparator();
        std::vector<ci::JobPage> jobs = download.run.jobs;
        std::ranges::stable_partition(jobs, &ci::JobPage::isFailed);
        for (const ci::JobPage &job : jobs | std::views::take(maxMenuItemCount))
            setLinkTarget(*addLinkAction(menu), job.isFailed ? tr("%1 (failed)").arg(job.name) : job.name, job.webUrl);
    }
}

void CiRunBar::populateSkippedMenu(QMenu &menu)
{
    QStringList names;
    for (const ci::Download &download : m_results.session().urlDownloads().downloads) {
        for (const ci::SkippedArtifact &artifact : download.run.skippedArtifacts) {
            names << artifact.name;
            if (names.size() > maxMenuItemCount)
                continue;
            const QString size = artifact.size > 0 ? u'\t' + locale().formattedDataSize(artifact.size, 0) : QString();
            menu.addAction(tr("Add %1").arg(formatActionText(artifact.name)) + size, this,
                           [this, name = artifact.name] { addArtifacts({name}); });
        }
    }
    if (names.size() > 1) {
        menu.addSeparator();
        menu.addAction(tr("Add All"), this, [this, names] { addArtifacts(names); });
    }
}

void CiRunBar::addArtifacts(const QStringList &names)
{
    LoadOptions options = m_results.options();
    options.addedArtifacts << names;
    m_results.session().setOptions(options);
}

void CiRunBar::promptForBaseRunCount()
{
    auto *dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Download Earlier Runs"));
    dialog->setLabelText(tr("Number of the base branch's last runs to add to the history:"));
    dialog->setIntRange(1, ci::maxBaseRunCount);
    dialog->setIntValue(std::max(m_results.options().baseRunCount, 10));
    connect(dialog, &QInputDialog::intValueSelected, this, [this](int count) {
        LoadOptions options = m_results.options();
        options.baseRunCount = count;
        m_results.session().setOptions(options);
    });
    dialog->open();
}

void CiRunBar::promptForToken()
{
    const std::optional<ci::TokenRequest> &request = m_results.session().urlDownloads().tokenRequest;
    if (!request)
        return;
    auto *dialog = new TokenDialog(*request, window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, &m_results.session(), &Session::reload);
    connect(dialog, &QDialog::rejected, this, [this, account = request->account] { m_declinedAccounts << account; });
    dialog->open();
}

} // namespace assay
