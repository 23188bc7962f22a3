#include "historyactions.h"

#include "fileactions.h"
#include "model/presentation/display.h"
#include "model/presentation/history/historytext.h"
#include "views/dialogs/history/historydialog.h"
#include "views/panes/welcome/welcomepage.h"

#include <algorithm>
#include <ranges>

namespace assay {

HistoryActions::HistoryActions(Workspace &workspace, ResultsController &results, FileActions &files,
                               const Settings &settings, WelcomePage &welcome, QWidget *window)
    : QObject(window), m_workspace(workspace), m_results(results), m_files(files), m_settings(settings),
      m_welcome(welcome), m_window(window), m_service({}, formatStoredDiagnostic)
{
    connect(&results, &ResultsController::changed, this, &HistoryActions::recordLoadedRuns);
    connect(&files, &FileActions::resultsReplaced, &m_service, &HistoryService::flushRecording);
    connect(&files, &FileActions::historyRequested, this, &HistoryActions::showDialog);
    connect(&welcome, &WelcomePage::historyRequested, this, &HistoryActions::showDialog);
    connect(&welcome, &WelcomePage::storedRunRequested, &files, &FileActions::openStoredRun);
    connect(&m_service, &HistoryService::listingChanged, this, &HistoryActions::updateRecentProjects);
    connect(&m_service, &HistoryService::errorOccurred, this, &HistoryActions::reportError);
}

void HistoryActions::setPath(const QString &path)
{
    m_files.setHistoryPath(path);
    m_service.setPath(path);
}

qint64 HistoryActions::getSizeLimit() const
{
    return qint64(m_settings.preferences().historyMegabytes) << 20;
}

void HistoryActions::applyPreferences()
{
    m_service.editHistory([limit = getSizeLimit()](HistoryDatabase &history) {
        history.setSizeLimit(limit);
        history.enforceSizeLimit();
    });
}

void HistoryActions::recordLoadedRuns()
{
    // While watching, a runner may still be writing the other files of its run.
    constexpr std::chrono::milliseconds watchDebounce(2000);
    const AnalysisPtr &analysis = m_results.analysis();
    if (!analysis || m_results.isLoading() || analysis != m_results.session().analysis() ||
        m_recordedSnapshot.lock() == analysis->snapshot)
        return;
    m_recordedSnapshot = analysis->snapshot;
    if (const std::optional<HistoryError> &error = analysis->snapshot->historyError)
        return reportError(*error);
    // A manual grouping would store the same files again as other runs.
    const LoadOptions &options = m_results.options();
    const bool isRegrouped =
        options.runs == RunMode::File || !options.edits.merged.isEmpty() || !options.edits.split.isEmpty();
    if (!options.historyPath.isEmpty() && options.storedRunId == 0 && !isRegrouped &&
        m_settings.preferences().recordsHistory)
        m_service.recordRuns(analysis->snapshot, getSizeLimit(),
                             options.watch ? watchDebounce : std::chrono::milliseconds(0), options.baseRunCount > 0);
}

void HistoryActions::showDialog()
{
    auto *dialog = new HistoryDialog(m_service, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &HistoryDialog::runRequested, &m_files, &FileActions::openStoredRun);
    dialog->open();
}

void HistoryActions::updateRecentProjects()
{
    QList<RecentProject> projects;
    const auto newestFirst = m_service.listing().runs | std::views::reverse;
    for (const StoredProject &project : m_service.listing().projects) {
        const auto run = std::ranges::find_if(newestFirst, [&](const StoredRunInfo &stored) {
            return stored.project == project.id && stored.hasDetails;
        });
        if (run != newestFirst.end())
            projects.append(
                {toSingleLine(
                     QStringList{project.name, run->title, formatOutcomes(run->totals)}.join(u" · ").toStdString()),
                 run->id});
    }
    m_welcome.setRecentProjects(projects);
}

void HistoryActions::reportError(const HistoryError &error)
{
    emit m_workspace.messageRequested(formatHistoryError(m_service.path(), error));
}

} // namespace assay
