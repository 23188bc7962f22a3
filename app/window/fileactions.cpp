#include "fileactions.h"

#include "model/ci/download.h"
#include "model/export/export.h"
#include "model/presentation/diagnostictext.h"
#include "model/presentation/pathtext.h"
#include "model/sources/attachments.h"
#include "sampleproject.h"
#include "views/widgets/common/theme.h"

#include <QClipboard>
#include <QDir>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>

namespace assay {

FileActions::FileActions(Workspace &workspace, ResultsController &results, Settings &settings, QWidget *window)
    : QObject(window), m_workspace(workspace), m_results(results), m_settings(settings), m_window(window),
      m_menu(new QMenu(tr("&File"), window)), m_openMenu(new QMenu(tr("Open"), window))
{
    m_menu->addAction(tr("&Open Folder…"), QKeySequence::Open, this, [this] { promptForDirectory(false); });
    m_menu->addAction(tr("Open &Files…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, [this] { promptForFiles(false); });
    m_menu->addAction(tr("Open &URL from Clipboard"), QKeySequence::Paste, this, [this] {
        const QString url = QGuiApplication::clipboard()->text().trimmed();
        if (ci::isWebUrl(url))
            openPaths({ci::removeUrlCredentials(url)});
        else
            emit m_workspace.messageRequested(tr("Copy the URL of a CI run or a pull request first."));
    });
    m_recentMenu = m_menu->addMenu(tr("Open &Recent"));
    m_menu->addAction(tr("&History…"), Qt::CTRL | Qt::SHIFT | Qt::Key_H, this, &FileActions::historyRequested);
    m_menu->addAction(tr("Open the &Sample"), this, &FileActions::openSample);
    m_menu->addSeparator();
    m_actionsRequiringPaths << m_menu->addAction(tr("&Add Folder…"), this, [this] { promptForDirectory(true); });
    m_actionsRequiringPaths << m_menu->addAction(tr("A&dd Files…"), this, [this] { promptForFiles(true); });
    m_openMenu->addActions(m_menu->actions());
    m_openMenu->setIcon(createSymbolIcon(QStringLiteral("open")));

    m_menu->addSeparator();
    m_actionsRequiringPaths << m_menu->addAction(tr("Re&load"), Qt::Key_F5, &results.session(), &Session::reload);
    m_watchAction = m_menu->addAction(createSymbolIcon(QStringLiteral("watch")), tr("&Watch"), Qt::SHIFT | Qt::Key_F5,
                                      this, [this](bool checked) {
                                          LoadOptions options = m_results.options();
                                          options.watch = checked;
                                          m_results.session().setOptions(options);
                                      });
    m_watchAction->setCheckable(true);
    m_watchAction->setToolTip(tr("Follow the files as tests run"));
    m_actionsRequiringPaths << m_menu->addAction(tr("&Close Results"), Qt::CTRL | Qt::Key_W, this,
                                                 [this] { openPaths({}); });
    m_menu->addSeparator();
    m_exportAction = m_menu->addAction(createSymbolIcon(QStringLiteral("export")), tr("&Export…"));
    m_exportAction->setShortcut(Qt::CTRL | Qt::Key_E);
    m_exportAction->setToolTip(tr("Save a report to share"));
    m_menu->addAction(tr("&Import Notes…"), this, [this] { importOrExportNotes(true); });
    m_menu->addAction(tr("Export &Notes…"), this, [this] { importOrExportNotes(false); });
    m_menu->addSeparator();
    m_menu->addAction(tr("&Preferences…"), Qt::CTRL | Qt::Key_Comma, &workspace, &Workspace::preferencesRequested);
    m_menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, window, &QWidget::close);

    connect(m_recentMenu, &QMenu::aboutToShow, this, &FileActions::populateRecentMenu);
    connect(&results, &ResultsController::changed, this, &FileActions::updateActions);
    updateActions();
}

void FileActions::updateActions()
{
    const LoadOptions &options = m_results.options();
    for (QAction *action : std::as_const(m_actionsRequiringPaths))
        action->setEnabled(options.hasInput());
    m_watchAction->setChecked(options.watch);
    m_exportAction->setEnabled(m_workspace.triage() && !m_results.isLoading());
}

void FileActions::open(LoadOptions options)
{
    m_sampleJob.cancel();
    if (!isSample(options)) {
        m_settings.addRecentPaths(options.paths);
        options.historyPath = m_historyPath;
    }
    emit resultsReplaced();
    m_results.open(options);
    updateActions();
}

void FileActions::openPaths(const QStringList &paths)
{
    open({.paths = paths, .watch = m_watchAction->isChecked()});
}

void FileActions::openStoredRun(qint64 id)
{
    open({.storedRunId = id});
}

void FileActions::openSample()
{
    if (m_sample)
        return openPaths({m_sample->resultsPath()});
    m_sampleJob.start([](Task &task) { return std::make_shared<const SampleProject>(task); },
                      [this](std::shared_ptr<const SampleProject> sample) {
                          if (const QString error = sample->errorString(); !error.isEmpty())
                              return emit m_workspace.messageRequested(error);
                          m_sample = std::move(sample);
                          openPaths({m_sample->resultsPath()});
                      });
}

bool FileActions::isSample(const LoadOptions &options) const
{
    return m_sample && options.paths == QStringList(m_sample->resultsPath());
}

bool FileActions::canAddPaths() const
{
    const LoadOptions &options = m_results.options();
    const bool foundNothing = !m_workspace.triage() && !m_results.isLoading() && !options.watch;
    return !options.paths.isEmpty() && !foundNothing && !isSample(options);
}

void FileActions::addPaths(const QStringList &paths)
{
    // A single URL replaces the results, because only then does it get its baseline.
    if (!canAddPaths() || (paths.size() == 1 && ci::isWebUrl(paths[0])))
        return openPaths(paths);
    LoadOptions options = m_results.options();
    options.paths << paths;
    options.paths.removeDuplicates();
    m_settings.addRecentPaths(paths);
    m_results.open(options);
}

QString FileActions::getInitialDirectory()
{
    const QStringList recent = m_settings.recentPaths();
    return recent.isEmpty() ? QString() : QFileInfo(recent.first()).path();
}

void FileActions::promptForDirectory(bool shouldAdd)
{
    if (const QString directory =
            QFileDialog::getExistingDirectory(m_window, tr("Open a Folder of Results"), getInitialDirectory());
        !directory.isEmpty())
        shouldAdd ? addPaths({directory}) : openPaths({directory});
}

void FileActions::promptForFiles(bool shouldAdd)
{
    if (const QStringList files =
            QFileDialog::getOpenFileNames(m_window, tr("Open Result Files or Archives"), getInitialDirectory());
        !files.isEmpty())
        shouldAdd ? addPaths(files) : openPaths(files);
}

void FileActions::populateRecentMenu()
{
    m_recentMenu->clear();
    const QStringList recent = m_settings.recentPaths();
    for (const QString &path : recent)
        m_recentMenu->addAction(formatPathOrUrl(path).replace(u'&', QStringLiteral("&&")), this,
                                [this, path] { openPaths({path}); });
    m_recentMenu->addSeparator();
    m_recentMenu->addAction(tr("&Clear the List"), this, [this] { m_settings.clearRecentPaths(); })
        ->setEnabled(!recent.isEmpty());
}

void FileActions::importOrExportNotes(bool isImport)
{
    const QString nameFilter = tr("Notes (*.json)");
    const QString path = isImport ? QFileDialog::getOpenFileName(m_window, tr("Import Notes"), {}, nameFilter)
                                  : QFileDialog::getSaveFileName(m_window, tr("Export Notes"),
                                                                 QStringLiteral("assay-notes.json"), nameFilter);
    if (path.isEmpty())
        return;
    NoteStore &store = m_workspace.noteStore();
    const bool overwritesInput =
        !isImport && m_results.analysis() && isInputFile(*m_results.analysis()->snapshot, path);
    const QString error = overwritesInput
                              ? tr("%1 is one of the open result files.").arg(QDir::toNativeSeparators(path))
                              : formatErrorMessage(isImport ? store.importFromFile(path) : store.exportToFile(path));
    if (error.isEmpty())
        return emit m_workspace.messageRequested(isImport ? tr("Imported the notes.") : tr("Exported the notes."));
    QMessageBox box(QMessageBox::Warning, isImport ? tr("Import Notes") : tr("Export Notes"), error, QMessageBox::Ok,
                    m_window);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace assay
