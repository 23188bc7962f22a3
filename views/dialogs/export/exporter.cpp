#include "exporter.h"

#include "exportdialog.h"
#include "model/core/atomicfile.h"
#include "model/core/text.h"
#include "model/export/common/exportedsuspects.h"
#include "model/export/common/reportstrings.h"
#include "model/export/export.h"
#include "model/export/redaction.h"
#include "model/presentation/diagnostictext.h"
#include "pdfreport.h"
#include "views/widgets/common/workspace.h"

#include <QDesktopServices>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUrl>

#include <algorithm>

namespace assay {
namespace {

struct Destination {
    bool exists = false;
    QString errorMessage;
};

QString suggestFileName(const QString &runTitle)
{
    static const QRegularExpression unsafe(QStringLiteral("[^\\w]+"), QRegularExpression::UseUnicodePropertiesOption);
    // Truncate at a code point boundary, because QRegularExpression matches nothing in a string with an unpaired
    // surrogate.
    const QString start = toQString(truncateUtf8(runTitle.toStdString(), 120));
    const QStringList nameParts = start.split(unsafe, Qt::SkipEmptyParts) << QStringLiteral("report.html");
    return nameParts.join(u'-');
}

QString writeInFormat(ExportDialog::Format format, const QString &path, const ExportScope &scope, Task &task)
{
    if (format != ExportFormat::Pdf)
        return exportToFile(path, format, scope, task);
    return formatWriteError(path,
                            writeAtomically(path, [&](QIODevice &device) { return writePdf(device, scope, task); }));
}

} // namespace

Exporter::Exporter(Workspace &workspace, QWidget *window) : QObject(window), m_workspace(workspace), m_window(window)
{
    m_progressTimer.setInterval(50);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] { m_dialog->showProgress(m_job.progress()); });
}

Exporter::~Exporter()
{
    delete m_dialog;
}

void Exporter::start(std::vector<RecordId> filteredRecords, const QString &filterDescription)
{
    if (m_dialog || !m_workspace.triage())
        return;
    m_triage = m_workspace.triage();
    m_filteredRecords = std::make_shared<const std::vector<RecordId>>(std::move(filteredRecords));
    m_filterDescription = filterDescription;

    const Snapshot &snapshot = m_triage->snapshot();
    const Run &run = snapshot.runs[m_triage->run];
    const ExportDialog::ScopeCounts counts{.runCount =
                                               int(std::ranges::count(snapshot.runs, RunSource::Opened, &Run::source)),
                                           .allTests = snapshot.totals.testCount(),
                                           .runTitle = ReportStrings(*m_triage).formatRunName(m_triage->run),
                                           .runTests = run.totals.testCount(),
                                           .filterDescription = filterDescription,
                                           .filteredTests = int(m_filteredRecords->size())};
    if (m_lastDirectory.isEmpty())
        m_lastDirectory = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QDir directory = QFileInfo::exists(m_lastDirectory) ? QDir(m_lastDirectory) : QDir::home();
    m_dialog = new ExportDialog(counts, directory.filePath(suggestFileName(run.title)), m_window);
    connect(m_dialog, &ExportDialog::exportRequested, this, &Exporter::checkDestination);
    connect(m_dialog, &ExportDialog::openRequested, this, [this](const QString &path) {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
            emit m_workspace.messageRequested(tr("No program could open %1.").arg(QDir::toNativeSeparators(path)));
        m_dialog->accept();
    });
    connect(m_dialog, &QDialog::finished, this, &Exporter::finishExport);
    m_dialog->open();
}

void Exporter::checkDestination()
{
    const QString path = m_dialog->path();
    m_dialog->showProgress(-1);
    m_job.start([triage = m_triage, path](
                    Task &) { return Destination{QFileInfo::exists(path), checkOutputPath(triage->snapshot(), path)}; },
                [this](const Destination &destination) {
                    if (!destination.errorMessage.isEmpty())
                        m_dialog->showOptions(destination.errorMessage);
                    else if (destination.exists)
                        confirmOverwrite();
                    else
                        writeFile();
                });
}

void Exporter::confirmOverwrite()
{
    m_dialog->showOptions();
    const QString text = tr("%1 already exists. Replace it?").arg(QFileInfo(m_dialog->path()).fileName());
    auto *question = new QMessageBox(QMessageBox::Warning, tr("Export"), text, QMessageBox::Cancel, m_dialog);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    const QPushButton *replace = question->addButton(tr("&Replace"), QMessageBox::AcceptRole);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(replace, &QPushButton::clicked, this, &Exporter::writeFile);
    question->open();
}

void Exporter::writeFile()
{
    const QString path = m_dialog->path();
    m_dialog->showProgress(-1);
    m_progressTimer.start();
    m_job.start(
        [triage = m_triage, filteredRecords = m_filteredRecords, filterDescription = m_filterDescription,
         selectedScope = m_dialog->scope(), format = m_dialog->format(), redact = m_dialog->isRedactionEnabled(),
         path](Task &task) {
            ExportScope scope{.triage = attachSuspects(
                                  redact ? redactTriage(triage, RedactionDepth::AllText, task) : triage, redact, task),
                              .redactsAttachments = redact};
            if (!scope.triage)
                return QString(); // The runner discards the result of a cancelled task.
            if (selectedScope == ExportDialog::Scope::Filter) {
                scope.filter = filterDescription;
                std::ranges::sort(scope.records.emplace(*filteredRecords));
            } else if (selectedScope == ExportDialog::Scope::ThisRun) {
                std::vector<RecordId> &records = scope.records.emplace();
                for (const RecordId record : triage->snapshot().runs[triage->run].records)
                    records.push_back(record);
            }
            return writeInFormat(format, path, scope, task);
        },
        [this, path](const QString &error) {
            m_progressTimer.stop();
            if (!error.isEmpty()) {
                m_dialog->showOptions(error);
                return;
            }
            m_lastDirectory = QFileInfo(path).path();
            m_dialog->showCompletion();
        });
}

void Exporter::finishExport()
{
    m_progressTimer.stop();
    m_job.cancel();
    m_filteredRecords.reset();
    releaseInBackground(std::move(m_triage));
    m_dialog->deleteLater();
    m_dialog.clear();
}

} // namespace assay
