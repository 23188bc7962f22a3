#include "historycommand.h"

#include "console.h"
#include "destination.h"
#include "downloadcommand.h"
#include "model/export/common/credentials.h"
#include "model/export/common/escaping.h"
#include "model/export/common/jsonwriter.h"
#include "model/export/common/reportstrings.h"
#include "model/export/redaction.h"
#include "model/presentation/display.h"
#include "model/presentation/history/historytext.h"
#include "model/session/history/historyservice.h"
#include "model/session/loader.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace assay {

namespace {

class HistoryCommand {
    Q_DECLARE_TR_FUNCTIONS(HistoryCommand)

public:
    explicit HistoryCommand(const CommandLineOptions &options)
        : m_options(options),
          m_path(options.load.historyPath.isEmpty() ? HistoryDatabase::getDefaultPath() : options.load.historyPath)
    {
    }

    QString addRuns() const
    {
        const SnapshotPtr snapshot = loadRuns();
        for (const Problem &problem : snapshot->problems)
            printNotice(ReportStrings::formatProblem(problem));
        const std::vector<RunId> runs = findRecordableRuns(*snapshot, m_options.load.baseRunCount > 0);
        if (runs.empty())
            return tr("No test results were found in %1.").arg(m_options.load.paths.join(u", "));
        std::string text;
        for (const RunId run : runs) {
            const auto result = recordRun(m_path, *snapshot, run, formatStoredDiagnostic, m_options.historySizeLimit);
            if (!result)
                return formatHistoryError(m_path, result.error());
            const QString message = result->action == StoreResult::Action::Added ? tr("Stored run %1: %2")
                                    : result->action == StoreResult::Action::Completed
                                        ? tr("Completed run %1: %2")
                                        : tr("Already stored as run %1: %2");
            text += formatLine(message.arg(QString::number(result->run), snapshot->runs[run].title));
        }
        return printText(text);
    }

    QString listRuns() const
    {
        const auto listing = HistoryDatabase::read(m_path, [](HistoryDatabase &history) {
            return HistoryListing{history.listProjects(), history.listRuns()};
        });
        if (!listing)
            return formatHistoryError(m_path, listing.error());
        return printText(m_options.format == u"json" ? formatJson(*listing) : formatText(*listing));
    }

    QString removeRuns() const
    {
        if (!QFileInfo::exists(m_path))
            return formatHistoryError(m_path,
                                      {HistoryError::Code::RunNotFound, QString::number(m_options.runIds.first())});
        const auto result = HistoryDatabase::write(m_path, [&](HistoryDatabase &history) {
            for (const qint64 id : QSet<qint64>(m_options.runIds.begin(), m_options.runIds.end()))
                history.removeRun(id);
        });
        return result ? QString() : formatHistoryError(m_path, result.error());
    }

private:
    SnapshotPtr loadRuns() const
    {
        LoadOptions options = downloadUrlPaths(m_options.load);
        options.historyPath.clear();
        Task task;
        const ProgressLine progress(task, tr("Reading results…"));
        const SnapshotPtr snapshot = loadSnapshot(options, task);
        return m_options.redact ? redactSnapshot(snapshot, RedactionDepth::AllText, task) : snapshot;
    }

    /// The window stores titles without redaction.
    std::string redactText(const QString &text) const
    {
        std::string bytes = text.toStdString();
        return m_options.redact ? redactCredentials(bytes).value_or(bytes) : bytes;
    }

    std::string formatLine(const QString &text) const
    {
        return escapeLogCommands(toSingleLine(redactText(text), 4096).toStdString()) + '\n';
    }

    std::string formatText(const HistoryListing &listing) const
    {
        std::string text;
        for (const StoredProject &project : listing.projects) {
            text += formatLine(QCoreApplication::translate("HistoryCommand", "Project: %1").arg(project.name));
            for (const StoredRunInfo &run : listing.runs) {
                if (run.project != project.id)
                    continue;
                QStringList parts = {run.title,
                                     run.revision.branch,
                                     run.revision.commit.left(8),
                                     toQString(run.started.toIso()),
                                     formatOutcomes(run.totals),
                                     run.isPinned ? QCoreApplication::translate("HistoryCommand", "pinned")
                                                  : QString()};
                parts.removeAll(QString());
                text += QStringLiteral("%1  ").arg(run.id, 6).toStdString() + formatLine(parts.join(u" · "));
            }
        }
        return text.empty() ? formatLine(QCoreApplication::translate("HistoryCommand", "The history has no runs."))
                            : text;
    }

    std::string formatJson(const HistoryListing &listing) const
    {
        std::string text;
        BufferedWriter out(text);
        JsonWriter json(out);
        json.beginObject()
            .writeField("version", 1)
            .writeObjectArray("runs", listing.runs, [&](const StoredRunInfo &run) {
                const auto project = std::ranges::find(listing.projects, run.project, &StoredProject::id);
                json.writeNewline().writeField("id", std::to_string(run.id)).writeField("title", redactText(run.title));
                json.writeField("project", redactText(project == listing.projects.end() ? QString() : project->name));
                json.writeField("branch", run.revision.branch).writeField("commit", run.revision.commit);
                json.writeField("started", run.started.toIso()).writeField("pinned", run.isPinned);
                json.writeKey("totals").beginObject().writeField("tests", run.totals.testCount());
                json.writeField("passed", run.totals.passed).writeField("failed", run.totals.failed);
                json.writeField("skipped", run.totals.skipped).endObject();
            });
        json.endObject();
        out << '\n';
        out.flush();
        return text;
    }

    const CommandLineOptions &m_options;
    QString m_path;
};

} // namespace

QString runHistoryCommand(const CommandLineOptions &options)
{
    const HistoryCommand command(options);
    switch (options.historyAction) {
    case HistoryAction::Add: return command.addRuns();
    case HistoryAction::Remove: return command.removeRuns();
    case HistoryAction::List: break;
    }
    return command.listRuns();
}

} // namespace assay
