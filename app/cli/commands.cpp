#include "commands.h"

#include "console.h"
#include "destination.h"
#include "difflogs.h"
#include "downloadcommand.h"
#include "historycommand.h"
#include "model/core/platform.h"
#include "model/export/common/escaping.h"
#include "model/export/common/exportedsuspects.h"
#include "model/export/common/reportstrings.h"
#include "model/export/export.h"
#include "model/export/json.h"
#include "model/export/markdown.h"
#include "model/export/redaction.h"
#include "model/export/stepsummary.h"
#include "model/export/terminal.h"
#include "model/presentation/attribution/owners.h"
#include "model/presentation/diagnostictext.h"
#include "model/presentation/history/historytext.h"
#include "model/presentation/history/knownissuematching.h"
#include "model/query/query.h"
#include "model/session/history/runcontext.h"
#include "model/session/loader.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

namespace assay {

namespace {

/// Loads the input paths of a command and writes its output. Owns the loaded data.
class CommandRunner {
    Q_DECLARE_TR_FUNCTIONS(CommandRunner)

public:
    explicit CommandRunner(const CommandLineOptions &options) : m_options(options) {}

    ExitStatus run()
    {
        if (!m_options.error.isEmpty()) {
            printNotice(m_options.error);
            const QString commandLine = QStringLiteral("assay %1").arg(getCommandName(m_options.command)).trimmed();
            return reportExitStatus(tr("\"%1 --help\" shows how to call it.").arg(commandLine));
        }
        if (m_options.help)
            return reportExitStatus(printText(formatHelpText(m_options.command).toStdString()));
        if (m_options.version)
            return reportExitStatus(printText("assay " + QCoreApplication::applicationVersion().toStdString() + '\n'));
        if (m_options.command == Command::DiffLogs)
            return reportExitStatus(runDiffLogs(m_options));
        if (m_options.command == Command::Download)
            return reportExitStatus(runDownloadCommand(m_options));
        if (m_options.command == Command::History)
            return reportExitStatus(runHistoryCommand(m_options));

        QString error = loadResults();
        printNotices();
        if (error.isEmpty())
            error = writeOutput();
        if (!error.isEmpty())
            return reportExitStatus(error);
        return (m_options.failOnFailures && hasFailuresOrProblems()) ||
                       (m_options.failOnNewFailures && hasNewFailuresOrProblems())
                   ? ExitFailures
                   : ExitSuccess;
    }

private:
    static ExitStatus reportExitStatus(const QString &error)
    {
        if (error.isEmpty())
            return ExitSuccess;
        printNotice(error);
        return ExitError;
    }

    QString loadResults()
    {
        LoadOptions load = downloadUrlPaths(m_options.load);
        Task task;
        const ProgressLine progress(task, tr("Reading results…"));
        const bool lacksComparedPath = m_options.command == Command::Diff && load.paths.size() < 2;
        load.infersBaseRuns &= !lacksComparedPath;
        const bool isSummary = m_options.command == Command::Summary || m_options.command == Command::Diff;
        const RedactionDepth redactionDepth = isSummary ? RedactionDepth::SummaryText : RedactionDepth::AllText;
        m_snapshot = loadSnapshot(load, task, [&](std::vector<ResultFilePtr> files) {
            if (m_options.redact)
                redactInBackground(std::move(files), redactionDepth);
        });
        if (m_snapshot->runs.empty() || lacksComparedPath || (m_options.command == Command::Merge && hasOnlyCoverage()))
            return formatNoResultsError(m_options.load.paths);

        const AnalysisPtr analysis = analyzeSnapshot(m_snapshot, task);
        RunId run = m_snapshot->newestRun();
        RunId baseline = analysis->lineage.getBaseline(run);
        if (m_options.command == Command::Diff) {
            std::vector<RunId> baseRuns;
            run = findComparedRuns(load.paths, baseRuns);
            if (baseRuns.empty() || run == RunId::None)
                return formatNoResultsError({m_options.load.paths[baseRuns.empty() ? 0 : 1]});
            baseline = chooseBaseline(*m_snapshot, run, baseRuns);
        }
        m_scope.triage = applyAnnotations(makeTriage(analysis, run, baseline, task), {.issues = readIssues()}, task);
        if (!m_options.checkout.isEmpty())
            m_scope.triage = attachCheckout(m_scope.triage, std::make_shared<Checkout>(m_options.checkout, task), task);
        if (const Query query(m_options.filter); !query.isEmpty()) {
            m_scope.filter = m_options.filter;
            m_scope.records =
                query.findMatchingRecords(*m_scope.triage, m_snapshot->records.ids(), Query::Depth::FullText, task)
                    .value();
            if (query.error())
                return formatOptionalDiagnostic(query.error());
        }
        m_scope.redactsAttachments = m_options.redact;
        if (m_options.redact) {
            m_scope.triage = redactTriage(m_scope.triage, redactionDepth, task);
            m_snapshot = m_scope.triage->analysis->snapshot;
        }
        m_scope.triage = attachSuspects(m_scope.triage, m_options.redact, task);
        return {};
    }

    /// Returns the run of the NEW argument, or None, and appends the runs of the BASE argument to `baseRuns`.
    RunId findComparedRuns(const QStringList &paths, std::vector<RunId> &baseRuns) const
    {
        const QString key = makeComparedRunKey(paths);
        RunId comparedRun = RunId::None;
        for (const RunId run : m_snapshot->runs.ids()) {
            if (m_snapshot->runs[run].key == key)
                comparedRun = run;
            else if (!m_snapshot->runs[run].isStored())
                baseRuns.push_back(run);
        }
        return comparedRun;
    }

    std::vector<KnownIssue> readIssues() const
    {
        const QString &path = m_options.knownIssuesPath;
        if (!path.isEmpty() && !QFileInfo::exists(path))
            printNotice(tr("There is no file of known issues at %1.").arg(path));
        KnownIssueFile file = loadKnownIssues(path.isEmpty() ? getKnownIssuesPath(m_options.checkout) : path);
        for (const Diagnostic &error : file.errors)
            printNotice(formatDiagnostic(error));
        return std::move(file.issues);
    }

    bool hasOnlyCoverage() const
    {
        return m_snapshot->records.empty() && std::ranges::none_of(m_snapshot->files, [](const ResultFilePtr &file) {
                   return file->coverage.empty();
               });
    }

    static QString formatNoResultsError(const QStringList &paths)
    {
        return paths.size() == 1 ? tr("No test results were found in %1.").arg(paths[0])
                                 : tr("No test results were found in these paths.");
    }

    void printNotices() const
    {
        for (const Problem &problem : m_snapshot->problems)
            printNotice(ReportStrings::formatProblem(problem));
        if (m_snapshot->historyError)
            printNotice(formatHistoryError(m_options.load.historyPath, *m_snapshot->historyError));
        if (m_scope.records && m_scope.records->empty())
            printNotice(tr("No test matches the filter."));
    }

    QString writeOutput() const
    {
        QString error = writeToDestination(m_options.output, *m_snapshot, [this](QIODevice &device, Task &task) {
            if (m_options.command == Command::Export || m_options.command == Command::Merge)
                return writeExport(device, findExportFormatByName(m_options.format)->format, m_scope, task);
            BufferedWriter out(device, task);
            writeText(out, task);
            return out.flush();
        });
        return error.isEmpty() && m_options.command == Command::Merge ? finishMerge() : error;
    }

    /// Writes the output of the `summary` and `diff` commands to `out`.
    void writeText(BufferedWriter &out, Task &task) const
    {
        const ReportData view(m_scope);
        TerminalStyle style = isStandardOutput(m_options.output) ? detectStandardOutputStyle() : TerminalStyle();
        style.listAll = m_options.listAll;
        if (m_options.command == Command::Summary)
            out << renderTerminalSummary(view, style, task);
        else if (m_options.format == u"json")
            writeDiffJson(out, view, task);
        else if (m_options.format == u"markdown")
            out << renderMarkdownDiff(view, task);
        else
            out << renderTerminalDiff(view, style, task);
    }

    QString finishMerge() const
    {
        const ReportData view(m_scope);
        const Totals &totals = view.totals();
        std::string text;
        BufferedWriter out(text);
        // Scripts written for tunit-report parse this line, so it is never translated.
        out << "Merged " << view.primaryRun().suites.size() << " suite(s): " << totals.testCount() << " tests — "
            << totals.passed << " passed, " << totals.failed << " failed, " << totals.skipped << " skipped.\n";
        if (!isStandardOutput(m_options.output))
            out << escapeLogCommands(
                       toSingleLine(tr("Report: %1").arg(m_options.output).toStdString(), 4096).toStdString())
                << '\n';
        if (m_options.githubSummary) {
            const std::string block = renderMarkdownSummary(
                view, m_options.collapsible ? MarkdownStyle::Collapsible : MarkdownStyle::Full, std::stop_token());
            if (const QString path = qEnvironmentVariable("GITHUB_STEP_SUMMARY"); path.isEmpty())
                out << '\n' << block;
            else
                addToStepSummary(path, block);
        }
        out.flush();
        return printText(text);
    }

    /// Writes `block` to the step summary at `path`. A write error is only a warning, as in tunit-report.
    void addToStepSummary(const QString &path, const std::string &block) const
    {
        QString warning = checkOutputPath(*m_snapshot, path);
        if (warning.isEmpty())
            warning =
                runInterruptibly([&](Task &) { return updateStepSummary(path, QByteArray::fromStdString(block)); });
        if (!warning.isEmpty())
            printNotice(warning);
    }

    /// Load problems count as failures, because a partially parsed file can hide a failed test.
    bool hasFailuresOrProblems() const
    {
        const ReportData view(m_scope);
        const Changes changes = view.collectChanges();
        const auto isFailed = [&](RecordId record) { return isFailure(m_snapshot->test(record).outcome); };
        const bool newlyFailed = !changes.newFailures.empty() || std::ranges::any_of(changes.flaky, isFailed);
        return (m_options.command == Command::Diff ? newlyFailed : view.totals().failed > 0) ||
               !m_snapshot->problems.empty();
    }

    bool hasNewFailuresOrProblems() const
    {
        const ReportData view(m_scope);
        const auto isUnknownNewFailure = [&triage = view.triage()](RecordId record) {
            return triage.failures.find(record) == Classification::New && !triage.findKnownIssue(record);
        };
        return std::ranges::any_of(view.primaryRun().records, isUnknownNewFailure) || !m_snapshot->problems.empty();
    }

    const CommandLineOptions &m_options;
    SnapshotPtr m_snapshot;
    ExportScope m_scope;
};

} // namespace

bool shouldOpenWindow(const CommandLineOptions &options)
{
    return options.command == Command::Window && options.error.isEmpty() && !options.help && !options.version;
}

void runCommand(const CommandLineOptions &options)
{
    platform::ignoreWriteErrorSignals();
    CommandRunner runner(options);
    // Skip destructors: all output is unbuffered, and the OS reclaims the memory of a million tests much faster.
    std::_Exit(runner.run());
}

} // namespace assay
